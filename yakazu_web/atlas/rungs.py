"""The boards of a run. Each is a little more work than the one before, whatever the seed.

Work is the solver's effort plus the cells to fill. Holding every rung near its own amount is what
makes two runs comparable, though their boards differ.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from yakazu_web.atlas.charts import is_chart
from yakazu_web.atlas.references import Deal, fresh_seed
from yakazu_web.atlas.workload import Workload, workload_of
from yakazu_web.engine.board import Size
from yakazu_web.engine.game import Game
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.seeded_random import SeededRandom
from yakazu_web.engine.steps import Level

_KINDS = {
    1: (Size(4, 4), Level.EASY),
    5: (Size(5, 4), Level.EASY),
    8: (Size(5, 5), Level.EASY),
    12: (Size(6, 5), Level.EASY),
    15: (Size(6, 6), Level.MEDIUM),
}
"""By the first rung of each."""
TOP_RUNG = 20
_FIRST_WORK = 10
_WORK_PER_RUNG = 2.25
_CELL_WORK = 0.6
_NEAR_ENOUGH = 1.5
_MOST_TRIES = 24


def first_deal(game: Game, rung: int, seed: str) -> Deal:
    size, level = _KINDS[max(first for first in _KINDS if first <= rung)]
    return Deal(game, size, level, seed)


def board_for(deal: Deal, rung: int) -> Puzzle:
    """The nearest to this rung's work, among this deal and those that follow from its seed."""
    wanted = _FIRST_WORK + _WORK_PER_RUNG * (min(rung, TOP_RUNG) - 1)
    misses: dict[Puzzle, float] = {}
    rng = SeededRandom(deal.seed)
    for dealt in islice(_boards_from(deal, rng), _MOST_TRIES):
        for puzzle in _ever_easier(dealt, rng):
            work = work_of(puzzle)
            misses[puzzle] = abs(work - wanted)
            if misses[puzzle] <= _NEAR_ENOUGH:
                return puzzle
            if work < wanted:
                break
    return min(misses, key=misses.__getitem__)


def work_of(puzzle: Puzzle) -> float:
    return work_in(workload_of(puzzle))


def work_in(workload: Workload) -> float:
    return workload.effort + _CELL_WORK * workload.cells


def _boards_from(deal: Deal, rng: SeededRandom) -> Iterator[Puzzle]:
    while True:
        puzzle = deal.puzzle()
        if puzzle.needs_move and not is_chart(puzzle):
            yield puzzle
        deal = replace(deal, seed=fresh_seed(rng.below))


def _ever_easier(puzzle: Puzzle, rng: SeededRandom) -> Iterator[Puzzle]:
    """The board, then with one more entry given each time, in a game whose entries can be."""
    yield puzzle
    game, givens = puzzle.game, list(puzzle.board.givens)
    marks = [mark for step in puzzle.explain() for mark in step.entries]
    while len(marks) > 1:
        cell, value = marks.pop(rng.below(len(marks)))
        if game.face(value, 0) != game.face(None, value):
            return
        givens[cell] = value
        yield Puzzle(game, replace(puzzle.board, givens=tuple(givens)))
