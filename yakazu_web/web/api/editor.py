"""The editor's solver, which counts as help."""

from typing import Literal

from pydantic import BaseModel, Field, StrictBool

from yakazu_web.atlas.references import read_reference
from yakazu_web.engine import outline
from yakazu_web.engine.game import Game
from yakazu_web.engine.steps import Level
from yakazu_web.language.catalogue import text_of
from yakazu_web.web.api.schemas import PuzzleRequest, api_router
from yakazu_web.web.context import RevealerDep

router = api_router("editor")


class AppraiseRequest(PuzzleRequest):
    spare: StrictBool = Field(False, description="Also look for clues that are not needed.")
    clue: StrictBool = Field(True, description="Look for a clue to add, which can take a second.")


class Clue(BaseModel):
    cell: int
    value: int
    settles: bool = Field(description="False if it only brings the board closer to one solution.")


class UsedTechnique(BaseModel):
    name: str
    title: str
    level: Level


class Outline(BaseModel):
    forced: list[int] = Field(description="By cell, what the techniques put there, or 0.")
    open: list[int] = Field(description="The cells that they do not reach.")
    techniques: list[UsedTechnique] = Field(description="Those that are used, easiest first.")
    steps: list[str] = Field(description="The name of each step's technique, in order.")
    hard_step: int | None = Field(description="The first use of the hardest, unless all are easy.")
    hard_cells: list[int]


class Appraisal(BaseModel):
    kind: Literal["none", "one", "several", "too_hard"]
    message: str
    grade: Level | None
    cells: list[int] = Field(description="Where a rule is broken, or where two solutions differ.")
    suspects: list[int] = Field(description="Without any one of these, there would be a solution.")
    clue: Clue | None
    spare: list[int] | None = Field(description="Each can go, though not always with the others.")
    spare_complete: bool = Field(description="Whether every clue was tried.")
    outline: Outline | None = Field(description="Of a board that has a solution.")


@router.post("/appraise")
async def appraise(body: AppraiseRequest, revealer: RevealerDep) -> Appraisal:
    """Whether a board is a puzzle yet. Marks the attempt at it, and at its likenesses, assisted."""
    reference = read_reference(body.puzzle)
    found = await revealer.appraise(reference, body.spare, body.clue)
    clue = found.clue
    return Appraisal(
        kind=found.kind,
        message=text_of(found.message),
        grade=found.grade,
        cells=list(found.cells),
        suspects=list(found.suspects),
        clue=Clue(**clue._asdict()) if clue else None,
        spare=None if found.spare is None else list(found.spare),
        spare_complete=found.spare_complete,
        outline=_outline(reference.game, found.outline) if found.outline else None,
    )


def _outline(game: Game, found: outline.Outline) -> Outline:
    return Outline(
        forced=list(found.forced),
        open=list(found.open),
        techniques=[
            UsedTechnique(name=it.name, title=text_of(it.title), level=it.level)
            for it in game.techniques
            if it.name in found.techniques
        ],
        steps=list(found.techniques),
        hard_step=found.hard_step,
        hard_cells=list(found.hard_cells),
    )
