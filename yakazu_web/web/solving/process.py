"""One solver process, from both ends: pickled jobs go down its stdin and answers come back.

The standard pools cannot stop a job that overruns, break for good when a worker dies, and leave
workers behind when the server is killed. This process is killed and replaced on its own, and ends
the moment that its stdin closes.
"""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any

from yakazu_web.engine.errors import PuzzleError

_HEADER = 4
_NICENESS = 5
"""Enough that the server comes first, not so much that a busy machine starves a hint."""


class DiedError(Exception):
    """The process ended before it answered."""


class OverdueError(Exception):
    """The job ran past its deadline, and the process was killed."""


class Process:
    """Started at its first job. One thread runs jobs; any thread may `kill` it."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None

    def run(self, question: bytes, deadline_s: float) -> bytes:
        child = self._child = self._child or _spawn()
        assert child.stdin
        assert child.stdout
        overdue = threading.Event()

        def give_up() -> None:
            overdue.set()
            child.kill()

        timer = threading.Timer(deadline_s, give_up)
        timer.start()
        try:
            _send(child.stdin, question)
            return _receive(child.stdout)
        except (OSError, EOFError) as error:
            self.close()
            raise (OverdueError if overdue.is_set() else DiedError) from error
        finally:
            timer.cancel()

    def kill(self) -> None:
        if child := self._child:
            child.kill()

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(OSError), child:
                child.kill()


def ask(job: Callable[..., object], *arguments: object) -> bytes:
    return pickle.dumps((job, arguments))


def read_answer(answer: bytes) -> Any:
    """What the job returned. If it raised, so does this."""
    value = pickle.loads(answer)
    if isinstance(value, Exception):
        raise value
    return value


def _spawn() -> subprocess.Popen[bytes]:
    # -P keeps the working folder off the import path; the server's own path is passed instead.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
    )


def _send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(_HEADER) + message)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes:
    size = int.from_bytes(pipe.read(_HEADER))
    message = pipe.read(size)
    if not size or len(message) < size:
        raise EOFError
    return message


def _answer(question: bytes) -> bytes:
    try:
        job, arguments = pickle.loads(question)
        return pickle.dumps(job(*arguments))
    except PuzzleError as refusal:
        return pickle.dumps(refusal)
    except Exception:
        return pickle.dumps(RuntimeError(f"A job failed:\n{traceback.format_exc()}"))


def _listen(questions: queue.SimpleQueue[bytes]) -> None:
    with suppress(EOFError):
        while True:
            questions.put(_receive(sys.stdin.buffer))
    os._exit(0)


def _give_way() -> None:
    """Priority alone still makes the server wait its turn, so one core is left to it as well."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    if sys.platform == "linux" and (others := sorted(os.sched_getaffinity(0))[1:]):
        with suppress(OSError):
            os.sched_setaffinity(0, others)


def _work() -> None:
    # Ctrl-C and service managers signal the whole group, but the server still has to drain.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    _give_way()
    questions: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(questions,)).start()
    with suppress(BrokenPipeError):
        while True:
            _send(sys.stdout.buffer, _answer(questions.get()))
    os._exit(0)


if __name__ == "__main__":
    _work()
