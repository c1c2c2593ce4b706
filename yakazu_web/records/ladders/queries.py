"""Reads a player's rated boards.

Their series in a game is the boards that have a rating after them, in the order of their starts.
Those are all that have ended, except any that a merge set aside: see `merging`.
"""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, bindparam, func, literal_column, select
from typing_extensions import TypedDict

from yakazu_web.records.ladders import rating
from yakazu_web.records.ladders.replies import Outcome, rating_reply
from yakazu_web.records.ladders.rules import IN_AVERAGE, Failure
from yakazu_web.records.ranking import ladder_bests
from yakazu_web.records.replies import Moment
from yakazu_web.records.storage import schema
from yakazu_web.records.storage.schema import attempts, rated, solves

RatedRow = Row[*tuple[Any, ...]]
"""A row of `rated`."""

_BY_ID = select(rated).where(rated.c.attempt_id == bindparam("attempt"))
_LIVE = select(rated).where(rated.c.player_id == bindparam("player"), rated.c.finished_at.is_(None))

_IN_GAME = (rated.c.player_id == bindparam("player"), rated.c.game == bindparam("game"))
_IS_EARLIER = rated.c.started_at < bindparam("before")
# Not the plain column, or SQLite would use the index of everyone's boards on a ladder.
_LADDER = rated.c.ladder + literal_column("''")
OWN_ON_LADDER = (*_IN_GAME, bindparam("ladder") == _LADDER)
_IN_SERIES = rated.c.rating.is_not(None)
_LATEST_FIRST = rated.c.started_at.desc()
_RATING = (
    select(rated.c.rating, rated.c.deviation)
    .where(*_IN_GAME, _IN_SERIES, _IS_EARLIER)
    .order_by(_LATEST_FIRST)
    .limit(1)
)
_TIMES = (
    select(rated.c.time_ms)
    .where(*OWN_ON_LADDER, _IN_SERIES, _IS_EARLIER)
    .order_by(_LATEST_FIRST)
    .limit(IN_AVERAGE - 1)
)
_BESTS = func.min(rated.c.time_ms), func.min(rated.c.average_ms)
_EARLIER_BESTS = select(*_BESTS).where(*OWN_ON_LADDER, _IS_EARLIER)
_OWN_BESTS = (
    select(_LADDER, func.count(rated.c.time_ms), *_BESTS)
    .where(*_IN_GAME, rated.c.finished_at >= bindparam("since"))
    .group_by(_LADDER)
)
_WHY = (
    select(attempts.c.cause, solves.c.reason)
    .outerjoin_from(attempts, solves)
    .where(attempts.c.id == bindparam("attempt"))
)
_END_OF_TIME = 2**62


class Bests(TypedDict):
    solves: int
    best_ms: int | None
    average_ms: int | None


class RatingPoint(NamedTuple):
    at: Moment
    rating: rating.Rating


def by_id(db: Connection, attempt_id: str) -> RatedRow:
    return db.execute(_BY_ID, {"attempt": attempt_id}).one()


def unsettled(db: Connection, player_id: int | None) -> RatedRow | None:
    """The player's live board, or one whose time has run out since they last asked."""
    return db.execute(_LIVE, {"player": player_id}).first()


def rating_of(
    db: Connection, player_id: int | None, game: str, before: int = _END_OF_TIME
) -> rating.Rating | None:
    """After the last board that was started before this moment."""
    found = db.execute(_RATING, {"player": player_id, "game": game, "before": before}).first()
    return rating.Rating(*found) if found else None


def ratings_over_time(
    db: Connection, player_id: int | None, game: str, now: int, *, only_listed: bool
) -> list[RatingPoint]:
    """Oldest first. A board whose time has run out counts, even if it has not been settled."""
    series = select(*rated.c["finished_at", "rating", "deviation"]).where(*_IN_GAME, _IN_SERIES)
    if only_listed:
        series = series.where(rated.c.listed)
    rows = db.execute(series.order_by(rated.c.started_at), {"player": player_id, "game": game})
    points = [RatingPoint(at, rating.Rating(value, deviation)) for at, value, deviation in rows]
    last = None if only_listed else unsettled(db, player_id)
    if last and last.game == game and last.ends_at <= now:
        before = points[-1].rating if points else rating.Rating()
        points.append(RatingPoint(last.ends_at, rating.after(before, None, last.par_ms)))
    return points


def own_bests(db: Connection, player_id: int | None, game: str, since: int = 0) -> dict[str, Bests]:
    """By ladder, of those on which a board has ended since this moment."""
    rows = db.execute(_OWN_BESTS, {"player": player_id, "game": game, "since": since})
    return {it[0]: Bests(solves=it[1], best_ms=it[2], average_ms=it[3]) for it in rows}


def listed_bests(db: Connection, player_id: int, game: str) -> dict[str, Bests]:
    """By ladder, as the tables of all time have them."""
    whose, best = {"player": player_id, "game": game}, schema.ladder_bests.c
    counted = select(_LADDER, func.count().filter(rated.c.listed)).where(*_IN_GAME)
    counts = dict(db.execute(counted.group_by(_LADDER), whose).all())
    kept = select(best.ladder, best.best_ms, best.average_ms).where(
        best.player_id == player_id, best.game == game, best.week == ladder_bests.ALL_TIME
    )
    return {
        it.ladder: Bests(solves=counts[it.ladder], best_ms=it.best_ms, average_ms=it.average_ms)
        for it in db.execute(kept)
    }


def attempts_beside(player_id: int, attempt_id: str) -> Select[str]:
    """A query for the ids of all this player's attempts on that attempt's ladder."""
    one = rated.alias()
    beside = select(rated.c.attempt_id).where(rated.c.player_id == player_id)
    same = (rated.c.game == one.c.game, rated.c.ladder == one.c.ladder)
    return beside.where(one.c.attempt_id == attempt_id, *same).correlate(None)


def times_before(db: Connection, row: RatedRow) -> list[int | None]:
    """Those that make an average with this board's, oldest first."""
    return list(db.scalars(_TIMES, _earlier_than(row)))[::-1]


def outcome(db: Connection, attempt_id: str) -> Outcome:
    """Of a board that has ended. Later boards do not alter it."""
    row = by_id(db, attempt_id)
    best_ms, best_average_ms = db.execute(_EARLIER_BESTS, _earlier_than(row)).one()
    is_best = _beats(row.time_ms, best_ms)
    is_best_average = _beats(row.average_ms, best_average_ms)
    before = rating_of(db, row.player_id, row.game, row.started_at)
    after = before if row.rating is None else rating.Rating(row.rating, row.deviation)
    return Outcome(
        failed=_failure(db, row),
        time_ms=row.time_ms,
        par_ms=row.par_ms,
        best_ms=row.time_ms if is_best else best_ms,
        is_best=is_best,
        average_ms=row.average_ms,
        best_average_ms=row.average_ms if is_best_average else best_average_ms,
        is_best_average=is_best_average,
        recent=[*times_before(db, row), row.time_ms],
        before=rating_reply(before) if before else None,
        after=rating_reply(after or rating.Rating()),
    )


def _earlier_than(row: RatedRow) -> dict[str, object]:
    return {
        "player": row.player_id,
        "game": row.game,
        "ladder": row.ladder,
        "before": row.started_at,
    }


def _beats(time_ms: int | None, best_ms: int | None) -> bool:
    return time_ms is not None and (best_ms is None or time_ms < best_ms)


def _failure(db: Connection, row: RatedRow) -> Failure | None:
    if row.time_ms is not None:
        return None
    if row.finished_at >= row.ends_at:
        return Failure.OUT_OF_TIME
    cause, reason = db.execute(_WHY, {"attempt": row.attempt_id}).one()
    # Only a board that ended with no finish has a cause. Otherwise its solve has the reason.
    if cause:
        return Failure.GAVE_UP
    return Failure.TOO_FAST if reason == Failure.TOO_FAST else Failure.ASSISTED
