"""Where a solve stalled, and the step that was there to be found. Pure, but it runs the solver."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from yakazu_web.engine.board import Entries
from yakazu_web.engine.budget import Budget, TooHardError
from yakazu_web.engine.puzzle import Move, Puzzle
from yakazu_web.engine.steps import Level, Step
from yakazu_web.engine.transposing import steps_transposed
from yakazu_web.engine.walkthrough import technique_of
from yakazu_web.records.attempts.review import review

MOST_WRONG_ENTRIES = 12
_LEAST_PAUSE_MS = 5000
_TIMES_THE_USUAL_WAIT = 3


@dataclass(frozen=True, slots=True)
class Stall:
    move: int
    """The index of the move that ended the pause, or of the wrong entry."""
    pause_ms: int | None
    """None for a wrong entry."""
    step: Step
    entries: Entries
    """What the step rests on: the right entries so far, and any easier marks that lead to it."""

    @property
    def technique(self) -> str:
        return self.step.technique


def stalls(
    puzzle: Puzzle, moves: Sequence[Move], budget: Budget | None = None, transposed: bool = False
) -> list[Stall]:
    """The long pauses and wrong entries of a log that solves the puzzle, in the order of play.

    One at which no technique finds a step is left out, as are those that the budget cannot reach.
    With `transposed`, the steps are worded for the board with its rows as columns.
    """
    budget = budget or Budget()
    found = review(puzzle, moves)
    waits = [after - before for before, after in pairwise(sorted({0, *(m.ms for m in moves)}))]
    long = max(_LEAST_PAUSE_MS, _TIMES_THE_USUAL_WAIT * median(waits or [0]))
    moments: list[tuple[int, int, int | None]] = [
        *((it.move, it.cell, it.ms) for it in found.pauses if it.ms >= long),
        *((it.move, it.cell, None) for it in found.mistakes[:MOST_WRONG_ENTRIES]),
    ]
    stalled = []
    with suppress(TooHardError):
        for index, cell, pause_ms in sorted(moments, key=lambda moment: moment[0]):
            entries = _right_entries(puzzle, puzzle.replay(moves[:index]), found.solution)
            steps = (
                steps_transposed(puzzle, entries, budget)
                if transposed
                else puzzle.game.steps(puzzle.board, entries, budget)
            )
            if way := _way_to_progress(puzzle, entries, cell, steps):
                stalled.append(Stall(index, pause_ms, *_hardest_step(puzzle, way)))
    return stalled


def _right_entries(puzzle: Puzzle, entries: Entries, solution: Entries) -> Entries:
    symbol = puzzle.game.symbol
    return tuple(
        entry if symbol(None, entry) == symbol(None, right) else 0
        for entry, right in zip(entries, solution, strict=True)
    )


def _way_to_progress(
    puzzle: Puzzle, entries: Entries, played: int, steps: Iterable[Step]
) -> list[tuple[Step, Entries]]:
    """The steps up to one that fills the cell played, or makes an entry that a win requires.

    Players keep notes and dots in their heads, so a step that only makes those is not progress.
    """
    game = puzzle.game
    way = []
    for step in steps:
        way.append((step, entries))
        made = dict(step.entries)
        if played in made or any(
            game.symbol(None, v) != game.symbol(None, 0) for v in made.values()
        ):
            break
        entries = tuple(made.get(cell, entry) for cell, entry in enumerate(entries))
    return way


def _hardest_step(puzzle: Puzzle, steps: list[tuple[Step, Entries]]) -> tuple[Step, Entries]:
    """The first of the hardest steps. If all are easy, the last, which makes the entry."""

    def rank(each: tuple[Step, Entries]) -> int:
        return technique_of(puzzle.game, each[0]).level.rank

    hardest = max(steps, key=rank)
    return steps[-1] if rank(hardest) == Level.EASY.rank else hardest
