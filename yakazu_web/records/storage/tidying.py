"""Deletes rows that nothing refers to. It never touches an attempt, a solve or a name."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, Table, delete, exists, select

from yakazu_web.records.storage import locks
from yakazu_web.records.storage.schema import (
    browsers,
    deals,
    hall_counts,
    metadata,
    pars,
    players,
    puzzles,
    tallies,
    waiting_players,
)
from yakazu_web.records.storage.store import Store

_AT_ONCE = 5000

# Each table, with those that only describe its rows and so go with them.
_DESCRIBED_BY = {players: (browsers, hall_counts), puzzles: (deals, pars, tallies)}
# A shared browser keeps a player's lessons and drafts under their id.
_HAS_SHARED_TURN = exists().where(
    browsers.c.player_id == players.c.id, browsers.c.key == waiting_players.c.key
)
_IS_PLAIN = {
    players: players.c.name.is_(None)
    & players.c.code.is_(None)
    & players.c.banned_at.is_(None)
    & ~_HAS_SHARED_TURN,
    puzzles: ~puzzles.c.in_hall,
}


def delete_unused(store: Store) -> None:
    """Players who have nothing, and boards that nobody has begun or put in a set."""
    for table in _DESCRIBED_BY:
        with store.reading() as db:
            unused = db.scalars(select(table.c.id).where(_is_unused(table)).limit(_AT_ONCE)).all()
        if unused:
            with store.writing(locks.share) as db:
                delete_if_unused(db, table, unused)


def delete_if_unused(db: Connection, table: Table, ids: Sequence[int]) -> None:
    """Looks at no more than one sweep's worth, and leaves the rest to later sweeps."""
    candidates = select(table.c.id).where(table.c.id.in_(ids[:_AT_ONCE]), _is_unused(table))
    # On PostgreSQL, a row that another transaction holds is about to be used.
    held = db.scalars(candidates.with_for_update(skip_locked=True)).all()
    unused = db.scalars(candidates.where(table.c.id.in_(held))).all()
    for other in _DESCRIBED_BY[table]:
        [key] = [key for key in other.foreign_keys if key.references(table)]
        db.execute(delete(other).where(key.parent.in_(unused)))
    db.execute(delete(table).where(table.c.id.in_(unused)))


def _is_unused(table: Table) -> ColumnElement[bool]:
    """Read from the schema, so that a new table's rows count without a change here."""
    unused = _IS_PLAIN[table]
    for other in metadata.tables.values():
        for key in other.foreign_keys:
            if key.references(table) and other not in _DESCRIBED_BY[table]:
                unused &= ~exists().where(key.parent == table.c.id)
    return unused
