"""Gives a player a puzzle's numbers or its solution, and first stores that they were given.

That is stored after the work, so that a refusal or a busy server costs nobody their rank.
Help with a live board is refused. After a race or a run it starts no attempt.
"""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TypeVar

from starlette.concurrency import run_in_threadpool

from yakazu_web.atlas.references import Daily, Reference, Signed
from yakazu_web.engine.appraisal import Appraisal
from yakazu_web.engine.board import Entries
from yakazu_web.engine.budget import TooHardError
from yakazu_web.engine.hints import Hint, Notes
from yakazu_web.engine.puzzle import Puzzle, Verdict
from yakazu_web.engine.walkthrough import Walkthrough
from yakazu_web.records.attempts import commands
from yakazu_web.records.attempts.helping import note_help, note_help_on_draft
from yakazu_web.records.attempts.rules import Cause
from yakazu_web.records.play import Moves
from yakazu_web.records.puzzles.boards import CountedPuzzle
from yakazu_web.records.puzzles.race_boards import refuse_help
from yakazu_web.web.solving import jobs
from yakazu_web.web.solving.resolver import Resolver

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Revealer:
    resolver: Resolver
    key: str

    @asynccontextmanager
    async def exporting(self, reference: Reference) -> AsyncIterator[Puzzle]:
        """The numbers count as shown unless the block raises."""
        known = await self.resolver.counted(reference)
        yield known.puzzle
        await self._mark_shown(known, Cause.EXPORTED)

    @asynccontextmanager
    async def printing(
        self, solved: bool
    ) -> AsyncIterator[Callable[[Reference], Awaitable[tuple[Puzzle, list[Entries]]]]]:
        """Gives a way to open puzzles. They all count as printed, unless the block raises."""
        opened: list[CountedPuzzle] = []

        async def open_puzzle(reference: Reference) -> tuple[Puzzle, list[Entries]]:
            known = await (self._open_to_help if solved else self.resolver.counted)(reference)
            opened.append(known)
            return known.puzzle, await self.resolver.run(jobs.solve, known.puzzle) if solved else []

        yield open_puzzle
        for known in opened:
            await self._mark_shown(known, Cause.PRINTED)
            if solved:
                await self._mark_helped(known)

    async def check(self, reference: Reference, moves: Moves) -> Verdict:
        """Verdicts and refusals give the numbers away, and a day's or a setter's are not public."""
        puzzle = await self.resolver.puzzle(reference)
        if isinstance(reference, Daily | Signed):
            await self._mark_shown(CountedPuzzle(puzzle, 1), Cause.CHECKED)
        return await run_in_threadpool(lambda: puzzle.check(puzzle.replay(moves)))

    async def hint(
        self, reference: Reference, moves: Moves, notes: Notes, transposed: bool
    ) -> Hint:
        known = await self._open_to_help(reference)
        entries = await run_in_threadpool(known.puzzle.replay, moves)
        return await self._help(known, jobs.hint, entries, notes, transposed)

    async def solutions(self, reference: Reference) -> list[Entries]:
        return await self._help(await self._open_to_help(reference), jobs.solve)

    async def walkthrough(
        self, reference: Reference, moves: Moves, transposed: bool
    ) -> Walkthrough:
        known = await self._open_to_help(reference)
        entries = await run_in_threadpool(known.puzzle.replay, moves)
        return await self._help(known, jobs.walkthrough, entries, transposed)

    async def appraise(self, reference: Reference, spare: bool, clue: bool) -> Appraisal:
        store, draft = self.resolver.store, await self.resolver.puzzle(reference)
        await self._refuse_if_live(reference, draft)
        found = await self.resolver.run(jobs.appraise, draft, spare, clue)
        if found.kind == "one":
            await self._mark_helped(CountedPuzzle(draft, 1))
        else:
            await run_in_threadpool(note_help_on_draft, store, self.key, draft)
        return found

    async def _open_to_help(self, reference: Reference) -> CountedPuzzle:
        known = await self.resolver.counted(reference)
        await self._refuse_if_live(reference, known.puzzle)
        return known

    async def _refuse_if_live(self, reference: Reference, puzzle: Puzzle) -> None:
        is_dealt = not isinstance(reference, Puzzle | Signed)
        await run_in_threadpool(refuse_help, self.resolver.store, puzzle, is_dealt=is_dealt)

    async def _help(self, known: CountedPuzzle, job: Callable[..., T], *arguments: object) -> T:
        try:
            answer = await self.resolver.run(job, known.puzzle, *arguments)
        except TooHardError:
            # This too is help: a hint gets so far only if the position has no mistake.
            await self._mark_helped(known)
            raise
        await self._mark_helped(known)
        return answer

    async def _mark_shown(self, known: CountedPuzzle, cause: Cause) -> None:
        await run_in_threadpool(commands.mark_shown, self.resolver.store, self.key, known, cause)

    async def _mark_helped(self, known: CountedPuzzle) -> None:
        await run_in_threadpool(note_help, self.resolver.store, self.key, known)
