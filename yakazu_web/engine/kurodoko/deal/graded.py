"""Graded deals: thin out the clues for as long as a level's reasoning still solves the board.

Clues go in symmetric groups, first those that easy reasoning can spare, then medium, and so on. If
the level below could solve what is left, the deal starts again with fresh shading.
"""

from collections.abc import Sequence

from yakazu_web.engine.board import Board, Size
from yakazu_web.engine.kurodoko.deal.reasoner import Reasoner
from yakazu_web.engine.kurodoko.deal.shading import board_with, count_from, scatter
from yakazu_web.engine.kurodoko.grid import Grid, Mask, grid_of, spots
from yakazu_web.engine.steps import Level
from yakazu_web.engine.stream import Stream


def deal_graded(size: Size, level: Level, seed: str) -> Board:
    grid, stream = grid_of(size), Stream(f"{level}#{seed}")
    mirrored = zip(grid.spots[: (size.area + 1) // 2], reversed(grid.spots), strict=False)
    pairs = [1 << spot | 1 << mirror for spot, mirror in mirrored]
    while True:
        if board := attempt(grid, level, pairs, stream):
            return board


def attempt(grid: Grid, level: Level, groups: Sequence[Mask], stream: Stream) -> Board | None:
    """One try at a board of just this level, whose clues are a union of these groups."""
    order = grid.spots[:]
    stream.shuffle(order)
    shaded = scatter(grid, order[: len(order) // 3])
    kept = [group for group in groups if not group & shaded]
    stream.shuffle(kept)
    clues = sum(kept)
    reasoner = Reasoner(grid, shaded, clues)
    if not shaded or not reasoner.solves(clues, level):
        return None
    for group in kept:
        if reasoner.solves(clues ^ group, level):
            clues ^= group
    if level.rank and reasoner.solves(clues, list(Level)[level.rank - 1]):
        return None
    return board_with(grid, {spot: count_from(grid, shaded, spot) for spot in spots(clues)})
