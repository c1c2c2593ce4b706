"""Guards a time against a clock that is set back while it runs.

A mark is a reading of a machine's monotonic clock, which all its processes share and nobody can
set. That clock may stop in sleep and starts again at a boot, so it never shows more time than has
passed. A time is the longer of what the two clocks show. Another machine cannot read the mark.
"""

import platform
import time
import uuid
from functools import cache

from yakazu_web.records.storage.tokens import digest

_ROUNDING_MS = 2


def new_mark(ahead_ms: int = 0) -> str:
    """For a start that is now, or this far ahead."""
    return f"{_machine()} {time.monotonic() * 1000 + ahead_ms:.0f}"


def no_earlier(now: int, instant: float, started_at: int, mark: str | None) -> int:
    """`now` was the time at this `instant` of `time.monotonic`. `mark` is from the start."""
    machine, _, then_ms = (mark or "").partition(" ")
    if machine != _machine():
        return now
    return max(now, started_at + int(instant * 1000) - int(then_ms) - _ROUNDING_MS)


@cache
def _machine() -> str:
    return digest(f"{platform.node()} {uuid.getnode()}")[:8]
