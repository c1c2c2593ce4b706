"""Reads the names in a pasted list or spreadsheet, and says what it left out. Pure.

A row of a table is one name, made of its cells: `Ada⇥Lovelace⇥7B⇥ada@example.org` is Ada Lovelace.
"""

import csv
import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of
from yakazu_web.records.clubs.rules import MAX_MEMBERS, name_repeated, read_listed_name
from yakazu_web.records.errors import RecordError

_COMMAS = re.compile("[,\uff0c\u3001]")
_BULLET = re.compile(r"^(?:\d+[.):]?\s+|\d+[.):]|[-*\u2022\u30fb]\s*)(?=\S)")
_ADDRESS = re.compile(r"<[^\s<>@]+@[^\s<>@]+>")
_NAME_HEADING = re.compile(
    r"(?:(?:first|last|given|family|full|pupil|student|sur|fore|nick)[ _]?)?names?"
    r"|pupils?|students?|members?|(?:vor|nach|familien)?namen?|schüler(?:in)?"
    r"|nombres?|apellidos?|alumn[oa]s?|(?:pré)?noms?|nom de famille|élèves?|氏名|名前|姓|名|生徒",
    flags=re.IGNORECASE,
)
_SEXES = {*"mfwdx男女", "male", "female"}
_MOST_CELLS_IN_A_NAME = 2
_MOST_ROWS_ABOVE_HEADINGS = 3
_MOST_ROWS, _MOST_COLUMNS = 1000, 100
_LEAST_ROWS_FOR_A_LABEL = 4

_Column = Sequence[str]


class PastedName(TypedDict):
    name: str
    problem: Annotated[str | None, Field(description="Why it cannot be used as it is.")]


class Pasted(TypedDict):
    names: list[PastedName]
    left_out: Annotated[
        list[str], Field(description="Headings, and the first cell of each column not used.")
    ]


def read(text: str) -> Pasted:
    rows = _rows(text)
    if len(rows) > _MOST_ROWS or max(map(len, rows), default=0) > _MOST_COLUMNS:
        raise RecordError("too_many_names", Message("group-full", kind="club", most=MAX_MEMBERS))
    first = _first_row_of_names(rows)
    left_out = [cell for row in rows[:first] for cell in row if cell]
    headings, rows = rows[first - 1] if first else [], rows[first:]
    columns: list[_Column] = list(zip_longest(*rows, fillvalue=""))
    headed = [it for it, cell in enumerate(headings[: len(columns)]) if _is_name_heading(cell)]
    possible = headed or [number for number, column in enumerate(columns) if any(column)]
    used = [number for number in possible if _holds_names(columns[number])]
    # Pupils may go by numbers, or share a surname.
    used = used or possible[:1]
    for number, column in enumerate(columns):
        if number not in used:
            left_out += [cell for cell in column if cell][:1]
    names = []
    for row in rows:
        name = " ".join(cell for number, cell in enumerate(row) if cell and number in used)
        if name:
            names.append(name)
        else:
            left_out.append(" ".join(filter(None, row)))
    return {"names": _checked(names), "left_out": left_out}


def _rows(text: str) -> list[list[str]]:
    lines = [line for line in text.removeprefix("\ufeff").splitlines() if line.strip()]
    delimiter = next((it for it in "\t;" if it in text), ",")
    if delimiter == ",":
        lines = [_COMMAS.sub(",", line) for line in lines]
    # A line at a time, so that a stray quotation mark cannot swallow the next name.
    cells = (next(csv.reader([it], delimiter=delimiter, skipinitialspace=True)) for it in lines)
    rows = [row for row in ([_cleaned(cell) for cell in row] for row in cells) if any(row)]
    if _ADDRESS.search(text) or _is_list(rows, delimiter):
        return [[cell] for row in rows for cell in row if cell]
    return rows


def _first_row_of_names(rows: list[list[str]]) -> int:
    """It follows the headings, if there are any. A title may stand above those."""
    top = enumerate(rows[: _MOST_ROWS_ABOVE_HEADINGS + 1], 1)
    return next((number for number, row in top if any(map(_is_name_heading, row))), 0)


def _is_list(rows: list[list[str]], delimiter: str) -> bool:
    """Whether the delimiter stands between names, as in a sentence, and not between columns."""
    if _first_row_of_names(rows):
        return False
    wordy = [sum(_holds_names([cell]) for cell in row) for row in rows]
    if len(rows) == 1:
        return wordy[0] in (0, sum(map(bool, rows[0])))
    return delimiter != "\t" and max(wordy, default=0) > _MOST_CELLS_IN_A_NAME


def _cleaned(cell: str) -> str:
    return _BULLET.sub("", " ".join(_ADDRESS.sub("", cell).split()))


def _is_name_heading(cell: str) -> bool:
    return bool(_NAME_HEADING.fullmatch(cell.rstrip(": ")))


def _holds_names(column: _Column) -> bool:
    """Not numbers, dates, classes, addresses or sexes, or one word all the way down."""
    cells = [cell for cell in column if cell]
    wordy = sum(any(map(str.isalpha, it)) and not re.search(r"[\d@]", it) for it in cells)
    is_label = len(cells) >= _LEAST_ROWS_FOR_A_LABEL and len(set(cells)) == 1
    is_sex = len(cells) > 1 and {it.casefold() for it in cells} <= _SEXES
    return 2 * wordy > len(cells) and not (is_label or is_sex)


def _checked(names: Sequence[str]) -> list[PastedName]:
    seen: set[str] = set()

    def problem_with(typed: str) -> str | None:
        try:
            name = read_listed_name(typed)
        except RecordError as error:
            return text_of(error.sentence)
        if name.key in seen:
            return text_of(name_repeated(name).sentence)
        seen.add(name.key)
        return None

    return [{"name": name, "problem": problem_with(name)} for name in names]
