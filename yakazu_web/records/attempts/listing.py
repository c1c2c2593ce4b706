"""Whether a player has agreed that the page claims each ranked solve for them, unasked."""

from sqlalchemy import Connection, select, update

from yakazu_web.records.players import THIS_PLAYER, find_and_hold
from yakazu_web.records.storage import locks
from yakazu_web.records.storage.schema import players
from yakazu_web.records.storage.store import Store

_IS_ON = select(players.c.lists_solves).where(players.c.id == THIS_PLAYER)


def is_on(db: Connection, key: str) -> bool:
    return bool(db.scalar(_IS_ON, {"key": key}))


def choose(store: Store, key: str, wanted: bool) -> None:
    """Solves that are already claimed stay so, and no earlier one is claimed."""
    with store.writing(locks.share) as db:
        save(db, find_and_hold(db, key), wanted)


def save(db: Connection, player_id: int, wanted: bool) -> None:
    db.execute(update(players).where(players.c.id == player_id).values(lists_solves=wanted))
