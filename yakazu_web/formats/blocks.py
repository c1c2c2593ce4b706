"""A text falls into blocks. Each is a puzzle, an answer, a title, or is not understood."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from yakazu_web.engine.errors import PuzzleError
from yakazu_web.formats.marks import Readings

Kind = Literal["puzzle", "answer", "title", "words", "broken"]

# What follows a block and still belongs to it: the rest of its object or its line, or a caption.
_TAIL = re.compile(r"(?s:.*\})|.*\n(?:.+\n(?=\n))?")
_SYNTAX = re.compile(r'"\w+"\s*:|```\w*|[][{}"=,;|]|\A[.!?]$')


@dataclass(eq=False)
class Block:
    start: int
    end: int
    text: str
    rows: list[int] = field(default_factory=list)
    """Where in the whole text each line of `text` came from."""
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


def _lines(text: str, start: int, end: int) -> Iterator[Block]:
    for line in re.compile(".+").finditer(text, start, end):
        if words := " ".join(_SYNTAX.sub(" ", line[0]).split()).strip(" :()<>*_~`-"):
            yield Block(*line.span(), words, kind="words")
