"""The play page. It is sent without the numbers, which come with the start of the clock."""

from fastapi import APIRouter, Request, Response

from yakazu_web.atlas.shelves import Chart, chart_of, charts_of
from yakazu_web.engine.board import Size
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.game import Game
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.formats.reference import Deal, Named, read_reference, read_size_and_level
from yakazu_web.web.pages.rendering import GameDep, error_page, page_route, render

router = APIRouter()


def play_page(
    request: Request,
    game: Game,
    *,
    reference: str,
    heading: str,
    detail: str,
    size: Size | None,
) -> Response:
    """With no reference, the page reads one from its own address."""
    return render(
        request,
        "play.html",
        game=game,
        reference=reference,
        heading=heading,
        detail=detail,
        size=size,
        chart_count=len(charts_of(game)),
    )


@page_route(router, "/{game_name}/offline")
def shell(request: Request, game: GameDep) -> Response:
    """What the service worker shows for any puzzle while the server is out of reach."""
    return play_page(request, game, reference="", heading=game.title, detail="", size=None)


@page_route(router, "/{game_name}/{rest}")
def play(request: Request, game: GameDep, rest: str, seed: str | None = None) -> Response:
    try:
        if seed is None and "x" in rest and not {":", "#"} & set(rest):
            return _page_for_any_seed(request, game, rest)
        named = read_reference(f"{game.name}/{rest}{'' if seed is None else f'#{seed}'}")
    except PuzzleError as error:
        status = 404 if error.code in ("no_such_chart", "bad_reference") else 422
        return error_page(request, status, error.code, error.message)
    heading, detail, size = _caption(game, named)
    return play_page(
        request, game, reference=named.reference, heading=heading, detail=detail, size=size
    )


def _page_for_any_seed(request: Request, game: Game, kind: str) -> Response:
    """Only the browser can see a seed typed after a `#`. Without one it draws its own."""
    size, level = read_size_and_level(kind)
    heading, detail, _ = _caption(game, Deal(game, size, level, "any"))
    return play_page(request, game, reference="", heading=heading, detail=detail, size=size)


def _caption(game: Game, named: Named) -> tuple[str, str, Size]:
    if isinstance(named, Puzzle):
        named = chart_of(named) or named
    if isinstance(named, Chart):
        size = named.puzzle.board.size
        return named.title, f"{game.title} {named.number} · {size.label} · {named.grade}", size
    if isinstance(named, Deal):
        detail = f"A fresh deal · {named.level}" if named.level else "A fresh deal"
        return f"{game.title} {named.size.label}", detail, named.size
    return f"{game.title} {named.board.size.label}", "A board by its ID", named.board.size
