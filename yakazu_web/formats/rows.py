"""Finds the rows and cells of a typed or pasted grid, whichever game it is.

    Sunday's puzzle       a title, and any other words above or below
    2 3                   the size: rows, then columns
    # . 2                 cells split by spaces, tabs, commas, semicolons or |,
    . . .                 or one character each

Each cell comes out as digits, `.` (empty), `#` (dark) or `o` (a circle).
"""

import csv
import re
from collections import Counter
from collections.abc import Callable
from itertools import groupby, pairwise
from typing import NamedTuple

from yakazu_web.engine.board import MAX_SIDE, checked_size
from yakazu_web.engine.errors import PuzzleError, counted, quoted

_SYMBOLS = {
    **dict.fromkeys(".-_–−—·・□⬜", "."),
    **dict.fromkeys("#xX×■█⬛", "#"),
    **dict.fromkeys("oO○◯?", "o"),
}
_ANY_SYMBOL = re.escape("".join(_SYMBOLS))
_CELL = re.compile(rf"[0-9]{{1,3}}(?:\.0)?|[{_ANY_SYMBOL}]?")
_CELLS_ONLY = re.compile(rf"(?!\s*[0-9]+x[0-9]+#)[0-9{_ANY_SYMBOL}\s,;|\"]+")
_WORD = re.compile(r"[^\W\d_xXoO][^\W\d_]|[^\W\d_][^\W\d_xXoO]")
_BORDER = re.compile(
    r"[\s|:-]*[+=─━═┌├└╔╠╚][\s|:+=\u2500-\u257f-]*"  # a drawn line
    r"|(?=.*--)(?=.*\|)[\s|:-]+"  # the line under a Markdown table's first row
    r"|`{3}\w*"
)
_SIZE_LINE = re.compile(r'"?([0-9]{1,3})"?(?:[\s,;|]+|\s*[x×X]\s*)"?([0-9]{1,3})"?[\s,;|"]*')
_SIZE_IN_TITLE = re.compile(r"\b([0-9]{1,3}) ?[x×] ?([0-9]{1,3})\b")
_MOST_LINES = 8 * MAX_SIDE
_LONGEST_LINE = 32 * MAX_SIDE

Split = Callable[[str], list[str]]
Rows = dict[int, list[str]]
"""Each row's fields, by the number of its line."""


class _Line(NamedTuple):
    number: int
    text: str


class Grid(NamedTuple):
    rows: list[list[str]]
    margins: tuple[int, ...]
    """How many blank lines at the top, bottom, left and right may be a spreadsheet's padding."""


def looks_like_grid(text: str, least: int = 2) -> bool:
    """Whether enough lines hold nothing but cells. A wrapped seed or link can look like that."""
    rows = [line.text for line in _lines(text) if _CELLS_ONLY.fullmatch(line.text)]
    cells = "".join(rows)
    if len(rows) < least or re.fullmatch("[0-9]+x[0-9]+#[0-9]+", cells):
        return False
    return len(set(map(len, rows))) == 1 or not cells.isdigit()


def find_grid(text: str) -> Grid:
    lines = _lines(text)
    if len(lines) > _MOST_LINES or any(len(line.text) > _LONGEST_LINE for line in lines):
        raise PuzzleError("bad_size", f"A grid has up to {MAX_SIDE} rows and columns.")
    plain = [line for line in lines if not _WORD.search(line.text)]
    split = _best_split([line.text for line in plain])
    if split is not _characters:
        lines = [line for line in lines if not re.fullmatch(r"\s*[-_]{3,}\s*", line.text)]
    width = _usual([len(split(line.text)) for line in plain])
    places = [at for at, line in enumerate(lines) if _is_row(line.text, split, width)]
    if not places:
        raise _bad("There are no rows in this grid.")
    title = "\n".join(line.text for line in lines[: places[0]])
    body = [line for line in lines[places[0] : places[-1] + 1] if split(line.text)]
    return _read_body(body, split, _SIZE_IN_TITLE.search(title))


def _lines(text: str) -> list[_Line]:
    """Without borders and blank lines. A line of tabs is a spreadsheet's empty row."""
    if re.fullmatch(r'\s*["“][^"“”]*["”]\s*', text):
        text = re.sub('["“”]', "", text)
    text = re.sub("[│┃║]", "|", text).replace("…", "...").replace("\ufe0f", "")
    return [
        _Line(number, line)
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip(" ") and not _is_border(line.strip())
    ]


def _is_border(line: str) -> bool:
    return len(line) <= _LONGEST_LINE and bool(_BORDER.fullmatch(line))


def _characters(line: str) -> list[str]:
    return list(line.strip())


def _fields(separator: str) -> Split:
    def split(line: str) -> list[str]:
        fields = next(csv.reader([line.replace("\0", "?!")], delimiter=separator), [])
        return [field.strip().strip('"') for field in fields]

    return split


def _between_bars(line: str) -> list[str]:
    """In a ruled table, a symbol may be repeated to fill its cell."""
    return [re.sub(r"^([#.])\1+$", r"\1", field) for field in _fields("|")(line.strip())[1:-1]]


def _best_split(lines: list[str]) -> Split:
    """The way of splitting under which the most lines are rows of cells."""
    if len(lines) > 1 and _SIZE_LINE.fullmatch(lines[0].strip()):
        lines = lines[1:]
    framed = all(re.fullmatch(r"\|.*\|", line.strip()) for line in lines)
    splits = [
        _between_bars if separator == "|" and framed else _fields(separator)
        for separator in "|;,\t"
        if any(separator in line for line in lines)
    ]
    if any(len(line.split()) > 1 for line in lines):
        splits.append(str.split)

    def rows_under(split: Split) -> int:
        return sum(len(row) > 0 and all(map(_CELL.fullmatch, row)) for row in map(split, lines))

    def most_have_one_word() -> bool:
        return 2 * sum(len(re.split(r"[\s,;|]+", line.strip())) == 1 for line in lines) > len(lines)

    best = max(splits, key=rows_under, default=_characters)
    return _characters if 2 * rows_under(best) < len(lines) and most_have_one_word() else best


def _usual(lengths: list[int]) -> int:
    return Counter(lengths).most_common(1)[0][0] if lengths else 0


def _is_row(line: str, split: Split, width: int) -> bool:
    """A row with a slip in it or words beside it is a row: it must not be dropped as a title."""
    if not _WORD.search(line):
        return bool(split(line))
    fields = split(line)
    filled = [field for field in fields if field]
    cells = sum(bool(_CELL.fullmatch(field)) for field in filled)
    if abs(len(fields) - width) <= 1 and 2 * cells > len(filled):
        return len(fields) == width or any(field in _SYMBOLS for field in fields)
    stretches = groupby(fields, key=lambda field: bool(_CELL.fullmatch(field)))
    return any(
        len(row) == width and _has_dots({0: row})
        for row in (list(stretch) for are_cells, stretch in stretches if are_cells)
    )


def _read_body(body: list[_Line], split: Split, titled: re.Match[str] | None) -> Grid:
    sides = (int(titled[1]), int(titled[2])) if titled else None
    if sides == (1, len(body)):
        split = str.split
    rows = {line.number: split(line.text) for line in body}
    first = next((line for line in body if any(rows[line.number])), body[0])
    stated = _SIZE_LINE.fullmatch(first.text.strip())
    rest = {number: row for number, row in rows.items() if number > first.number}
    if stated and rest and not (sides and _fits(sides, rows)):
        rest = _without_margins(rest)
        if _is_size_line(stated, rows[first.number], rest):
            sides, rows = (int(stated[1]), int(stated[2])), rest
    rows = _without_margins(rows, framed=split is _between_bars)
    _check_shape(rows, sides)
    cells = [
        [_cell(field, row, column, number) for column, field in enumerate(fields, 1)]
        for row, (number, fields) in enumerate(rows.items(), 1)
    ]
    edged = sides or split is _between_bars
    return Grid(cells, (0, 0, 0, 0) if edged else _margins(list(rows.values())))


def _margins(rows: list[list[str]]) -> tuple[int, ...]:
    columns = [list(column) for column in zip(*rows, strict=True)]
    return tuple(
        next((at for at, line in enumerate(lines) if any(line)), 0)
        for lines in (rows, rows[::-1], columns, columns[::-1])
    )


def _without_margins(rows: Rows, framed: bool = False) -> Rows:
    """Where empty cells are written as dots, blank rows and outer columns are not the grid's."""
    if not _has_dots(rows):
        return rows
    filled = {number: row for number, row in rows.items() if any(row)}
    used = [at for row in filled.values() for at, field in enumerate(row) if field]
    columns = slice(None) if framed else slice(min(used), max(used) + 1)
    inside = {number: row[columns] for number, row in filled.items()}
    blanks = [number for number, row in inside.items() if "" in row]
    if blanks and inside != rows and not framed:
        raise _bad(
            f"Line {blanks[0]} has a blank cell where others have dots, so the edge of the grid "
            "is unclear. Put a dot in every empty cell."
        )
    return rows if blanks else inside


def _has_dots(rows: Rows) -> bool:
    return any(_SYMBOLS.get(field) == "." for row in rows.values() for field in row)


def _is_size_line(stated: re.Match[str], row: list[str], rest: Rows) -> bool:
    if len(row) != _usual(list(map(len, rest.values()))) or (_has_dots(rest) and "" in row):
        return True
    if (int(stated[1]), int(stated[2])) != (len(rest), len(row)):
        return False
    raise _bad(
        f"The line {quoted(stated[0])} could be the size or the first row. If it is the size, "
        f"remove it; if it is a row, put the line “Grid {len(row)}x{len(rest) + 1}” above it."
    )


def _fits(sides: tuple[int, int], rows: Rows) -> bool:
    """Either way round: the rows themselves leave no doubt which side is which."""
    return sorted(sides) == sorted((len(rows), _usual(list(map(len, rows.values())))))


def _check_shape(rows: Rows, sides: tuple[int, int] | None) -> None:
    width = _usual(list(map(len, rows.values())))
    for row, (number, fields) in enumerate(rows.items(), 1):
        if len(fields) != width:
            raise _bad(
                f"Row {row} (line {number}) has {counted(len(fields), 'cell')}, "
                f"but the grid is {width} wide."
            )
    checked_size(width, len(rows))
    if sides and not _fits(sides, rows):
        raise _bad(
            f"The size above the grid is {sides[0]} by {sides[1]}, "
            f"but it has {counted(len(rows), 'row')} of {counted(width, 'cell')}."
        )
    if not sides:
        _check_single(list(rows), width)


def _check_single(numbers: list[int], width: int) -> None:
    """Two grids with a gap between them must not be read as one tall one."""
    gaps = [at for at, (one, next_one) in enumerate(pairwise(numbers), 1) if next_one > one + 1]
    heights = {end - start for start, end in pairwise([0, *gaps, len(numbers)])}
    if gaps and min(heights) >= max(3, 0.6 * width):
        raise _bad(
            f"A second grid seems to begin on line {numbers[gaps[0]]}. "
            "Open one at a time, or close the gap."
        )


def _cell(field: str, row: int, column: int, line: int) -> str:
    place = f"Row {row}, column {column} (line {line})"
    if not _CELL.fullmatch(field):
        raise _bad(f"{place} holds {quoted(field)}. Write a number, . for empty or # for a wall.")
    if not field or field in _SYMBOLS:
        return _SYMBOLS.get(field, ".")
    if number := int(field.removesuffix(".0")):
        return str(number)
    raise _bad(f"{place} holds 0, which is unclear. Write . for empty or # for a wall.")


def _bad(message: str) -> PuzzleError:
    return PuzzleError("bad_grid", message)
