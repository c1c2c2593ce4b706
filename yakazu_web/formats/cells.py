"""Splits the rows of one typed grid into cells, whichever game it is.

    2 3                   the size: rows, then columns
    # . 2                 rows, in any of the layouts
    . . .

Each cell comes out as digits, `.` (empty), `#` (dark), `+` (a dot) or `o` (a circle).
"""

import re
from functools import partial
from itertools import chain
from statistics import mode
from string import ascii_uppercase
from typing import NamedTuple

from yakazu_web.engine.board import MAX_SIDE, checked_size
from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.messages import Message
from yakazu_web.formats.blocks import Block, Cells
from yakazu_web.formats.layouts import CELL, LONGEST_LINE, SYMBOLS, WORD, Split, framed, layout_of
from yakazu_web.formats.rows import has_dots

# A drawn line, and the line under a table's head. Rows of `-` with one slip in them are neither.
_BORDER = r"(?![\s|-]*[+=][\s|-]*$|[\s+]+$)[\s|:-]*[+=─━═┌├└╔╠╚][\s|:+=\u2500-\u257f-]*|`{3}\w*"
_RULE = r"(?=.*(?:--.*-[-:]|---|:-))(?=.*[|+])[\s|:+-]+"
_SIZE_LINE = re.compile(r'"?([0-9]{1,3})"?(?:[\s,;|]+|\s*[x×X]\s*)"?([0-9]{1,3})"?[\s,;|"]*')
# The height and the width on lines of their own, as Pencilbox has them, or the side of a square.
_SIZE_LINES = re.compile(r"\s*([0-9]{1,2}) *(?:\n *([0-9]{1,2}) *)?(?=\n *\S+ +\S+ +\S)")
_SIZE_IN_TITLE = re.compile(r"\b([0-9]{1,3}) ?[x×] ?([0-9]{1,3})\b")
_COUNTING = (range(MAX_SIDE + 1), range(1, MAX_SIDE + 1), ascii_uppercase)

bad_grid = partial(PuzzleError, "bad_grid")

Rows = dict[int, list[str]]
"""Each row's fields, by its line within the block, from 0."""
Stated = tuple[int, int] | None


class Grid(NamedTuple):
    rows: Cells
    fault: Message | None
    """The first row or cell that no puzzle can hold. An answer may."""
    is_sized: bool
    is_sheet: bool
    """Whether its empty cells are blank, and so look like what lies around it."""
    doubts: list[tuple[str, int]]
    """The words of each line like `Sunday,,,`, and where it would be if it is a spoilt row."""


def find_grid(block: Block) -> Grid:
    lines, size = _lines_and_size(block)
    plain = [line for line in lines.values() if not WORD.search(line)]
    split = layout_of(plain[1:] if plain[1:] and _SIZE_LINE.fullmatch(plain[0].strip()) else plain)
    whole, size = _rows_and_size(lines, split, size)
    inside = _inside(whole, keep_columns=split is framed)
    blanks = [at for at, row in inside.items() if "" in row]
    rows = whole if blanks and split is framed else inside
    width = checked_size(*_sides(rows)[::-1]).width
    meanings = _meanings(list(chain(*rows.values())))
    fault = _fault_in(rows, size, meanings, block.rows)
    if blanks and rows != whole:
        fault = Message("format-grid-blank-among-dots", line=block.rows[blanks[0]])
    is_sheet = not (size or has_dots(whole.values()) or split is framed)
    beside = {0: block.above.rpartition("\n")[2], len(rows): block.below.partition("\n")[0]}
    near = ((at, split(line[:LONGEST_LINE])) for at, line in beside.items() if is_sheet and line)
    doubts = [(row[0], at) for at, row in near if len(row) == width and not any(row[1:])]
    cells = [[meanings.get(field, field) for field in row] for row in rows.values()]
    return Grid(cells, fault, bool(size), is_sheet, doubts)


def _lines_and_size(block: Block) -> tuple[dict[int, str], Stated]:
    """Without borders and blank lines. A line of tabs is a spreadsheet's empty row."""
    text = block.text.replace("…", "...").replace("\ufe0f", "")
    if text.count("\n") > 8 * MAX_SIDE or max(map(len, text.split("\n"))) > LONGEST_LINE:
        raise PuzzleError("bad_size", Message("format-grid-too-large", most=MAX_SIDE))
    if re.fullmatch(r'\s*["“][^"“”]*["”]\s*', text):
        text = re.sub('["“”]', "", text)
    size = _SIZE_LINES.match(text)
    skipped = size[0].count("\n") + 1 if size else 0
    border = re.compile(f"{_BORDER}|{_RULE}" if text.count("|") > 2 else _BORDER)
    numbered = list(enumerate(text.split("\n")))[skipped:]
    lines = {at: line for at, line in numbered if line.strip(" ")}
    if not (lines := {at: it for at, it in lines.items() if not border.fullmatch(it.strip())}):
        raise bad_grid(Message("format-grid-no-rows"))
    size = size or _SIZE_IN_TITLE.search(block.above)
    return lines, (int(size[1]), int(size[2] or size[1])) if size else None


def _rows_and_size(lines: dict[int, str], split: Split, size: Stated) -> tuple[Rows, Stated]:
    """A first line of two numbers is the size, unless it could as well be a row."""
    split = str.split if size == (1, len(lines)) else split
    rows = {at: split(line) for at, line in lines.items()}
    if size and _fits(size, rows):
        return rows, size
    if inside := _within_numbering(rows):
        return inside, size or _sides(inside)
    first = next((at for at in rows if any(rows[at])), min(rows))
    if (stated := _SIZE_LINE.fullmatch(lines[first].strip())) and first < max(rows):
        rest = {at: row for at, row in rows.items() if at > first}
        sides, height, width = (int(stated[1]), int(stated[2])), *_sides(_inside(rest))
        if len(rows[first]) != width or (has_dots(rest.values()) and "" in rows[first]):
            return rest, sides
        if sides == (height, width):
            line, whole = quoted(" ".join(stated[0].split())), f"{width}x{height + 1}"
            raise bad_grid(Message("format-grid-size-or-row", text=line, size=whole))
    return rows, size


def _within_numbering(rows: Rows) -> Rows:
    """The rest of a grid whose rows and columns are both numbered or lettered. Else nothing."""
    left = min(_used_columns(rows), default=0)
    (_, head), *rest = [(at, row[left:]) for at, row in rows.items() if any(row)] or [(0, [""])]
    end = len(labels := [field for field in head if field]) + 1
    if not (counts_up(labels) and counts_up([row[0] for _, row in rest])):
        return {}
    is_corner_free = not head[0] or len(head) < len(rest[0][1])
    if not is_corner_free or any(any(row[end:]) for _, row in rest):
        return {}
    return {at: row[1:end] for at, row in rest}


def counts_up(fields: list[str]) -> bool:
    labels = [field.removesuffix(".0") for field in fields]
    return len(labels) > 2 and any(labels == [*map(str, it[: len(labels)])] for it in _COUNTING)


def is_solid(rows: Cells) -> bool:
    """Whether no cell is written as a blank, so that every blank lies outside the grid."""
    shapes = {"".join("x" if field else " " for field in row).rstrip() for row in rows if any(row)}
    full = len(shapes) == 1 and re.fullmatch(" *xxx+", min(shapes)) and sum(map(any, rows)) > 2
    return bool(full or has_dots(rows) or _within_numbering(dict(enumerate(rows))))


def _inside(rows: Rows, keep_columns: bool = False) -> Rows:
    """Without the blanks around a solid grid."""
    if not is_solid([*rows.values()]):
        return rows
    used = _used_columns(rows)
    columns = slice(None) if keep_columns else slice(min(used), max(used) + 1)
    return {line: row[columns] for line, row in rows.items() if any(row)}


def _used_columns(rows: Rows) -> set[int]:
    return {at for row in rows.values() for at, field in enumerate(row) if field}


def _sides(rows: Rows) -> tuple[int, int]:
    return len(rows), mode(map(len, rows.values()))


def _fits(size: tuple[int, int], rows: Rows) -> bool:
    """Either way round: the rows themselves show which side is which."""
    return sorted(size) == sorted(_sides(rows))


def _fault_in(rows: Rows, size: Stated, known: dict[str, str], lines: list[int]) -> Message | None:
    height, width = _sides(rows)
    places = [(row, lines[at], rows[at]) for row, at in enumerate(rows, 1)]
    for row, line, fields in places:
        if len(fields) != width:
            return Message("format-grid-row", row=row, line=line, count=len(fields), width=width)
    if size and not _fits(size, rows):
        stated = {"first": size[0], "second": size[1]}
        return Message("format-grid-wrong-size", rows=height, width=width, **stated)
    for row, line, fields in places:
        for column, field in enumerate(fields, 1):
            if field not in known:
                place = {"row": row, "column": column, "line": line}
                text = " ".join(field.split())
                odd = Message("format-grid-not-a-cell", text=quoted(text), **place)
                return Message("format-grid-zero", **place) if CELL.fullmatch(field) else odd
    return None


def _meanings(fields: list[str]) -> dict[str, str]:
    """`0` is empty if nothing else is. `-1` is dark, unless it outnumbers the empty cells."""
    cells = filter(CELL.fullmatch, set(fields))
    meanings = {f: SYMBOLS.get(f or ".") or str(int(float(f.replace("−", "-")))) for f in cells}
    meant = [*map(meanings.get, fields)]
    minus = "." if meant.count("-1") > meant.count(".") + meant.count("0") else "#"
    special = {"-1": minus, "0": "" if "." in meant or minus == "." else "."}
    return {field: cell for field, m in meanings.items() if (cell := special.get(m, m))}
