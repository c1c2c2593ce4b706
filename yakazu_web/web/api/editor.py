"""The editor's solver, which counts as help.

A draft changes with every keystroke, so a new attempt is stored only for one with a single
solution: no other can ever rank. Help also falls on any attempt that the player has under way at
the same board turned, or at a chart of which the draft is a near copy.
"""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel, Field, StrictBool
from starlette.concurrency import run_in_threadpool

from yakazu_web.atlas.shelves import charts_of
from yakazu_web.engine.appraisal import resembles
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Level
from yakazu_web.records import attempts
from yakazu_web.records.puzzles import Settled
from yakazu_web.records.store import Store
from yakazu_web.web.api.schemas import Reference, api_router
from yakazu_web.web.context import PlayerDep, SolverDep
from yakazu_web.web.solving import jobs

router = api_router("editor")


class Appraising(BaseModel):
    puzzle: Reference
    spare: StrictBool = Field(False, description="Also look for clues that are not needed.")


class Clue(BaseModel):
    cell: int
    value: int
    settles: bool = Field(description="False if it only brings the board closer to one solution.")


class Appraisal(BaseModel):
    kind: Literal["none", "one", "several", "too_hard"]
    message: str
    grade: Level | None
    cells: list[int] = Field(description="Where a rule is broken, or where two solutions differ.")
    clue: Clue | None
    spare: list[int] | None = Field(description="Each can go, though not always with the others.")
    spare_complete: bool = Field(description="Whether every clue was tried.")


@router.post("/appraise")
async def appraise(body: Appraising, solver: SolverDep, player: PlayerDep) -> Appraisal:
    """Whether a board is a puzzle yet. Marks the attempt at it, and at its likenesses, assisted."""
    puzzle = await solver.puzzle(body.puzzle)
    found = await solver.run(jobs.appraise, puzzle, body.spare)
    await run_in_threadpool(_count_as_help, solver.store, player, puzzle, found.kind == "one")
    return Appraisal.model_validate(found, from_attributes=True)


def _count_as_help(store: Store, player: str, puzzle: Puzzle, could_rank: bool) -> None:
    if could_rank:
        attempts.mark_assisted(store, player, Settled(puzzle, 1))
    likenesses = {likeness.reference: likeness for likeness in _likenesses(puzzle)}
    with store.reading() as db:
        begun = attempts.at_each(db, player, list(likenesses))
    for attempt in filter(None, begun):
        settled = Settled(likenesses[attempt.reference], attempt.solutions)
        attempts.mark_assisted(store, player, settled)


def _likenesses(puzzle: Puzzle) -> Iterator[Puzzle]:
    turns = [Puzzle(puzzle.game, board) for board in puzzle.board.turns()]
    yield from turns
    for chart in charts_of(puzzle.game):
        if any(resembles(turn, chart.puzzle) for turn in turns):
            yield chart.puzzle
