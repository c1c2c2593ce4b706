"""Deals the boards of rated play, from seeds that are kept nowhere."""

import asyncio
from contextlib import suppress

from anyio import CancelScope, to_thread

from yakazu_web.atlas.ladders import Ladder, RatedBoard
from yakazu_web.atlas.references import fresh_seed
from yakazu_web.engine.game import Game
from yakazu_web.records.errors import UnavailableError
from yakazu_web.records.ladders import stock
from yakazu_web.records.storage.store import Store
from yakazu_web.web.lanes import BusyError
from yakazu_web.web.solving import jobs
from yakazu_web.web.solving.pool import Pool
from yakazu_web.web.solving.resolver import Resolver

_filling: dict[tuple[Store, str], tuple[CancelScope, asyncio.Task[None]]] = {}


async def deal_now(resolver: Resolver, ladder: Ladder) -> RatedBoard:
    """For a start that found the stock empty."""
    caller, job = resolver.caller, (jobs.deal_rated, ladder.game.name, ladder.level, fresh_seed())
    async with caller.aside():
        return await caller.cancel_on_disconnect(resolver.pool.deal_for_run(caller.sender, *job))


async def top_up(resolver: Resolver, game: Game) -> None:
    """Returns at once. If the dealing fails, the next look or start takes it up again."""
    key = resolver.store, game.name
    if key not in _filling:
        scope = CancelScope()
        task = asyncio.create_task(_fill(resolver.pool, resolver.store, game, scope))
        task.add_done_callback(lambda _: _filling.pop(key))
        _filling[key] = scope, task


async def stop_dealing(store: Store) -> None:
    """Call this before the store is closed. Unlike a task's cancel, it waits for a query to end."""
    for (its_store, _), (scope, task) in list(_filling.items()):
        if its_store is store:
            scope.cancel()
            await asyncio.wait([task])


async def _fill(pool: Pool, store: Store, game: Game, scope: CancelScope) -> None:
    with scope, suppress(BusyError, UnavailableError):
        while ladder := await to_thread.run_sync(stock.neediest, store, game):
            board = await pool.run_when_idle(jobs.deal_rated, game.name, ladder.level, fresh_seed())
            await to_thread.run_sync(stock.add, store, ladder, board)
