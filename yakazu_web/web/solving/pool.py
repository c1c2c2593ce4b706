"""Runs each job once, however many ask for it, and remembers the latest answers.

Large boards have a lane of their own, so that a 30×30 deal never holds up a hint on a chart. So
have the boards of runs, whose clocks are running, and the drawing of booklets. A waiting job is
dropped when all who asked for it have gone. One that nobody waits for begins only when no other
is left.
"""

import asyncio
import hashlib
import pickle
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from anyio.from_thread import start_blocking_portal
from cachetools import LRUCache

from yakazu_web.engine.board import Size
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.web.lanes import BusyError, Capacity, Lane, Place, Sender, Share
from yakazu_web.web.solving.process import Job, run_in_process

T = TypeVar("T")

LARGEST_SMALL_AREA = 200
CACHE_BYTES = 8 * 2**20
_ENTRY_BYTES = 200
_NOBODY = Sender("", "")


@dataclass(slots=True)
class _Work:
    task: asyncio.Task[bytes]
    place: Place
    askers: int = 0


class Pool:
    """Its own event loop owns the processes and all of its state, so any thread may call it."""

    def __init__(self, processes: int, queue: int, cache_bytes: int = CACHE_BYTES) -> None:
        solving = _capacity(processes, *(processes + queue // part for part in (4, 2, 1)))
        self._small, self._large = Lane(solving), Lane(solving)
        # A whole class starts its runs at once.
        self._runs = Lane(_capacity(processes, player=10, address=500, everyone=2000))
        # Few, since each waiting booklet holds all of its pages.
        self._drawing = Lane(_capacity(1, player=2, address=8, everyone=16))
        self._idle = Lane(_capacity(1, player=16, address=16, everyone=16))
        self._running: dict[bytes, _Work] = {}
        self._answers = LRUCache[bytes, bytes](cache_bytes, lambda kept: len(kept) + _ENTRY_BYTES)
        self._closed = False
        self._cleanup = ExitStack()
        self._portal = self._cleanup.enter_context(start_blocking_portal())
        self._cleanup.callback(self._portal.call, self._cancel_jobs)

    async def run(self, sender: Sender, size: Size, job: Callable[..., T], *arguments: object) -> T:
        """Raises what the job raises, or BusyError."""
        lane = self._small if size.area <= LARGEST_SMALL_AREA else self._large
        return await self._run(lane, sender, partial(job, *arguments))

    async def deal_for_run(self, sender: Sender, job: Callable[..., T], *arguments: object) -> T:
        return await self._run(self._runs, sender, partial(job, *arguments))

    async def draw(self, sender: Sender, job: Callable[..., T], *arguments: object) -> T:
        return await self._run(self._drawing, sender, partial(job, *arguments))

    async def run_when_idle(self, job: Callable[..., T], *arguments: object) -> T:
        if not self._closed:
            await asyncio.wrap_future(self._portal.start_task_soon(self._until_idle))
        return await self._run(self._idle, _NOBODY, partial(job, *arguments))

    async def _until_idle(self) -> None:
        while self._running:
            await asyncio.wait([work.task for work in self._running.values()])

    async def _run(self, lane: Lane, sender: Sender, job: Callable[[], T]) -> T:
        if self._closed:
            raise BusyError

        # On the pool's loop, or many who wait for one long answer would stall the server's.
        async def unpickled() -> T | PuzzleError:
            answer: T | PuzzleError = pickle.loads(await self._answer(lane, sender, job))
            return answer

        answer = await asyncio.wrap_future(self._portal.start_task_soon(unpickled))
        if isinstance(answer, PuzzleError):
            raise answer
        return answer

    def close(self) -> None:
        """Fails every unfinished job, and ends the processes."""
        self._closed = True
        self._cleanup.close()

    async def _answer(self, lane: Lane, sender: Sender, job: Job) -> bytes:
        key = hashlib.sha256(pickle.dumps(job)).digest()
        if key in self._answers:
            return self._answers[key]
        if key not in self._running:
            place = lane.enter(sender)
            self._running[key] = _Work(asyncio.create_task(_in_turn(place, job)), place)
            self._running[key].task.add_done_callback(partial(self._remember, key))
        work = self._running[key]
        work.askers += 1
        try:
            # Unlike `await task`, this leaves the job running for others if one caller gives up.
            await asyncio.wait([work.task])
        finally:
            work.askers -= 1
            # One that has begun is left to finish, since stopping it would cost its process.
            if not work.askers and not work.place.has_turn:
                work.task.cancel()
        if work.task.cancelled():
            raise BusyError
        return work.task.result()

    def _remember(self, key: bytes, task: asyncio.Task[bytes]) -> None:
        self._running.pop(key).place.close()
        if not task.cancelled() and not task.exception():
            with suppress(ValueError):  # The answer is larger than the whole cache.
                self._answers[key] = task.result()

    def _cancel_jobs(self) -> None:
        for work in self._running.values():
            work.task.cancel()


def _capacity(processes: int, player: int, address: int, everyone: int) -> Capacity:
    return Capacity(Share(processes, player), Share(processes, address), Share(processes, everyone))


async def _in_turn(place: Place, job: Job) -> bytes:
    await place.take_turn()
    return await run_in_process(job)
