"""Spots walls that can never be filled, which trial and error is very slow to see.

    . . .      Three runs down each need a 1 and a 2, and every such number must also serve
    . . .      one of the runs across. There are only two of those.

Call a number that a run lacks a need. Each need must have a partner to itself: the same number's
need in a crossing run, or else a cell that no run crosses. That is a matching in a graph, found by
augmenting paths.
"""

from collections.abc import Mapping, Sequence

from yakazu_web.engine.budget import Budget


def can_pair_off(partners: Mapping[int, Sequence[int]], budget: Budget) -> bool:
    """Whether each need can have one of its partners to itself."""
    holder: dict[int, int] = {}
    return all(_find_a_partner(need, partners, holder, budget) for need in partners)


def _find_a_partner(
    need: int, partners: Mapping[int, Sequence[int]], holder: dict[int, int], budget: Budget
) -> bool:
    """Needs that have a partner may be moved on to another, to make room."""
    asked_by: dict[int, tuple[int, int | None]] = {}
    askers: list[tuple[int, int | None]] = [(need, None)]
    for asker, held in askers:
        budget.spend(2)
        for partner in partners[asker]:
            if partner in asked_by:
                continue
            asked_by[partner] = asker, held
            if partner not in holder:
                freed: int | None = partner
                while freed is not None:
                    holder[freed], freed = asked_by[freed]
                return True
            askers.append((holder[partner], partner))
    return False
