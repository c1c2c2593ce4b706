"""The rules, checked cell by cell as they are written. Nothing here is shared with the solver.

    . # .      No two shaded cells share an edge.
    . 4 .      The unshaded cells form one region.
    . . .      A number counts the cells that it sees along its row and column, itself included.

An empty cell counts as white, so a board is won without dots.
"""

from collections.abc import Callable, Iterator

from yakazu_web.engine.board import Board, Entries
from yakazu_web.engine.game import Violation
from yakazu_web.engine.kurodoko.board import DOT, SHADED, clues


def violations(board: Board, entries: Entries) -> list[Violation]:
    return [*_touching(board, entries), *_cut_off(board, entries), *_miscounts(board, entries)]


def unfinished(board: Board, entries: Entries) -> list[int]:
    """The clues that need more shading to bring them down to their number."""
    return [
        cell
        for cell, number in clues(board)
        if _seen(board, cell, lambda other: entries[other] != SHADED) > number
    ]


def _touching(board: Board, entries: Entries) -> Iterator[Violation]:
    for cell, entry in enumerate(entries):
        if entry == SHADED:
            for other in _beside(board, cell):
                if other > cell and entries[other] == SHADED:
                    yield Violation("touching", (cell, other))


def _cut_off(board: Board, entries: Entries) -> list[Violation]:
    """Every region but the largest. Among equals, the one that starts first is the main one."""
    regions = list(_regions(board, entries))
    main = max(regions, key=len, default=None)
    return [Violation("cut_off", tuple(sorted(region))) for region in regions if region is not main]


def _miscounts(board: Board, entries: Entries) -> Iterator[Violation]:
    def surely_white(cell: int) -> bool:
        return entries[cell] == DOT or board.givens[cell] is not None

    for cell, number in clues(board):
        if _seen(board, cell, lambda other: entries[other] != SHADED) < number:
            yield Violation("sees_too_few", (cell,))
        elif _seen(board, cell, surely_white) > number:
            yield Violation("sees_too_many", (cell,))


def _regions(board: Board, entries: Entries) -> Iterator[list[int]]:
    unvisited = {cell for cell, entry in enumerate(entries) if entry != SHADED}
    for start in range(len(entries)):
        if start in unvisited:
            unvisited.remove(start)
            region = [start]
            for cell in region:
                fresh = unvisited.intersection(_beside(board, cell))
                unvisited -= fresh
                region.extend(fresh)
            yield region


def _seen(board: Board, cell: int, is_clear: Callable[[int], bool]) -> int:
    seen = 1
    for line in lines_from(board, cell):
        for other in line:
            if not is_clear(other):
                break
            seen += 1
    return seen


def _beside(board: Board, cell: int) -> list[int]:
    return [line[0] for line in lines_from(board, cell) if line]


def lines_from(board: Board, cell: int) -> tuple[range, ...]:
    """The cells above, to the left, to the right and below, nearest first."""
    width = board.width
    row_start = cell - cell % width
    return (
        range(cell - width, -1, -width),
        range(cell - 1, row_start - 1, -1),
        range(cell + 1, row_start + width),
        range(cell + width, len(board.givens), width),
    )
