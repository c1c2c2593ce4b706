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
_CHECKPOINT_TRIES = 40
_READERS_WAIT_MS = 25
_LET_WRITERS_PASS_S = 0.001
_REWRITE = """
BEGIN IMMEDIATE;
CREATE TEMP TABLE kept AS SELECT * FROM {table};
DELETE FROM {table};
INSERT INTO {table} SELECT * FROM kept;
DROP TABLE kept;
COMMIT;
"""


def rewrite(store: Store, tables: Iterable[Table]) -> None:
    """When SQLite moves rows between pages, it can leave a copy in the first page's free space."""
    if not store.location.file:
        return
    with store.reading() as db:
        sizes = {
            it.name: db.execute(select(func.count()).select_from(it)).scalar_one() for it in tables
        }
    engine = engines.writer(store.location, foreign_keys=False)
    with ExitStack() as stack:
        stack.callback(engine.dispose)
        for name in (name for name, rows in sizes.items() if rows <= MOST_REWRITTEN):
            # A table at a time, in one call, so that no start waits for them all.
            with store.turn(), closing(engine.raw_connection()) as connection:
                connection.executescript(_REWRITE.format(table=name))
            time.sleep(_LET_WRITERS_PASS_S)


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
