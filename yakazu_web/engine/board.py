"""A board is a size and its givens, in reading order. What a given means is up to the game.

Its ID is `WxH:` and then the givens, with `a` to `z` standing for 1 to 26 empty cells:

    3x2:0a2c      0 . 2
                  . . .
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.messages import Message

MAX_SIDE = 64

Givens = tuple[int | None, ...]
"""For each cell its given, or None where the player may enter something."""

Entries = tuple[int, ...]
"""For each cell what the player has entered: 0 for nothing, and always 0 on a given."""

_SIZE = re.compile(r"([0-9]{1,6})(?:x([0-9]{1,6}))?")
_LONGEST_GAP = 26


class Size(NamedTuple):
    width: int
    height: int

    @property
    def area(self) -> int:
        return self.width * self.height

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"

    @property
    def label(self) -> str:
        return f"{self.width}×{self.height}"


@dataclass(frozen=True, slots=True)
class Board:
    width: int
    height: int
    givens: Givens

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def blank(self) -> Entries:
        return (0,) * len(self.givens)

    def place(self, cell: int) -> Message:
        """A cell as sentences name it, counting from 1."""
        row, column = divmod(cell, self.width)
        return Message("board-place", row=row + 1, column=column + 1)

    def symmetries(self) -> Iterator["Board"]:
        """The board's eight rotations and reflections."""
        rows = [self.givens[at : at + self.width] for at in range(0, self.size.area, self.width)]
        for _ in range(4):
            for image in (rows, rows[::-1]):
                yield Board(len(image[0]), len(image), tuple(g for row in image for g in row))
            rows = list(zip(*rows[::-1], strict=True))


def checked_size(width: int, height: int) -> Size:
    size = Size(width, height)
    if min(size) < 1 or max(size) > MAX_SIDE:
        raise PuzzleError("bad_size", Message("size-out-of-range", most=MAX_SIDE, size=size.label))
    return size


def read_size(text: str) -> Size:
    """`9x6` is nine wide and six high; `7` is `7x7`."""
    found = _SIZE.fullmatch(text)
    if not found:
        raise PuzzleError("bad_size", Message("size-malformed", text=quoted(text)))
    return checked_size(int(found[1]), int(found[2] or found[1]))


def read_id(board_id: str, given: re.Pattern[str]) -> Board:
    """Reads an ID whose givens match `given`, with the number as the pattern's first group."""
    size_text, colon, cells = board_id.partition(":")
    if not colon:
        raise PuzzleError("bad_id", Message("id-lacks-colon", text=quoted(board_id)))
    size = read_size(size_text)
    if len(cells) > 8 * MAX_SIDE**2:
        raise PuzzleError("bad_id", Message("id-beyond-any-board"))
    givens: list[int | None] = []
    at = 0
    while at < len(cells):
        if "a" <= cells[at] <= "z":
            givens += [None] * (ord(cells[at]) - ord("a") + 1)
            at += 1
        elif found := given.match(cells, at):
            givens.append(int(found[1]))
            at = found.end()
        else:
            position = len(size_text) + at + 2
            raise PuzzleError(
                "bad_id", Message("id-bad-character", character=quoted(cells[at]), at=position)
            )
    if spare := len(givens) - size.area:
        values = {"by": abs(spare), "described": len(givens), "size": size.label, "area": size.area}
        message = (
            Message("id-too-long", **values) if spare > 0 else Message("id-too-short", **values)
        )
        raise PuzzleError("bad_id", message)
    return Board(size.width, size.height, tuple(givens))


def write_id(board: Board, between: str) -> str:
    """The canonical ID, with `between` separating two givens that have no gap between them."""
    parts = []
    for empty, stretch in groupby(board.givens, key=lambda given: given is None):
        cells = list(stretch)
        if empty:
            whole, rest = divmod(len(cells), _LONGEST_GAP)
            parts.append("z" * whole + (chr(ord("a") + rest - 1) if rest else ""))
        else:
            parts.append(between.join(map(str, cells)))
    return f"{board.size}:{''.join(parts)}"
