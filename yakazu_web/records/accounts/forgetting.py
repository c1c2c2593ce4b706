"""Removing a player, or some of their attempts, and leaving every table and count true."""

from sqlalchemy import Connection, Select, delete, select

from yakazu_web.records import players
from yakazu_web.records.ranking.tallies import withdraw
from yakazu_web.records.rooms import commands as rooms
from yakazu_web.records.sets import commands as sets
from yakazu_web.records.storage import locks, schema, tidying
from yakazu_web.records.storage.schema import attempts, browsers, hall_counts, reports, solves
from yakazu_web.records.storage.store import Store


def forget(store: Store, key: str) -> None:
    """Afterwards each of the player's browsers is a new player, and the name is free.

    A board that only they had played goes too.
    """
    with store.writing(locks.exclude) as db:
        if (player_id := players.find(db, key)) is None:
            return
        lock_player(db, player_id)
        theirs = select(attempts.c.id).where(attempts.c.player_id == player_id).correlate(None)
        boards = db.scalars(select(attempts.c.puzzle_id).where(attempts.c.id.in_(theirs))).all()
        withdraw(db, solves.c.attempt_id.in_(theirs))
        delete_attempts(db, theirs)
        sets.forget(db, player_id)
        rooms.forget(db, player_id, store.now(db))
        delete_player(db, player_id)
        tidying.delete_if_unused(db, schema.puzzles, boards)


def lock_player(db: Connection, player_id: int) -> None:
    """Waits for the player's starts and finishes in flight, and holds off any more."""
    for column in (schema.players.c.id, attempts.c.player_id):
        locks.hold(db, select(column).where(column == player_id), to_delete=True)


def delete_attempts(db: Connection, attempt_ids: Select[str]) -> None:
    """Deletes these attempts and their solves, which must have been withdrawn."""
    theirs = solves.c.attempt_id.in_(attempt_ids)
    db.execute(delete(reports).where(reports.c.solve_id.in_(select(solves.c.id).where(theirs))))
    db.execute(delete(solves).where(theirs))
    db.execute(delete(attempts).where(attempts.c.id.in_(attempt_ids)))


def delete_player(db: Connection, player_id: int) -> None:
    """Deletes a player who has no attempts, sets or seats."""
    for table in (reports, schema.runs, schema.seen_boards, hall_counts, browsers):
        db.execute(delete(table).where(table.c.player_id == player_id))
    db.execute(delete(schema.players).where(schema.players.c.id == player_id))
