"""Lessons and progress in them. The server picks each board, so no solution can be asked for."""

from typing import Annotated

from pydantic import BaseModel, Field, StrictBool, StrictInt

from yakazu_web.atlas import lessons
from yakazu_web.atlas.references import fresh_seed
from yakazu_web.engine.exercises import answers
from yakazu_web.engine.games import game_named
from yakazu_web.engine.steps import Mark
from yakazu_web.records import lessons as progress
from yakazu_web.records.replies import Board
from yakazu_web.web.api.schemas import api_router
from yakazu_web.web.api.solving import Step, step_of
from yakazu_web.web.context import PlayerDep, ResolverDep, StoreDep
from yakazu_web.web.costs import stores_nothing
from yakazu_web.web.limits import MAX_NAME

router = api_router("lessons")

Small = Annotated[StrictInt, Field(ge=0, le=999)]
Marks = Annotated[list[tuple[Small, Small]], Field(max_length=999, fail_fast=True)]
Counts = Annotated[
    dict[Annotated[str, Field(max_length=MAX_NAME)], Annotated[StrictInt, Field(ge=0, lt=2**31)]],
    Field(max_length=200, fail_fast=True),
]


class ExerciseRequest(BaseModel):
    game: str = Field(max_length=MAX_NAME, examples=["yakazu"])
    technique: str = Field(max_length=MAX_NAME, examples=["last_gap"])
    example: StrictBool = Field(False, description="The worked example, which is always the same.")
    seed: str | None = Field(
        None, pattern=r"^[\w-]{1,40}$", description="From a reply, for the same position again."
    )
    entered: Marks = Field([], description="A learner's entries, as `[cell, value]`.")
    struck: Marks = Field([], description="The numbers that the learner has ruled out.")


class Exercise(BaseModel):
    board: Board
    entries: list[int] = Field(description="The position: a value for each cell.")
    struck: list[Mark] = Field(description="The numbers that earlier steps have ruled out.")
    solution: list[int]
    step: Step
    seed: str | None = Field(description="Null for the worked example.")
    uses: list[Step] = Field(
        description="Every use of the technique here, and those that the learner's marks make."
    )
    other_entries: list[Mark] = Field(description="What `uses` enter, apart from `step`.")
    other_strikes: list[Mark] = Field(description="The same, for numbers that it rules out.")


class LessonSteps(BaseModel):
    found: Counts = Field({}, examples=[{"yakazu/rules": 1}], description="Steps, by lesson.")
    resets: Counts = Field({}, description="How often each has been reset, if ever.")


class LessonNews(LessonSteps):
    reset: str | None = Field(
        None, max_length=MAX_NAME, description="A game whose lessons are to begin again."
    )


@router.post("/me/lessons")
def keep_lesson_steps(body: LessonNews, store: StoreDep, key: PlayerDep) -> LessonSteps:
    """Keeps the higher of each count, unless it comes with fewer `resets` than there have been.

    A club's teachers see the counts of the lessons that they gave.
    """
    if body.reset is not None:
        progress.reset(store, key, game_named(body.reset))
    told = {it: progress.Steps(found, body.resets.get(it, 0)) for it, found in body.found.items()}
    kept = progress.keep(store, key, told).items()
    return LessonSteps(
        found={lesson: steps.found for lesson, steps in kept if steps.found},
        resets={lesson: steps.resets for lesson, steps in kept if steps.resets},
    )


@router.post("/exercises")
@stores_nothing
async def exercise(body: ExerciseRequest, resolver: ResolverDep) -> Exercise:
    """A position whose next step is this technique. It starts no clock and stores nothing."""
    game = game_named(body.game)
    technique = lessons.technique_named(game, body.technique)
    seed = None if body.example else body.seed or fresh_seed()
    size = lessons.SIZES[technique.level]
    found = await resolver.job(size, lessons.exercise, game, technique.name, seed)
    uses = await resolver.job(found.puzzle.size, answers, found, body.entered, body.struck)
    step = found.use.step
    return Exercise(
        board=found.puzzle.reference,
        entries=list(found.use.entries),
        struck=list(found.use.struck),
        solution=list(found.solution),
        step=step_of(game, step),
        seed=seed,
        uses=[step_of(game, use) for use in uses],
        other_entries=sorted({mark for use in uses for mark in use.entries} - {*step.entries}),
        other_strikes=sorted({mark for use in uses for mark in use.strikes} - {*step.strikes}),
    )
