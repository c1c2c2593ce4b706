"""What becomes of two players' attempts when they are made one. It reads and writes nothing.

Where both have played a puzzle, the attempt that started first stays:

    first   start ─────────── finish                 the first's result; the later one is dropped
    later         start ─ finish

    first   start ───────────────────                the later's finish, on the first's clock,
    later         start ─ finish                     as from another tab: it does not rank

So joining never makes a ranked time, and nobody gains by rehearsing in a second browser. An attempt
that was restored from a file is only a copy, so it gives way to any other and leaves no trace.
"""

from collections.abc import Container, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from yakazu_web.records.attempts.queries import Attempt
from yakazu_web.records.attempts.rules import Cause
from yakazu_web.records.puzzles.boards import symmetries_of


class Fate(NamedTuple):
    """Of one puzzle that either player has begun."""

    kept: Attempt
    dropped: Attempt | None
    is_marked: bool
    """Whether the kept attempt becomes assisted, because the other player took help."""
    is_carried: bool
    """Whether the dropped attempt's finish ends the kept one."""


class LossKind(StrEnum):
    DROPPED = "dropped"
    """A solve is deleted."""
    UNRANKED = "unranked"
    """A solve moves to an earlier clock, where it has no rank and not its old time."""
    HELPED = "helped"
    """A running attempt is marked assisted."""
    STOPPED = "stopped"
    """A running attempt that could rank is ended or replaced."""


class Loss(NamedTuple):
    kind: LossKind
    attempt: Attempt


def fates(keepers: Sequence[Attempt], joiners: Sequence[Attempt]) -> list[Fate]:
    """Of two that started in the same millisecond, the keeper's is the first."""
    by_board: dict[str, list[Attempt]] = {}
    for attempt in sorted([*keepers, *joiners], key=_precedence):
        by_board.setdefault(attempt.board, []).append(attempt)
    helps = [
        attempt
        for pair in by_board.values()
        for attempt in pair
        if attempt.took_help and _counts(attempt, pair[0])
    ]
    helps_at: dict[str, list[Attempt]] = {}
    for attempt in helps:
        for symmetry in symmetries_of(attempt.board):
            helps_at.setdefault(symmetry, []).append(attempt)
    return [_fate(helps_at.get(board, []), *pair) for board, pair in by_board.items()]


def loss_in(fate: Fate, now: int, stopped: Container[str] = ()) -> Loss | None:
    """The worst that the player loses by it. `stopped` are the rated attempts that it ends."""
    is_stopped = fate.kept.id in stopped and fate.kept.can_rank(now)
    return next(_losses(fate, now), Loss(LossKind.STOPPED, fate.kept) if is_stopped else None)


def _fate(helps: Sequence[Attempt], kept: Attempt, dropped: Attempt | None = None) -> Fate:
    """`helps` took help at any symmetry of this board. Only its own affects a finished one."""
    others = [each for each in helps if each.player_id != kept.player_id]
    is_marked = not kept.took_help and (dropped in others if kept.result else bool(others))
    is_carried = bool(dropped and dropped.result and not kept.result and _counts(dropped, kept))
    return Fate(kept, dropped, is_marked, is_carried)


def _losses(fate: Fate, now: int) -> Iterator[Loss]:
    kept, dropped, is_marked, is_carried = fate
    if dropped and dropped.result and not is_carried:
        yield Loss(LossKind.DROPPED, dropped)
    if dropped and dropped.result and is_carried and dropped.result["time_ms"] is not None:
        yield Loss(LossKind.UNRANKED, dropped)
    if is_marked and not kept.result:
        yield Loss(LossKind.HELPED, kept)
    if is_carried and kept.can_rank(now):
        yield Loss(LossKind.STOPPED, kept)
    if dropped and dropped.can_rank(now):
        yield Loss(LossKind.STOPPED, dropped)


def _precedence(attempt: Attempt) -> tuple[bool, bool, int]:
    """A rated board was new when it was dealt, so only a backdated start can seem earlier."""
    return not attempt.is_rated, _is_restored(attempt), attempt.start.started_at


def _counts(attempt: Attempt, kept: Attempt) -> bool:
    return not _is_restored(attempt) or _is_restored(kept)


def _is_restored(attempt: Attempt) -> bool:
    return attempt.start.cause is Cause.RESTORED
