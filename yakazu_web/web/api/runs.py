"""The run: three minutes, and as many puzzles as one player can solve."""

from contextlib import suppress
from typing import Annotated

from fastapi import BackgroundTasks, Depends, Path, Request
from pydantic import BaseModel, Field, StrictInt
from starlette.concurrency import run_in_threadpool

from yakazu_web.engine.games import GAMES, game_named
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records.errors import MissingError, UnavailableError
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.runs import commands, queries, rules
from yakazu_web.records.runs.overview import EndedRun, Runs, overview
from yakazu_web.records.runs.queries import RunUnderWay, Snapshot
from yakazu_web.records.runs.rules import Period
from yakazu_web.web.api import schemas
from yakazu_web.web.api.schemas import GameName
from yakazu_web.web.context import PlayerDep, ResolverDep, StoreDep, state_of
from yakazu_web.web.costs import stores_nothing, timed
from yakazu_web.web.lanes import BusyError
from yakazu_web.web.limits import MAX_MS, MAX_RACE_MOVES
from yakazu_web.web.solving.races import deal_for_run
from yakazu_web.web.solving.resolver import Resolver

router = schemas.api_router("runs")

RunId = Annotated[int, Path(ge=0, le=MAX_MS)]


class RunSolveRequest(BaseModel):
    number: StrictInt = Field(ge=1, le=MAX_MS, description="Which board of the run, from 1.")
    moves: schemas.Moves = Field(max_length=MAX_RACE_MOVES)


async def _settle_outage(request: Request) -> None:
    await state_of(request).heartbeat.keep_up()


_AFTER_ANY_OUTAGE = [Depends(_settle_outage)]


@router.get("/runs/{game}", dependencies=_AFTER_ANY_OUTAGE)
async def read_runs(
    game: GameName,
    resolver: ResolverDep,
    key: PlayerDep,
    afterwards: BackgroundTasks,
    period: Period = Period.TODAY,
) -> Runs:
    """Your best and history, the tables for this UTC day and the period, and any run under way."""
    runs, running = await run_in_threadpool(
        overview, resolver.store, key, game_named(game).name, period
    )
    if running:
        afterwards.add_task(_deal_ahead, resolver, key, running)
    return runs


@router.post("/runs/{game}")
async def start_run(
    game: GameName,
    request: Request,
    resolver: ResolverDep,
    key: PlayerDep,
    afterwards: BackgroundTasks,
) -> RunUnderWay:
    """Starts the clock, and ends any run of this game that you left open."""
    first: list[Puzzle] = []
    for rung in range(1, rules.BOARDS_HELD + 1):
        first.append(await deal_for_run(resolver, key, game_named(game), rung, first))
    started = await run_in_threadpool(commands.start, resolver.store, key, first)
    await state_of(request).heartbeat.keep_up()
    afterwards.add_task(_deal_ahead, resolver, key, started)
    return started.reply()


@router.post("/runs/{id}/solve", dependencies=_AFTER_ANY_OUTAGE)
@timed
async def solve_in_run(
    id: RunId,
    body: RunSolveRequest,
    resolver: ResolverDep,
    key: PlayerDep,
    afterwards: BackgroundTasks,
) -> RunUnderWay:
    """The moves that solve the board that you are on. It is safe to send them again."""
    sent = commands.Solve(key, id, body.number, body.moves, resolver.caller.arrived)
    found = await run_in_threadpool(commands.solve, resolver.store, sent)
    if found.undealt and not found.boards:
        # The solve is stored, and the player has nothing to go on with until this is dealt.
        found = await _deal_next(resolver, key, found)
    afterwards.add_task(_deal_ahead, resolver, key, found)
    return found.reply()


@router.post("/runs/{id}/end", dependencies=_AFTER_ANY_OUTAGE)
@stores_nothing
def end_run(id: RunId, store: StoreDep, key: PlayerDep) -> EndedRun:
    """Ends the run now, if its time has not. What was solved still counts."""
    run = commands.end(store, key, id)
    return {**overview(store, key, run.game)[0], "result": queries.result_of(run)}


@router.post("/runs/{game}/claim")
@stores_nothing
def claim_run(
    game: GameName,
    body: schemas.ClaimRequest,
    store: StoreDep,
    key: PlayerDep,
    period: Period = Period.TODAY,
) -> Runs:
    """Puts your best run of the period in the tables, under your name."""
    name = game_named(game).name
    commands.claim(store, key, name, period, body.name)
    return overview(store, key, name, period)[0]


@router.post("/runs/{game}/withdraw")
@stores_nothing
def withdraw_runs(game: GameName, store: StoreDep, key: PlayerDep) -> Runs:
    """Takes you out of every table. Your best stays yours."""
    name = game_named(game).name
    commands.withdraw(store, key, name)
    return overview(store, key, name)[0]


async def _deal_next(resolver: Resolver, key: str, found: Snapshot) -> Snapshot:
    number, held = found.undealt[0], list(map(puzzle_from, found.dealt))
    puzzle = await deal_for_run(resolver, key, GAMES[found.run.game], number, held)
    return await run_in_threadpool(
        commands.add_board, resolver.store, key, found.run.id, number, puzzle
    )


async def _deal_ahead(resolver: Resolver, key: str, found: Snapshot) -> None:
    """Runs after the reply. If it fails, the next request about the run tries again."""
    with suppress(BusyError, UnavailableError, MissingError):
        while found.undealt:
            found = await _deal_next(resolver, key, found)
