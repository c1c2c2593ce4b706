"""One solve at a time: as a challenge, a ghost, a replay or a report, and one's own in review."""

from typing import Annotated, Literal

from fastapi import Path
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from typing_extensions import TypedDict

from yakazu_web.atlas.references import read_reference
from yakazu_web.records.attempts.queries import for_review
from yakazu_web.records.attempts.review import Mistake, Pause, review
from yakazu_web.records.attempts.rules import Reason
from yakazu_web.records.attempts.stalls import stalls
from yakazu_web.records.leaderboards import solves
from yakazu_web.records.leaderboards.solves import Challenge, Ghost, Replay
from yakazu_web.records.moderation import reports
from yakazu_web.records.puzzles.labels import Label, label_of
from yakazu_web.records.puzzles.race_boards import refuse_help
from yakazu_web.records.replies import Board
from yakazu_web.web.api import schemas
from yakazu_web.web.api.solving import ExplainRequest, Step, step_of
from yakazu_web.web.context import PlayerDep, ResolverDep, StoreDep
from yakazu_web.web.costs import heavy, stores_nothing
from yakazu_web.web.limits import MAX_MS

router = schemas.api_router("solves")

SolveId = Annotated[int, Path(alias="id", ge=0, le=MAX_MS, examples=[1])]


class ReportRequest(BaseModel):
    note: str = Field("", max_length=reports.MAX_NOTE, description="For the host alone.")


class Reported(BaseModel):
    reported: Literal[True] = True


class Stall(TypedDict):
    move: Annotated[int, Field(description="The move that ended the pause, or the wrong entry.")]
    pause_ms: Annotated[int | None, Field(description="Null for a wrong entry.")]
    step: Annotated[Step, Field(description="The step that was there to be found.")]
    entries: Annotated[list[int], Field(description="The position that the step rests on.")]


class Review(TypedDict):
    puzzle: Label
    board: Board
    solve: int
    time_ms: int | None
    reason: Reason | None
    moves: list[tuple[int, int, int]]
    solution: Annotated[list[int], Field(description="The board as it was finished.")]
    first_move_ms: int
    last_move_ms: int
    cell_ms: Annotated[list[int], Field(description="By cell, the waiting before its changes.")]
    pauses: Annotated[list[Pause], Field(description="The longest, longest first.")]
    mistakes: list[Mistake]
    passing_marks: Annotated[int, Field(description="Wrong marks that were only tapped through.")]
    is_unique: Annotated[bool, Field(description="If not, a mistake may fit another solution.")]
    stalls: Annotated[list[Stall], Field(description="Long pauses and wrong entries, in order.")]


@router.get("/solves/{id}")
def challenge(solve_id: SolveId, store: StoreDep, player: PlayerDep) -> Challenge:
    """A claimed solve, for "beat my time". It reveals no move and starts no clock."""
    return solves.challenge(store, player, solve_id)


@router.get("/solves/{id}/ghost")
@heavy
def ghost(solve_id: SolveId, store: StoreDep, player: PlayerDep) -> Ghost:
    """How far along a claimed solve was over time. It names no cell, and is not help."""
    return solves.ghost(store, player, solve_id)


@router.post("/solves/{id}/replay")
@heavy
def replay(solve_id: SolveId, store: StoreDep, player: PlayerDep) -> Replay:
    """A claimed solve's moves. They are help, unless this player has finished that board."""
    return solves.replay(store, player, solve_id)


@router.post("/solves/{id}/report")
def report(solve_id: SolveId, body: ReportRequest, store: StoreDep, player: PlayerDep) -> Reported:
    """Puts a solve at the top of the host's list. It stays in its table meanwhile."""
    reports.add(store, player, solve_id, body.note)
    return Reported()


@router.post("/review")
@heavy
@stores_nothing
async def review_own(body: ExplainRequest, resolver: ResolverDep, player: PlayerDep) -> Review:
    """Where the time went in this player's finished first solve, and what they could have seen."""
    puzzle = await resolver.puzzle(read_reference(body.puzzle))
    attempt, result, moves = await run_in_threadpool(
        for_review, resolver.store, player, puzzle.reference
    )
    await run_in_threadpool(refuse_help, resolver.store, puzzle)
    found = await run_in_threadpool(review, puzzle, moves)
    return Review(
        puzzle=label_of(attempt.label),
        board=attempt.board,
        solve=result["solve"],
        time_ms=result["time_ms"],
        reason=result["reason"],
        moves=list(moves),
        solution=list(found.solution),
        first_move_ms=found.first_move_ms,
        last_move_ms=found.last_move_ms,
        cell_ms=found.cell_ms,
        pauses=found.pauses,
        mistakes=found.mistakes,
        passing_marks=found.passing_marks,
        is_unique=attempt.solutions == 1,
        stalls=[
            Stall(
                move=each.move,
                pause_ms=each.pause_ms,
                step=step_of(puzzle.game, each.step),
                entries=list(each.entries),
            )
            for each in await resolver.job(
                puzzle.size, stalls, puzzle, moves, None, body.transposed
            )
        ],
    )
