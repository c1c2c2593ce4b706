"""When a first solve ranks, and what time it keeps. Pure functions: no storage and no clock.

    start ──────────────── finish      ranked, with the server's finish minus its start
    start ── help ──────── finish      assisted, with no time
    start ── reload ────── finish      interrupted, with a personal time

A rated board has no ticket. Any of its player's pages can finish it ranked, while it is live.

Moments are milliseconds since 1970 on the store's clock. Tickets arrive here already hashed.
"""

from dataclasses import dataclass
from enum import StrEnum

LONGEST_RANKED_MS = 24 * 60 * 60 * 1000


class Reason(StrEnum):
    """Why a solve does not rank. Where several hold, the first is given."""

    ASSISTED = "assisted"
    NO_MOVES = "no_moves"
    INTERRUPTED = "interrupted"
    EXPIRED = "expired"
    TOO_FAST = "too_fast"
    UNPROVEN = "unproven"


class Cause(StrEnum):
    """What kept an attempt from ranking. It explains a `Reason`, and never alters it."""

    OFFLINE = "offline"
    PRINTED = "printed"
    EXPORTED = "exported"
    CHECKED = "checked"
    AUTHORED = "authored"
    IMPORTED = "imported"
    RESTORED = "restored"
    FORGOTTEN = "forgotten"
    ELSEWHERE = "elsewhere"
    TURNED = "turned"
    RACED = "raced"
    PACKED = "packed"
    """It was sent with its solution, for play offline."""
    ABANDONED = "abandoned"
    """A rated board was given up, or its time ran out."""


@dataclass(frozen=True, slots=True)
class Start:
    started_at: int
    ticket: str | None
    """None when the server did not see the start, so that no finish can match it."""
    assisted: bool
    cause: Cause | None = None
    mark: str | None = None
    rated_until: int | None = None
    """Of a rated board, which needs no ticket: when its time runs out, or 0 once it has ended."""

    def elapsed(self, now: int) -> int:
        return max(0, now - self.started_at)

    def is_held_by(self, ticket: str | None) -> bool:
        return ticket is not None and ticket == self.ticket

    def is_live(self, now: int) -> bool:
        return self.rated_until is not None and now < self.rated_until


def begin(
    now: int,
    ticket: str | None,
    *,
    assisted: bool,
    elapsed_ms: int | None,
    cause: Cause | None = None,
) -> Start:
    """`elapsed_ms` is the browser's word that it showed the numbers that long ago."""
    is_seen = elapsed_ms is None and cause is None
    return Start(max(0, now - (elapsed_ms or 0)), ticket if is_seen else None, assisted, cause)


def backdated(running: Start, again: Start) -> int | None:
    """The earlier moment that a second start gives to a clock with no rank to gain, if any."""
    is_earlier = again.started_at < running.started_at
    has_no_rank = running.ticket is None and running.rated_until is None
    is_believed = has_no_rank and again.cause is not Cause.RESTORED
    return again.started_at if is_earlier and is_believed else None


def why_unranked(
    start: Start,
    now: int,
    ticket: str | None,
    *,
    proven: bool,
    needs_move: bool = True,
    too_fast: bool = False,
) -> Reason | None:
    """What keeps a finish now from ranking. A `proven` board has exactly one solution."""
    if start.assisted:
        return Reason.ASSISTED
    if not needs_move:
        return Reason.NO_MOVES
    if not start.is_held_by(ticket) and not start.is_live(now):
        return Reason.INTERRUPTED
    if start.elapsed(now) >= LONGEST_RANKED_MS:
        return Reason.EXPIRED
    if too_fast:
        return Reason.TOO_FAST
    return None if proven else Reason.UNPROVEN


def why_unrankable(*, assisted: bool, proven: bool, needs_move: bool) -> Reason | None:
    """What would keep even the best start and finish from ranking."""
    start = Start(0, "held", assisted)
    return why_unranked(start, 0, start.ticket, proven=proven, needs_move=needs_move)


def kept_time(start: Start, now: int, reason: Reason | None, personal_ms: int | None) -> int | None:
    """The browser's own time is believed only where it cannot rank."""
    if reason in (Reason.ASSISTED, Reason.NO_MOVES):
        return None
    if reason is Reason.INTERRUPTED and personal_ms is not None:
        return min(personal_ms, start.elapsed(now))
    return start.elapsed(now)
