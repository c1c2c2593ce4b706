"""Locks that order PostgreSQL's writers. SQLite has one writer, and needs none of this.

A write about one solve or set shares a lock with all others of its kind. A write about all of a
player's solves (merging, forgetting, a ruling) touches rows in no set order, so it runs alone.
Either comes first in its transaction. Starts and finishes take neither, and never wait for one.
"""

from sqlalchemy import Connection, Select, func, select

_KEY = int.from_bytes(b"tables")
_SHARE = select(func.pg_advisory_xact_lock_shared(_KEY))
_EXCLUDE = select(func.pg_advisory_xact_lock(_KEY))
_HEARTBEAT = select(func.pg_advisory_xact_lock(int.from_bytes(b"beats")))


def share(db: Connection) -> None:
    _on_postgres(db, _SHARE)


def exclude(db: Connection) -> None:
    _on_postgres(db, _EXCLUDE)


def hold_heartbeat(db: Connection) -> None:
    _on_postgres(db, _HEARTBEAT)


def hold(db: Connection, rows: Select[int], *, to_delete: bool = False, **values: object) -> None:
    """Others who hold these rows wait. With `to_delete`, so do those who add rows beneath them."""
    _on_postgres(db, rows.with_for_update(key_share=not to_delete), **values)


def _on_postgres(db: Connection, statement: Select[int], **values: object) -> None:
    if db.dialect.name == "postgresql":
        db.execute(statement, values)
