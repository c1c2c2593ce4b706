"""Counts a board's solutions up to two.

A short depth-first search settles most boards. When it runs into too many dead ends, every cell is
*probed*: tried both ways, and fixed wherever one way fails at once. That alone finishes any board
that what-ifs can. The search then starts afresh with more patience, and turns first to the clues
that have failed most often, so that it does not wander in an easy part while a hard one waits.
"""

from yakazu_web.engine.board import Board, Entries
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.kurodoko.grid import Mask, spots
from yakazu_web.engine.kurodoko.position import SETTLED, Position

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
        patience += 1 + patience // 2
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
    """A cell of the clue with the fewest choices for the trouble it has caused, if any."""
    lines = position.lines
    lines.budget.spend(3 + len(position.arms) // 8)
    unsettled = [
        (choices / lines.failures[clue], clue)
        for clue, choices in enumerate(map(int.bit_count, position.arms))
        if choices > SETTLED
    ]
    return position.next_cell(min(unsettled)[1]) if unsettled else 0


def _probe(position: Position) -> Position | None:
    """Tries each cell both ways, and keeps the other way wherever one breaks a rule."""
    swept = None
    while position is not swept:
        swept = position
        # A way that followed from another without harm would do no harm on its own.
        safe_white = safe_shaded = 0
        for spot in spots(position.undecided):
            for white, shaded in ((0, 1 << spot), (1 << spot, 0)):
                if not (white & ~safe_white | shaded & ~safe_shaded) & position.undecided:
                    continue
                if trial := position.suppose(white, shaded):
                    safe_white |= trial.white
                    safe_shaded |= trial.shaded
                elif other_way := position.suppose(shaded, white):
                    position = other_way
                else:
                    return None
    return position
