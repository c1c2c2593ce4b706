"""Beats twice a second while a race or a run is under way. `records.outages` says why."""

import asyncio
import time
from contextlib import suppress

from anyio import CapacityLimiter, to_thread

from yakazu_web.records import outages
from yakazu_web.records.errors import UnavailableError
from yakazu_web.records.storage.store import Store
from yakazu_web.web.lanes import BusyError

_BEAT_S = 0.5
_AWAY_S = 3


class Heartbeat:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._beat_at = 0.0
        self._is_wanted = False
        self._tried = asyncio.Event()
        self._thread = CapacityLimiter(1)  # Its own, so that a busy server still beats.
        self._task: asyncio.Task[None] | None = None

    async def keep_up(self) -> None:
        """Call it after a race or a run starts, and before reading one, to settle any outage.

        Raises BusyError if the database is still away, so that nothing is judged late meanwhile.
        """
        self._is_wanted = True
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._keep_beating())
        if self._was_away():
            await self._tried.wait()
            if self._was_away():
                raise BusyError

    async def __aenter__(self) -> None:
        with suppress(BusyError):
            await self.keep_up()

    async def __aexit__(self, *_: object) -> None:
        """A last beat, from which the next server measures the outage."""
        assert self._task
        self._task.cancel()
        await self._beat()

    def _was_away(self) -> bool:
        """By the wall clock, since the monotonic one may stop while the machine sleeps."""
        return abs(time.time() - self._beat_at) > _AWAY_S

    async def _keep_beating(self) -> None:
        while self._is_wanted:
            self._is_wanted = False
            await self._beat()
            await asyncio.sleep(_BEAT_S)

    async def _beat(self) -> None:
        try:
            is_under_way = await to_thread.run_sync(
                outages.beat, self._store, self._was_away(), limiter=self._thread
            )
            self._is_wanted |= is_under_way
            self._beat_at = time.time()
        except UnavailableError:
            self._is_wanted = True
        finally:
            self._tried.set()
            self._tried.clear()
