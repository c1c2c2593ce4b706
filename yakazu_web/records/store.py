"""The open database: a way to read, a way to write, and the clock.

Queries live in the modules beside this one, by subject, and take the connection lent here.
"""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock
from sqlalchemy import BigInteger, Connection, cast, extract, func, select

from yakazu_web.records import engines, standings
from yakazu_web.records.engines import PATIENCE_S, outages
from yakazu_web.records.location import Location

Clock = Callable[[], int]
"""Milliseconds since 1970."""

_SERVER_TIME = select(cast(extract("epoch", func.clock_timestamp()) * 1000, BigInteger))


class Store:
    """Use `upgrade.open_store`, which checks and migrates the database first."""

    def __init__(self, location: Location, clock: Clock | None = None) -> None:
        self.location = location
        self._clock = clock
        self._reader = engines.reader(location)
        self._writer = engines.writer(location)
        self._turn = threading.Lock()
        self._file_lock = write_lock(location.file) if location.file else None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with outages(self.location), self._reader.connect() as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction: on disk when the block ends, or undone if it raises."""
        with outages(self.location), self._sole_writer(), self._writer.begin() as db:
            yield db

    def now(self, db: Connection) -> int:
        """The database's own time, so that servers whose clocks differ still agree on a solve."""
        if self._clock:
            return self._clock()
        if self._file_lock:
            return time.time_ns() // 1_000_000
        return db.execute(_SERVER_TIME).scalar_one()

    def moments(self, db: Connection, instants: Sequence[float]) -> list[int]:
        """What `now` was at each of these readings of `time.monotonic`."""
        instant, now = time.monotonic(), self.now(db)
        return [now if self._clock else now - int(1000 * (instant - then)) for then in instants]

    def best(self, reference: str) -> standings.Entry | None:
        """The fastest named solve of the puzzle with this canonical reference."""
        with self.reading() as db:
            return standings.best(db, reference)

    def close(self) -> None:
        self._reader.dispose()
        self._writer.dispose()

    @contextmanager
    def _sole_writer(self) -> Iterator[None]:
        """Threads queue here, which is fairer and quicker than polling SQLite's own lock."""
        if not self._file_lock:
            yield
            return
        if not self._turn.acquire(timeout=PATIENCE_S):
            raise TimeoutError
        try:
            with self._file_lock.acquire(timeout=PATIENCE_S, poll_interval=0.002):
                yield
        finally:
            self._turn.release()


def write_lock(file: Path) -> FileLock:
    """Held by whichever process writes to a SQLite file.

    SQLite's own lock ends before the checkpoint that may follow a commit, and releases before
    3.51.3 can corrupt the file if another connection writes just then.
    """
    return FileLock(f"{file}-lock", thread_local=False)
