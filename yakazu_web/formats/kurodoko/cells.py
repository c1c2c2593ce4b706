"""What Kurodoko's readers share: its values, and the checks on clues and marks."""

from collections.abc import Sequence

from yakazu_web.engine.board import Board, Size
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.kurodoko import KURODOKO
from yakazu_web.engine.kurodoko.board import EMPTY, SHADED
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.formats.position import Position

NAMES = ("kurodoko", "kuromasu")
CIRCLE = 0


def position_of(size: Size, clues: Sequence[int | None], marks: Sequence[int] = ()) -> Position:
    """A dot on a clue says nothing new, and is dropped."""
    board = KURODOKO.read_board(KURODOKO.board_id(Board(*size, tuple(clues))))
    entries = []
    for cell, (clue, mark) in enumerate(zip(clues, marks, strict=False)):
        if clue is not None and mark == SHADED:
            raise PuzzleError("bad_position", f"The clue at {board.place(cell)} is shaded.")
        entries.append(mark if clue is None else EMPTY)
    return Position(Puzzle(KURODOKO, board), tuple(entries))
