"""Opens a database: refuses one that is not ours to change, and migrates one that is behind.

Any number of servers may start at once. Each looks first without writing; if there is work, it
takes the lock, looks again, and migrates in one transaction.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sqlalchemy import Connection, column, func, inspect, select, table, text, update
from sqlalchemy.exc import ProgrammingError

from yakazu_web.engine.messages import Message
from yakazu_web.records.errors import DatabaseError
from yakazu_web.records.storage import engines
from yakazu_web.records.storage.engines import cannot_use, outages
from yakazu_web.records.storage.files import copy_file
from yakazu_web.records.storage.location import Location
from yakazu_web.records.storage.store import Clock, Store, write_lock
from yakazu_web.resources import folder

VERSION = table("yakazu_version", column("version_num"))
"""Alembic's table, under a name that also marks the database as ours."""

_ADVISORY_LOCK = int.from_bytes(b"yakazu")
_OLDEST_SQLITE = (3, 35)
"""The first with RETURNING."""


def open_store(location: Location, clock: Clock | None = None) -> Store:
    """Raises DatabaseError, in one line, if the database cannot be both read and written."""
    store = Store(location, clock)
    try:
        _check_kind(store)
        upgrade(location)
        _check_writable(store)
    except BaseException as error:
        store.close()
        if isinstance(error, ProgrammingError):  # PostgreSQL's word for a missing privilege
            raise DatabaseError(cannot_use(location, error)) from error
        raise
    return store


def _check_kind(store: Store) -> None:
    """Either of these would pass every other check, and then fail in the middle of play."""
    if store.location.file:
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise DatabaseError(Message("host-sqlite-old", version=sqlite3.sqlite_version))
        return
    with store.reading() as db:
        if db.scalar(text("SHOW server_encoding")) != "UTF8":
            raise DatabaseError(Message("host-postgres-encoding", database=str(store.location)))


def check_can_save(store: Store) -> None:
    """Raises UnavailableError unless a start or a finish would be stored now."""
    engines.check_room(store.location)
    _check_writable(store)


def _check_writable(store: Store) -> None:
    """Commits a change and its undoing. SQLite would not write a change that changes nothing."""
    version = VERSION.c.version_num
    with store.writing() as db:
        db.execute(update(VERSION).values(version_num=version.concat("?")))
        db.execute(update(VERSION).values(version_num=func.rtrim(version, "?")))


def upgrade(location: Location, target: str | None = None) -> None:
    target = target or latest_revision()
    if revision_of(location) == target:
        return
    with _locked(location) as db:
        current = _revision(db, location)
        if current == target:
            return
        if current and location.file:
            copy_file(location.file, Path(f"{location.file}.before-{target}"))
        _migrate(db, target)
        if location.file and db.execute(text("PRAGMA foreign_key_check")).first():
            raise DatabaseError(Message("host-database-dangling", database=str(location)))


def revision_of(location: Location) -> str | None:
    """None for a database that is empty or not yet there. Changes nothing."""
    with outages(location), ExitStack() as stack:
        if location.file and not location.file.exists():
            return None
        # SQLite refuses any other file by itself, but takes one of a single byte to be empty.
        if location.file and location.file.stat().st_size == 1:
            raise DatabaseError(Message("host-not-a-database", database=str(location)))
        engine = engines.reader(location)
        stack.callback(engine.dispose)
        return _revision(stack.enter_context(engine.connect()), location)


def latest_revision() -> str:
    return _revisions()[-1]


def _revision(db: Connection, location: Location) -> str | None:
    tables = inspect(db).get_table_names()
    if not tables:
        return None
    if VERSION.name not in tables:
        raise DatabaseError(Message("host-database-foreign", database=str(location)))
    revision: str | None = db.scalar(select(VERSION))
    if revision not in _revisions():
        raise DatabaseError(Message("host-database-newer", database=str(location)))
    return revision


@contextmanager
def _locked(location: Location) -> Iterator[Connection]:
    with outages(location), ExitStack() as stack:
        if location.file:
            location.file.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(write_lock(location.file))
            location.file.touch(mode=0o600)
        # SQLite alters a table by rebuilding it, which its foreign keys would forbid.
        engine = engines.writer(location, foreign_keys=False)
        stack.callback(engine.dispose)
        db = stack.enter_context(engine.begin())
        if not location.file:
            db.execute(text("SET LOCAL lock_timeout = 0"))
            db.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
        yield db


def _revisions() -> list[str]:
    """Oldest first. A migration's file is named for its revision."""
    return sorted(file.name[:4] for file in folder("migrations").glob("versions/[0-9]*.py"))


def _migrate(db: Connection, target: str) -> None:
    # Alembic is a good part of the time to start, and most starts have no use for it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": db, "version_table": VERSION.name})
    config.set_main_option("script_location", str(folder("migrations")).replace("%", "%%"))
    command.upgrade(config, target)
