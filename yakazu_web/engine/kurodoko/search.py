"""Counts a board's solutions up to two."""

from yakazu_web.engine.board import Board, Entries
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.kurodoko.grid import Mask
from yakazu_web.engine.kurodoko.position import Position

_FIRST_PATIENCE = 30


def solutions(board: Board, budget: Budget) -> list[Entries]:
    position = Position.opening(board, budget)
    if position is None:
        return []
    grid = position.lines.grid
    found: list[Mask] = []
    patience = _FIRST_PATIENCE
    while position and not _explore(position, found, patience):
        position = _probe(position)
        patience += patience // 2
    return [grid.entries(board, shaded) for shaded in found[:2]]


def _explore(start: Position, found: list[Mask], patience: int) -> bool:
    """Adds solutions to `found`, depth first. False if it gave up after `patience` dead ends."""
    pending = [(start, 0, 0)]
    while pending and len(found) < 2:
        before, white, shaded = pending.pop()
        position = before.suppose(white, shaded)
        if position is None:
            patience -= 1
            if patience < 0:
                return False
        elif cell := _branching_cell(position):
            pending += (position, cell, 0), (position, 0, cell)
        else:
            # No clue cares about the cells that are left, and any one of them may be shaded.
            spare = position.undecided & -position.undecided
            for solution in (position.shaded, position.shaded | spare):
                if solution not in found:
                    found.append(solution)
    return True


def _branching_cell(position: Position) -> Mask:
    """A cell of the clue with the fewest choices for the trouble it has caused; 0 if all are met."""
    lines = position.lines
    lines.budget.spend(3 + len(position.arms) // 8)
    unsettled = [
        (choices / lines.failures[clue], clue)
        for clue, choices in enumerate(map(int.bit_count, position.arms))
        if choices > 4
    ]
    return position.next_cell(min(unsettled)[1]) if unsettled else 0


def _probe(position: Position) -> Position | None:
    """Tries each cell both ways, and keeps the other way wherever one breaks a rule."""
    untried = position.undecided
    while untried := untried & position.undecided:
        cell = untried & -untried
        untried ^= cell
        for white, shaded in ((0, cell), (cell, 0)):
            if position.suppose(white, shaded) is None:
                after = position.suppose(shaded, white)
                if after is None:
                    return None
                position = after
                untried = position.undecided
                break
    return position
