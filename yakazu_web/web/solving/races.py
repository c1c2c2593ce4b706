"""Deals the boards of races and runs, from seeds that are kept nowhere."""

from collections.abc import Sequence
from dataclasses import replace

from starlette.concurrency import run_in_threadpool

from yakazu_web.atlas.references import Deal, fresh_seed
from yakazu_web.atlas.rungs import first_deal
from yakazu_web.engine.game import Game
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records.errors import RecordError
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.puzzles.race_boards import can_be_raced, is_fresh_for
from yakazu_web.web.solving import jobs
from yakazu_web.web.solving.resolver import Resolver

_TRIES = 20
_RUN_TRIES = 5


async def deal_for_race(resolver: Resolver, fresh: Deal) -> Puzzle:
    for _ in range(_TRIES):
        puzzle = await resolver.puzzle(await resolver.playable(replace(fresh, seed=fresh_seed())))
        if await run_in_threadpool(can_be_raced, resolver.store, puzzle):
            return puzzle
    raise RecordError("bad_size", Message("room-refused-too-small", size=fresh.size.label))


async def deal_for_run(
    resolver: Resolver, key: str, game: Game, rung: int, held: Sequence[Puzzle] = ()
) -> Puzzle:
    """It waits behind no other kind of job, and may be called after the reply has gone.

    Small boards are few, and a run must go on, so a keen player may meet one again.
    """
    caller = resolver.caller
    for _ in range(_RUN_TRIES):
        deal = first_deal(game, rung, fresh_seed())
        async with caller.aside():
            board = await resolver.pool.deal_for_run(caller.sender, jobs.deal_rung, deal, rung)
        puzzle = puzzle_from(board)
        is_held = any(symmetry in held for symmetry in puzzle.symmetries())
        if not is_held and await run_in_threadpool(is_fresh_for, resolver.store, key, puzzle):
            break
    return puzzle
