"""Finds the puzzles in saved files, in JSON and in programs."""

import re
from collections.abc import Callable
from itertools import pairwise

from yakazu_web.formats.blocks import Block
from yakazu_web.formats.layouts import ANY_SYMBOL, LINK
from yakazu_web.formats.rows import is_spoilt_row

_SAVED = re.compile(r"(?im)^[^\w\n]*?(?:pzprv3|SAVEFILE:|(?:<\?xml[^>\n]*+>\s*+)?<puzzle )")
_FIELDS = (r"task\W+?['\"](\w*)", r"puzzleWidth\W+([0-9]+)", r"puzzleHeight\W+([0-9]+)")
_ROW = re.compile(r"""\[[^][{}]*+\]|\{[^][{}:]*+\}|\([^][{}()]*+\)|"[^"\n]*+"|'[^'\n]*+'""")
_ARRAY = re.compile(rf'[\[{{(]((?:\s*+(?:{_ROW.pattern})\s*+,?){{1,99}}+)\s*[]}})]|"([^"\n]*+)"')
_BRACKETED_LINES = re.compile(r"(?m)((?:^ *[\[(].*\n?)++)()")
_CELLS = re.compile(rf"(?:[0-9{ANY_SYMBOL}\s,]|\b\w\b){{3,}}+")


def saved_files(text: str) -> list[Block]:
    starts = [header.start() for header in _SAVED.finditer(text)]
    return [Block(start, end, text[start:end]) for start, end in pairwise([*starts, len(text)])]


def tasks(text: str) -> list[Block]:
    """`{"task": "2h7b3b4", "puzzleWidth": 4, "puzzleHeight": 4}`, as JSON or in a script."""
    fields = [list(re.finditer(pattern, text)) for pattern in _FIELDS]
    found = zip(*fields, strict=True) if len(set(map(len, fields))) == 1 else ()
    spans = ((sorted(at for field in each for at in field.span()), *each) for each in found)
    return [Block(at[0], at[-1], f"{w[1]}x{h[1]}:{task[1]}") for at, task, w, h in spans]


def arrays(text: str, line_at: Callable[[int], int]) -> list[Block]:
    """Arrays of rows, and strings of several lines; or else rows in brackets, one to a line."""
    grids: list[Block] = []
    code = re.sub(r'"[^"\n]*+"', "", text)
    for pattern in (_ARRAY, _BRACKETED_LINES):
        if grids or sum(map(code.count, "[{")) != sum(map(code.count, "]}")):
            break
        for array in pattern.finditer(text):
            found = list(_ROW.finditer(text, *array.span(1))) if array[1] else []
            rows = [row[0][1:-1] for row in found] or array[2].split("\\n")
            rows = [re.sub(r"""\b(?:null|None)\b|(["'])\s?\1""", ".", row) for row in rows]
            rows = [re.sub(r"[\"']|,\s*$", "", row).replace("\n", " ") for row in rows]
            plain = [row for row in rows if _CELLS.fullmatch(row) and not LINK.search(row)]
            if rows[1:] and 2 * len(plain) >= len(rows):
                title = rows.pop(0) if array[2] and not is_spoilt_row(*rows[:2]) else ""
                starts = [row.start() for row in found] or [array.start()] * len(rows)
                grids.append(Block(*array.span(), "\n".join(rows), [*map(line_at, starts)], title))
    return grids
