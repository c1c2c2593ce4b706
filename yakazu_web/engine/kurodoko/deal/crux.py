"""The crux deal: an expert board that sticks in two or three places, and flows between them.

It keeps one shading, and moves symmetric pairs of clues on and off it:

1. Thin the clues for as long as medium reasoning solves the board.
2. Take away or swap a pair at a time, never into a grind, until one step is an expert's.
3. Keep that step, and change pairs until there is a second crux and the first comes early enough.
4. Take away the clues that all this does not need.
"""

from yakazu_web.engine.board import Board, Size
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.game import Style
from yakazu_web.engine.kurodoko.deal.pace_solver import PaceSolver, grind
from yakazu_web.engine.kurodoko.deal.shading import board_with, count_from, scatter
from yakazu_web.engine.kurodoko.grid import Mask, grid_of, mask_of, spots
from yakazu_web.engine.messages import Message
from yakazu_web.engine.seeded_random import SeededRandom
from yakazu_web.engine.steps import Level

_SHORTEST_SIDE = 6
_LONGEST_SIDE = 16
_LARGEST_AREA = 200

_MOVES = 300
"""How long a stage may go without getting any nearer."""
_GRIND_ON_THE_WAY = 2
_MOST_UNDECIDED_ON_THE_WAY = 55
"""An earlier halt is slow to judge, and seldom has a clean way on."""
_LEFT_AT_FIRST_CRUX_PERCENT = 25


def _check(size: Size) -> None:
    if min(size) < _SHORTEST_SIDE or max(size) > _LONGEST_SIDE or size.area > _LARGEST_AREA:
        message = Message(
            "kurodoko-deal-no-crux",
            size=size.label,
            least=_SHORTEST_SIDE,
            most=_LONGEST_SIDE,
            cells=_LARGEST_AREA,
        )
        raise PuzzleError("bad_size", message)


def deal_crux(size: Size, seed: str, budget: Budget | None = None) -> Board:
    _check(size)
    rng = SeededRandom(f"crux#{seed}")
    while True:
        if board := _Draft(size, rng, budget).built():
            return board


CRUX = Style("crux", Level.EXPERT, _check, deal_crux)


class _Draft:
    def __init__(self, size: Size, rng: SeededRandom, budget: Budget | None) -> None:
        self._grid = grid = grid_of(size)
        self._rng = rng
        order = grid.spots[:]
        rng.shuffle(order)
        # Full shading keeps views short, and so keeps a crux in one part of the board.
        self._shaded = scatter(grid, order)
        mirrored = zip(grid.spots[: (size.area + 1) // 2], reversed(grid.spots), strict=False)
        pairs = (1 << spot | 1 << mirror for spot, mirror in mirrored)
        self._pairs = [pair for pair in pairs if not pair & self._shaded]
        rng.shuffle(self._pairs)
        self._ends = {pair: self._ends_of(pair) for pair in self._pairs}
        self._clues = sum(self._pairs)
        self._solver = PaceSolver(grid, self._shaded, self._clues, budget)

    def built(self) -> Board | None:
        if not (self._thin() and self._deepen() and self._pace()):
            return None
        for pair in self._pairs:
            if pair & self._clues and self._distance(self._clues ^ pair, 0) == 0:
                self._clues ^= pair
        numbers = {spot: count_from(self._grid, self._shaded, spot) for spot in spots(self._clues)}
        return board_with(self._grid, numbers)

    def _thin(self) -> bool:
        if not self._solver.solves(self._clues, Level.MEDIUM):
            return False
        for pair in self._pairs:
            if self._solver.can_spare(self._clues, pair, Level.MEDIUM):
                self._clues ^= pair
        return True

    def _deepen(self) -> bool:
        tried = {self._clues}
        for _ in range(_MOVES):
            clues = self._without(self._clues, self._any_pair(self._clues))
            if clues in tried:
                clues |= self._any_pair(~self._clues)
            if clues in tried or self._unseen(clues):
                continue
            tried.add(clues)
            cruxes = self._solver.cruxes(clues, _GRIND_ON_THE_WAY, _MOST_UNDECIDED_ON_THE_WAY)
            if cruxes is not None:
                self._clues = clues
                if any(crux.is_expert for crux in cruxes):
                    return True
        return False

    def _pace(self) -> bool:
        distance, moves = self._distance(self._clues, _GRIND_ON_THE_WAY), 0
        tried = {self._clues}
        while distance and moves < _MOVES:
            clues = self._clues
            if self._rng.below(3):
                clues = self._without(clues, self._any_pair(clues))
            if clues == self._clues or not self._rng.below(3):
                clues |= self._any_pair(~self._clues)
            other = None if clues in tried else self._distance(clues, distance)
            tried.add(clues)
            moves += 1
            if other is not None and other <= distance:
                moves = moves if other == distance else 0
                self._clues, distance = clues, other
        return distance == 0

    def _distance(self, clues: Mask, most_grind: int) -> int | None:
        """From the board that is wanted. None if it is no expert board, or grinds too much."""
        area = self._grid.size.area
        cruxes = None if self._unseen(clues) else self._solver.cruxes(clues, most_grind, area)
        if not cruxes or not any(crux.is_expert for crux in cruxes):
            return None
        is_late = 100 * cruxes[0].undecided < _LEFT_AT_FIRST_CRUX_PERCENT * area
        return grind(cruxes) + (len(cruxes) == 1) + is_late

    def _any_pair(self, among: Mask) -> Mask:
        return self._rng.choice([pair for pair in self._pairs if pair & among] or [0])

    def _without(self, clues: Mask, going: Mask) -> Mask:
        """If some shading would then be unseen, a pair that sees it comes in."""
        unseen = self._unseen(clues & ~going)
        others = [it for it in self._pairs if it != going and not unseen & ~self._ends[it]]
        return clues & ~going | (self._rng.choice(others) if unseen and others else 0)

    def _unseen(self, clues: Mask) -> Mask:
        """The shaded cells that end no clue's view. Each could as well be white."""
        unseen = self._shaded
        for pair, ends in self._ends.items():
            if pair & clues:
                unseen &= ~ends
        return unseen

    def _ends_of(self, clues: Mask) -> Mask:
        rays = (ray for spot in spots(clues) for ray in self._grid.rays(spot))
        return mask_of(
            ray.at(ray.before(self._shaded) + 1) for ray in rays if ray.cells & self._shaded
        )
