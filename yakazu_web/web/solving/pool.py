"""Runs each job once, however many ask for it, and remembers the latest answers.

Large boards have a lane of their own, so that a 30×30 deal never holds up a hint on a chart.
"""

import asyncio
import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from yakazu_web.engine.board import Size
from yakazu_web.web.solving.lane import Lane
from yakazu_web.web.solving.process import ask, read_answer

T = TypeVar("T")

LARGEST_SMALL_AREA = 200
DEADLINE_S = 60
"""A backstop. The engine's own budget is what normally ends a long job."""

CACHE_BYTES = 8 * 2**20
_ENTRY_BYTES = 200


class Pool:
    def __init__(
        self,
        processes: int,
        queue: int,
        deadline_s: float = DEADLINE_S,
        cache_bytes: int = CACHE_BYTES,
    ) -> None:
        self._lanes = {name: Lane(processes, queue, deadline_s) for name in ("small", "large")}
        self._lock = threading.RLock()
        self._running: dict[bytes, Future[bytes]] = {}
        self._answers: OrderedDict[bytes, bytes] = OrderedDict()
        self._spare_bytes = cache_bytes

    async def run(self, caller: str, size: Size, job: Callable[..., T], *arguments: object) -> T:
        """Raises what the job raises, or BusyError."""
        lane = self._lanes["small" if size.area <= LARGEST_SMALL_AREA else "large"]
        answer = self._answer(lane, caller, ask(job, *arguments))
        if isinstance(answer, Future):
            # Shielded, since others may be waiting for the same answer.
            answer = await asyncio.shield(asyncio.wrap_future(answer))
        value: T = read_answer(answer)
        return value

    def close(self) -> None:
        for lane in self._lanes.values():
            lane.close()

    def _answer(self, lane: Lane, caller: str, question: bytes) -> bytes | Future[bytes]:
        key = hashlib.sha256(question).digest()
        with self._lock:
            if key in self._answers:
                self._answers.move_to_end(key)
                return self._answers[key]
            if key in self._running:
                return self._running[key]
            answer = self._running[key] = lane.submit(caller, question)
            answer.add_done_callback(partial(self._keep, key))
            return answer

    def _keep(self, key: bytes, answer: Future[bytes]) -> None:
        with self._lock:
            del self._running[key]
            if answer.exception():
                return
            self._answers[key] = answer.result()
            self._spare_bytes -= len(answer.result()) + _ENTRY_BYTES
            while self._spare_bytes < 0:
                _, oldest = self._answers.popitem(last=False)
                self._spare_bytes += len(oldest) + _ENTRY_BYTES
