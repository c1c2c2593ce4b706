"""Ways to make a copy of a board that is not the same board."""

from yakazu_web.engine.board import Board
from yakazu_web.engine.puzzle import Puzzle


def rows_of(puzzle):
    givens, width = puzzle.board.givens, puzzle.board.width
    return [list(givens[at : at + width]) for at in range(0, len(givens), width)]


def with_rows(puzzle, rows):
    givens = tuple(given for row in rows for given in row)
    return Puzzle(puzzle.game, Board(len(rows[0]), len(rows), givens))


def padded(puzzle, top=0, right=0, bottom=1, left=0):
    """With walls, or in Kurodoko with circles that have no number."""
    rows = [[0] * left + row + [0] * right for row in rows_of(puzzle)]
    line = [0] * len(rows[0])
    return with_rows(puzzle, [line] * top + rows + [line] * bottom)


def beside(one, other):
    height = max(one.size.height, other.size.height)
    left = padded(one, right=1, bottom=height - one.size.height)
    right = padded(other, bottom=height - other.size.height)
    return with_rows(one, [a + b for a, b in zip(rows_of(left), rows_of(right), strict=True)])


def changed(puzzle, rng, count):
    """With that many clues added, removed or altered."""
    rows, width = rows_of(puzzle), puzzle.size.width
    whites = [cell for cell, given in enumerate(puzzle.board.givens) if given != 0]
    for cell in rng.sample(whites, count):
        row = rows[cell // width]
        row[cell % width] = rng.choice([it for it in (None, 3, 4) if it != row[cell % width]])
    return with_rows(puzzle, rows)


def raised(puzzle):
    """A Kurodoko with a white row below it, and each clue that sees that row raised by one."""
    rows, width, solution = rows_of(puzzle), puzzle.size.width, puzzle.solve()[0]
    for cell, given in enumerate(puzzle.board.givens):
        if given and 1 not in solution[cell::width]:
            rows[cell // width][cell % width] += 1
    return padded(with_rows(puzzle, rows))
