"""The rules check, which is free, and the three kinds of help, which mark an attempt assisted."""

from typing import Annotated

from pydantic import BaseModel, Field, StrictBool, StrictInt, field_validator

from yakazu_web.atlas.references import read_reference
from yakazu_web.engine import steps
from yakazu_web.engine.board import MAX_SIDE
from yakazu_web.engine.game import Game
from yakazu_web.engine.hints import HintKind
from yakazu_web.engine.steps import Level, Mark
from yakazu_web.engine.walkthrough import technique_of
from yakazu_web.language.catalogue import text_of
from yakazu_web.web.api.schemas import Moves, PuzzleRequest, api_router
from yakazu_web.web.context import RevealerDep
from yakazu_web.web.costs import heavy

router = api_router("solving")

Cell = Annotated[str, Field(pattern=r"^[0-9]{1,4}$")]
Numbers = Annotated[
    list[Annotated[StrictInt, Field(ge=1, le=9)]], Field(max_length=9, fail_fast=True)
]


class CheckRequest(PuzzleRequest):
    moves: Moves


class ExplainRequest(PuzzleRequest):
    transposed: StrictBool = Field(
        False,
        description="Word it for a board shown with its rows as columns. Cells keep their numbers.",
    )


class WalkthroughRequest(ExplainRequest):
    moves: Moves = Field([], description="The position to go on from, without its mistakes.")


class HintRequest(ExplainRequest, CheckRequest):
    notes: dict[Cell, Numbers] = Field(
        {}, max_length=MAX_SIDE**2, description="The numbers pencilled in each cell."
    )

    @field_validator("notes", mode="before")
    @classmethod
    def _count_first(cls, notes: object) -> object:
        """Pydantic checks a dict's length only after it has checked every entry."""
        if isinstance(notes, dict) and len(notes) > MAX_SIDE**2:
            raise ValueError(f"it should have at most {MAX_SIDE**2} items")
        return notes


class Violation(BaseModel):
    rule: str
    cells: list[int]


class Verdict(BaseModel):
    solved: bool
    violations: list[Violation]
    unfinished: list[int] = Field(description="The cells that still want work.")


class Step(BaseModel):
    technique: str
    title: str
    where: str = Field(description="Where to look. It gives nothing away.")
    why: str
    because: list[int] = Field(description="The cells that justify the step.")
    entries: list[Mark] = Field(description="The `[cell, value]` pairs that follow.")
    strikes: list[Mark] = Field(description="The numbers that are ruled out of cells.")
    notes: list[tuple[int, list[int]]] = Field(description="What can still stand in each cell.")
    trial: list[Mark] = Field(description="A what-if's supposed entry, then what it forces.")
    clash: list[int] = Field(description="Where a what-if breaks a rule.")


class Hint(BaseModel):
    kind: HintKind
    message: str
    cells: list[int]
    step: Step | None


class Solution(BaseModel):
    solutions: int = Field(description="0, 1, or 2 for more.")
    entries: list[int] | None = Field(description="A value for each cell; 0 on a given.")


class Walkthrough(BaseModel):
    solutions: int
    grade: Level | None
    complete: bool
    start: list[int] = Field(description="The entries that the steps go on from, by cell.")
    steps: list[Step]


@router.post("/check")
async def check(body: CheckRequest, revealer: RevealerDep) -> Verdict:
    """The rules that a position breaks. It knows no solution, so it is not help."""
    verdict = await revealer.check(read_reference(body.puzzle), body.moves)
    violations = [Violation(rule=each.rule, cells=list(each.cells)) for each in verdict.violations]
    return Verdict(solved=verdict.solved, violations=violations, unfinished=verdict.unfinished)


@router.post("/hint")
async def hint(body: HintRequest, revealer: RevealerDep) -> Hint:
    """A mistake if there is one, else the easiest step. Marks the attempt assisted."""
    notes = {int(cell): numbers for cell, numbers in body.notes.items()}
    puzzle = read_reference(body.puzzle)
    found = await revealer.hint(puzzle, body.moves, notes, body.transposed)
    step = step_of(puzzle.game, found.step) if found.step else None
    return Hint(kind=found.kind, message=text_of(found.message), cells=list(found.cells), step=step)


@router.post("/solution")
async def solution(body: PuzzleRequest, revealer: RevealerDep) -> Solution:
    """A solution, if there is one. Marks the attempt assisted."""
    found = await revealer.solutions(read_reference(body.puzzle))
    return Solution(solutions=len(found), entries=list(found[0]) if found else None)


@router.post("/walkthrough")
@heavy
async def walkthrough(body: WalkthroughRequest, revealer: RevealerDep) -> Walkthrough:
    """Every step from the givens, or from a position. Marks the attempt assisted."""
    walk = await revealer.walkthrough(read_reference(body.puzzle), body.moves, body.transposed)
    return Walkthrough(
        solutions=walk.solutions,
        grade=walk.grade,
        complete=walk.grade is not None,
        start=list(walk.start),
        steps=[step_of(walk.puzzle.game, step) for step in walk.steps],
    )


def step_of(game: Game, step: steps.Step) -> Step:
    title = text_of(technique_of(game, step).title)
    return Step(title=title, where=text_of(step.where), why=text_of(step.why), **step.facts())
