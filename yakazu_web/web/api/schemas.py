"""The pieces that several routes share, and the frame of an API router.

A request is a model. A reply that is built from the records is a TypedDict, because mypy checks
every field of one even where it extends another.
"""

import datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Path
from pydantic import BaseModel, Field, StrictInt
from typing_extensions import TypedDict  # Pydantic cannot read typing's own before Python 3.12.

from yakazu_web.atlas.charts import Chart
from yakazu_web.atlas.references import Daily, Deal, Reference, path_of
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.steps import Level
from yakazu_web.language.catalogue import text_of
from yakazu_web.records import days
from yakazu_web.records.attempts import queries
from yakazu_web.records.attempts.rules import Cause, Reason
from yakazu_web.records.par.medals import Medal
from yakazu_web.records.puzzles.labels import caption
from yakazu_web.records.ranking.places import ListedSolve
from yakazu_web.web.limits import MAX_MOVES, MAX_MS, MAX_NAME, MAX_REFERENCE

ReferenceText = Annotated[
    str,
    Field(
        max_length=MAX_REFERENCE,
        description="A chart, a board's ID, a seed, or a day such as yakazu/2026-12-25.",
        examples=["yakazu/17", "kurodoko/9x6:7_5e4d5g8l7g9d11e8_13", "kurodoko/9x6#12345"],
    ),
]
Board = Annotated[str, Field(description="The canonical reference.")]
GameName = Annotated[str, Path(max_length=MAX_NAME, examples=list(GAMES))]
TypedName = Annotated[
    str, Field(max_length=1000, description="1 to 24 characters.", examples=["Ada"])
]
Moment = Annotated[int, Field(description="Milliseconds since 1970.")]
Milliseconds = Annotated[StrictInt, Field(ge=0, le=MAX_MS)]
Moves = Annotated[
    list[tuple[Milliseconds, StrictInt, StrictInt]],
    Field(
        max_length=MAX_MOVES,
        fail_fast=True,
        description="Each is `[ms since the start, row × width + column, value]`.",
    ),
]


class PuzzleRequest(BaseModel):
    puzzle: ReferenceText


class ClaimRequest(BaseModel):
    name: TypedName | None = Field(
        None, description="Renames the player in every table. Without it, their own name is used."
    )


class Fault(BaseModel):
    code: str = Field(description="Stable, for programs.")
    message: str = Field(description="A sentence for the player.")


class Error(BaseModel):
    error: Fault


class Label(TypedDict):
    """Names a puzzle without showing its board, unless only an ID leads to it."""

    reference: Annotated[str, Field(description="A chart, a day or a seed if any; else an ID.")]
    kind: Literal["chart", "daily", "seed", "board"]
    game: str
    size: str
    level: Level | None
    number: int | None
    title: str | None
    date: datetime.date | None
    caption: str
    path: Annotated[str, Field(description="Its page, from the site's root.")]


class ChartLabel(TypedDict):
    reference: str
    number: int
    title: str
    grade: Level


class Best(TypedDict):
    name: str
    time_ms: int


class Solve(Best):
    solve: Annotated[int, Field(description="Its public id.")]
    finished_at: Moment


class Result(TypedDict):
    solve: int
    ranked: bool
    reason: Reason | None
    time_ms: Annotated[int | None, Field(description="Null when `assisted` or `no_moves`.")]
    finished_at: Moment
    name: Annotated[str | None, Field(description="Null until the solve is claimed.")]
    place: Annotated[int | None, Field(description="Among named solves, or where it would stand.")]
    claimable: bool
    hidden: Annotated[bool, Field(description="Whether the host has taken it out of its table.")]
    par_ms: Annotated[int | None, Field(description="The par that a ranked solve was held to.")]
    medal: Annotated[Medal | None, Field(description="Won against `par_ms`, and kept for good.")]


class Attempt(TypedDict):
    """An attempt of the player who asks."""

    attempt: Annotated[str, Field(description="The id to finish and claim it by.")]
    assisted: bool
    cause: Annotated[Cause | None, Field(description="What kept it from ranking, where known.")]
    result: Annotated[Result | None, Field(description="Null while the clock runs.")]


class Streak(TypedDict):
    """Days whose puzzle was finished within that UTC day."""

    current: int
    longest: int


def label_of(puzzle: Reference) -> Label:
    reference = puzzle.reference
    label: Label = {
        "reference": reference,
        "kind": "board",
        "game": puzzle.game.name,
        "size": str(puzzle.size),
        "level": None,
        "number": None,
        "title": None,
        "date": None,
        "caption": text_of(caption(puzzle)),
        "path": path_of(reference),
    }
    match puzzle:
        case Chart(number, title, grade):
            label |= {"kind": "chart", "level": grade, "number": number, "title": title}
        case Daily():
            label |= {"kind": "daily", "level": puzzle.level, "date": puzzle.date}
        case Deal():
            label |= {"kind": "seed", "level": puzzle.level}
    return label


def chart_label_of(chart: Reference) -> ChartLabel | None:
    if not isinstance(chart, Chart):
        return None
    return ChartLabel(
        reference=chart.reference, number=chart.number, title=chart.title, grade=chart.grade
    )


def best_of(solve: ListedSolve | None) -> Best | None:
    return Best(name=solve.name, time_ms=solve.time_ms) if solve else None


def solve_of(solve: ListedSolve) -> Solve:
    name, time_ms, finished_at, solve_id = solve
    return {"solve": solve_id, "name": name, "time_ms": time_ms, "finished_at": finished_at}


def result_of(result: queries.Result) -> Result:
    return {
        "solve": result.solve_id,
        "ranked": result.ranked,
        "reason": result.reason,
        "time_ms": result.time_ms,
        "finished_at": result.finished_at,
        "name": result.name,
        "place": result.place,
        "claimable": result.claimable,
        "hidden": result.hidden,
        "par_ms": result.par_ms,
        "medal": result.medal,
    }


def attempt_of(attempt: queries.Attempt) -> Attempt:
    result = result_of(attempt.result) if attempt.result else None
    cause = attempt.start.cause
    return {"attempt": attempt.id, "assisted": attempt.assisted, "cause": cause, "result": result}


def streak_of(streak: days.Streak) -> Streak:
    return {"current": streak.current, "longest": streak.longest}


def api_router(subject: str) -> APIRouter:
    return APIRouter(
        prefix="/api",
        tags=[subject],
        responses={
            "4XX": {"model": Error, "description": "The request is at fault."},
            "5XX": {"model": Error, "description": "On 503, try again after `Retry-After`."},
        },
    )
