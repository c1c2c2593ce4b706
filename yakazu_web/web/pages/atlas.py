"""The front page, and each game's atlas: shelves of charts, each shown by its walls alone."""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json
from typing_extensions import TypedDict

from yakazu_web.atlas.charts import Chart, charts_of, title_of
from yakazu_web.atlas.efforts import effort_of
from yakazu_web.engine.board import Entries, Size
from yakazu_web.engine.game import Game
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.language.current import cache_by_language
from yakazu_web.records.attempts.queries import final_entries
from yakazu_web.records.puzzles.labels import ChartLabel, chart_label_of
from yakazu_web.records.replies import Board
from yakazu_web.web.context import PlayerDep, StoreDep
from yakazu_web.web.costs import heavy, same_for_everyone
from yakazu_web.web.pages.rendering import GameDep, render

router = APIRouter(include_in_schema=False)
json_router = APIRouter(
    tags=["atlas"],
    responses={"4XX": {"description": "An error page.", "content": {"text/html": {}}}},
)


SHELF_LENGTH = 20


class Shelf(NamedTuple):
    size: Size
    charts: list[tuple[Chart, str]]
    """Each with the SVG path of its walls."""


class OfflineChart(TypedDict):
    puzzle: Board
    chart: ChartLabel


def _dark_cells(puzzle: Puzzle, entries: Entries) -> list[int]:
    faces = map(puzzle.game.face, puzzle.board.givens, entries)
    return [cell for cell, face in enumerate(faces) if face.dark]


def _walls_path(puzzle: Puzzle) -> str:
    """An SVG path with a unit square on each cell that is dark before any move."""
    width = puzzle.board.width
    walls = _dark_cells(puzzle, puzzle.board.blank)
    return "".join(f"M{cell % width} {cell // width}h1v1h-1z" for cell in walls)


@cache
def _shelves(game: Game) -> list[Shelf]:
    shelved = groupby(charts_of(game), key=lambda it: (it.size, (it.number - 1) // SHELF_LENGTH))
    return [
        Shelf(size, [(chart, _walls_path(chart.puzzle)) for chart in charts])
        for (size, _), charts in shelved
    ]


@router.get("/")
@same_for_everyone
def front(request: Request) -> Response:
    return render(request, "front.html", charts_of=charts_of)


@router.get("/{game_name:game}")
@router.get("/{game_name:game}/")
@same_for_everyone
def atlas(request: Request, game: GameDep) -> Response:
    shelves = _shelves(game)
    # A game without walls has blank covers, until the player's own shading fills them.
    has_patterns = not any(walls for shelf in shelves for _, walls in shelf.charts)
    return render(
        request,
        "atlas.html",
        game=game,
        shelves=shelves,
        has_patterns=has_patterns,
        effort_of=effort_of,
        title_of=title_of,
    )


@json_router.get("/{game_name:game}/patterns.json")
@heavy
def patterns(
    game: GameDep, store: StoreDep, player: PlayerDep, response: Response
) -> dict[int, list[int]]:
    """The dark cells of each chart that this player has finished, by the chart's number.

    They come from the player's own moves, so no other chart's solution can be among them.
    """
    response.headers["Cache-Control"] = "no-store"
    charts = charts_of(game)
    finished = final_entries(store, player, [chart.puzzle.reference for chart in charts])
    return {
        chart.number: _dark_cells(chart.puzzle, finished[chart.puzzle.reference])
        for chart in charts
        if chart.puzzle.reference in finished
    }


@json_router.get("/{game_name:game}/charts.json", response_model=list[OfflineChart])
async def charts_for_offline(game: GameDep) -> Response:
    """Every chart's board, for play without the server. Such a start never ranks."""
    headers = {"Cache-Control": "no-cache"}
    return Response(_offline_charts(game), headers=headers, media_type="application/json")


@cache_by_language()
def _offline_charts(game: Game) -> bytes:
    charts = charts_of(game)
    return to_json(
        [OfflineChart(puzzle=it.puzzle.reference, chart=chart_label_of(it)) for it in charts]
    )
