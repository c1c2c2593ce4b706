"""How far each member is with each puzzle, and the order that this puts them in. Pure."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from yakazu_web.records.attempts.rules import Reason
from yakazu_web.records.ranking.places import shared_places


class State(StrEnum):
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
        return self not in (State.NOT_BEGUN, State.PLAYING, State.STUCK)


class Played(NamedTuple):
    started_at: int
    finished_at: int | None
    reason: str | None
    ranked_ms: int | None


class Mark(NamedTuple):
    state: State
    time_ms: int | None = None
    """Only of a ranked solve."""


@dataclass(slots=True)
class Member:
    name: str
    marks: list[Mark]
    place: int = 0

    @property
    def solved(self) -> int:
        return sum(state.is_finished and state is not State.LATE for state, _ in self.marks)

    @property
    def ranked(self) -> int:
        return sum(state is State.RANKED for state, _ in self.marks)

    @property
    def total_ms(self) -> int:
        return sum(time_ms or 0 for _, time_ms in self.marks)

    def score(self) -> tuple[int, int, int]:
        """Less is better."""
        return -self.ranked, self.total_ms, -self.solved


def mark_of(played: Played | None, now: int, stuck_after_ms: int, deadline: int | None) -> Mark:
    if not played:
        return Mark(State.NOT_BEGUN)
    if played.finished_at is None:
        return Mark(State.STUCK if now - played.started_at >= stuck_after_ms else State.PLAYING)
    if deadline is not None and played.finished_at > deadline:
        return Mark(State.LATE)
    if played.ranked_ms is not None:
        return Mark(State.RANKED, played.ranked_ms)
    if played.reason == Reason.ASSISTED:
        return Mark(State.HELPED)
    return Mark(State.RELOADED if played.reason == Reason.INTERRUPTED else State.UNRANKED)


def in_order(members: Iterable[Member]) -> list[Member]:
    """With their places. Those who share one are in the order of their names."""
    ordered = sorted(members, key=lambda member: (member.score(), member.name.casefold()))
    for member, place in zip(ordered, shared_places([it.score() for it in ordered]), strict=True):
        member.place = place
    return ordered
