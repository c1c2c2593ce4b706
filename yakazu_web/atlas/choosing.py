"""Chooses among seeds for a deal worth solving. A seed itself still deals what it always did.

The techniques are the judge, so the choice may change when they improve. Whatever must last keeps
the chosen seed or its board, and never chooses again.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from yakazu_web.atlas.references import Deal, fresh_seed, playable
from yakazu_web.engine.budget import Budget, TooHardError
from yakazu_web.engine.pacing import shortfall
from yakazu_web.engine.seeded_random import SeededRandom
from yakazu_web.engine.steps import Level

QUICK_WORK = 1_600_000
"""For a player who is waiting."""

_MOST_SEEDS = 100
_LARGEST_AREA = 200


def needs_choosing(deal: Deal) -> bool:
    """If not, `chosen` returns the deal at once, so it needs no solver process."""
    return deal.may_need_no_move or (
        deal.level not in (None, Level.EASY) and deal.size.area <= _LARGEST_AREA
    )


def chosen(fresh: Deal, work: int = QUICK_WORK) -> Deal:
    """The first good solve among this seed and those that follow from it, or the best in reach.

    `work` counts both the dealing and the judging. The deal is in the newest style that suits
    it, and its board always needs a move.
    """
    if fresh.may_need_no_move or not needs_choosing(fresh):
        return playable(fresh)
    fresh, budget = fresh.in_newest_style(), Budget(work)
    shortfalls: dict[Deal, int] = {}
    with suppress(TooHardError):
        for tried, deal in enumerate(islice(_candidates(fresh), _MOST_SEEDS), 1):
            puzzle = deal.puzzle(budget)
            proof = puzzle.explain(budget)
            if puzzle.grade(proof) is deal.level:
                shortfalls[deal] = shortfall(puzzle, proof)
            has_room = budget.left * tried > work - budget.left
            if shortfalls.get(deal) == 0 or not has_room:
                break
    return min(shortfalls, key=shortfalls.__getitem__, default=fresh)


def _candidates(deal: Deal) -> Iterator[Deal]:
    rng = SeededRandom(deal.seed)
    while True:
        yield deal
        deal = replace(deal, seed=fresh_seed(rng.below))
