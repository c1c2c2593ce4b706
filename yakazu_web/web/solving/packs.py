"""Deals a practice board with all that its hints need, for a browser to keep."""

from dataclasses import dataclass, replace

from starlette.concurrency import run_in_threadpool

from yakazu_web.atlas.references import Deal, fresh_seed
from yakazu_web.engine.board import Entries
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.messages import Message
from yakazu_web.engine.walkthrough import Walkthrough
from yakazu_web.records.attempts.packs import add_to_pack
from yakazu_web.web.solving import jobs
from yakazu_web.web.solving.pool import LARGEST_SMALL_AREA
from yakazu_web.web.solving.resolver import Resolver

_TRIES = 5


@dataclass(frozen=True, slots=True)
class Packed:
    deal: Deal
    solution: Entries
    walk: Walkthrough
    turned_walk: Walkthrough | None


async def deal_for_pack(resolver: Resolver, key: str, kind: Deal, turned: bool) -> Packed:
    """Nobody has asked to play it yet, so no work goes into choosing among seeds."""
    if kind.size.area <= LARGEST_SMALL_AREA:
        for _ in range(_TRIES):
            deal = replace(kind, seed=fresh_seed())
            puzzle = await resolver.puzzle(deal)
            blank = puzzle.board.blank
            walk = await resolver.run(jobs.walkthrough, puzzle, blank, False)
            if walk.grade is None:
                continue
            if await run_in_threadpool(add_to_pack, resolver.store, key, puzzle):
                [solution] = await resolver.run(jobs.solve, puzzle)
                other = (
                    await resolver.run(jobs.walkthrough, puzzle, blank, True) if turned else None
                )
                return Packed(deal, solution, walk, other)
    raise PuzzleError("bad_size", Message("pack-refused", size=kind.size.label))
