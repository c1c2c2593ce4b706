"""Finds a par, and a player's usual stalls. Both may take a solver, so no clock waits for them."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from starlette.concurrency import run_in_threadpool

from yakazu_web.atlas.charts import chart_of
from yakazu_web.atlas.references import Reference
from yakazu_web.atlas.workload import workload_of_chart
from yakazu_web.engine.game import Game
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Technique
from yakazu_web.records.attempts.queries import logs_to_study
from yakazu_web.records.errors import UnavailableError
from yakazu_web.records.par import pars
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.puzzles.race_boards import refuse_count
from yakazu_web.web.lanes import BusyError
from yakazu_web.web.solving import jobs
from yakazu_web.web.solving.resolver import Resolver

_WORK_FOR_EACH_SOLVE = 300_000


async def par_of(resolver: Resolver, reference: Reference) -> pars.Par:
    """Stores nothing."""
    store, puzzle = resolver.store, await resolver.puzzle(reference)
    if par := await run_in_threadpool(pars.stored, store, puzzle.reference):
        return par
    if isinstance(reference, Puzzle):
        # The par of a copy with one more clue would tell whether that clue is right.
        await run_in_threadpool(refuse_count, store, puzzle)
    chart = chart_of(puzzle)
    workload = await (
        run_in_threadpool(workload_of_chart, chart)
        if chart
        else resolver.run(jobs.workload, puzzle)
    )
    return await run_in_threadpool(pars.estimated, store, puzzle.game.name, workload)


async def prepare_for_finish(resolver: Resolver, puzzle: Puzzle) -> None:
    """Runs after a start is answered. If it fails, the next refit gives the medal."""
    store, board = resolver.store, puzzle.reference
    with suppress(BusyError, UnavailableError):
        if not chart_of(puzzle) and not await run_in_threadpool(pars.stored, store, board):
            workload = await resolver.run(jobs.workload, puzzle)
            await run_in_threadpool(pars.keep_workload, store, board, workload)


async def usual_stalls(resolver: Resolver, key: str, game: Game) -> list[tuple[Technique, int]]:
    logs = await run_in_threadpool(logs_to_study, resolver.store, key, game)
    return await stalls_in(resolver, game, logs)


async def stalls_in(
    resolver: Resolver, game: Game, logs: Iterable[tuple[str, bytes]]
) -> list[tuple[Technique, int]]:
    """With the number of these solves in which each held the player up, most first."""
    counts = Counter[str]()
    for board, log in logs:
        puzzle = puzzle_from(board)
        counts.update(await resolver.run(jobs.stalled_at, puzzle, log, _WORK_FOR_EACH_SOLVE))
    found = [(each, counts[each.name]) for each in game.techniques if each.name in counts]
    return sorted(found, key=lambda pair: -pair[1])
