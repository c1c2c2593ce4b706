"""The play page. It is sent without the numbers, which come with the start of the clock."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from starlette.convertors import StringConvertor, register_url_convertor
from starlette.datastructures import URL

from yakazu_web.atlas.charts import Chart, chart_of, charts_of, title_of
from yakazu_web.atlas.references import (
    Daily,
    Deal,
    Reference,
    Signed,
    path_of,
    read_fresh_deal,
    read_reference,
    read_signed,
)
from yakazu_web.engine.board import Size
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.game import Game
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Level
from yakazu_web.language.catalogue import text_of
from yakazu_web.records.errors import MissingError
from yakazu_web.records.puzzles import dailies, signatures
from yakazu_web.web.callers import player_key
from yakazu_web.web.context import state_of
from yakazu_web.web.costs import same_for_everyone
from yakazu_web.web.pages.rendering import (
    GameDep,
    error_page,
    render,
)

router = APIRouter(include_in_schema=False)


class _SizeSegment(StringConvertor):
    """Matches `9x6` and `9x6-hard`, and near misses, so that their error is about the size."""

    regex = "[^/:#]*x[^/:#]*"


class _SignedSegment(StringConvertor):
    regex = "[0-9]+x[0-9]+-by-[^/:#]*"


register_url_convertor("size", _SizeSegment())
register_url_convertor("signed", _SignedSegment())


@router.get("/{game_name:game}/offline")
@same_for_everyone
def offline(request: Request, game: GameDep) -> Response:
    """What the service worker shows for any puzzle while the server is out of reach."""
    return _page(request, game, game.title, "")


@router.get("/{game_name:game}/tools")
@same_for_everyone
def tools(request: Request, game: GameDep) -> Response:
    """No page, but the dialogs that the play page fetches once play has begun."""
    return render(request, "play/tools.html", game=game)


@router.get("/{game_name:game}/{rest:signed}")
def signed(request: Request, game_name: str, rest: str) -> Response:
    """Never kept, since a title can change or go at any moment."""
    store = state_of(request).store
    try:
        asked = read_signed(f"{game_name}/{rest}")
    except PuzzleError:
        raise signatures.missing() from None
    try:
        named = signatures.find(store, asked).named
    except MissingError:
        if not (board := signatures.board_if_begun(store, player_key(request.scope), asked)):
            raise
        path = request.scope.get("root_path", "") + path_of(board)
        return RedirectResponse(URL(path).replace(query=request.url.query), 303)
    return _page(request, named.game, *_heading(named), named.reference)


@router.get("/{game_name:game}/{rest:size}")
@same_for_everyone
def deal(request: Request, game_name: str, rest: str) -> Response:
    """Only the browser can see a seed typed after a `#`. Without one it draws its own."""
    game = GAMES[game_name]
    if "seed" in request.query_params:
        return _play(request, game, rest)
    return _page(request, game, *_heading(read_fresh_deal(f"{game.name}/{rest}")))


@router.get("/{game_name:game}/{rest}")
@same_for_everyone
def play(request: Request, game_name: str, rest: str) -> Response:
    return _play(request, GAMES[game_name], rest)


def _play(request: Request, game: Game, rest: str) -> Response:
    seed = request.query_params.get("seed")
    try:
        named = read_reference(f"{game.name}/{rest}{'' if seed is None else f'#{seed}'}")
    except PuzzleError as error:
        if error.code != "bad_reference":
            raise
        # To the API this is a bad value (422), but here it is an address with no page.
        return error_page(request, 404, error.code, text_of(error.sentence))
    if isinstance(named, Daily):
        dailies.check_due(state_of(request).store, named)
    return _page(request, game, *_heading(named), named.reference)


def _page(request: Request, game: Game, heading: str, detail: str, reference: str = "") -> Response:
    """With no reference, the page reads one from its own address."""
    return render(
        request,
        "play.html",
        game=game,
        reference=reference,
        heading=heading,
        detail=detail,
        chart_count=len(charts_of(game)),
    )


def _heading(named: Reference) -> tuple[str, str]:
    """The page's heading, and the line of detail under it."""
    game, size = named.game.title, named.size.label
    match named:
        case Chart(number=number, grade=grade):
            level = Message("level", level=grade)
            return text_of(title_of(named)), text_of(
                Message("play-page-chart-detail", game=game, number=number, size=size, level=level)
            )
        case Puzzle():
            if chart := chart_of(named):
                return _heading(chart)
            heading = Message("play-page-sized-heading", game=game, size=size)
            detail = Message("play-page-board-detail")
        case Deal():
            return _deal_heading(named.game, named.size, named.level)
        case Signed(title=title, setter=setter):
            return title, text_of(Message("signed-detail", game=game, size=size, name=setter))
        case Daily():
            level = Message("level", level=named.level)
            heading = (
                Message("daily-small-heading", game=game)
                if named.small
                else Message("play-page-daily-heading", game=game)
            )
            detail = Message("play-page-daily-detail", day=named.date, size=size, level=level)
    return text_of(heading), text_of(detail)


def _deal_heading(game: Game, size: Size, level: Level | None) -> tuple[str, str]:
    heading = Message("play-page-sized-heading", game=game.title, size=size.label)
    detail = (
        Message("play-page-graded-deal-detail", level=Message("level", level=level))
        if level
        else Message("play-page-deal-detail")
    )
    return text_of(heading), text_of(detail)
