"""Clues in one row or column. If they see each other, they see the same cells along it.

. . .
3 o 7        The 3 allows their row at most 3 cells, so the 7 needs 4 from its column.
. . .        With room for just 1 above, it must see at least 3 below.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from yakazu_web.engine.kurodoko.board import DOT, SHADED
from yakazu_web.engine.kurodoko.grid import Mask, Spot
from yakazu_web.engine.kurodoko.techniques.definitions import IN_LINE, KEPT_APART, SEEN_OR_NOT
from yakazu_web.engine.kurodoko.techniques.sight import Arm, Finding, Sight
from yakazu_web.engine.messages import Message


class _Limit(NamedTuple):
    """The most cells that a clue allows along one line, itself included."""

    length: int
    because: Mask


def in_line(sight: Sight, sights: Mapping[Spot, Sight]) -> Iterator[Finding]:
    for arm in sight.arms:
        for partner in _clues_along(arm, 1, arm.near, sights):
            limit = _limit(partner, arm)
            one, other = sight.across(arm)
            for forced, opposite in ((one, other), (other, one)):
                needed = sight.number - limit.length - opposite.most
                if forced.near < needed <= forced.most:
                    why = Message(
                        "kurodoko-in-line-why",
                        number=sight.number,
                        partner=partner.number,
                        line=_line(arm),
                        limit=limit.length,
                        room=opposite.most,
                        opposite=opposite.direction,
                        needed=needed,
                        direction=forced.direction,
                    )
                    cells = forced.ray.first(needed) & ~sight.white
                    because = 1 << sight.spot | limit.because | opposite.room
                    yield Finding(IN_LINE, sight.spot, DOT, cells, because, why)


def kept_apart(sight: Sight, sights: Mapping[Spot, Sight]) -> Iterator[Finding]:
    for arm in sight.arms:
        for partner in _clues_along(arm, arm.near + 2, arm.joined, sights):
            limit = _limit(partner, arm)
            one, other = sight.across(arm)
            room = one.most + other.most
            if limit.length + room < sight.number:
                why = Message(
                    "kurodoko-kept-apart-why",
                    number=sight.number,
                    partner=partner.number,
                    line=_line(arm),
                    limit=limit.length,
                    room=room,
                )
                because = 1 << sight.spot | limit.because | one.room | other.room
                yield Finding(KEPT_APART, sight.spot, SHADED, arm.gap, because, why)


def seen_or_not(sight: Sight, sights: Mapping[Spot, Sight]) -> Iterator[Finding]:
    """`8 . . . 4 . .`: their row holds at most 4 if the 8 sees the 4, and at most 3 if not."""
    up, left, right, down = sight.arms
    for ahead, behind in ((left, right), (up, down)):
        partners = [
            partner
            for arm in (ahead, behind)
            for partner in _clues_along(arm, 1, sight.lengths(arm)[-1], sights)
        ]
        longest = _longest_line(sight, ahead, behind, partners)
        one, other = sight.across(ahead)
        for forced, opposite in ((one, other), (other, one)):
            needed = sight.number - longest - opposite.most
            if not forced.near < needed <= forced.most:
                continue
            cited = partners
            for spare in partners:
                rest = [partner for partner in cited if partner is not spare]
                if _longest_line(sight, ahead, behind, rest) == longest:
                    cited = rest
            if not cited:
                continue
            why = Message(
                "kurodoko-seen-or-not-why",
                number=sight.number,
                alone=len(cited) == 1 and not sight.seen >> cited[0].spot & 1,
                partner=cited[0].number,
                line=_line(ahead),
                limit=longest,
                room=opposite.most,
                opposite=opposite.direction,
                needed=needed,
                direction=forced.direction,
            )
            because = sum(_limit(partner, ahead).because for partner in cited)
            because |= 1 << sight.spot | opposite.room
            cells = forced.ray.first(needed) & ~sight.white
            yield Finding(SEEN_OR_NOT, sight.spot, DOT, cells, because, why)


def _longest_line(sight: Sight, ahead: Arm, behind: Arm, partners: list[Sight]) -> int:
    """The most cells that the clue can see along a line, if each partner in view must allow it."""
    limits = [(1 << partner.spot, _limit(partner, ahead).length) for partner in partners]
    views = (
        ahead.ray.first(one) | behind.ray.first(other) | 1 << sight.spot
        for one in sight.lengths(ahead)
        for other in sight.lengths(behind)
    )
    allowed = (
        view.bit_count()
        for view in views
        if all(view.bit_count() <= limit for partner, limit in limits if partner & view)
    )
    return max(allowed, default=sight.number)


def _clues_along(arm: Arm, first: int, last: int, sights: Mapping[Spot, Sight]) -> list[Sight]:
    along = map(arm.ray.at, range(first, last + 1))
    return [sights[spot] for spot in along if spot in sights]


def _limit(partner: Sight, arm: Arm) -> _Limit:
    one, other = partner.across(arm)
    length = partner.number - one.near - other.near
    return _Limit(length, 1 << partner.spot | one.seen | other.seen)


def _line(arm: Arm) -> str:
    return "row" if arm.ray.step in (-1, 1) else "column"
