"""What a player is told of their own rated play."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from yakazu_web.records.ladders import rating
from yakazu_web.records.ladders.rules import Failure


class Rating(TypedDict):
    rating: int
    deviation: int
    provisional: Annotated[bool, Field(description="Whether it is still too early to be sure.")]


class Outcome(TypedDict):
    """How one rated board ended, and how its player stood on its ladder just then."""

    failed: Failure | None
    time_ms: Annotated[int | None, Field(description="Null if it failed.")]
    par_ms: int
    best_ms: int | None
    is_best: bool
    average_ms: Annotated[int | None, Field(description="Of the latest five.")]
    best_average_ms: int | None
    is_best_average: bool
    recent: Annotated[
        list[int | None], Field(description="Up to five times, oldest first. A failure is null.")
    ]
    before: Rating | None
    after: Rating


class Pacer(TypedDict):
    kind: Literal["recording", "par", "best"]
    name: Annotated[str | None, Field(description="Whose recording it is.")]
    time_ms: int
    progress: Annotated[
        list[tuple[int, float]],
        Field(description="Milliseconds from the start, each with a fraction from 0 to 1."),
    ]


def rating_reply(it: rating.Rating) -> Rating:
    return Rating(
        rating=round(it.value), deviation=round(it.deviation), provisional=it.is_provisional
    )
