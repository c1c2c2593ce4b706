"""The open database: a way to read, a way to write, and the clock.

Queries live in the packages beside this one, by subject, and take the connection lent here.
"""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from datetime import date
from pathlib import Path

from filelock import FileLock
from sqlalchemy import BigInteger, Connection, cast, extract, func, select

from yakazu_web.records.days import day_of
from yakazu_web.records.storage import engines
from yakazu_web.records.storage.engines import outages
from yakazu_web.records.storage.location import Location
from yakazu_web.records.storage.monotonic_guard import new_mark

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
        self._turns = threading.Semaphore(1 if location.file else engines.CONNECTIONS)
        self._commits = 0
        self._is_closed = False
        self._file_lock = write_lock(location.file, engines.TIMEOUT_S) if location.file else None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with outages(self.location), self._reader.connect() as db:
                yield db
        finally:
            self._let_go_if_closed()

    @contextmanager
    def writing(self, lock: Callable[[Connection], None] | None = None) -> Iterator[Connection]:
        """One transaction: on disk when the block ends, or undone if it raises.

        `lock` is `locks.share` or `locks.exclude`, which must come before anything else in it.
        """
        try:
            with self.turn(), self._writer.begin() as db:
                if lock:
                    lock(db)
                yield db
        finally:
            self._let_go_if_closed()

    def now(self, db: Connection) -> int:
        """The database's own time, so that servers whose clocks differ still agree on a solve."""
        if self._clock:
            return self._clock()
        if self.location.file:
            return time.time_ns() // 1_000_000
        return db.execute(_SERVER_TIME).scalar_one()

    def mark(self, ahead_ms: int = 0) -> str | None:
        """Take it after reading `now`, and keep it with the start. See `monotonic_guard`."""
        return None if self._clock else new_mark(ahead_ms)

    def today(self, db: Connection) -> date:
        return day_of(self.now(db))

    def moments(self, db: Connection, instants: Sequence[float]) -> list[int]:
        """What `now` was at each of these readings of `time.monotonic`."""
        instant, now = time.monotonic(), self.now(db)
        return [now if self._clock else now - int(1000 * (instant - then)) for then in instants]

    def close(self) -> None:
        self._is_closed = True
        self._let_go_if_closed()

    def _let_go_if_closed(self) -> None:
        """A cancelled task's thread runs on, and may hand its connection back after the close."""
        if self._is_closed:
            self._reader.pool.dispose()
            self._writer.pool.dispose()

    @contextmanager
    def turn(self) -> Iterator[None]:
        """The right to write, with no transaction."""
        with outages(self.location), self._queue():
            yield

    @contextmanager
    def _queue(self) -> Iterator[None]:
        """Writers queue here, and give up only if no other writer has committed meanwhile."""
        seen = self._commits
        while not self._turns.acquire(timeout=engines.TIMEOUT_S):
            if seen == self._commits:
                raise TimeoutError
            seen = self._commits
        try:
            with self._file_lock or nullcontext():
                yield
            self._commits += 1
        finally:
            self._turns.release()


def write_lock(file: Path, timeout_s: float = -1) -> FileLock:
    """Held by whichever process writes to a SQLite file.

    SQLite's own lock ends before the checkpoint that may follow a commit, and releases before
    3.51.3 can corrupt the file if another connection writes just then.
    """
    return FileLock(f"{file}-lock", timeout=timeout_s, poll_interval=0.002, thread_local=False)
