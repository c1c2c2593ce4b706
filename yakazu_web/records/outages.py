"""Gives races and runs back the time during which no server could take a finish.

While one is under way, each server stores a heartbeat. A gap since the latest heartbeat of any
server is an outage: a restart, a sleeping laptop, or a database that was away.
"""

import time

from sqlalchemy import delete, exists, insert, select

from yakazu_web.records.play import Timer
from yakazu_web.records.rooms import commands as room_commands
from yakazu_web.records.runs import commands as run_commands
from yakazu_web.records.storage import locks
from yakazu_web.records.storage.schema import heartbeat, rooms, runs
from yakazu_web.records.storage.store import Store

_LATEST = select(heartbeat.c.at, heartbeat.c.mark)


def beat(store: Store, was_away: bool) -> bool:
    """Says whether a race or a run may still be under way, and so wants another beat.

    `was_away` is whether this server has missed beats. If it has not, there was no outage.
    """
    with store.reading() as db:
        since = db.scalar(_LATEST) or store.now(db)
        under_way = exists().where(rooms.c.ends_at > since) | exists().where(
            runs.c.closes_at > since
        )
        if not db.scalar(select(under_way)):
            return False
    with store.writing(locks.share) as db:
        # Held, so that two servers that come back together give the time back once.
        locks.hold_heartbeat(db)
        latest, now = db.execute(_LATEST).first(), store.now(db)
        if latest and was_away:
            down_ms = Timer(*latest).now(now, time.monotonic()) - latest.at
            room_commands.resume(store, db, latest.at, down_ms)
            run_commands.resume(store, db, latest.at, down_ms)
        db.execute(delete(heartbeat))
        db.execute(insert(heartbeat).values(at=now, mark=store.mark()))
    return True
