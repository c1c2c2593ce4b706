"""The classic deal: for every seed, the board that Simon Tatham's Range deals.

Shade cells at random, make a clue of each white cell whose mirror image is white too, then take
clues away in mirrored pairs for as long as a simple solver still finishes. That solver's rules are
not quite monotone, so their strength and their order are both part of the deal.

Two things make it quick. The solver is never wrong, so its whole state is one mask of the *known*
cells. And it runs hundreds of times on nearly the same board, so each clue remembers what it
deduced from each state of the cells around it.
"""

from collections.abc import Iterable

from yakazu_web.engine.board import Board, Size
from yakazu_web.engine.kurodoko.chains import link
from yakazu_web.engine.kurodoko.deal.shading import board_with, count_from, scatter
from yakazu_web.engine.kurodoko.grid import Grid, Mask, Spot, grid_of
from yakazu_web.engine.stream import Stream


def deal_classic(size: Size, seed: str) -> Board:
    grid, stream = grid_of(size), Stream(seed)
    mirror = dict(zip(grid.spots, reversed(grid.spots), strict=True))
    order = grid.spots[:]
    while True:
        stream.shuffle(order)
        shaded = scatter(grid, order[: size.area // 3])
        stream.shuffle(order)
        chosen = _partition(order, shaded, mirror)
        clues = [_Clue(grid, shaded, spot) for spot in sorted(chosen)]
        known = sum(1 << spot for spot in chosen)
        if _finishes(grid, shaded, clues, known):
            break
    for spot in chosen:
        if known >> spot & 1:
            pair = (spot, mirror[spot])
            fewer = [clue for clue in clues if clue.spot not in pair]
            less_known = known & ~(1 << spot | 1 << mirror[spot])
            if _finishes(grid, shaded, fewer, less_known):
                clues, known = fewer, less_known
    return board_with(grid, {clue.spot: clue.number for clue in clues})


def _partition(order: list[Spot], shaded: Mask, mirror: dict[Spot, Spot]) -> list[Spot]:
    """Moves the cells that cannot be clues to the two ends of `order`, and returns its middle."""
    left, at, right = 0, 0, len(order)
    while at < right:
        if shaded >> order[at] & 1:
            right -= 1
            order[at], order[right] = order[right], order[at]
            continue
        if shaded >> mirror[order[at]] & 1:
            order[at], order[left] = order[left], order[at]
            left += 1
        at += 1
    return order[left:right]


class _Clue:
    __slots__ = ("deduced", "number", "rays", "spot", "window")

    def __init__(self, grid: Grid, shaded: Mask, spot: Spot) -> None:
        self.spot = spot
        self.number = count_from(grid, shaded, spot)
        self.rays = grid.rays(spot)
        self.window = grid.cross(spot, self.number)
        """No cell further off can change what the clue deduces."""
        self.deduced: dict[Mask, Mask] = {}

    def deduce(self, known: Mask, shaded: Mask) -> Mask:
        """The cells that this clue settles, given the known cells in its window."""
        number, undecided = self.number, ~known
        shaded &= known
        not_white = undecided | shaded
        near = [ray.before(not_white) for ray in self.rays]
        reach = [ray.before(shaded) for ray in self.rays]
        seen = 1 + sum(near)
        settled = 0
        for arm, ray in enumerate(self.rays):
            if near[arm] == reach[arm]:
                continue
            gap_end = ray.before(known & ~ray.first(near[arm]))
            joined = ray.before(not_white & ~ray.first(gap_end))
            too_many = seen + joined - near[arm] > number
            if seen == number or (too_many and gap_end == near[arm] + 1):
                settled |= 1 << ray.at(near[arm] + 1)
            elif too_many:
                reach[arm] = gap_end - 1
        spare = 1 + sum(reach) - number
        for ray, most in zip(self.rays, reach, strict=True):
            if most > spare:
                settled |= ray.first(most - spare)
        return settled


def _finishes(grid: Grid, shaded: Mask, clues: Iterable[_Clue], known: Mask) -> bool:
    """Whether Range's solver decides every cell."""
    followed = anchored = cuts = 0
    while known != grid.all:
        before = known
        for clue in clues:
            view = known & clue.window
            settled = clue.deduced.get(view)
            if settled is None:
                settled = clue.deduced[view] = clue.deduce(view, shaded) & ~view
            if settled:
                known |= settled
        if fresh := known & shaded & ~followed:
            followed |= fresh
            cuts, anchored = link(grid, followed, fresh, anchored)
        known |= grid.beside(fresh) | cuts | grid.bridges
        if known == before:
            return False
    return True
