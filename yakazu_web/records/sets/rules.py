"""What a set may hold, how far each member is with each puzzle, and their order. Pure."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field
from typing_extensions import TypedDict

from yakazu_web.engine.messages import Message
from yakazu_web.records.attempts.rules import Reason
from yakazu_web.records.errors import RecordError
from yakazu_web.records.names import MAX_TITLE, read_name
from yakazu_web.records.puzzles.boards import CountedPuzzle
from yakazu_web.records.ranking.places import shared_places
from yakazu_web.records.ranking.rulings import Ruling

MAX_PUZZLES = 20
MAX_SETS_MADE = 100
MAX_MEMBERS = 500


class Details(NamedTuple):
    title: str
    maker_name: str | None
    deadline: int | None
    titles: Sequence[str | None]
    """One for each puzzle."""

    @property
    def columns(self) -> dict[str, object]:
        """Of `sets`."""
        return {"title": self.title, "maker_name": self.maker_name, "deadline": self.deadline}


def read_details(
    title: str, name: str | None, deadline: int | None, titles: Sequence[str | None]
) -> Details:
    shown = None if name is None else read_name(name).shown
    return Details(read_name(title, "title", MAX_TITLE).shown, shown, deadline, titles)


def read_titles(titles: Sequence[str | None], count: int) -> list[str | None]:
    """One for each of `count` puzzles. A refusal says which it is about."""
    if titles and len(titles) != count:
        raise RecordError("bad_title", Message("refused-titles", titles=len(titles), count=count))
    shown: list[str | None] = [None] * count
    for at, title in enumerate(titles):
        try:
            shown[at] = read_name(title, "title", MAX_TITLE).shown if title else None
        except RecordError as error:
            sentence = Message("refused-set-puzzle", number=at + 1, reason=error.sentence)
            raise RecordError(error.code, sentence) from None
    return shown


def check_puzzle(known: CountedPuzzle) -> None:
    if known.solutions != 1:
        raise RecordError("unproven", Message("refused-set-unproven"))


def is_over(deadline: int | None, now: int) -> bool:
    return deadline is not None and now > deadline


def is_locked(locked: bool | None, deadline: int | None, now: int) -> bool:
    """Nobody watches who joins after the deadline, so it locks unless the maker unlocks it."""
    return is_over(deadline, now) if locked is None else locked


def lock_to_store(locked: bool | None, deadline: int | None, now: int) -> bool | None:
    """A set that is open before its deadline still locks then."""
    return locked if locked or is_over(deadline, now) else None


class MemberState(StrEnum):
    NOT_BEGUN = "not_begun"
    PLAYING = "playing"
    STUCK = "stuck"
    RANKED = "ranked"
    HELPED = "helped"
    RELOADED = "reloaded"
    UNRANKED = "unranked"
    HELD = "held"
    """Solved, but its time waits for the host. See `moderation.holds`."""
    LATE = "late"
    IMPORTED = "imported"
    """Only the word of a player's file, so it does not count."""
    PRIVATE = "private"
    """Any but `ranked`, as the other members see it."""


_SOLVED = {
    MemberState.RANKED,
    MemberState.HELPED,
    MemberState.RELOADED,
    MemberState.UNRANKED,
    MemberState.HELD,
}
_FINISHED = _SOLVED | {MemberState.LATE, MemberState.IMPORTED}


class Played(NamedTuple):
    started_at: int
    finished_at: int | None
    reason: str | None
    imported_at: int | None
    ranked_ms: int | None
    ruling: str | None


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
    yours: bool


def mark_of(played: Played | None, now: int, stuck_after_ms: int, deadline: int | None) -> Mark:
    if not played:
        return Mark(MemberState.NOT_BEGUN)
    if played.finished_at is None:
        return Mark(
            MemberState.STUCK if now - played.started_at >= stuck_after_ms else MemberState.PLAYING
        )
    if played.imported_at is not None:
        return Mark(MemberState.IMPORTED)
    if is_over(deadline, played.finished_at):
        return Mark(MemberState.LATE)
    if played.ranked_ms is not None:
        return Mark(MemberState.RANKED, played.ranked_ms)
    if played.ruling == Ruling.HELD:
        return Mark(MemberState.HELD)
    if played.reason == Reason.ASSISTED:
        return Mark(MemberState.HELPED)
    return Mark(
        MemberState.RELOADED if played.reason == Reason.INTERRUPTED else MemberState.UNRANKED
    )


def ranked_only(marks: Sequence[Mark]) -> list[Mark]:
    return [it if it.state is MemberState.RANKED else Mark(MemberState.PRIVATE) for it in marks]


def standings(members: Mapping[str, Sequence[Mark]]) -> list[Standing]:
    """From each name's marks. Those who share a place are in the order of their names."""
    rows = [standing(name, marks) for name, marks in members.items()]
    rows.sort(key=lambda row: (_score(row), row["name"].casefold()))
    for row, place in zip(rows, shared_places(list(map(_score, rows))), strict=True):
        row["place"] = place
    return rows


def standing(name: str, marks: Sequence[Mark], place: int = 0) -> Standing:
    states = [mark.state for mark in marks]
    return {
        "place": place,
        "name": name,
        "ranked": states.count(MemberState.RANKED),
        "solved": sum(state in _SOLVED for state in states),
        "total_ms": sum(time_ms or 0 for _, time_ms in marks),
        "times": [
            Time(ranked=state is MemberState.RANKED, time_ms=ms) if state in _FINISHED else None
            for state, ms in marks
        ],
        "states": states,
        "yours": False,
    }


def _score(row: Standing) -> tuple[int, int, int]:
    """Less is better."""
    return -row["ranked"], row["total_ms"], -row["solved"]
