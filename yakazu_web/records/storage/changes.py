"""Tells every server that something has changed, once the change is committed.

A topic names the thing, and says nothing of what became of it. PostgreSQL carries topics by NOTIFY.
SQLite has no such thing, so there the latest are kept in a table, which each server polls.
"""

import socket
from collections.abc import Callable, Iterable
from contextlib import suppress
from threading import Event, Timer
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from yakazu_web.records.storage import engines
from yakazu_web.records.storage.location import Location
from yakazu_web.records.storage.schema import changes

OnChange = Callable[[set[str] | None], None]
"""None means that anything may have changed."""

_CHANNEL = "yakazu_changes"
_POLL_S = 0.04
_ASK_EVERY_S = 0.5
_ANSWER_WITHIN_S = 1.5
_KEPT = 1000

_LATEST = select(func.coalesce(func.max(changes.c.id), 0))
_SINCE = select(changes).where(changes.c.id > bindparam("last")).order_by(changes.c.id)
_ADD = insert(changes)
_TRIM = delete(changes).where(changes.c.id <= _LATEST.correlate(None).scalar_subquery() - _KEPT)
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("topics")))
_TOPICS_IN_A_NOTICE = 100


def announce(db: Connection, topics: Iterable[str]) -> None:
    """Call this in the transaction that makes the change. A topic is short, and has no spaces."""
    listed = list(topics)
    for first in range(0, len(listed), _TOPICS_IN_A_NOTICE):
        notice = {"topics": " ".join(listed[first : first + _TOPICS_IN_A_NOTICE])}
        if db.dialect.name == "postgresql":
            db.execute(_NOTIFY, notice)
        elif db.execute(_ADD, notice).lastrowid % _KEPT == 0:
            db.execute(_TRIM)


def follow(location: Location, on_change: OnChange, stop: Event) -> None:
    """Blocks until stopped, on a connection of its own. Raises UnavailableError if that fails."""
    engine = engines.reader(location)
    try:
        with engines.outages(location), engine.connect() as db:
            (_poll if location.file else _listen)(db, on_change, stop)
    finally:
        engine.dispose()


def _poll(db: Connection, on_change: OnChange, stop: Event) -> None:
    last = db.scalar(_LATEST)
    on_change(None)
    while not stop.wait(_POLL_S):
        if new := db.execute(_SINCE, {"last": last}).all():
            last = new[-1].id
            on_change({topic for row in new for topic in row.topics.split()})


def _listen(db: Connection, on_change: OnChange, stop: Event) -> None:
    connection: Any = db.connection.driver_connection
    try:
        _ask_to_listen(connection)
        on_change(None)
        while not stop.is_set():
            for notice in connection.notifies(timeout=_ASK_EVERY_S):
                on_change(set(notice.payload.split()))
            # A connection that was dropped on the way is as silent as a quiet one, until asked.
            _ask_to_listen(connection)
    except connection.OperationalError as error:
        db.invalidate()
        raise ConnectionError(0, str(error)) from error


def _ask_to_listen(connection: Any) -> None:
    """psycopg has no timeout for a reply, so a timer ends the connection under it."""
    with socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as line:

        def hang_up() -> None:
            with suppress(OSError):
                line.shutdown(socket.SHUT_RDWR)

        timer = Timer(_ANSWER_WITHIN_S, hang_up)
        timer.start()
        try:
            connection.execute(f"LISTEN {_CHANNEL}")
        finally:
            timer.cancel()
