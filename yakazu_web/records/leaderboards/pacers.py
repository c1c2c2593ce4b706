"""Who runs beside a rated board: recordings of other players, or else par and one's own best."""

from functools import lru_cache

from sqlalchemy import Connection, bindparam, select, true

from yakazu_web.records.ladders import queries
from yakazu_web.records.ladders.queries import RatedRow
from yakazu_web.records.ladders.rating import PER_HALVING, Rating
from yakazu_web.records.ladders.replies import Pacer
from yakazu_web.records.leaderboards.solves import ghost_of
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.storage import move_log
from yakazu_web.records.storage.schema import players, puzzles, rated, solves

MOST = 3
_LOOKED_AT = 100

_RECENT = (
    select(*rated.c["attempt_id", "player_id", "rating"])
    .where(rated.c.game == bindparam("game"), rated.c.ladder == bindparam("ladder"))
    # Up to the start, so that a reload brings the same pacers.
    .where(rated.c.listed == true(), rated.c.finished_at <= bindparam("started_at"))
    .order_by(rated.c.finished_at.desc())
    .limit(_LOOKED_AT)
)
_OWN_BEST = (
    select(rated.c.attempt_id)
    .where(*queries.OWN_ON_LADDER, rated.c.time_ms.is_not(None))
    .order_by(rated.c.time_ms)
    .limit(1)
)
_LOGS = (
    select(rated.c.attempt_id, players.c.name, puzzles.c.reference, solves.c.moves, rated.c.time_ms)
    .join_from(rated, players)
    .join(solves, solves.c.attempt_id == rated.c.attempt_id)
    .join(puzzles)
    .where(rated.c.attempt_id.in_(bindparam("ids")))
    .order_by(rated.c.time_ms)
)


def pacers_for(db: Connection, live: RatedRow) -> list[Pacer]:
    asked = {"player": live.player_id, **live._asdict()}
    others = _nearest(db, live)
    own = db.scalar(_OWN_BEST, asked) if len(others) < MOST else None
    pacers = [
        Pacer(
            kind="best" if it.attempt_id == own else "recording",
            name=None if it.attempt_id == own else it.name,
            time_ms=it.time_ms,
            progress=list(_progress(it.reference, it.moves, it.time_ms)),
        )
        for it in db.execute(_LOGS, {"ids": [*others, own] if own else others})
    ]
    if len(pacers) < MOST:
        evenly = [(0, 0.0), (live.par_ms, 1.0)]
        pacers.append(Pacer(kind="par", name=None, time_ms=live.par_ms, progress=evenly))
    return pacers


def _nearest(db: Connection, live: RatedRow) -> list[str]:
    """The latest listed solve of each of the players whose ratings are nearest."""
    own = queries.rating_of(db, live.player_id, live.game) or Rating()
    gaps: dict[int, tuple[float, str]] = {}
    for attempt_id, player_id, theirs in db.execute(_RECENT, live._asdict()):
        if player_id != live.player_id and theirs is not None:
            gaps.setdefault(player_id, (abs(theirs - own.value), attempt_id))
    reach = PER_HALVING + own.deviation
    return [attempt_id for gap, attempt_id in sorted(gaps.values())[:MOST] if gap <= reach]


@lru_cache(maxsize=200)
def _progress(board: str, log: bytes, time_ms: int) -> tuple[tuple[int, float], ...]:
    return tuple(ghost_of(puzzle_from(board), move_log.unpack(log), time_ms))
