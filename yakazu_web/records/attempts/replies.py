"""What a player is told of their own attempt. No one else may see these."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from yakazu_web.records.attempts.rules import Cause, Reason
from yakazu_web.records.ladders.replies import Outcome
from yakazu_web.records.par.medals import Medal
from yakazu_web.records.puzzles.labels import ChartLabel, Label
from yakazu_web.records.ranking.places import Best
from yakazu_web.records.replies import Board, Moment

Solutions = Annotated[int | None, Field(description="0, 1, 2 for more, or null if too hard.")]
PlayerName = Annotated[str | None, Field(description="The player's name now, if they have one.")]
ListsSolves = Annotated[
    bool, Field(description="Whether the player has agreed that the page claims each ranked solve.")
]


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
    held: Annotated[bool, Field(description="Whether it waits for the host to release it.")]
    unchecked: Annotated[bool, Field(description="Whether it is yet to be judged for copying.")]
    par_ms: Annotated[int | None, Field(description="The par that a ranked solve was held to.")]
    medal: Annotated[Medal | None, Field(description="Won against `par_ms`, and kept for good.")]


class OwnAttempt(TypedDict):
    """An attempt of the player who asks."""

    attempt: Annotated[str, Field(description="The id to finish and claim it by.")]
    assisted: bool
    cause: Annotated[Cause | None, Field(description="What kept it from ranking, where known.")]
    result: Annotated[Result | None, Field(description="Null while the clock runs.")]


class Started(OwnAttempt):
    id: Annotated[str, Field(description="The same as `attempt`.")]
    puzzle: Board
    chart: ChartLabel | None
    solutions: Solutions
    elapsed_ms: int
    reason: Annotated[Reason | None, Field(description="Why this ticket's finish would not rank.")]
    best: Best | None
    name: PlayerName
    lists_solves: ListsSolves


class AttemptPreview(TypedDict):
    puzzle: Label
    solutions: Solutions
    reason: Annotated[Reason | None, Field(description="Why a start now could not rank.")]
    cause: Annotated[Cause | None, Field(description="What lies behind `reason`, where known.")]
    attempt: Annotated[Started | None, Field(description="Null until it has begun.")]
    best: Best | None
    name: PlayerName


class Finished(Result):
    best: Best | None
    cause: Cause | None
    player: PlayerName
    lists_solves: ListsSolves
    rated: Annotated[Outcome | None, Field(description="Null unless it was dealt on a ladder.")]


class Claimed(Finished):
    unclaimed: Annotated[int, Field(description="How many other solves the player could claim.")]


class AllClaimed(TypedDict):
    name: str | None
    claimed: Annotated[int, Field(description="How many solves this claimed.")]
