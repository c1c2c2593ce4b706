"""The HTML pages. None holds a puzzle's numbers, starts a clock or makes a row."""

from fastapi import APIRouter

from yakazu_web.web.pages import atlas, competition, play, reading, workshop
from yakazu_web.web.pages.rendering import error_page

__all__ = ["error_page", "router"]

router = APIRouter(include_in_schema=False)

# Fixed paths come first: the atlas and the play page take whatever is left.
for _pages in (competition, reading, workshop, atlas, play):
    router.include_router(_pages.router)
