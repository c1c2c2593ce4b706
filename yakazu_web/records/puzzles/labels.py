"""A puzzle's label: the reference by which a list names and links it.

A board's ID shows its numbers. So a puzzle goes by its chart number, its day, its seed or its
signature, the first of them that it has, and by its ID only when nothing else leads to it.
"""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Annotated, Literal

from pydantic import Field
from sqlalchemy import Connection, bindparam, func, select
from typing_extensions import TypedDict

from yakazu_web.atlas.charts import Chart, charts_of, title_of
from yakazu_web.atlas.references import Daily, Deal, Reference, Signed, path_of, read_reference
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Level
from yakazu_web.language.catalogue import text_of
from yakazu_web.records.puzzles import signatures as signed
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.storage.schema import dailies, deals, puzzles, signatures
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.tokens import digest

# One column, in three lines. Neither a name nor a title can hold a line end.
_SIGNATURE = (
    select(signatures.c.reference + "\n" + signatures.c.title + "\n" + signed.setters.c.name)
    .select_from(signed.WITH_SETTER)
    .where(signatures.c.puzzle_id == puzzles.c.id, signed.IS_SHOWN)
    .correlate(puzzles)
    .scalar_subquery()
)
_ORIGIN = func.coalesce(
    *(
        select(func.min(table.c.reference))
        .where(table.c.puzzle_id == puzzles.c.id)
        .correlate(puzzles)
        .scalar_subquery()
        for table in (dailies, deals)
    ),
    _SIGNATURE,
)
_ORIGIN_OF_BOARD = select(_ORIGIN).where(puzzles.c.digest == bindparam("digest"))

COLUMNS = (puzzles.c.reference.label("board"), _ORIGIN.label("origin"))
"""For use in a query over `puzzles`: the arguments of `label`."""


class Label(TypedDict):
    """Names a puzzle without showing its board, unless only an ID leads to it."""

    reference: Annotated[str, Field(description="An ID, only if nothing else leads to it.")]
    kind: Literal["chart", "daily", "seed", "signed", "board"]
    game: str
    size: str
    level: Level | None
    number: int | None
    title: str | None
    setter: Annotated[str | None, Field(description="The name that signs it.")]
    date: datetime.date | None
    caption: str
    path: Annotated[str, Field(description="Its page, from the site's root.")]


class ChartLabel(TypedDict):
    reference: str
    number: int
    title: str
    grade: Level


def label(board: str, origin: str | None) -> Reference:
    """`origin` is the stored day, seed or signature that leads to the board."""
    return _charts().get(board) or (_read_origin(origin) if origin else puzzle_from(board))


def look_up(db: Connection, board: str) -> Reference | None:
    """The board's chart, day, seed or signature, if it has one."""
    if chart := _charts().get(board):
        return chart
    origin = db.scalar(_ORIGIN_OF_BOARD, {"digest": digest(board)})
    return _read_origin(origin) if origin else None


def as_printed(store: Store, asked: Sequence[Reference]) -> list[Reference]:
    """The same puzzles, with any date, title and setter, even of those given by their IDs."""

    def named(db: Connection, given: Reference) -> Reference:
        if isinstance(given, Signed):
            return signed.shown(db, given).named
        found = isinstance(given, Puzzle) and look_up(db, given.reference)
        return found if isinstance(found, Daily | Signed) else given

    with store.reading() as db:
        return [named(db, it) for it in asked]


def caption(puzzle: Reference) -> Message:
    game, size = puzzle.game.title, puzzle.size.label
    match puzzle:
        case Chart():
            return Message(
                "list-caption-chart", game=game, number=puzzle.number, title=title_of(puzzle)
            )
        case Daily(small=True):
            return Message("daily-small-caption", game=game, day=puzzle.date)
        case Daily():
            return Message("list-caption-daily", game=game, day=puzzle.date)
        case Signed() if puzzle.title:
            return Message("signed-caption", title=puzzle.title, name=puzzle.setter)
        case Deal() if puzzle.level:
            level = Message("level", level=puzzle.level)
            return Message("list-caption-size-and-level", game=game, size=size, level=level)
    return Message("list-caption-size", game=game, size=size)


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
        "setter": None,
        "date": None,
        "caption": text_of(caption(puzzle)),
        "path": path_of(reference),
    }
    match puzzle:
        case Chart(number=number, grade=grade):
            title = text_of(title_of(puzzle))
            label |= {"kind": "chart", "level": grade, "number": number, "title": title}
        case Daily():
            label |= {"kind": "daily", "level": puzzle.level, "date": puzzle.date}
        case Deal():
            label |= {"kind": "seed", "level": puzzle.level}
        case Signed(title=title, setter=setter):
            label |= {"kind": "signed", "title": title or None, "setter": setter or None}
    return label


def chart_label_if_any(puzzle: Reference) -> ChartLabel | None:
    return chart_label_of(puzzle) if isinstance(puzzle, Chart) else None


def chart_label_of(chart: Chart) -> ChartLabel:
    return ChartLabel(
        reference=chart.reference,
        number=chart.number,
        title=text_of(title_of(chart)),
        grade=chart.grade,
    )


def _read_origin(origin: str) -> Reference:
    reference, *words = origin.split("\n")
    named = read_reference(reference)
    return replace(named, title=words[0], setter=words[1]) if isinstance(named, Signed) else named


@cache
def _charts() -> dict[str, Chart]:
    return {chart.puzzle.reference: chart for game in GAMES.values() for chart in charts_of(game)}
