"""Tells the rows of typed grids from the lines around them: titles, headings and links."""

import re
from collections.abc import Iterable
from itertools import groupby

from yakazu_web.formats.layouts import CELL, LINK, LONGEST_LINE, SYMBOLS, WORD, layout_of

BLANK_ROW = re.compile(r'[\s,;"]*')
_ROW = re.compile(r"(?:\W|[0-9_xXoO]|\b\w\b)++")
_LABEL = r"#[0-9]+|[0-9]+[.):]|\([0-9]+\)|[^\W\da-z_XO][0-9]+[^\W\d_]?"
_HEADING = re.compile(rf"\s*({_LABEL}|[-=*_~`]{{3,}})[\s,;]*")
_NUMBER = re.compile(r"([0-9]{1,4})[ \t,;]*")
# Words in place of one cell: `not sure`, `#REF!`, `about 3`.
_PHRASE = r"(?:#[A-Z/0]{3,5}!|[^\W\d_]{2,}(?: [^\W\d_]+)*!?)"
_SLIPS = (_PHRASE, rf"{_PHRASE} [0-9]+(?![\w×])", rf"{_PHRASE} [0-9](?=.*[.#-])")


def kinds_of(text: str) -> str:
    """For each line: a space if it is blank, `r` for a row, `w` for words, else `h`, a heading."""
    # A sheet may begin in a later column, and its titles with it. One such title may be a slip.
    margin = min(re.findall(r"(?m)^([,;\t]*+).", text), key=len, default="")
    if margin and len(re.findall(rf"(?m)^{margin}(?:[^,;\t\n]{{3}}|{_LABEL})", text)) > 1:
        text = re.sub(f"(?m)^{margin}", "", text)
    lines = text.split("\n")
    kinds = [_kind(lines, at) for at in range(len(lines))]
    # Bare numbers are headings if they count up.
    parted = (at for at in range(len(lines)) if not at or BLANK_ROW.fullmatch(lines[at - 1]))
    numbers = {at: int(found[1]) for at in parted if (found := _NUMBER.fullmatch(lines[at]))}
    if len(numbers) > 1 and len({n - at for at, n in enumerate(numbers.values())}) == 1:
        kinds = ["h" if at in numbers else kind for at, kind in enumerate(kinds)]
    # In a sheet, a lone `(3)` is more likely a spoilt cell than the only heading.
    marks = [at for at, line in enumerate(lines) if _HEADING.fullmatch(line) or LINK.search(line)]
    if len(marks) == 1 and re.fullmatch(r"\W*[2-9][.):]?[,;\t]+", lines[marks[0]]):
        kinds[marks[0]] = "r"
    return "".join(kinds)


def _kind(lines: list[str], at: int) -> str:
    if not (line := lines[at]).strip(" "):
        return " "
    if LINK.search(line):
        return "h"
    heading = _HEADING.fullmatch(line)
    if not heading and _ROW.fullmatch(line) and not WORD.search(line):
        return "r"
    near = lines[max(at - 1, 0) : at] + lines[at + 1 : at + 2]
    rows = [each for each in near if _ROW.fullmatch(each) and each.strip(" ")]
    if heading:  # `1.` and `---` are also rows, where each character is a cell.
        compact = [row.strip() for row in rows if re.fullmatch(r" *[^\s,;|]+ *", row)]
        fits = (abs(len(row) - len(heading[1])) < 2 or {*heading[1]} <= {*row} for row in compact)
        return "r" if any(fits) else "h"
    if any(is_spoilt_row(line, row) for row in rows):
        return "r"
    return "w" if WORD.search(line) else "h"


def is_spoilt_row(line: str, neighbour: str) -> bool:
    """A row with a slip in it or words beside it counts, so that it is refused and not dropped."""
    if len(line + neighbour) > 2 * LONGEST_LINE:
        return True
    split = layout_of([neighbour])
    fields, width, dotted = split(line), len(split(neighbour)), has_dots([split(neighbour)])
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
    return has_dots(row for row in rows if len(row) == width)


def has_dots(rows: Iterable[list[str]]) -> bool:
    """Whether empty cells are written with a sign, and not left blank."""
    fields = [field for row in rows for field in row]
    return "." in map(SYMBOLS.get, set(fields)) or fields.count("0") > fields.count("")
