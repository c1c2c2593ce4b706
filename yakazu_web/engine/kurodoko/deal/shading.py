"""A deal starts from its answer: shaded cells scattered at random, and the counts they give."""

from collections.abc import Iterable, Mapping

from yakazu_web.engine.board import Board
from yakazu_web.engine.kurodoko.chains import link
from yakazu_web.engine.kurodoko.grid import Grid, Mask, Spot


def scatter(grid: Grid, candidates: Iterable[Spot]) -> Mask:
    """Shades each candidate in turn, unless it touches a shaded cell or would cut the board."""
    shaded = anchored = 0
    barred = grid.bridges
    for spot in candidates:
        cell = 1 << spot
        if not cell & barred:
            shaded |= cell
            cuts, anchored = link(grid, shaded, cell, anchored)
            barred |= cell | cuts | grid.beside(cell)
    return shaded


def count_from(grid: Grid, shaded: Mask, spot: Spot) -> int:
    return 1 + sum(ray.before(shaded) for ray in grid.rays(spot))


def board_with(grid: Grid, numbers: Mapping[Spot, int]) -> Board:
    return Board(*grid.size, tuple(map(numbers.get, grid.spots)))
