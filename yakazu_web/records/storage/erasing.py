"""Removes from a SQLite data folder what has been deleted from its tables.

`secure_delete` zeroes a row where it lies. Copies of it can remain in three other places.
PostgreSQL's files are its own, and its autovacuum reuses their space.
"""

import re
import time
from collections.abc import Iterable
from contextlib import ExitStack, closing, suppress

from sqlalchemy import Table, func, select

from yakazu_web.records.days import DAY_MS
from yakazu_web.records.storage import engines
from yakazu_web.records.storage.store import Store

COPIES_KEPT_MS = 7 * DAY_MS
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


def delete_old_copies(store: Store) -> None:
    """Those taken before a migration or a restore. A host's own backups are left alone."""
    if not (file := store.location.file):
        return
    ours = re.compile(re.escape(file.name) + r"\.before-(\d{4}|restore)(-wal|-shm|-lock)?")
    oldest = time.time() - COPIES_KEPT_MS / 1000
    # Another worker may delete one first. What is left is looked at again by the next sweep.
    with suppress(OSError):
        for copy in file.parent.iterdir():
            if ours.fullmatch(copy.name) and copy.stat().st_mtime < oldest:
                copy.unlink()
