"""Finds the rows of a typed or pasted grid among other lines, whichever game it is.

    Sunday's puzzle       a title, and any other words above or below
    2 3                   the size: rows, then columns
    # . 2                 rows, in any of the layouts
    . . .

Each cell comes out as digits, `.` (empty), `#` (dark), `+` (a dot) or `o` (a circle).
"""

import re
from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import chain, groupby
from statistics import mode
from string import ascii_uppercase
from typing import NamedTuple

from yakazu_web.engine.board import MAX_SIDE, checked_size
from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.messages import Message
from yakazu_web.formats.layouts import ANY_SYMBOL, CELL, SYMBOLS, WORD, Split, framed, layout_of

_CELLS_ONLY = re.compile(rf"(?!\s*[0-9]+x[0-9]+#)[0-9{ANY_SYMBOL}\s,;|\"]+")
# Words in place of one cell: `not sure`, `#REF!`, `about 3`.
_PHRASE = r"(?:#[A-Z/0]{3,5}!|[^\W\d_]{2,}(?: [^\W\d_]+)*!?)"
_SLIPS = (_PHRASE, rf"{_PHRASE} [0-9]+(?![\w×])", rf"{_PHRASE} [0-9](?=.*[.#-])")
# A drawn line, and the line under a table's head. Rows of `-` with one slip in them are neither.
_BORDER = r"(?![\s|-]*[+=][\s|-]*$|[\s+]+$)[\s|:-]*[+=─━═┌├└╔╠╚][\s|:+=\u2500-\u257f-]*|`{3}\w*"
_RULE = r"(?=.*(?:--.*-[-:]|---|:-))(?=.*[|+])[\s|:+-]+"
_SIZE_LINE = re.compile(r'"?([0-9]{1,3})"?(?:[\s,;|]+|\s*[x×X]\s*)"?([0-9]{1,3})"?[\s,;|"]*')
# The height and the width on lines of their own, as Pencilbox has them, or the side of a square.
_SIZE_LINES = re.compile(r"\A\s*([0-9]{1,2}) *(\n *([0-9]{1,2}) *)?(?=\n *\S+ +\S+ +\S)")
_SIZE_IN_TITLE = re.compile(r"\b([0-9]{1,3}) ?[x×] ?([0-9]{1,3})\b")
_COUNTING = (
    [*map(str, range(MAX_SIDE + 1))],
    [*map(str, range(1, MAX_SIDE + 1))],
    [*ascii_uppercase],
)
_MOST_LINES, _LONGEST_LINE = 8 * MAX_SIDE, 32 * MAX_SIDE

bad_grid = partial(PuzzleError, "bad_grid")

Rows = dict[int, list[str]]
"""Each row's fields, by the number of its line."""


class Grid(NamedTuple):
    rows: list[list[str]]
    margins: tuple[int, ...]
    """How many lines at the top, bottom, left and right may be a sheet's padding or numbering."""
    doubts: list[tuple[str, int]]
    """The words of each line like `Sunday,,,`, and where it would be if it is a spoilt row."""
    fault: Message | None
    """The first cell that no puzzle can hold. An answer may."""


def count_rows(text: str) -> int:
    """How many lines hold only cells. A seed or a link that is wrapped over lines has none."""
    rows = list(filter(_CELLS_ONLY.fullmatch, _lines(text).values()))
    joined = "".join(rows)
    ragged_digits = joined.isdigit() and len(set(map(len, rows))) > 1
    return 0 if ragged_digits or re.fullmatch("[0-9]+x[0-9]+#[0-9]+", joined) else len(rows)


@lru_cache(maxsize=2)  # Each game asks.
def find_grid(text: str) -> Grid:
    lines = _lines(text)
    if len(lines) > _MOST_LINES or any(len(line) > _LONGEST_LINE for line in lines.values()):
        raise PuzzleError("bad_size", Message("format-grid-too-large", most=MAX_SIDE))
    plain = [line for line in lines.values() if not WORD.search(line)]
    split = layout_of(plain[1:] if plain[1:] and _SIZE_LINE.fullmatch(plain[0].strip()) else plain)
    if len(split("---")) != 3:  # An underline, unless each character is a cell.
        lines = {at: line for at, line in lines.items() if not re.match(r"\s*[-_]{3,}\s*$", line)}
    width, dotted = _width(map(split, plain)), _has_dots(map(split, plain))
    places = [at for at, line in lines.items() if _could_be_row(line, split, width, dotted)]
    if not places:
        raise bad_grid(Message("format-grid-no-rows"))
    title = _SIZE_IN_TITLE.search("\n".join(lines[at] for at in lines if at < places[0]))
    body = {at: line for at, line in lines.items() if places[0] <= at <= places[-1] and split(line)}
    rows, size = _rows_and_size(body, split, (int(title[1]), int(title[2])) if title else None)
    _check_shape(rows, size)
    fields = list(chain(*rows.values()))
    meanings = _meanings(fields)
    cells = [[meanings.get(field, field) for field in row] for row in rows.values()]
    fault = None
    if odd := next((at for at, field in enumerate(fields, 1) if field not in meanings), 0):
        (row, column), text = divmod(odd - 1, len(cells[0])), " ".join(fields[odd - 1].split())
        place = {"row": row + 1, "column": column + 1, "line": [*rows][row]}
        fault = Message("format-grid-not-a-cell", text=quoted(text), **place)
        fault = Message("format-grid-zero", **place) if CELL.fullmatch(text) else fault
    padded = not (size or dotted or split is framed)
    above, below = (split(lines.get(at, "")) for at in (min(rows) - 1, max(rows) + 1))
    beside = {0: above, len(rows): below}.items() if padded else ()
    doubts = [(row[0], at) for at, row in beside if len(row) == width and not any(row[1:])]
    return Grid(cells, (0,) * 4 if size else _margins([*rows.values()], padded), doubts, fault)


def _lines(text: str) -> dict[int, str]:
    """By number, without borders and blank lines. A line of tabs is a spreadsheet's empty row."""
    if re.fullmatch(r'\s*["“][^"“”]*["”]\s*', text):
        text = re.sub('["“”]', "", text)
    text = re.sub("[│┃║]", "|", text).replace("…", "...").replace("\ufe0f", "")
    border = re.compile(f"{_BORDER}|{_RULE}" if text.count("|") > 2 else _BORDER)
    text = _SIZE_LINES.sub(lambda at: f"Grid {at[3] or at[1]}x{at[1]}" + "\n" * bool(at[2]), text)
    return {
        number: line
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip(" ") and (len(line) > _LONGEST_LINE or not border.fullmatch(line.strip()))
    }


def _width(rows: Iterable[list[str]]) -> int:
    return mode([len(row) for row in rows] or [0])


def _has_dots(rows: Iterable[list[str]]) -> bool:
    fields = [field for row in rows for field in row]
    return "." in map(SYMBOLS.get, set(fields)) or fields.count("0") > fields.count("")


def is_spoilt_row(line: str, neighbour: str) -> bool:
    row = (split := layout_of([neighbour]))(neighbour)
    return _could_be_row(line, split, len(row), _has_dots([row]))


def _could_be_row(line: str, split: Split, width: int, dotted: bool) -> bool:
    """A row with a slip in it or words beside it counts, so that it is refused and not dropped."""
    fields = split(line)
    if not WORD.search(line):
        return bool(fields)
    for row in (fields, *(split(re.sub(slip, "!", line)) for slip in _SLIPS)):
        # A spreadsheet's title stands alone in the first column, or has blanks in place of dots.
        title = not any(row[1:]) or (dotted and "" in row)
        if len(row) == width and sum(not CELL.fullmatch(field) for field in row) == 1 and not title:
            return True
    words = sum(not CELL.fullmatch(field) for field in fields)
    if abs(len(fields) - width) <= 1 and 2 * words < len(fields) - fields.count(""):
        return len(fields) == width or any(field in SYMBOLS for field in fields)
    stretches = groupby(fields, key=lambda field: bool(CELL.fullmatch(field)))
    rows = (list(stretch) for are_cells, stretch in stretches if are_cells)
    return _has_dots(row for row in rows if len(row) == width)


def _rows_and_size(
    body: dict[int, str], split: Split, size: tuple[int, int] | None
) -> tuple[Rows, tuple[int, int] | None]:
    """A first line of two numbers is the size, unless it could as well be a row."""
    if size == (1, len(body)):
        split = str.split
    rows = {at: split(line) for at, line in body.items()}
    if not (size and _fits(size, rows)) and (inside := _within_numbering(rows)):
        return inside, size or (len(inside), _width(inside.values()))
    first = next((at for at in rows if any(rows[at])), min(rows))
    stated = _SIZE_LINE.fullmatch(body[first].strip())
    if stated and first < max(rows) and not (size and _fits(size, rows)):
        rest = _without_margins({at: row for at, row in rows.items() if at > first})
        sides, width = (int(stated[1]), int(stated[2])), _width(rest.values())
        if len(rows[first]) != width or (_has_dots(rest.values()) and "" in rows[first]):
            rows, size = rest, sides
        elif sides == (len(rest), width):
            line, whole = quoted(" ".join(stated[0].split())), f"{width}x{len(rest) + 1}"
            raise bad_grid(Message("format-grid-size-or-row", text=line, size=whole))
    return _without_margins(rows, keep_columns=split is framed), size


def _within_numbering(rows: Rows) -> Rows:
    """The rest of a grid whose rows and columns are both numbered or lettered. Else nothing."""
    (_, head), *rest = [(at, row) for at, row in rows.items() if any(row)] or [(0, [""])]
    end = len(labels := [field for field in head if field]) + 1
    if not (_counts(labels) and _counts([row[0] for _, row in rest])):
        return {}
    is_corner_free = not head[0] or len(head) < len(rest[0][1])
    return (
        {at: row[1:end] for at, row in rest}
        if is_corner_free and not any(any(row[end:]) for _, row in rest)
        else {}
    )


def is_solid(rows: list[list[str]]) -> bool:
    """Whether no cell is written as a blank, so that every blank lies outside the grid."""
    shapes = {"".join("x" if field else " " for field in row).rstrip() for row in rows if any(row)}
    full = len(shapes) == 1 and re.fullmatch(" *xxx+", min(shapes)) and sum(map(any, rows)) > 2
    return bool(full or _has_dots(rows) or _within_numbering(dict(enumerate(rows))))


def _without_margins(rows: Rows, keep_columns: bool = False) -> Rows:
    if not is_solid([*rows.values()]):
        return rows
    used = [at for row in rows.values() for at, field in enumerate(row) if field]
    columns = slice(None) if keep_columns else slice(min(used), max(used) + 1)
    inside = {line: row[columns] for line, row in rows.items() if any(row)}
    blanks = [line for line, row in inside.items() if "" in row]
    if blanks and inside != rows and not keep_columns:
        raise bad_grid(Message("format-grid-blank-among-dots", line=blanks[0]))
    return rows if blanks else inside


def _counts(fields: list[str]) -> bool:
    labels = [field.removesuffix(".0") for field in fields]
    return len(labels) > 2 and any(labels == series[: len(labels)] for series in _COUNTING)


def _margins(rows: list[list[str]], padded: bool) -> tuple[int, ...]:
    columns = [list(column) for column in zip(*rows, strict=True)]
    sides = (rows, rows[::-1], columns, columns[::-1])
    blank = (next((at for at, line in enumerate(side) if any(line)), 0) for side in sides)
    return tuple(n * padded or _counts(side[0]) for n, side in zip(blank, sides, strict=True))


def _fits(size: tuple[int, int], rows: Rows) -> bool:
    """Either way round: the rows themselves show which side is which."""
    return sorted(size) == sorted((len(rows), _width(rows.values())))


def _check_shape(rows: Rows, size: tuple[int, int] | None) -> None:
    width, height, lines = _width(rows.values()), len(rows), list(rows)
    for row, line in enumerate(lines, 1):
        if (count := len(rows[line])) != width:
            raise bad_grid(Message("format-grid-row", row=row, line=line, count=count, width=width))
    checked_size(width, height)
    if size and not _fits(size, rows):
        stated = {"first": size[0], "second": size[1]}
        raise bad_grid(Message("format-grid-wrong-size", rows=height, width=width, **stated))


def _meanings(fields: list[str]) -> dict[str, str]:
    """`0` is empty if nothing else is. `-1` is dark, unless it outnumbers the empty cells."""
    cells = filter(CELL.fullmatch, set(fields))
    meanings = {f: SYMBOLS.get(f or ".") or str(int(float(f.replace("−", "-")))) for f in cells}
    meant = [*map(meanings.get, fields)]
    minus = "." if meant.count("-1") > meant.count(".") + meant.count("0") else "#"
    special = {"-1": minus, "0": "" if "." in meant or minus == "." else "."}
    return {field: cell for field, m in meanings.items() if (cell := special.get(m, m))}
