"""A few solver processes and the bounded queue before them.

The queue is fair between callers: a job waits behind only those whose callers had no more in hand
when they asked, so a newcomer's first job passes another's fiftieth. No caller may fill more than
half of it.
"""

import heapq
import itertools
import threading
from collections import Counter
from concurrent.futures import Future
from typing import NamedTuple

from yakazu_web.web.solving.process import DiedError, OverdueError, Process


class BusyError(Exception):
    """The job was not done, through no fault of its own. It may be asked for again."""


class _Job(NamedTuple):
    rank: int
    arrival: int
    caller: str
    question: bytes
    answer: Future[bytes]


class Lane:
    def __init__(self, processes: int, queue: int, deadline_s: float) -> None:
        self._room = processes + queue
        self._share = processes + queue // 2
        self._deadline_s = deadline_s
        self._lock = threading.Lock()
        self._in_hand: Counter[str] = Counter()
        self._arrivals = itertools.count()
        self._queue: list[_Job] = []
        self._closed = False
        self._idle = [Process() for _ in range(processes)]
        self._working: dict[Process, threading.Thread] = {}

    def submit(self, caller: str, question: bytes) -> Future[bytes]:
        with self._lock:
            rank = self._in_hand[caller]
            if self._closed or self._in_hand.total() >= self._room or rank >= self._share:
                raise BusyError
            self._in_hand[caller] += 1
            job = _Job(rank, next(self._arrivals), caller, question, Future())
            heapq.heappush(self._queue, job)
            if self._idle:
                # The one used last, so that a quiet server only ever starts one process.
                process = self._idle.pop()
                self._working[process] = threading.Thread(target=self._drain, args=(process,))
                self._working[process].start()
        return job.answer

    def close(self) -> None:
        """Fails every job in hand, and ends the processes."""
        with self._lock:
            self._closed = True
            working = list(self._working.items())
        for process, thread in working:
            while thread.is_alive():
                process.kill()
                thread.join(timeout=0.05)
        for process in self._idle:
            process.close()

    def _drain(self, process: Process) -> None:
        while job := self._next(process):
            try:
                answer = self._run(process, job.question)
            except BusyError as error:
                self._release(job)
                job.answer.set_exception(error)
            else:
                self._release(job)
                job.answer.set_result(answer)

    def _next(self, process: Process) -> _Job | None:
        with self._lock:
            if self._queue:
                return heapq.heappop(self._queue)
            del self._working[process]
            self._idle.append(process)
            return None

    def _run(self, process: Process, question: bytes) -> bytes:
        """Tries twice, as the process may have died while it was idle."""
        for _ in range(2):
            if self._closed:
                break
            try:
                return process.run(question, self._deadline_s)
            except DiedError:
                continue
            except (OverdueError, OSError) as error:
                raise BusyError from error
        raise BusyError

    def _release(self, job: _Job) -> None:
        with self._lock:
            self._in_hand -= Counter([job.caller])
