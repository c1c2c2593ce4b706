"""The run: three minutes, and as many puzzles as one player can solve."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

from fastapi import BackgroundTasks, Path, Request
from pydantic import BaseModel, Field, StrictInt
from starlette.concurrency import run_in_threadpool
from typing_extensions import TypedDict

from yakazu_web.engine.games import GAMES, game_named
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records import players
from yakazu_web.records.errors import MissingError, UnavailableError
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.runs import commands, queries, rules
from yakazu_web.records.runs.commands import Snapshot
from yakazu_web.records.storage.move_log import as_json
from yakazu_web.records.storage.store import Store
from yakazu_web.web.api import schemas
from yakazu_web.web.api.long_replies import with_field
from yakazu_web.web.api.schemas import GameName
from yakazu_web.web.context import PlayerDep, ResolverDep, StoreDep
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


class RunScore(TypedDict):
    solved: int
    time_ms: Annotated[int, Field(description="When the last was solved. It breaks a tie.")]


class RunResult(RunScore):
    id: int
    too_fast: Annotated[bool, Field(description="If so, the run counts nowhere.")]


class RunUnderWay(RunResult):
    left_ms: int
    boards: Annotated[list[str], Field(description="The board to solve, and the next if dealt.")]


class RunLine(RunScore):
    place: int
    name: str
    is_you: bool


class Runs(TypedDict):
    limit_ms: int
    name: str | None
    running: RunUnderWay | None
    best: RunResult | None
    claimable: Annotated[RunResult | None, Field(description="Your best today, if not listed.")]
    today: Annotated[list[RunLine], Field(description="The first ten, and you.")]


class EndedRun(Runs):
    result: RunResult


class ExportedRunBoard(TypedDict):
    board: schemas.Board
    time_ms: int
    moves: Sequence[tuple[int, int, int]]


class ExportedRun(RunResult):
    game: str
    started_at: schemas.Moment
    listed: bool
    hidden: bool
    boards: list[ExportedRunBoard]


@router.get("/runs/{game}")
async def read_runs(
    game: GameName, resolver: ResolverDep, key: PlayerDep, afterwards: BackgroundTasks
) -> Runs:
    """Your best, the table for this UTC day, and your run if one is under way."""
    runs, running = await run_in_threadpool(_runs, resolver.store, key, game_named(game).name)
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
    await request.app.state.heartbeat.keep_up()
    afterwards.add_task(_deal_ahead, resolver, key, started)
    return _under_way(started)


@router.post("/runs/{id}/solve")
@timed
async def solve_in_run(
    id: RunId,
    body: RunSolveRequest,
    request: Request,
    resolver: ResolverDep,
    key: PlayerDep,
    afterwards: BackgroundTasks,
) -> RunUnderWay:
    """The moves that solve the board that you are on. It is safe to send them again."""
    await request.app.state.heartbeat.keep_up()
    sent = commands.Solve(key, id, body.number, body.moves, resolver.caller.arrived)
    found = await run_in_threadpool(commands.solve, resolver.store, sent)
    if found.undealt and not found.boards:
        # The solve is stored, and the player has nothing to go on with until this is dealt.
        found = await _deal_next(resolver, key, found)
    afterwards.add_task(_deal_ahead, resolver, key, found)
    return _under_way(found)


@router.post("/runs/{id}/end")
@stores_nothing
def end_run(id: RunId, store: StoreDep, key: PlayerDep) -> EndedRun:
    """Ends the run now, if its time has not. What was solved still counts."""
    run = commands.end(store, key, id)
    return {**_runs(store, key, run.game)[0], "result": _result(run)}


@router.post("/runs/{game}/claim")
@stores_nothing
def claim_run(game: GameName, body: schemas.ClaimRequest, store: StoreDep, key: PlayerDep) -> Runs:
    """Puts your best run of today in the table, under your name."""
    name = game_named(game).name
    commands.claim(store, key, name, body.name)
    return _runs(store, key, name)[0]


@router.post("/runs/{game}/withdraw")
@stores_nothing
def withdraw_runs(game: GameName, store: StoreDep, key: PlayerDep) -> Runs:
    """Takes you out of the table. Your best stays yours."""
    name = game_named(game).name
    commands.withdraw(store, key, name)
    return _runs(store, key, name)[0]


def exported_run(played: tuple[rules.Run, list[queries.SolvedBoard]]) -> bytes:
    """An `ExportedRun`, as JSON."""
    run, boards = played
    facts = {name: getattr(run, name) for name in ("game", "started_at", "listed", "hidden")}
    solved = (
        with_field({"board": board, "time_ms": ms}, "moves", as_json(log))
        for board, ms, log in boards
    )
    return with_field({**_result(run), **facts}, "boards", b"[%b]" % b",".join(solved))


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


def _runs(store: Store, key: str, game: str) -> tuple[Runs, Snapshot | None]:
    with store.reading() as db:
        now, profile = store.now(db), players.profile(db, key)
        running, table = commands.running(db, key, game, now), queries.table(db, key, game, now)
        best, today = queries.best(db, key, game, now), queries.best_today(db, key, game, now)
    return {
        "limit_ms": rules.LIMIT_MS,
        "name": profile.name,
        "running": _under_way(running) if running else None,
        "best": _result(best) if best else None,
        "claimable": _result(today) if today and not (today.listed or profile.banned) else None,
        "today": [
            {"place": place, "name": name, "solved": solved, "time_ms": ms, "is_you": is_you}
            for place, name, solved, ms, is_you in table
        ],
    }, running


def _result(run: rules.Run) -> RunResult:
    return {"id": run.id, "solved": run.solved, "time_ms": run.time_ms, "too_fast": run.too_fast}


def _under_way(snapshot: Snapshot) -> RunUnderWay:
    run, now, boards = snapshot.run, snapshot.now, snapshot.boards
    return {**_result(run), "left_ms": run.left_ms(now), "boards": boards}
