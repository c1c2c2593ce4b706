"""Jobs for the pool's tests. A spare argument makes a call distinct from those in the cache."""

import itertools
import os
import time

from yakazu_web.engine.errors import PuzzleError

_turns = itertools.count()


def turn(_distinct):
    """How many such jobs this process has done before."""
    return next(_turns)


def pid(_distinct):
    return os.getpid()


def refuse():
    raise PuzzleError("no", "No thank you.")


def wait_for(file):
    while not file.exists():
        time.sleep(0.01)
