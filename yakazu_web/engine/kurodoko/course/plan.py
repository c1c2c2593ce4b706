"""The plan of the course: eight shelves of twenty, each of one size and climbing in difficulty."""

from collections.abc import Callable
from typing import NamedTuple

from yakazu_web.engine.board import Board, Size
from yakazu_web.engine.kurodoko.techniques import catalogue
from yakazu_web.engine.steps import Level, Technique

Symmetry = Callable[[int, int], set[tuple[int, int]]]
"""From a cell's offset from the centre, the offsets of the cells that must match it."""


def half_turn(x: int, y: int) -> set[tuple[int, int]]:
    return {(x, y), (-x, -y)}


def mirror(x: int, y: int) -> set[tuple[int, int]]:
    return {(x, y), (-x, y)}


def two_mirrors(x: int, y: int) -> set[tuple[int, int]]:
    return {(x, y), (-x, y), (x, -y), (-x, -y)}


def quarter_turn(x: int, y: int) -> set[tuple[int, int]]:
    return {(x, y), (-y, x), (-x, -y), (y, -x)}


def symmetries(size: Size) -> list[Symmetry]:
    return [two_mirrors, half_turn, mirror, *([quarter_turn] * (size.width == size.height))]


def orbits(size: Size, symmetry: Symmetry) -> list[list[int]]:
    """The groups of cells that are clues together or not at all."""
    # Offsets are in half cells, so that the centre of an even side is a whole number.
    offsets = [
        (x, y)
        for y in range(1 - size.height, size.height, 2)
        for x in range(1 - size.width, size.width, 2)
    ]
    cells = {offset: cell for cell, offset in enumerate(offsets)}
    groups = [sorted(cells[image] for image in symmetry(*offset)) for offset in offsets]
    return [group for cell, group in enumerate(groups) if group[0] == cell]


class Place(NamedTuple):
    size: Size
    level: Level
    lesson: Technique | None = None
    """The one new idea that this puzzle teaches."""


def _lessons(size: Size, *techniques: Technique) -> list[Place]:
    return [Place(size, technique.level, technique) for technique in techniques]


def _shelf(size: Size, *counts: int) -> list[Place]:
    """So many easy, medium, hard and expert puzzles."""
    levels = zip(Level, counts, strict=False)
    return [Place(size, level) for level, count in levels for _ in range(count)]


_FIRST = Size(5, 5)

PLACES = (
    *_lessons(_FIRST, catalogue.SATISFIED, catalogue.OVERSHOOT, catalogue.REACH),
    *_lessons(_FIRST, catalogue.NEIGHBOURS, catalogue.CUT),
    *_shelf(_FIRST, 7),
    *_lessons(_FIRST, catalogue.SHORT_SIGHT, catalogue.SUMS, catalogue.IN_LINE),
    *_shelf(_FIRST, 0, 2),
    *_lessons(_FIRST, catalogue.WHAT_IF),
    *_shelf(_FIRST, 0, 0, 2),
    *_shelf(Size(6, 6), 9, 7, 4),
    *_shelf(Size(7, 7), 7, 6, 5, 2),
    *_shelf(Size(9, 6), 6, 6, 5, 3),
    *_shelf(Size(9, 9), 5, 6, 6, 3),
    *_shelf(Size(12, 8), 5, 5, 6, 4),
    *_shelf(Size(13, 9), 4, 5, 6, 5),
    *_shelf(Size(16, 11), 4, 5, 6, 5),
)


def faults(number: int, board: Board) -> list[str]:
    found = []
    size = PLACES[number - 1].size
    if board.size != size:
        found.append(f"It is {board.size.label}, on the shelf for {size.label}.")
    if 0 in board.givens:
        found.append("It has a circle without a number.")
    if not any(_has(board, symmetry) for symmetry in symmetries(board.size)):
        found.append("Its clues are not placed symmetrically.")
    return found


def _has(board: Board, symmetry: Symmetry) -> bool:
    return all(
        len({board.givens[cell] is None for cell in group}) == 1
        for group in orbits(board.size, symmetry)
    )
