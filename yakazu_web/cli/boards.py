"""Draws a board in the terminal. Marks are brackets, not colours, so that they survive a pipe."""

from collections.abc import Collection

from yakazu_web.engine.board import Entries
from yakazu_web.engine.game import Face
from yakazu_web.engine.puzzle import Puzzle


def drawn(
    puzzle: Puzzle, entries: Entries, changed: Collection[int] = (), because: Collection[int] = ()
) -> str:
    """Changed cells stand in [ ], and the cells that justify the change in ( )."""
    board = puzzle.board
    signs = list(map(_sign, map(puzzle.game.face, board.givens, entries)))
    wide = max(map(len, signs))
    cells = [
        ("[{}]" if cell in changed else "({})" if cell in because else " {} ").format(
            sign.rjust(wide)
        )
        for cell, sign in enumerate(signs)
    ]
    rows = (cells[at : at + board.width] for at in range(0, len(cells), board.width))
    return "\n".join("".join(row).rstrip() for row in rows)


def _sign(face: Face) -> str:
    return face.text or ("#" if face.dark else "o" if face.ring else "+" if face.dot else ".")
