"""A first solve from end to end: look, start, finish, claim, withdraw."""

from functools import partial
from typing import Annotated

from fastapi import BackgroundTasks, Path, Request
from pydantic import BaseModel, Field, StrictBool
from starlette.concurrency import run_in_threadpool

from yakazu_web.atlas.references import read_reference
from yakazu_web.language.current import current_language
from yakazu_web.records.attempts import commands
from yakazu_web.records.attempts.judging import Finish
from yakazu_web.records.attempts.previews import preview
from yakazu_web.records.attempts.replies import AttemptPreview, Claimed, Finished, Started
from yakazu_web.records.attempts.rules import Cause
from yakazu_web.web.api import schemas
from yakazu_web.web.api.schemas import Milliseconds
from yakazu_web.web.callers import caller_of, player_key
from yakazu_web.web.context import PlayerDep, ResolverDep, StoreDep, batches_of, resolver_of
from yakazu_web.web.costs import stores_nothing, timed
from yakazu_web.web.solving.copying import check_if_possible, check_solve
from yakazu_web.web.solving.par import prepare_for_finish
from yakazu_web.web.solving.pool import LARGEST_SMALL_AREA

router = schemas.api_router("attempts")

_LONG_LOG = 2000
"""A batch waits for its slowest replay, so longer logs are batched apart from the rest."""

AttemptId = Annotated[str, Path(alias="id", max_length=64)]
Ticket = Annotated[
    str,
    Field(
        pattern=r"^[A-Za-z0-9_-]{16,64}$",
        description="Random, made by the page and kept in its memory only.",
    ),
]


class StartRequest(schemas.PuzzleRequest):
    ticket: Ticket
    elapsed_ms: Milliseconds | None = Field(
        None,
        description="How long ago the browser showed the numbers without the server. "
        "A new attempt is backdated by it, and cannot rank. So is a running one with no ticket.",
    )
    assisted: StrictBool = False
    cause: Cause | None = Field(None, description="With one, a new attempt gets no ticket.")


class FinishRequest(BaseModel):
    ticket: Ticket | None = None
    moves: schemas.Moves
    assisted: StrictBool = False
    personal_ms: Milliseconds | None = Field(
        None, description="The browser's own time. Kept only for an interrupted solve."
    )
    cause: Cause | None = Field(
        None, description="Kept if the start's ticket is missing and the attempt has no cause yet."
    )


class SolveClaimRequest(schemas.ClaimRequest):
    lists_solves: StrictBool | None = Field(
        None,
        description="Whether the page may claim later solves too. Without it, that is as it was.",
    )


@router.get("/attempts")
async def look(
    puzzle: schemas.ReferenceText, player: PlayerDep, resolver: ResolverDep
) -> AttemptPreview:
    """How this player stands with a puzzle. It starts no clock, and shows no unbegun board."""
    reference = read_reference(puzzle)
    known = await resolver.counted(reference)
    read = partial(preview, resolver.store, player, reference, known)
    found = await run_in_threadpool(read)
    if (own := found["attempt"]) and (result := own["result"]) and result["unchecked"]:
        await check_if_possible(resolver, result["solve"])
        found = await run_in_threadpool(read)
    return found


@router.post("/attempts")
@timed
async def start(body: StartRequest, request: Request, afterwards: BackgroundTasks) -> Started:
    """Starts the clock once the board is ready. A player has one attempt at a board, for good."""
    player, resolver = player_key(request.scope), await resolver_of(request)
    known = await resolver.counted(read_reference(body.puzzle))
    if known.solutions == 1:
        afterwards.add_task(prepare_for_finish, resolver, known.puzzle)
    asked = commands.StartCommand(
        player, known, body.ticket, body.assisted, body.elapsed_ms, body.cause
    )
    # A batch words all its replies in one language.
    apart = known.puzzle.size.area > LARGEST_SMALL_AREA, current_language()
    return await batches_of(request, commands.start_all, apart=apart).ask(asked)


@router.post("/attempts/{id}/finish")
@timed
async def finish(
    attempt_id: AttemptId, body: FinishRequest, request: Request, afterwards: BackgroundTasks
) -> Finished:
    """Replays the moves and stops the clock. Repeating it returns the first result."""
    player = player_key(request.scope)
    sent = Finish(player, attempt_id, **dict(body), arrived=caller_of(request.scope).arrived)
    is_long = len(body.moves) > _LONG_LOG
    finished: Finished = await batches_of(request, commands.finish_all, apart=is_long).ask(sent)
    if finished["unchecked"]:
        afterwards.add_task(check_if_possible, await resolver_of(request), finished["solve"])
    return finished


@router.post("/attempts/{id}/claim")
@stores_nothing
async def claim(
    attempt_id: AttemptId, body: SolveClaimRequest, resolver: ResolverDep, player: PlayerDep
) -> Claimed:
    """Enters a ranked solve in its table. One that is `held` enters when the host releases it."""
    this_claim = partial(commands.claim, resolver.store, player, attempt_id)
    claimed = await run_in_threadpool(this_claim, body.name, body.lists_solves)
    if claimed["unchecked"]:
        await check_solve(resolver, claimed["solve"])
        claimed = await run_in_threadpool(this_claim)
    return claimed


@router.post("/attempts/{id}/withdraw")
@stores_nothing
def withdraw(attempt_id: AttemptId, store: StoreDep, player: PlayerDep) -> Claimed:
    """Takes a claimed solve out of its table. It stays ranked, and can be claimed again."""
    return commands.withdraw(store, player, attempt_id)
