"""Connections, set up so that a commit is on disk and a stuck database is soon reported."""

import errno
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from sqlalchemy import Connection, Engine, create_engine, event, exc
from sqlalchemy.engine import ExceptionContext

from yakazu_web.engine.messages import Message
from yakazu_web.records.errors import UnavailableError
from yakazu_web.records.storage import files
from yakazu_web.records.storage.location import Location

TIMEOUT_S = 3
"""How long a request waits for a lock or a silent server before it is told to try again."""

CONNECTIONS = 8
"""For reading, and as many again for writing."""

_READ_ONLY = ("SQLITE_READONLY", "25006")
_DISK_FULL = "53100"
_FULL_FOR_S = 30
_full_until: dict[Location, float] = {}
"""PostgreSQL's disk is out of sight, so it is taken for full just after it has said so."""

# Left alone, each end notices after two hours that the other has gone without a word.
_KEEPALIVES = {"keepalives_idle": 5, "keepalives_interval": 2, "keepalives_count": 3}
_WAIT_FOR_THE_DISK = (
    "SELECT set_config('synchronous_commit', 'on', false)"
    " WHERE current_setting('synchronous_commit') = 'off'"
)


def reader(location: Location) -> Engine:
    """Each statement sees the latest commit. There is no transaction to open or close."""
    if location.file:
        return _sqlite(location, "query_only=ON")
    return _postgres(location, isolation_level="AUTOCOMMIT")


def writer(location: Location, *, foreign_keys: bool = True) -> Engine:
    if not location.file:
        return _postgres(location)
    engine = _sqlite(
        location,
        "journal_mode=WAL",
        "synchronous=FULL",
        "fullfsync=ON",  # Without it, macOS leaves a commit in the drive's cache.
        "secure_delete=ON",
        "temp_store=MEMORY",  # `erasing.rewrite` must leave no copy in a temporary file.
        f"foreign_keys={int(foreign_keys)}",
    )

    # Left alone, sqlite3 begins late or not at all, and a read followed by a write can then fail.
    @event.listens_for(engine, "begin")
    def begin(db: Connection) -> None:
        db.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


@contextmanager
def outages(location: Location) -> Iterator[None]:
    """Turns a failure of the database itself into UnavailableError. A bug passes through."""
    try:
        yield
    except (TimeoutError, exc.TimeoutError) as error:
        raise UnavailableError(Message("host-database-busy", database=str(location))) from error
    except OSError as error:
        raise UnavailableError(cannot_use(location, error)) from error
    except (exc.DataError, exc.IntegrityError, exc.ProgrammingError):
        raise
    except (exc.DBAPIError, sqlite3.DatabaseError) as error:
        raise UnavailableError(cannot_use(location, error)) from error


def cannot_use(location: Location, error: Exception) -> Message:
    return Message("host-database-unusable", database=str(location), cause=cause_of(error))


def cause_of(error: Exception) -> str:
    """The first line of what the system or the driver said."""
    said = error.strerror if isinstance(error, OSError) else getattr(error, "orig", None)
    return str(said or error).partition("\n")[0].rstrip(".")


def check_room(location: Location) -> None:
    """A disk that refuses a start may still take a smaller write, so a write cannot tell."""
    with outages(location):
        if location.file:
            files.try_writing(location.file.parent)
        elif time.monotonic() < _full_until.get(location, 0):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def _sqlite(location: Location, *pragmas: str) -> Engine:
    assert location.file
    options: dict[str, Any] = {
        "timeout": TIMEOUT_S,
        "isolation_level": None,
        "check_same_thread": False,
    }
    engine = _pooled(location, creator=partial(files.connect, location.file, **options))

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres(location: Location, **options: Any) -> Engine:
    timeout_ms = TIMEOUT_S * 1000
    defaults = {"connect_timeout": TIMEOUT_S, "tcp_user_timeout": 5 * timeout_ms}
    defaults |= _KEEPALIVES
    unset = {name: value for name, value in defaults.items() if name not in location.url.query}
    # A restart of the server leaves dead connections in the pool, so each is tried before use.
    options |= {"connect_args": unset, "pool_pre_ping": True, "client_encoding": "utf8"}
    engine = _pooled(location, **options)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        settings = {f"tcp_{name}": it for name, it in _KEEPALIVES.items()}
        settings["lock_timeout"] = timeout_ms
        statements = [f"SET {name} = {value}" for name, value in settings.items()]
        connection.execute("; ".join([*statements, _WAIT_FOR_THE_DISK]))
        connection.commit()

    return engine


def _pooled(location: Location, **options: Any) -> Engine:
    engine = create_engine(
        location.url,
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=5 * TIMEOUT_S,
        pool_use_lifo=True,
        hide_parameters=True,
        **options,
    )

    # A connection that was opened while the database was read-only stays so after it is mended.
    @event.listens_for(engine, "handle_error")
    def reconnect(context: ExceptionContext) -> None:
        error = context.original_exception
        code = getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None) or ""
        if code.startswith(_READ_ONLY):
            context.is_disconnect = True
        if code == _DISK_FULL:
            _full_until[location] = time.monotonic() + _FULL_FOR_S

    return engine
