"""Refits the pars now and then, by running `yakazu records calibrate` as a host would.

A large refit takes a core and much memory, so it has a process of its own.
"""

import asyncio
import logging
import os
import shutil
import subprocess
import sys
from contextlib import suppress

import anyio
from starlette.concurrency import run_in_threadpool

from yakazu_web.engine.games import GAMES
from yakazu_web.records.errors import UnavailableError
from yakazu_web.records.par.refit import claim_if_due
from yakazu_web.records.storage.store import Store

_FIRST_LOOK_S = 30
_LOOK_S = 300
_NICE = ("nice",) if shutil.which("nice") else ()
_COMMAND = (*_NICE, sys.executable, "-m", "yakazu_web", "records", "calibrate", "--game")

_log = logging.getLogger(__name__)


async def keep_refitting(store: Store, database: str) -> None:
    await asyncio.sleep(_FIRST_LOOK_S)
    while True:
        with suppress(UnavailableError):
            await refit_if_due(store, database)
        await asyncio.sleep(_LOOK_S)


async def refit_if_due(store: Store, database: str) -> None:
    # Unlike its arguments, a process's environment does not show a password to other users.
    env = {**os.environ, "YAKAZU_DATABASE": database}
    for game in GAMES:
        if await run_in_threadpool(claim_if_due, store, game):
            try:
                await anyio.run_process([*_COMMAND, game], stdin=subprocess.DEVNULL, env=env)
            except subprocess.CalledProcessError as error:
                _log.warning("The refit failed: %s", error.stderr.decode(errors="replace").strip())
            except OSError as error:
                _log.warning("The refit could not start: %s", error)
