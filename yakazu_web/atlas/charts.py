"""Reads a game's charts from `charts/GAME/index.json`. Proofs lie beside it and are not needed."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from yakazu_web.engine.board import Size
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.game import Game
from yakazu_web.engine.messages import AnyOf, Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Level
from yakazu_web.resources import folder

INDEX_VERSION = 2
_READABLE_VERSIONS = (1, INDEX_VERSION)
"""Version 1 also holds English titles, which are not read."""


@dataclass(frozen=True, slots=True)
class Chart:
    number: int
    grade: Level
    puzzle: Puzzle

    @property
    def game(self) -> Game:
        return self.puzzle.game

    @property
    def size(self) -> Size:
        return self.puzzle.size

    @property
    def reference(self) -> str:
        return f"{self.puzzle.game.name}/{self.number}"


def title_of(chart: Chart) -> Message:
    return Message("chart-title", game=chart.game.name, number=chart.number)


def index_path(game: Game, root: Path) -> Path:
    return root / game.name / "index.json"


def read_charts(game: Game, root: Path) -> tuple[Chart, ...]:
    path = index_path(game, root)
    try:
        index = json.loads(path.read_text(encoding="utf-8"))
        if index["version"] in _READABLE_VERSIONS:
            return tuple(_chart(game, row) for row in index["charts"])
        cause = Message("command-index-version", versions=AnyOf(_READABLE_VERSIONS))
    except OSError as error:
        message = Message("command-file-unreadable", file=str(path), cause=error.strerror)
        raise PuzzleError("bad_atlas", message) from error
    except PuzzleError as error:
        cause = error.sentence
    except KeyError as error:
        cause = Message("command-index-lacks", field=str(error))
    except (TypeError, ValueError) as error:
        cause = Message("command-index-unparsed", error=str(error))
    raise PuzzleError("bad_atlas", Message("command-index-malformed", file=str(path), cause=cause))


def _chart(game: Game, row: dict[str, Any]) -> Chart:
    for field, kind in (("number", int), ("id", str)):
        if not isinstance(row[field], kind):
            cause = Message("command-index-field", field=field, value=repr(row[field]))
            raise PuzzleError("bad_atlas", cause)
    puzzle = Puzzle(game, game.read_board(row["id"]))
    return Chart(row["number"], Level(row["grade"]), puzzle)


@cache
def charts_of(game: Game) -> tuple[Chart, ...]:
    return read_charts(game, folder("charts"))


def chart_numbered(game: Game, number: int) -> Chart:
    charts = charts_of(game)
    if not 1 <= number <= len(charts):
        raise PuzzleError(
            "no_such_chart",
            Message("chart-number-unknown", game=game.title, last=len(charts), number=number),
        )
    return charts[number - 1]


def chart_of(puzzle: Puzzle) -> Chart | None:
    """The chart with this board, if the atlas holds it."""
    return _by_puzzle(puzzle.game).get(puzzle)


def is_chart(puzzle: Puzzle) -> bool:
    """In any rotation or reflection."""
    return any(map(chart_of, puzzle.symmetries()))


@cache
def _by_puzzle(game: Game) -> dict[Puzzle, Chart]:
    return {chart.puzzle: chart for chart in charts_of(game)}
