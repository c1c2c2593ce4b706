"""The editor's solver, which counts as help."""

from typing import Literal

from pydantic import BaseModel, Field, StrictBool

from yakazu_web.atlas.references import read_reference
from yakazu_web.engine.steps import Level
from yakazu_web.language.catalogue import text_of
from yakazu_web.web.api.schemas import PuzzleRequest, api_router
from yakazu_web.web.context import RevealerDep

router = api_router("editor")


class AppraiseRequest(PuzzleRequest):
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
async def appraise(body: AppraiseRequest, revealer: RevealerDep) -> Appraisal:
    """Whether a board is a puzzle yet. Marks the attempt at it, and at its likenesses, assisted."""
    found = await revealer.appraise(read_reference(body.puzzle), body.spare)
    clue = found.clue
    return Appraisal(
        kind=found.kind,
        message=text_of(found.message),
        grade=found.grade,
        cells=list(found.cells),
        clue=Clue(**clue._asdict()) if clue else None,
        spare=None if found.spare is None else list(found.spare),
        spare_complete=found.spare_complete,
    )
