"""Finds the typed grids of a text, one above another or side by side.

A heading, a blank line or a wide gap parts two grids. Where empty cells are blank too, a blank row
or column may be a gap or a part of the board, and only the solver can tell.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate, groupby, pairwise, zip_longest
from statistics import mode

from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.messages import Message
from yakazu_web.formats.blocks import Block
from yakazu_web.formats.cells import is_solid
from yakazu_web.formats.layouts import ANY_SYMBOL
from yakazu_web.formats.rows import BLANK_ROW, kinds_of

_CELLS_ONLY = re.compile(rf'(?!\s*[0-9]+x[0-9]+#)[0-9{ANY_SYMBOL}\s,;|"“”…\ufe0f]+')
_MOST_BANDS, _MOST_GRIDS = 5, 10_000

IsPuzzle = Callable[[list[str]], bool]


def typed_grids(text: str, is_puzzle: IsPuzzle, lone_row: bool = False) -> Iterator[Block]:
    """With `lone_row`, the only line of cells among words is a grid too."""

    def holds(band: list[str]) -> bool:
        return any(map(is_puzzle, _beside(band, is_puzzle)))

    def words(start: int, stop: int) -> str:
        return "\n".join(lines[at] if kinds[at] == "w" else "" for at in range(start, stop))

    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    kinds, grids = kinds_of(text), []
    fewest_rows = 1 if lone_row and re.fullmatch("[w ]*r[w ]*", kinds) else 2
    for run in re.finditer("r(?: *r)*", kinds):
        rows = lines[run.start() : run.end()]
        bands = groupby(not BLANK_ROW.fullmatch(row) for row in rows)
        if sum(is_filled for is_filled, _ in bands) > _MOST_GRIDS:
            raise PuzzleError("unreadable", Message("format-too-much-text"))
        if _are_cells(rows, fewest_rows):
            for places in _paragraphs(run, lines, is_puzzle):
                grids += [places[a:b] for a, b in _parted([lines[at] for at in places], holds)]
    for before, places in pairwise([[-1], *grids]):
        start, end = starts[places[0]], starts[places[-1] + 1] - 1
        above = words(before[-1] + 1, places[0])
        below = words(places[-1] + 1, len(lines)) if places is grids[-1] else ""
        for grid in _beside([lines[at] for at in places], is_puzzle):
            yield Block(start, end, "\n".join(grid), [at + 1 for at in places], above, below)


def _are_cells(lines: list[str], fewest_rows: int) -> bool:
    """Not so a seed or a link that is wrapped over lines."""
    filled = [line for line in lines if not BLANK_ROW.fullmatch(line)]
    rows = [line for line in lines if line.strip(" ") and _CELLS_ONLY.fullmatch(line)]
    if filled and lines[1:] and re.search(r"\S[ ,;|\t]+\S", filled[0]):
        return True
    joined = "".join(rows)
    is_seed = re.fullmatch("[0-9]+x[0-9]+#[0-9]+", joined)
    is_ragged = joined.isdigit() and len(set(map(len, rows))) > 1
    return bool(filled) and len(rows) >= fewest_rows and not (is_seed or is_ragged)


def _paragraphs(run: re.Match[str], lines: list[str], is_puzzle: IsPuzzle) -> list[list[int]]:
    """Blank lines part grids, but not a lone row from the rest, nor the halves of a puzzle."""
    pattern = "(?:r +)*rr+(?: +r$)?|r(?: *r)*" if "rr" in run[0] else "r(?: ?r)*"
    spans = [each.span() for each in re.compile(pattern).finditer(run.string, *run.span())]
    first, whole = lines[slice(*spans[0])], lines[run.start() : run.end()]
    if spans[1:] and not is_puzzle(first) and is_puzzle(whole):
        spans = [run.span()]
    return [[at for at in range(*span) if run.string[at] == "r"] for span in spans]


def _parted(lines: list[str], is_puzzle: IsPuzzle) -> list[tuple[int, int]]:
    """Where each grid begins and ends, between the blank rows of a sheet."""
    filled = "".join(" " if BLANK_ROW.fullmatch(line) else "r" for line in lines)
    if len(bands := [band.span() for band in re.finditer("r+", filled)]) < 2:
        return [(0, len(lines))] * len(bands)
    solid = [b - a > 1 and is_solid([*map(_fields, lines[a:b])]) for a, b in bands]
    # One blank row is the gap. Any more may belong to the board above or below.
    tops, ends = [0, *(b + 1 for _, b in bands)], [*(a - 1 for a, _ in bands[1:]), len(lines)]

    @cache
    def holds(at: int, stop: int) -> bool:
        return is_puzzle(lines[tops[at] : ends[stop - 1]])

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
    columns = [",".join(column) for column in zip_longest(*rows, fillvalue="")]
    spans = [] if "|" in text else _parted(columns, is_puzzle)
    if len(spans) < 2 or any(sum(any(row[a:b]) for row in rows) < 2 for a, b in spans):
        return [lines]
    return [[",".join(row[a:b]) for row in rows] for a, b in spans]
