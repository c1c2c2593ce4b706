"""Removing a player, and leaving every table and count true."""

from contextlib import suppress

from sqlalchemy import Connection, delete, select

from yakazu_web.records import players
from yakazu_web.records.accounts import sharing
from yakazu_web.records.accounts.holdings import HOLDINGS, delete_attempts
from yakazu_web.records.errors import UnavailableError
from yakazu_web.records.storage import erasing, locks, schema, tidying
from yakazu_web.records.storage.schema import attempts
from yakazu_web.records.storage.store import Store

__all__ = ["delete_attempts", "delete_player", "forget", "forget_player", "lock_player", "wipe"]

_WORDED = (
    schema.players,
    schema.clubs,
    *(table for holding in HOLDINGS for table in holding.worded),
)


def forget(store: Store, key: str) -> None:
    """Afterwards each of the player's browsers is a new player, and the name is free.

    A board that only they had played goes too.
    """
    with store.writing(locks.exclude) as db:
        if (player_id := players.find(db, key)) is None:
            return
        now = store.now(db)
        sharing.require_owner(db, key, now)
        forget_player(db, player_id, now)
        if sharing.is_shared(db, key):
            players.find_and_hold(db, key)  # Its pages tell their player from the others by an id.
    wipe(store)


def forget_player(db: Connection, player_id: int, now: int) -> None:
    """Needs `locks.exclude`, and `wipe` afterwards."""
    lock_player(db, player_id)
    played = select(attempts.c.puzzle_id).where(attempts.c.player_id == player_id)
    boards = db.scalars(played).all()
    for holding in HOLDINGS:
        if holding.forget:
            holding.forget(db, player_id, now)
    delete_player(db, player_id)
    tidying.delete_if_unused(db, schema.puzzles, boards)


def wipe(store: Store) -> None:
    """Takes deleted names out of the files."""
    # They are forgotten by now, which must be told even if the disk has since filled.
    with suppress(UnavailableError):
        erasing.rewrite(store, _WORDED)
        erasing.empty_log(store)


def lock_player(db: Connection, player_id: int) -> None:
    """Waits for the player's starts and finishes in flight, and holds off any more."""
    for column in (schema.players.c.id, attempts.c.player_id):
        locks.hold(db, select(column).where(column == player_id), to_delete=True)


def delete_player(db: Connection, player_id: int) -> None:
    """Deletes a player who has no attempts, sets or seats."""
    for table in (holding.tables[0] for holding in HOLDINGS if not holding.forget):
        db.execute(delete(table).where(table.c.player_id == player_id))
    db.execute(delete(schema.players).where(schema.players.c.id == player_id))
