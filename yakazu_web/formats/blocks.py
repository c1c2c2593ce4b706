"""A text falls into blocks. Each is a puzzle, an answer, a title, or is not understood."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from yakazu_web.engine.errors import PuzzleError
from yakazu_web.formats.marks import Readings

Kind = Literal["puzzle", "answer", "title", "words", "broken"]
Cells = list[list[str]]

_LONGEST_TITLE = 60
# What follows a block and still belongs to it: the rest of its object or its line, or a caption.
_TAIL = re.compile(r"(?s:.*\})|.*\n(?:.+\n(?=\n))?")
_SYNTAX = re.compile(r'"\w+"\s*:|```\w*|\Asep=.$|\A#+ |[][{}"=;|]|,(?! \w)|\A[.!?]$')
# What is left at the ends of words that stood around a link or in Markdown.
_LOOSE = re.compile(r"\A[ :,)>*_~`-]+|(?<![ :(<*_~`-])[ :(<*_~`-]+\Z")
_ESCAPES = re.compile(r'(?:\\u[0-9a-fA-F]{4}|\\["/nt\\])+')


@dataclass(eq=False)
class Block:
    start: int
    end: int
    text: str
    rows: list[int] = field(default_factory=list)
    """For a grid, the number in the whole text of each line of `text`."""
    above: str = ""
    below: str = ""
    """The words around a grid, which may give its game or its size."""
    cells: Cells = field(default_factory=list)
    kind: Kind = "puzzle"
    line: int = 0
    readings: Readings = field(default_factory=list)
    """Once its game is chosen, a puzzle has just one."""
    error: PuzzleError | None = None
    of: "Block | None" = None
    """What an answer or a title belongs to."""


def with_words(text: str, blocks: list[Block]) -> list[Block]:
    """Adds all that lies between. A title is on a block's own line, or else just above or below."""
    words: list[Block] = []
    title: Block | None = None
    for before, after in zip([None, *blocks], [*blocks, None], strict=True):
        start, end = before.end if before else 0, after.start if after else len(text)
        tail = _TAIL.match(text, start, end) if before else None
        middle = tail.end() if tail else start if after or not before else end
        below, above = list(_lines(text, start, middle)), list(_lines(text, middle, end))
        if before and below:
            beside = "\n" not in text[start : below[0].start]
            if not title or (beside and "\n" in text[title.start : before.start]):
                below[0].kind, below[0].of = "title", before
                if title:
                    title.kind, title.of = "words", None
        if title := above[-1] if above and after else None:
            title.kind, title.of = "title", after
        words += below + above
    return sorted(blocks + words, key=lambda block: block.start)


def titles_in(blocks: list[Block]) -> dict[Block, str]:
    """Each fit to print. A bare number, as in `1.` or `#1`, says less than `Puzzle 1`."""
    titles = {}
    for block in blocks:
        if block.kind == "title" and block.of and any(map(str.isalpha, block.text)):
            title = "".join(filter(str.isprintable, block.text))
            is_long = len(title) > _LONGEST_TITLE
            titles[block.of] = f"{title[: _LONGEST_TITLE - 1]}…" if is_long else title
    return titles


def _lines(text: str, start: int, end: int) -> Iterator[Block]:
    for line in re.compile(".+").finditer(text, start, end):
        words = _ESCAPES.sub(lambda it: json.loads(f'"{it[0]}"'), line[0])
        words = _SYNTAX.sub(" ", words.encode(errors="replace").decode())
        if words := _LOOSE.sub("", " ".join(words.split())):
            yield Block(*line.span(), words, kind="words")
