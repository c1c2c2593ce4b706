"""What a set may hold, how far each member is with each puzzle, and their order. Pure."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field
from typing_extensions import TypedDict

from yakazu_web.engine.messages import Message
from yakazu_web.records.attempts.rules import Reason
from yakazu_web.records.errors import RecordError
from yakazu_web.records.names import read_name
from yakazu_web.records.puzzles.boards import CountedPuzzle
from yakazu_web.records.ranking.places import shared_places

MAX_PUZZLES = 20
MAX_TITLE = 60
MAX_SETS_MADE = 100
MAX_MEMBERS = 500


class Details(NamedTuple):
    """The fields are columns of `sets`."""

    title: str
    maker_name: str | None
    deadline: int | None


def read_details(title: str, name: str | None, deadline: int | None) -> Details:
    shown = None if name is None else read_name(name).shown
    return Details(read_name(title, "title", MAX_TITLE).shown, shown, deadline)


def check_puzzle(known: CountedPuzzle) -> None:
    if known.solutions != 1:
        raise RecordError("unproven", Message("refused-set-unproven"))


class MemberState(StrEnum):
    NOT_BEGUN = "not_begun"
    PLAYING = "playing"
    STUCK = "stuck"
    RANKED = "ranked"
    HELPED = "helped"
    RELOADED = "reloaded"
    UNRANKED = "unranked"
    LATE = "late"

    @property
    def is_finished(self) -> bool:
        return self not in (MemberState.NOT_BEGUN, MemberState.PLAYING, MemberState.STUCK)


class Played(NamedTuple):
    started_at: int
    finished_at: int | None
    reason: str | None
    ranked_ms: int | None


class Mark(NamedTuple):
    state: MemberState
    time_ms: int | None = None
    """Only of a ranked solve."""


class Time(TypedDict):
    ranked: bool
    time_ms: Annotated[int | None, Field(description="Null unless ranked.")]


class Standing(TypedDict):
    place: int
    name: str
    ranked: int
    solved: Annotated[int, Field(description="By the deadline.")]
    total_ms: Annotated[int, Field(description="Of the ranked times.")]
    times: Annotated[list[Time | None], Field(description="By puzzle; null until it is finished.")]
    states: Annotated[list[MemberState], Field(description="By puzzle.")]


def mark_of(played: Played | None, now: int, stuck_after_ms: int, deadline: int | None) -> Mark:
    if not played:
        return Mark(MemberState.NOT_BEGUN)
    if played.finished_at is None:
        return Mark(
            MemberState.STUCK if now - played.started_at >= stuck_after_ms else MemberState.PLAYING
        )
    if deadline is not None and played.finished_at > deadline:
        return Mark(MemberState.LATE)
    if played.ranked_ms is not None:
        return Mark(MemberState.RANKED, played.ranked_ms)
    if played.reason == Reason.ASSISTED:
        return Mark(MemberState.HELPED)
    return Mark(
        MemberState.RELOADED if played.reason == Reason.INTERRUPTED else MemberState.UNRANKED
    )


def standings(members: Iterable[tuple[str, Sequence[Mark]]]) -> list[Standing]:
    """From each name and its marks. Those who share a place are in the order of their names."""
    rows = [_standing(name, marks) for name, marks in members]
    rows.sort(key=lambda row: (_score(row), row["name"].casefold()))
    for row, place in zip(rows, shared_places(list(map(_score, rows))), strict=True):
        row["place"] = place
    return rows


def _standing(name: str, marks: Sequence[Mark]) -> Standing:
    states = [mark.state for mark in marks]
    return {
        "place": 0,
        "name": name,
        "ranked": states.count(MemberState.RANKED),
        "solved": sum(state.is_finished and state is not MemberState.LATE for state in states),
        "total_ms": sum(time_ms or 0 for _, time_ms in marks),
        "times": [
            Time(ranked=state is MemberState.RANKED, time_ms=time_ms) if state.is_finished else None
            for state, time_ms in marks
        ],
        "states": states,
    }


def _score(row: Standing) -> tuple[int, int, int]:
    """Less is better."""
    return -row["ranked"], row["total_ms"], -row["solved"]
