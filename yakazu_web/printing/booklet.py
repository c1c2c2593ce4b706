"""What a booklet holds, and the paper that it goes on."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import NamedTuple

from yakazu_web.atlas.charts import chart_of
from yakazu_web.atlas.references import Reference
from yakazu_web.engine.board import Entries
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle

MAX_PUZZLES = 200
MAX_CELLS = 50_000

_LETTER_REGIONS = frozenset(
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"]
)


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def millimetres(self) -> tuple[float, float]:
        return (210, 297) if self is Paper.A4 else (215.9, 279.4)


class PerPage(IntEnum):
    ONE = 1
    TWO = 2
    FOUR = 4
    SIX = 6


class Heading(NamedTuple):
    """What people wrote about a puzzle. Either may be missing."""

    title: str | None = None
    by: str | None = None
    """The setter's name."""


@dataclass(frozen=True, slots=True)
class Booklet:
    references: Sequence[Reference]
    per_page: PerPage
    paper: Paper
    solutions: bool
    set_id: str | None = None
    """The set within which its links open the puzzles."""
    headings: Sequence[Heading] = ()
    """In the order of `references`. Any past its end have none."""

    def __post_init__(self) -> None:
        check_count(len(self.references))
        check_cells(self.references)

    def heading_of(self, index: int) -> Heading:
        return self.headings[index] if index < len(self.headings) else Heading()


@dataclass(frozen=True, slots=True)
class Content:
    """What one reference leads to. Its solutions are found only if they are to be printed."""

    puzzle: Puzzle
    solutions: Sequence[Entries] = ()


def paper_for(locale: str) -> Paper:
    """The usual paper for a locale such as `en-US` or `fr_CA.UTF-8`."""
    subtags = re.split("[-_.@]", locale.upper())[1:]
    return Paper.A4 if _LETTER_REGIONS.isdisjoint(subtags) else Paper.LETTER


def check_count(count: int) -> None:
    if not 0 < count <= MAX_PUZZLES:
        raise PuzzleError("bad_booklet", Message("booklet-too-many", most=MAX_PUZZLES, count=count))


def check_cells(references: Sequence[Reference]) -> None:
    if (cells := sum(each.size.area for each in references)) > MAX_CELLS:
        raise PuzzleError("bad_booklet", Message("booklet-too-large", most=MAX_CELLS, count=cells))


def as_chart(reference: Reference) -> Reference:
    """A chart's board is printed with its number and title, however it was asked for."""
    return (isinstance(reference, Puzzle) and chart_of(reference)) or reference


@contextmanager
def blaming(number: int) -> Iterator[None]:
    """Makes a refusal say which of the booklet's puzzles it is about."""
    try:
        yield
    except PuzzleError as error:
        message = Message("booklet-bad-puzzle", number=number, problem=error.sentence)
        raise PuzzleError(error.code, message) from None
