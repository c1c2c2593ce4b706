"""Finds the typed grids of a text, one above another or side by side.

A heading, a blank line or a wide gap parts two grids. Where empty cells are blank too, a blank row
or column may be a gap or a part of the board, and only the solver can tell.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate, pairwise, zip_longest
from statistics import mode

from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.messages import Message
from yakazu_web.formats.blocks import Block
from yakazu_web.formats.layouts import LINK, WORD
from yakazu_web.formats.rows import count_rows, is_solid, is_spoilt_row

_ROW = re.compile(r"(?:\W|[0-9_xXoO]|\b\w\b)++")
_HEADING = re.compile(r"\s*(#[0-9]+|[0-9]+[.):]|\([0-9]+\)|[-=*_~`]{3,})[\s,;]*")
_NUMBER = re.compile(r'(?m)(?:\A|^[ \t,;"]*\n)(([0-9]{1,4})[ \t,;]*)$')
_BLANK_ROW = re.compile(r'[\s,;"]*')
_SPACED = re.compile(r"\S[ ,;|\t]+\S")
_MOST_BANDS, _MOST_GRIDS = 5, 10_000

IsPuzzle = Callable[[list[str]], bool]


def typed_grids(text: str, is_puzzle: IsPuzzle) -> Iterator[Block]:
    """Each comes with the words around it, which may give its game or its size."""
    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    # Bare numbers are headings if they count up.
    numbers = {found.start(1): int(found[2]) for found in _NUMBER.finditer(text)}
    counts = len(numbers) > 1 and len({n - at for at, n in enumerate(numbers.values())}) == 1
    kinds = "".join(
        "h" if counts and starts[at] in numbers else _kind(lines, at) for at in range(len(lines))
    )
    # In a sheet, a lone `(3)` is more likely a spoilt cell than the only heading.
    marks = [at for at, line in enumerate(lines) if _HEADING.fullmatch(line) or LINK.search(line)]
    if len(marks) == 1 and re.fullmatch(r"\W*[2-9][.):]?[,;\t]+", lines[marks[0]]):
        kinds = f"{kinds[: marks[0]]}r{kinds[marks[0] + 1 :]}"
    runs, above = [run.span() for run in re.finditer("r(?: *r)+", kinds)], 0
    for top, bottom in runs:
        rows = lines[top:bottom]
        filled = [row for row in rows if not _BLANK_ROW.fullmatch(row)]
        if not filled or (count_rows("\n".join(rows)) < 2 and not _SPACED.search(filled[0])):
            continue
        for first, last in _stacked(rows, is_puzzle, lambda band: _beside(band, is_puzzle)):
            start, end = top + first, top + last
            stop = len(lines) if (last, bottom) == (len(rows), runs[-1][1]) else end
            around = range(start if first else above, stop)
            words = [lines[at] if kinds[at] == "w" else "" for at in around]
            for grid in _beside(rows[first:last], is_puzzle):
                words[start - around.start : end - around.start] = grid
                piece = "\n".join(words)
                yield Block(starts[start], starts[end] - 1, piece, starts[around.start : stop])
        above = bottom


def _kind(lines: list[str], at: int) -> str:
    """A space for a blank line, `r` for a row, `w` for words, and `h` for any other heading."""
    if not (line := lines[at]).strip(" "):
        return " "
    if LINK.search(line):
        return "h"
    heading = _HEADING.fullmatch(line)
    if not heading and _ROW.fullmatch(line) and not WORD.search(line):
        return "r"
    near = lines[max(at - 1, 0) : at] + lines[at + 1 : at + 2]
    rows = [each.strip(" ") for each in near if _ROW.fullmatch(each) and each.strip()]
    if heading:  # `1.` and `---` are also rows, where each character is a cell.
        compact = [row for row in rows if not re.search(r"[\s,;|]", row)]
        fits = any(
            abs(len(row) - len(heading[1])) < 2 or {*heading[1]} <= {*row} for row in compact
        )
        return "r" if fits else "h"
    if any(is_spoilt_row(line, row) for row in near if row.strip(" ") in rows):
        return "r"
    return "w" if WORD.search(line) else "h"


def _stacked(
    lines: list[str], is_puzzle: IsPuzzle, parts: Callable[[list[str]], list[list[str]]]
) -> list[tuple[int, int]]:
    """Where each grid begins and ends. Bands that are only a puzzle together stay together."""
    filled = "".join(" " if _BLANK_ROW.fullmatch(line) else "r" for line in lines)
    if len(bands := [band.span() for band in re.finditer("r+", filled)]) > _MOST_GRIDS:
        raise PuzzleError("unreadable", Message("format-too-much-text"))
    kinds = "".join("r" if line.strip(" ") else " " for line in lines)
    pattern = "(?:r +)*rr+(?: +r *$)?|r(?: *r)*" if "rr" in kinds else "r(?: ?r)*"
    spans = [band.span() for band in re.finditer(pattern, kinds)]
    if spans[1:] and (is_puzzle(lines[slice(*spans[0])]) or not is_puzzle(lines)):
        cut = ((a, _stacked(lines[a:b], is_puzzle, parts)) for a, b in spans)
        return [(top + start, top + end) for top, each in cut for start, end in each]

    if spans[1:] or not bands[1:] or filled == kinds:
        return [(0, len(lines))]
    solid = [b - a > 1 and is_solid([*map(_fields, lines[a:b])]) for a, b in bands]
    # One blank row is the gap. Any more may belong to the board above or below.
    tops, ends = [0, *(b + 1 for _, b in bands)], [*(a - 1 for a, _ in bands[1:]), len(lines)]

    @cache
    def holds(at: int, stop: int) -> bool:
        return any(map(is_puzzle, parts(lines[tops[at] : ends[stop - 1]])))

    def is_one(at: int, stop: int) -> bool:
        halves = (holds(at, cut) and holds(cut, stop) for cut in range(at + 1, stop))
        return holds(at, stop) and not any(halves)

    cuts, at = {0, len(bands)}, len(bands) if is_one(0, len(bands)) else 0
    while at < len(bands):
        stops = range(min(at + _MOST_BANDS, len(bands)), at, -1)
        found = (stop for stop in stops if not any(solid[at:stop]) and is_one(at, stop))
        stop = at + 1 if solid[at] else next(found, 0)
        cuts |= {at, stop} if stop else set()
        at = stop or at + 1
    return [(tops[a], ends[b - 1]) for a, b in pairwise(sorted(cuts))]


def _fields(line: str) -> list[str]:
    return [field.strip(' "') for field in re.split("[,;\t]", line)]


def _beside(lines: list[str], is_puzzle: IsPuzzle) -> list[list[str]]:
    """Cuts the columns as rows are cut, since a puzzle stays one when it is mirrored."""
    text = "\n".join(map(str.strip, lines)).expandtabs()
    if re.search(r"[^\s,;] +[^\s,;]", "\n".join(lines)):
        usual = mode(map(len, re.findall(" +", text)))
        lines_with_gaps = re.sub(f" {{{usual + 1},}}", " , ", text).split("\n")
        rows = [[cell.strip(",") for cell in line.split()] for line in lines_with_gaps]
    else:
        rows = [*map(_fields, lines)]
    columns = list(zip_longest(*rows, fillvalue=""))
    if all(map(any, columns)) or "|" in text:
        return [lines]
    spans = _stacked([",".join(column) for column in columns], is_puzzle, lambda band: [band])
    return [[",".join(row[a:b]) for row in rows] for a, b in spans] if spans[1:] else [lines]
