"""What becomes of two players' rated boards when they are made one.

Every time and average is kept. But in each game only the longer series goes on, with its rating
and its latest five. If the two were folded together, anyone could play each board as a new player
and bring home only the good ones.
"""

from sqlalchemy import Connection, delete, func, or_, select, update

from yakazu_web.records.ladders import ending, queries
from yakazu_web.records.ladders.queries import RatedRow
from yakazu_web.records.ranking import ladder_bests
from yakazu_web.records.storage import schema
from yakazu_web.records.storage.schema import rated


def stopped(db: Connection, keeper: int, joiner: int, now: int) -> list[RatedRow]:
    """The boards that a merge ends. Only the first live board of a series that goes on is not."""
    leaders = _leaders(db, keeper, joiner)
    rows = [row for it in (keeper, joiner) if (row := queries.unsettled(db, it))]
    may_go_on = [it for it in rows if it.ends_at > now and leaders[it.game] == it.player_id]
    kept = min(may_go_on, key=lambda it: it.started_at, default=None)
    return [row for row in rows if row is not kept]


def merge(db: Connection, keeper: int, joiner: int, now: int) -> None:
    for row in stopped(db, keeper, joiner, now):
        ending.abandon(db, row, now)
    for game, leader in _leaders(db, keeper, joiner).items():
        other = joiner if leader == keeper else keeper
        shorter = update(rated).where(rated.c.player_id == other, rated.c.game == game)
        db.execute(shorter.values(rating=None, deviation=None))
    db.execute(update(rated).where(rated.c.player_id == joiner).values(player_id=keeper))
    db.execute(delete(schema.ladder_bests).where(schema.ladder_bests.c.player_id == joiner))
    ladder_bests.recount(db, keeper)


def _leaders(db: Connection, keeper: int, joiner: int) -> dict[str, int]:
    """By game, whose series is the longer, or else the older."""
    in_series = or_(rated.c.rating.is_not(None), rated.c.finished_at.is_(None))
    leaders_last = (
        select(rated.c.game, rated.c.player_id)
        .where(rated.c.player_id.in_((keeper, joiner)), in_series)
        .group_by(rated.c.game, rated.c.player_id)
        .order_by(func.count(), func.min(rated.c.started_at).desc(), rated.c.player_id.desc())
    )
    return dict(db.execute(leaders_last).all())
