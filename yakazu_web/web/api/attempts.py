"""A first solve from end to end: look, start, finish, claim, withdraw."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import BackgroundTasks, Path, Request
from pydantic import BaseModel, Field, StrictBool
from starlette.concurrency import run_in_threadpool
from typing_extensions import TypedDict

from yakazu_web.atlas.references import Reference, read_reference
from yakazu_web.records import players
from yakazu_web.records.attempts import commands, queries, rules
from yakazu_web.records.attempts.judging import Finish
from yakazu_web.records.attempts.rules import Cause, Reason
from yakazu_web.records.puzzles import labels
from yakazu_web.records.puzzles.boards import CountedPuzzle
from yakazu_web.records.puzzles.raced import was_raced
from yakazu_web.records.ranking import places
from yakazu_web.records.storage.store import Store
from yakazu_web.web.api import schemas
from yakazu_web.web.api.schemas import Best, Milliseconds, attempt_of, best_of, result_of
from yakazu_web.web.callers import caller_of, player_key
from yakazu_web.web.context import PlayerDep, ResolverDep, StoreDep, batches_of, resolver_of
from yakazu_web.web.costs import stores_nothing, timed
from yakazu_web.web.solving.par import prepare_for_finish
from yakazu_web.web.solving.pool import LARGEST_SMALL_AREA

router = schemas.api_router("attempts")

AttemptId = Annotated[str, Path(alias="id", max_length=64)]
Solutions = Annotated[int | None, Field(description="0, 1, 2 for more, or null if too hard.")]
PlayerName = Annotated[str | None, Field(description="The player's name now, if they have one.")]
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


class Started(schemas.Attempt):
    id: Annotated[str, Field(description="The same as `attempt`.")]
    puzzle: schemas.Board
    chart: schemas.ChartLabel | None
    solutions: Solutions
    elapsed_ms: int
    reason: Annotated[Reason | None, Field(description="Why this ticket's finish would not rank.")]
    best: Best | None
    name: PlayerName


class AttemptPreview(TypedDict):
    puzzle: schemas.Label
    solutions: Solutions
    reason: Annotated[Reason | None, Field(description="Why a start now could not rank.")]
    cause: Annotated[Cause | None, Field(description="What lies behind `reason`, where known.")]
    attempt: Annotated[Started | None, Field(description="Null until it has begun.")]
    best: Best | None
    name: PlayerName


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


class Finished(schemas.Result):
    best: Best | None
    cause: Cause | None
    player: PlayerName


class Claimed(Finished):
    unclaimed: Annotated[int, Field(description="How many other solves the player could claim.")]


@router.get("/attempts")
async def look(
    puzzle: schemas.ReferenceText, player: PlayerDep, resolver: ResolverDep
) -> AttemptPreview:
    """How this player stands with a puzzle. It starts no clock, and shows no unbegun board."""
    reference = read_reference(puzzle)
    known = await resolver.counted(reference)
    return await run_in_threadpool(_look, resolver.store, player, reference, known)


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
    is_large = known.puzzle.size.area > LARGEST_SMALL_AREA
    return await batches_of(request, _start, apart=is_large).ask(asked)


@router.post("/attempts/{id}/finish")
@timed
async def finish(attempt_id: AttemptId, body: FinishRequest, request: Request) -> Finished:
    """Replays the moves and stops the clock. Repeating it returns the first result."""
    player = player_key(request.scope)
    said = Finish(player, attempt_id, **dict(body), arrived=caller_of(request.scope).arrived)
    return _finished(await batches_of(request, commands.finish_all).ask(said))


@router.post("/attempts/{id}/claim")
@stores_nothing
def claim(
    attempt_id: AttemptId, body: schemas.ClaimRequest, store: StoreDep, player: PlayerDep
) -> Claimed:
    """Enters a ranked solve in its table."""
    return _claimed(store, player, commands.claim(store, player, attempt_id, body.name))


@router.post("/attempts/{id}/withdraw")
@stores_nothing
def withdraw(attempt_id: AttemptId, store: StoreDep, player: PlayerDep) -> Claimed:
    """Takes a claimed solve out of its table. It stays ranked, and can be claimed again."""
    return _claimed(store, player, commands.withdraw(store, player, attempt_id))


def _look(store: Store, player: str, reference: Reference, known: CountedPuzzle) -> AttemptPreview:
    board = known.puzzle.reference
    with store.reading() as db:
        symmetries, best = queries.at_symmetries(db, player, board), places.best(db, board)
        label, name = labels.look_up(db, board), players.profile(db, player).name
        now, cause = store.now(db), Cause.RACED if was_raced(db, player, board) else None
    attempt = symmetries.get(board)
    return {
        "puzzle": schemas.label_of(label or reference),
        "solutions": known.solutions,
        "reason": rules.why_unrankable(
            assisted=not attempt and any(each.took_help for each in symmetries.values()),
            proven=known.solutions == 1,
            needs_move=known.puzzle.needs_move,
        )
        or (Reason.INTERRUPTED if cause else None),
        "cause": cause,
        "attempt": _started(attempt, best, now, ticket=None) if attempt else None,
        "best": best_of(best),
        "name": name,
    }


def _start(store: Store, asked: Sequence[commands.StartCommand]) -> list[Started]:
    begun = commands.start_all(store, asked)
    with store.reading() as db:
        bests, now = places.bests(db, [each.board for each in begun]), store.now(db)
    return [
        _started(attempt, best, now, it.ticket)
        for attempt, best, it in zip(begun, bests, asked, strict=True)
    ]


def _started(
    attempt: queries.Attempt, best: places.ListedSolve | None, now: int, ticket: str | None
) -> Started:
    return {
        **attempt_of(attempt),
        "id": attempt.id,
        "puzzle": attempt.board,
        "chart": schemas.chart_label_of(attempt.label),
        "solutions": attempt.solutions,
        "elapsed_ms": attempt.start.elapsed(now),
        "reason": attempt.why_unranked(now, ticket),
        "best": best_of(best),
        "name": attempt.player_name,
    }


def _finished(outcome: commands.Outcome) -> Finished:
    return {
        **result_of(outcome.result),
        "best": best_of(outcome.best),
        "cause": outcome.attempt.start.cause,
        "player": outcome.attempt.player_name,
    }


def _claimed(store: Store, player: str, outcome: commands.Outcome) -> Claimed:
    with store.reading() as db:
        claimable = queries.count_claimable(db, player)
    return {**_finished(outcome), "unclaimed": max(0, claimable - outcome.result.claimable)}
