"""Places in a league, where equal scores share one: 1, 2, 2, 4."""

from collections.abc import Hashable, Sequence


def places(scores: Sequence[Hashable]) -> list[int]:
    """The scores are in order, best first."""
    first_at: dict[Hashable, int] = {}
    return [first_at.setdefault(score, place) for place, score in enumerate(scores, 1)]
