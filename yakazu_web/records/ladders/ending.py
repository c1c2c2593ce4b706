"""Ends a live board, once, and moves its player's rating and average.

An outage gives no time back, as in any first solve: a limit that could move would make a board's
fate depend on which request came first.
"""

from sqlalchemy import Connection, bindparam, update

from yakazu_web.records.ladders import queries, rating
from yakazu_web.records.ladders.queries import RatedRow
from yakazu_web.records.ladders.rules import average_of
from yakazu_web.records.storage.schema import attempts, rated

ABANDONED = "abandoned"
"""The cause on the attempt of a board that was given up, or whose time ran out."""

_END = update(rated).where(
    rated.c.attempt_id == bindparam("attempt"), rated.c.finished_at.is_(None)
)


def finish(db: Connection, attempt_id: str, at: int, time_ms: int | None) -> bool:
    """Says whether it was still unsettled. `time_ms` is None for a finish that does not rank."""
    row = queries.by_id(db, attempt_id)
    return abandon(db, row, at) if at >= row.ends_at else _end(db, row, at, time_ms)


def abandon(db: Connection, row: RatedRow, now: int) -> bool:
    """Fails it, now or when its time ran out. Says whether it was still unsettled."""
    if is_ended := _end(db, row, min(now, row.ends_at), None):
        db.execute(update(attempts).where(attempts.c.id == row.attempt_id).values(cause=ABANDONED))
    return is_ended


def live_board(db: Connection, player_id: int, now: int) -> RatedRow | None:
    """Settles the player's board first, if its time has run out."""
    row = queries.unsettled(db, player_id)
    if row and row.ends_at <= now:
        abandon(db, row, now)
        return None
    return row


def _end(db: Connection, row: RatedRow, at: int, time_ms: int | None) -> bool:
    before = queries.rating_of(db, row.player_id, row.game, row.started_at)
    after = rating.after(before or rating.Rating(), time_ms, row.par_ms)
    ended = {
        "attempt": row.attempt_id,
        "finished_at": at,
        "time_ms": time_ms,
        "average_ms": average_of([*queries.times_before(db, row), time_ms]),
        "rating": after.value,
        "deviation": after.deviation,
    }
    return bool(db.execute(_END, ended).rowcount)
