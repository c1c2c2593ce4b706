"""Has a solver process judge solves for copying. No timed reply waits for it.

A solve is judged after its finish is answered. If that fails, its player's next look or claim
judges it, or else the server's next sweep.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from starlette.concurrency import run_in_threadpool

from yakazu_web.engine.copying import looks_copied
from yakazu_web.records.errors import UnavailableError
from yakazu_web.records.moderation import holds
from yakazu_web.records.storage.store import Store
from yakazu_web.web.lanes import BusyError, Sender
from yakazu_web.web.solving.pool import Pool
from yakazu_web.web.solving.resolver import Resolver

_THE_SERVER = Sender("server", "server")


async def check_solve(resolver: Resolver, solve_id: int) -> None:
    await _check(resolver.store, resolver.job, solve_id)


async def check_if_possible(resolver: Resolver, solve_id: int) -> None:
    with suppress(BusyError, UnavailableError):
        await check_solve(resolver, solve_id)


async def check_solves_of(resolver: Resolver, key: str) -> None:
    for solve_id in await run_in_threadpool(holds.unchecked, resolver.store, key):
        await check_solve(resolver, solve_id)


async def check_leftovers(store: Store, pool: Pool) -> None:
    with suppress(UnavailableError):
        for solve_id in await run_in_threadpool(holds.unchecked, store):
            with suppress(BusyError):
                await _check(store, partial(pool.run, _THE_SERVER), solve_id)


async def _check(store: Store, run: Callable[..., Awaitable[bool]], solve_id: int) -> None:
    if log := await run_in_threadpool(holds.log_if_unchecked, store, solve_id):
        verdict = await run(log.puzzle.size, looks_copied, *log)
        await run_in_threadpool(holds.settle, store, solve_id, looks_copied=verdict)
