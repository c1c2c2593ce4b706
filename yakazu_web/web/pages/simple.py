"""The pages that are a template and little more. Their scripts fill them from the API."""

from babel import Locale
from fastapi import APIRouter, Request, Response
from werkzeug.http import parse_accept_header

from yakazu_web.atlas.charts import charts_of
from yakazu_web.atlas.ladders import ladders_of
from yakazu_web.language.catalogue import locale
from yakazu_web.printing.booklet import paper_for
from yakazu_web.records.runs.rules import LIMIT_MS
from yakazu_web.web.costs import same_for_everyone
from yakazu_web.web.pages.rendering import GameDep, render

router = APIRouter(include_in_schema=False)


def _page(path: str, template: str, **context: object) -> None:
    @router.get(path)
    @same_for_everyone
    def page(request: Request) -> Response:
        return render(request, template, 200, **context, **request.path_params)


def _game_page(name: str, template: str = "", **context: object) -> None:
    @router.get(f"/{{game_name:game}}/{name}")
    @same_for_everyone
    def page(request: Request, game: GameDep) -> Response:
        return render(request, template or f"{name}.html", 200, game=game, **context)


# The service worker shows /offline in place of a page that it does not keep.
for _name in ("about", "fair-play", "hall", "me", "offline", "open", "table"):
    _page(f"/{_name}", f"{_name}.html")
_page("/me/puzzles", "my-puzzles.html")
_page("/sets", "new-set.html", set_id="")
_page("/sets/{set_id}/edit", "new-set.html")
for _name in ("editor", "learn", "rules"):
    _game_page(_name)
_game_page("rated", ladders_of=ladders_of)
for _name in ("sprint", "run"):
    _game_page(_name, "run.html", limit_ms=LIMIT_MS)


@router.get("/daily")
def daily(request: Request) -> Response:
    # Not every browser's Intl knows which day begins a week.
    first_weekday = Locale.parse(locale(), sep="-").first_week_day
    return render(request, "daily.html", first_weekday=first_weekday)


@router.get("/{game_name:game}/print")
def printing(request: Request, game: GameDep) -> Response:
    paper = paper_for(parse_accept_header(request.headers.get("accept-language")).best or "")
    return render(request, "print.html", game=game, paper=paper, chart_count=len(charts_of(game)))
