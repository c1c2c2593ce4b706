"""Turns any reference into its board by the least work: the atlas, then the store, then a job."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from starlette.concurrency import run_in_threadpool

from yakazu_web.atlas.charts import chart_of
from yakazu_web.atlas.choosing import QUICK_WORK, chosen, needs_choosing
from yakazu_web.atlas.references import Daily, Deal, Reference, Signed, puzzle_of
from yakazu_web.engine.board import Size
from yakazu_web.engine.budget import USUAL_WORK, TooHardError
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records.puzzles import boards, dailies, signatures
from yakazu_web.records.puzzles.boards import CountedPuzzle, puzzle_from
from yakazu_web.records.puzzles.race_boards import refuse_count
from yakazu_web.records.storage.store import Store
from yakazu_web.web.callers import Caller
from yakazu_web.web.solving import jobs
from yakazu_web.web.solving.pool import Pool

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Resolver:
    """One caller's use of the pool. It stores nothing but a day's puzzle."""

    pool: Pool
    store: Store
    caller: Caller

    async def puzzle(self, reference: Reference) -> Puzzle:
        match reference:
            case Deal():
                return puzzle_from(await self._deal(reference))
            case Daily():
                return puzzle_from(await self._day(reference))
            case Signed():
                found = await run_in_threadpool(signatures.find, self.store, reference)
                return puzzle_from(found.board)
        return puzzle_of(reference)

    async def board_if_dealt(self, reference: Reference) -> str | None:
        """The canonical reference, or None for a day that nobody has opened yet."""
        if isinstance(reference, Daily):
            return await run_in_threadpool(dailies.dealt, self.store, reference)
        return (await self.puzzle(reference)).reference

    async def counted(self, reference: Reference) -> CountedPuzzle:
        """With its number of solutions. All but a board by its ID are known to have one."""
        puzzle = await self.puzzle(reference)
        if not isinstance(reference, Puzzle) or chart_of(puzzle):
            return CountedPuzzle(puzzle, 1, reference if isinstance(reference, Deal) else None)
        if stored := await run_in_threadpool(boards.counted, self.store, puzzle):
            return stored
        await run_in_threadpool(refuse_count, self.store, puzzle)
        try:
            return CountedPuzzle(puzzle, len(await self.run(jobs.solve, puzzle)))
        except TooHardError:
            return CountedPuzzle(puzzle, None)

    async def playable(self, fresh: Deal, work: int = QUICK_WORK) -> Deal:
        """With a seed that is chosen for a good solve, and whose board needs a move."""
        if not needs_choosing(fresh):
            return fresh
        return await self.job(fresh.size, chosen, fresh, work)

    async def run(self, job: Callable[..., T], puzzle: Puzzle, *arguments: object) -> T:
        """Calls `job(puzzle.reference, *arguments)` in a solver process."""
        return await self.job(puzzle.size, job, puzzle.reference, *arguments)

    async def job(self, size: Size, job: Callable[..., T], *arguments: object) -> T:
        """Calls `job(*arguments)` in a solver process. Raises BusyError if the caller leaves."""
        async with self.caller.aside():
            running = self.pool.run(self.caller.sender, size, job, *arguments)
            return await self.caller.cancel_on_disconnect(running)

    async def _deal(self, deal: Deal) -> str:
        stored = await run_in_threadpool(boards.dealt, self.store, deal)
        return stored or await self.job(deal.size, jobs.deal, deal.reference)

    async def _day(self, daily: Daily) -> str:
        if stored := await self.board_if_dealt(daily):
            return stored
        seed = await run_in_threadpool(dailies.seed_of, self.store, daily)
        deal = Deal(daily.game, daily.size, daily.level, seed)
        if daily.small or daily.date >= dailies.FIRST_CHOSEN_DAY:
            deal = await self.playable(deal, USUAL_WORK)
        return await run_in_threadpool(dailies.keep, self.store, daily, await self.puzzle(deal))
