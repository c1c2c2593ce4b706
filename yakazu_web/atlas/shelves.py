"""Reads a game's charts from `charts/GAME/index.json`. Proofs lie beside it and are not needed."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.game import Game
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Level
from yakazu_web.resources import folder

FORMAT_VERSION = 1


@dataclass(frozen=True, slots=True)
class Chart:
    number: int
    title: str
    grade: Level
    puzzle: Puzzle

    @property
    def reference(self) -> str:
        return f"{self.puzzle.game.name}/{self.number}"


def read_charts(game: Game, root: Path) -> tuple[Chart, ...]:
    index = json.loads((root / game.name / "index.json").read_text(encoding="utf-8"))
    return tuple(
        Chart(
            row["number"],
            row["title"],
            Level(row["grade"]),
            Puzzle(game, game.read_board(row["id"])),
        )
        for row in index["charts"]
    )


@cache
def charts_of(game: Game) -> tuple[Chart, ...]:
    return read_charts(game, folder("charts"))


def chart_numbered(game: Game, number: int) -> Chart:
    charts = charts_of(game)
    if not 1 <= number <= len(charts):
        raise PuzzleError(
            "no_such_chart", f"The {game.title} charts go from 1 to {len(charts)}, not {number}."
        )
    return charts[number - 1]


def chart_of(puzzle: Puzzle) -> Chart | None:
    """The chart with this board, if the atlas holds it."""
    return _by_puzzle(puzzle.game).get(puzzle)


@cache
def _by_puzzle(game: Game) -> dict[Puzzle, Chart]:
    return {chart.puzzle: chart for chart in charts_of(game)}
