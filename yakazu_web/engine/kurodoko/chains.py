"""Which cells would cut the board, found by looking at the shaded cells alone.

Shaded cells never share an edge, so they can only fence white cells in by meeting corner to corner,
in *chains*. A chain cuts the board just when it closes a loop or meets the rim twice. A chain that
has met the rim once is *anchored*.

    . # . . .
    x . # . .        Shading any x would cut the board: it would carry
    . x . # .        an anchored chain on to the rim, or to another one.
    # . . . x
"""

from yakazu_web.engine.kurodoko.grid import Grid, Mask


def chain_through(grid: Grid, shaded: Mask, start: Mask) -> Mask:
    """The shaded cells that are joined to `start` corner to corner, and `start` itself."""
    stride = grid.stride
    while True:
        rows = start << stride | start >> stride
        grown = start | (rows << 1 | rows >> 1) & shaded
        if grown == start:
            return start
        start = grown


def link(grid: Grid, shaded: Mask, fresh: Mask, anchored: Mask) -> tuple[Mask, Mask]:
    """Follows the chains through the `fresh` ones among the shaded cells.

    Returns the cells that must now stay white, and all the anchored cells. If the board is already
    cut, a shaded cell is among those that must stay white.
    """
    stride, rim = grid.stride, grid.rim
    cuts = 0
    while fresh:
        chain = chain_through(grid, shaded, fresh & -fresh)
        fresh &= ~chain
        above, below = chain >> stride, chain << stride
        either, both = above | below, above & below
        twice = either << 1 & either >> 1 | both << 1 | both >> 1
        anchors = chain & rim
        if twice & chain or anchors & (anchors - 1):
            # A chain without a loop is a tree: it has one join fewer than it has cells.
            joins = (chain & above << 1).bit_count() + (chain & above >> 1).bit_count()
            if joins >= chain.bit_count() or anchors.bit_count() > 1:
                return chain, anchored
        cuts |= twice
        if anchors:
            others = anchored & ~chain
            rows = others << stride | others >> stride
            cuts |= (either << 1 | either >> 1) & (rim | rows << 1 | rows >> 1)
            anchored |= chain
    return cuts & grid.all & ~shaded, anchored
