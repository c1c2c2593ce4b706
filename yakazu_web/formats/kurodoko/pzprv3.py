"""The file that puzz.link saves. `/` may stand for the line ends.

pzprv3
kurodoko
2            the height
3            the width
. 3 .        clues; - is a circle without a number
- . .
# . +        marks, if any: # shaded, + dotted
. . .
"""

import re
from collections.abc import Mapping
from typing import TypeVar

from yakazu_web.engine.board import MAX_SIDE, Entries, Size, checked_size
from yakazu_web.engine.errors import PuzzleError, counted, quoted
from yakazu_web.engine.kurodoko.board import DOT, EMPTY, SHADED
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.formats.dialect import other_genre
from yakazu_web.formats.kurodoko.cells import CIRCLE, NAMES, position_of
from yakazu_web.formats.position import Position

T = TypeVar("T")

_HEADER = re.compile(r"^[ \t\"'`]*pzprv3(?:\.[0-9])?[ \t]*(?:$|/)", re.IGNORECASE | re.MULTILINE)
# What may follow the rows: the editor's notes and history, or the end of a quotation.
_END = re.compile(r"(?:info|history):|[\"'`]")
_CLUES = {".": None, "-": CIRCLE} | {str(clue): clue for clue in range(1, 10 * MAX_SIDE)}
_MARKS = {".": EMPTY, "#": SHADED, "+": DOT}


def read_file(text: str) -> Position | None:
    header = _HEADER.search(text)
    if not header:
        return None
    body = _END.split(text[header.end() :], maxsplit=1)[0]
    lines = [line.strip() for line in re.split("[\n/]", body) if line.strip()]
    if lines and lines[0].lower() not in NAMES:
        raise other_genre(lines[0])
    if len(lines) < 3 or not all(re.fullmatch("[0-9]{1,6}", line) for line in lines[1:3]):
        raise _bad("should begin with four lines: pzprv3, kurodoko, the height and the width")
    size = checked_size(int(lines[2]), int(lines[1]))
    rows = lines[3:]
    if len(rows) not in (size.height, 2 * size.height):
        raise _bad(
            f"has {counted(len(rows), 'row')}. "
            f"A board {size.height} high needs {size.height}, or {2 * size.height} with marks"
        )
    clues = _read_rows(rows[: size.height], size, _CLUES, "clues")
    return position_of(size, clues, _read_rows(rows[size.height :], size, _MARKS, "marks"))


def _read_rows(rows: list[str], size: Size, meanings: Mapping[str, T], part: str) -> list[T]:
    values = []
    for number, row in enumerate(rows, 1):
        fields = row.split()
        if len(fields) != size.width:
            cells = counted(len(fields), "cell")
            raise _bad(f"has {cells} in row {number} of its {part}, but is {size.width} wide")
        for column, field in enumerate(fields, 1):
            if field not in meanings:
                raise _bad(
                    f"cannot hold {quoted(field)} at row {number}, column {column} of its {part}"
                )
            values.append(meanings[field])
    return values


def write_file(puzzle: Puzzle, entries: Entries) -> str:
    board = puzzle.board
    fields = [*_spelt(board.givens, _CLUES), *_spelt(entries, _MARKS)]
    rows = (fields[at : at + board.width] for at in range(0, len(fields), board.width))
    header = f"pzprv3\nkurodoko\n{board.height}\n{board.width}\n"
    return header + "".join(f"{' '.join(row)} \n" for row in rows)


def _spelt(values: tuple[T, ...], meanings: Mapping[str, T]) -> list[str]:
    spellings = {value: field for field, value in meanings.items()}
    return [spellings[value] for value in values]


def _bad(fault: str) -> PuzzleError:
    return PuzzleError("bad_file", f"The pzprv3 file {fault}.")
