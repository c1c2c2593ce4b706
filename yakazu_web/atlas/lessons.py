"""Where a lesson's positions come from, and the charts that it leads to.

No position is on a chart, or has the size of a daily. A common technique is looked for in fresh
deals. A rare one would take too long, so its boards were dealt beforehand, by
`benchmarks/lessons.py`, into `lesson_stock.json`; they are turned at random.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path

from yakazu_web.atlas.charts import charts_of, is_chart
from yakazu_web.engine.board import Size
from yakazu_web.engine.budget import Budget, TooHardError
from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.exercises import Exercise, exercise_on, worked_example
from yakazu_web.engine.game import Game
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.seeded_random import SeededRandom
from yakazu_web.engine.steps import Level, Technique
from yakazu_web.resources import folder

SIZES = {
    Level.EASY: Size(5, 5),
    Level.MEDIUM: Size(6, 5),
    Level.HARD: Size(6, 5),
    Level.EXPERT: Size(6, 5),
}
STOCK_PATH = Path(__file__).with_name("lesson_stock.json")
WORK = 1_500_000


def technique_named(game: Game, name: str) -> Technique:
    for technique in game.techniques:
        if technique.name == name:
            return technique
    message = Message("lesson-unknown", game=game.title, name=quoted(name))
    raise PuzzleError("no_such_lesson", message)


def exercise(game: Game, name: str, seed: str | None, work: int = WORK) -> Exercise:
    """Without a seed, or should the work run out, it is the worked example."""
    technique, budget = technique_named(game, name), Budget(work)
    with suppress(TooHardError):
        for puzzle in _boards(game, technique, seed, budget) if seed else ():
            if not is_chart(puzzle) and (found := exercise_on(puzzle, technique, budget)):
                return found
    return worked_example(game, technique)


def _boards(game: Game, technique: Technique, seed: str, budget: Budget) -> Iterator[Puzzle]:
    stocked = stock().get(f"{game.name}/{technique.name}")
    level, rng = technique.level, SeededRandom(seed)
    for tries in count():
        if stocked:
            yield rng.choice(Puzzle(game, game.read_board(rng.choice(stocked))).symmetries())
        else:
            yield Puzzle(game, game.deal(SIZES[level], level, f"lesson-{seed}-{tries}", budget))


def charts_needing(game: Game, technique: Technique) -> list[int]:
    """Those whose proofs use it. First come the charts that ask for least beyond it."""
    order = {each.name: at for at, each in enumerate(game.techniques)}
    hardest = {
        number: max(order[name] for name in used)
        for number, used in _techniques_by_chart(game).items()
        if technique.name in used
    }
    return sorted(hardest, key=hardest.__getitem__)


def puzzle_needing(game: Game, technique: Technique) -> str:
    """The reference of a board outside the atlas, for a technique that no chart needs."""
    boards = stock().get(f"{game.name}/{technique.name}") or [technique.example]
    return Puzzle(game, game.read_board(boards[0])).reference


@cache
def _techniques_by_chart(game: Game) -> dict[int, set[str]]:
    def used(number: int) -> set[str]:
        proof = folder("charts") / game.name / "proofs" / f"{number:03}.json"
        return {step["technique"] for step in json.loads(proof.read_bytes())["steps"]}

    return {chart.number: used(chart.number) for chart in charts_of(game)}


@cache
def stock() -> dict[str, list[str]]:
    """Board IDs, by GAME/TECHNIQUE."""
    boards: dict[str, list[str]] = json.loads(STOCK_PATH.read_text(encoding="utf-8"))
    return boards
