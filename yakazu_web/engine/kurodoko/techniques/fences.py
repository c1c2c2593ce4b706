"""What shaded cells force: their neighbours stay white, and so does the last gap in a fence."""

from yakazu_web.engine.kurodoko.board import DOT
from yakazu_web.engine.kurodoko.chains import chain_through
from yakazu_web.engine.kurodoko.grid import Grid, Mask, Spot, spots
from yakazu_web.engine.kurodoko.techniques.catalogue import CUT, NEIGHBOURS
from yakazu_web.engine.kurodoko.techniques.sight import Finding


def neighbours(grid: Grid, spot: Spot, undecided: Mask) -> Finding:
    shaded = 1 << spot
    cells = grid.beside(shaded) & undecided
    ending = "cells beside this one stay" if cells & (cells - 1) else "cell beside this one stays"
    why = f"Shaded cells never share an edge, so the empty {ending} white."
    clause = "the cells beside the new shading would be white"
    return Finding(NEIGHBOURS, spot, DOT, cells, shaded, why, shaded, clause)


def cut(grid: Grid, spot: Spot, shaded: Mask) -> Finding:
    cell = 1 << spot
    posts = fence(grid, shaded | cell, cell) & ~cell
    if not posts:
        why = "Shading this cell would cut so thin a board in two, so it stays white."
        return Finding(CUT, spot, DOT, cell, cell, why)
    shape = "from edge to edge" if (posts | cell) & grid.rim else "in a ring"
    why = (
        f"With the highlighted shading, a shaded cell at {grid.place(spot)} would complete a fence "
        f"{shape} and cut some white cells off from the rest. So it stays white."
    )
    clause = "the last gap in a fence would have to stay white"
    return Finding(CUT, next(spots(posts)), DOT, cell, posts, why, posts, clause)


def fence(grid: Grid, shaded: Mask, through: Mask) -> Mask:
    """The part of a chain that cuts the board: what is left once its loose ends are trimmed."""
    chain = chain_through(grid, shaded, through)
    while True:
        above, below = chain >> grid.stride, chain << grid.stride
        either, both = above | below, above & below
        held_twice = either << 1 & either >> 1 | both << 1 | both >> 1
        trimmed = chain & (held_twice | (either << 1 | either >> 1) & grid.rim)
        if trimmed == chain:
            return chain
        chain = trimmed
