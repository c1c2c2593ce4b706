"""Runs a job in a solver process, which AnyIO starts, reuses, and kills at the deadline.

Pebble's pool and the standard one would not do: they break for good when an idle worker dies.
"""

import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from anyio import BrokenWorkerProcess, CapacityLimiter, move_on_after, to_process

from yakazu_web.engine.errors import PuzzleError
from yakazu_web.web.lanes import BusyError

Job = Callable[[], object]

DEADLINE_S = 60
"""A backstop. The engine's own budget is what normally ends a long job."""
_NICENESS = 5
"""Enough that the server comes first, not so much that a busy machine starves a hint."""


async def run_in_process(job: Job) -> bytes:
    """What the job returned, or the PuzzleError that it raised, pickled."""
    # A second try, because the process may have died while it was idle.
    with move_on_after(DEADLINE_S):
        for _ in range(2):
            with suppress(BrokenWorkerProcess, OSError):
                # The lanes limit the processes, so AnyIO's shared limit must not apply.
                return await to_process.run_sync(
                    _run, job, os.getpid(), cancellable=True, limiter=CapacityLimiter(1)
                )
    raise BusyError


def _run(job: Job, server_pid: int) -> bytes:
    _set_up(server_pid)
    try:
        return pickle.dumps(job())
    except PuzzleError as refusal:
        return pickle.dumps(refusal)
    except Exception:
        # Pickling would lose the traceback.
        raise RuntimeError(f"A job failed:\n{traceback.format_exc()}") from None


@cache
def _set_up(server_pid: int) -> None:
    # Ctrl-C and service managers signal the whole group, but the server still has to drain.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
        threading.Thread(target=_exit_with_server, args=(server_pid,), daemon=True).start()
    # One core is left to the server. In `server_saturation`, busy solvers slow the 95th percentile
    # of pages 1.3 to 2 times with this, and 2.6 to 4 times with priority alone.
    if sys.platform == "linux" and (other_cores := sorted(os.sched_getaffinity(0))[1:]):
        with suppress(OSError):
            os.sched_setaffinity(0, other_cores)


def _exit_with_server(server_pid: int) -> None:
    """An idle solver ends when its pipe closes. This ends one that is in the middle of a job."""
    while os.getppid() == server_pid:
        time.sleep(0.5)
    os._exit(0)
