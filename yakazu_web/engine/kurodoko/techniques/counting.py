"""What one clue forces, by counting along its arms."""

from collections.abc import Iterator

from yakazu_web.engine.errors import counted
from yakazu_web.engine.kurodoko.board import DOT, SHADED
from yakazu_web.engine.kurodoko.techniques.catalogue import (
    OVERSHOOT,
    REACH,
    SATISFIED,
    SHORT_SIGHT,
    SUMS,
)
from yakazu_web.engine.kurodoko.techniques.sight import LOOKING, SIDES, Arm, Finding, Sight, listed


def satisfied(sight: Sight) -> Iterator[Finding]:
    """`3 o o .`: the 3 has all that it needs, so the next cell is shaded."""
    arms = [] if sight.lacking else [arm for arm in sight.arms if arm.is_open]
    if arms:
        number, seen = sight.number, sight.seen
        way = SIDES[arms[0].side] if len(arms) == 1 else "in each open direction"
        why = (
            f"The {number} already sees {counted(number, 'white cell')}, counting itself. "
            f"It may see no more, so shade the first empty cell {way}."
        )
        clause = f"the {number} would be satisfied and need shading to end its view"
        gaps = sum(arm.gap for arm in arms)
        yield Finding(SATISFIED, sight.spot, SHADED, gaps, seen, why, seen, clause)


def overshoot(sight: Sight) -> Iterator[Finding]:
    """`3 . o o`: were the gap white, the 3 would see 4."""
    for arm in sight.arms:
        if arm.joined - arm.near > sight.lacking > 0:
            number, side = sight.number, SIDES[arm.side]
            whites = (sight.seen | arm.ray.first(arm.joined)) & ~arm.gap
            why = (
                f"The {number} would see {whites.bit_count() + 1} cells if the first empty cell "
                f"{side} were white: that one and all the highlighted ones. That is too many, so "
                "shade it."
            )
            clause = f"the {number} would need a shaded cell {side}"
            yield Finding(OVERSHOOT, sight.spot, SHADED, arm.gap, whites, why, whites, clause)


def reach(sight: Sight) -> Iterator[Finding]:
    """`# . 4 . . .` in a single row: the 4 needs at least two cells on its right."""
    if not sight.spare and sum(arm.is_open for arm in sight.arms) > 1:
        yield _needs_all(sight)
        return
    for arm in sight.arms:
        needed = arm.most - sight.spare
        if needed > arm.near:
            others = [other for other in sight.arms if other is not arm]
            room = sum((other.room for other in others), 1 << sight.spot)
            cells = arm.ray.first(needed) & ~sight.white
            why = _shortfall(sight, arm, needed)
            blockers = sum(other.blocker for other in others)
            clause = f"the {sight.number} would have to see further {LOOKING[arm.side]}"
            yield Finding(REACH, sight.spot, DOT, cells, room, why, blockers, clause)


def _needs_all(sight: Sight) -> Finding:
    room = sum((arm.room for arm in sight.arms), 1 << sight.spot)
    why = (
        f"Only {sight.number} cells are left in sight of the {sight.number}, counting itself. "
        "It needs every one of them, so they all stay white."
    )
    blockers = sum(arm.blocker for arm in sight.arms)
    clause = f"the {sight.number} would need every cell left in its sight"
    return Finding(
        REACH, sight.spot, DOT, room & ~sight.seen & ~sight.white, room, why, blockers, clause
    )


def short_sight(sight: Sight) -> Iterator[Finding]:
    """`4 . . o o`: the 4 sees at most one cell this way, since a second would bring two more."""
    longest = [sight.lengths(arm)[-1] for arm in sight.arms]
    for arm in sight.arms:
        others = [other for other in sight.arms if other is not arm]
        needed = sight.number - 1 - sum(longest[other.side] for other in others)
        if arm.near < needed <= arm.most:
            limits = [
                f"{counted(longest[other.side], 'cell')} {SIDES[other.side]}"
                for other in others
                if longest[other.side] < other.most
            ]
            why = (
                f"The {sight.number} can see no more than {listed(limits)}: any further, and the "
                f"white cells beyond would make too many. {_shortfall(sight, arm, needed)}"
            )
            room = sum((other.ray.first(longest[other.side]) for other in others), 1 << sight.spot)
            cells = arm.ray.first(needed) & ~sight.white
            yield Finding(SHORT_SIGHT, sight.spot, DOT, cells, room, why)


def sums(sight: Sight) -> Iterator[Finding]:
    """With 0 or 2 cells one way and 0, 1 or 3 the other, a 4 must take 2 and 1, or 0 and 3."""
    lengths = [sight.lengths(arm) for arm in sight.arms]
    for arm in sight.arms:
        if not arm.is_open:
            continue
        remainders = {sight.number - 1}
        for other in sight.arms:
            if other is not arm:
                remainders = {rest - part for rest in remainders for part in lengths[other.side]}
        fitting = sorted(remainders.intersection(lengths[arm.side]))
        if fitting and fitting[0] > arm.near:
            value, cells = DOT, arm.ray.first(fitting[0]) & ~sight.white
            ending = f"at least {fitting[0]} {SIDES[arm.side]}, so {arm.whites(fitting[0])}"
        elif fitting == [arm.near]:
            value, cells = SHADED, arm.gap
            ending = f"{arm.near or 'none'} {SIDES[arm.side]}, so shade the first empty cell there"
        else:
            continue
        choices = [
            f"{listed([str(length) for length in each], 'or')} {side}"
            for each, side in zip(lengths, SIDES, strict=True)
            if each != [0]
        ]
        why = (
            f"Besides itself, the {sight.number} needs {counted(sight.number - 1, 'cell')}. "
            f"A view cannot end just before a white cell, so it can take {'; '.join(choices)}. "
            f"Every way of making {sight.number - 1} takes {ending}."
        )
        room = sum(other.ray.first(lengths[other.side][-1]) for other in sight.arms)
        yield Finding(SUMS, sight.spot, value, cells, room | 1 << sight.spot, why)


def _shortfall(sight: Sight, arm: Arm, needed: int) -> str:
    elsewhere = sight.number - needed
    sees = f"can see at most {elsewhere} cells, counting" if elsewhere > 1 else "sees only"
    return (
        f"Leaving aside what lies {SIDES[arm.side]}, the {sight.number} {sees} itself. "
        f"It needs {needed} more, so {arm.whites(needed)}."
    )
