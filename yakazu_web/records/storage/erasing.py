"""Removes from a SQLite data folder what has been deleted from its tables.

`secure_delete` zeroes a row where it lies. Copies of it can remain in a page's free space and in
the log. `hosts.daily_copies` deletes the copies of the whole file.
PostgreSQL's files are its own, and its autovacuum reuses their space.
"""

import time
from collections.abc import Iterable
from contextlib import ExitStack, closing

from sqlalchemy import Table, func, select

from yakazu_web.records.storage import engines
from yakazu_web.records.storage.store import Store

MOST_REWRITTEN = 10_000
"""Rows of a table. Everyone's writes wait for a rewrite, so a larger one is left."""
_CHECKPOINT_TRIES = 10
_READERS_WAIT_MS = 100


def rewrite(store: Store, tables: Iterable[Table]) -> None:
    """When SQLite moves rows between pages, it can leave a copy in the first page's free space."""
    if not store.location.file:
        return
    with ExitStack() as stack:
        stack.enter_context(store.turn())
        engine = engines.writer(store.location, foreign_keys=False)
        stack.callback(engine.dispose)
        db = stack.enter_context(engine.begin())
        for table in tables:
            if db.execute(select(func.count()).select_from(table)).scalar_one() > MOST_REWRITTEN:
                continue
            db.exec_driver_sql(f"CREATE TEMP TABLE kept AS SELECT * FROM {table.name}")
            db.exec_driver_sql(f"DELETE FROM {table.name}")
            db.exec_driver_sql(f"INSERT INTO {table.name} SELECT * FROM kept")
            db.exec_driver_sql("DROP TABLE kept")


def empty_log(store: Store) -> None:
    """The log holds earlier versions of pages. While a long read needs them, this gives up."""
    if not store.location.file:
        return
    engine = engines.writer(store.location)
    with ExitStack() as stack:
        stack.callback(engine.dispose)
        for _ in range(_CHECKPOINT_TRIES):
            # Writers wait while this does, so each try is short and they pass in between.
            with store.turn(), closing(engine.raw_connection()) as connection:
                cursor = connection.cursor()
                cursor.execute(f"PRAGMA busy_timeout={_READERS_WAIT_MS}")
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                [(is_blocked, *_)] = cursor.fetchall()
            if not is_blocked:
                return
            time.sleep(_READERS_WAIT_MS / 1000)
