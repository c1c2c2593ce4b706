"""The HTML pages. None holds a puzzle's numbers or starts a clock, and only the host's writes."""

from yakazu_web.web.pages import atlas, guides, host, play, players, rooms, simple
from yakazu_web.web.pages.rendering import error_page, load_languages

__all__ = ["ROUTERS", "error_page", "load_languages"]

# The play page comes last, since it takes whatever is left under a game's name.
ROUTERS = [
    atlas.json_router,
    *(each.router for each in (atlas, simple, rooms, players, host, guides, play)),
]
