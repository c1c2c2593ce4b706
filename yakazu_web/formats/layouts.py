"""The ways in which a line of a typed grid is split into cells, and what a cell may hold."""

import csv
import re
from collections.abc import Callable

from yakazu_web.engine.board import MAX_SIDE

LONGEST_LINE = 32 * MAX_SIDE
SYMBOLS = {
    **dict.fromkeys(".-_–−—·・□⬜", "."),
    **dict.fromkeys("#xX×■█⬛", "#"),
    **dict.fromkeys("oO○◯?", "o"),
    "+": "+",
}
ANY_SYMBOL = re.escape("".join(SYMBOLS))
CELL = re.compile(rf"[0-9]{{1,3}}(?:\.0)?|[-−]1|[{ANY_SYMBOL}]?")
WORD = re.compile(r"[^\W\d_xXoO][^\W\d_]|[^\W\d_][^\W\d_xXoO]")
LINK = re.compile(r"(?i)\d[x×]\d+(?:-[a-z]+)?[#:]|\d:[\d_]*[a-z]|[a-z]{4}/\d|://|%3a|%2f")

Split = Callable[[str], list[str]]


def _separated_by(separator: str) -> Split:
    return lambda line: [
        field.strip().strip('"') for field in next(csv.reader([line], delimiter=separator), [])
    ]


def framed(line: str) -> list[str]:
    """`| 3|##|  |`, where a symbol may be repeated to fill its cell."""
    return [re.sub(r"^([#.])\1+$", r"\1", cell) for cell in _separated_by("|")(line.strip())[1:-1]]


# Each layout, after the pattern by which its lines are known.
_LAYOUTS: tuple[tuple[str, Split], ...] = (
    (r"\A(?:[^\S\n]*\|.*\|[^\S\n]*\n)+\Z", framed),
    *((re.escape(separator), _separated_by(separator)) for separator in "|;,\t"),
    (r"\S[^\S\n]+\S", str.split),
    ("", lambda line: list(line.strip())),
)


def layout_of(lines: list[str]) -> Split:
    """The first layout under which the most lines are rows of cells."""
    text = "".join(f"{line}\n" for line in lines)
    return max(
        (split for pattern, split in _LAYOUTS if re.search(pattern, text)),
        key=lambda split: sum(all(map(CELL.fullmatch, row)) for row in map(split, lines) if row),
    )
