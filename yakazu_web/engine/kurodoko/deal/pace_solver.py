"""The solver behind the crux deal. It says where a board would hold a player up, and how hard.

At each halt it takes the shallowest trial from which easy reasoning goes on. A board that would
have a player collect dots that lead nowhere is of no use to the deal, so there it gives up.

Like the level solver it stands apart from the techniques, so that a seed's board never changes.
"""

from typing import NamedTuple

from yakazu_web.engine.kurodoko.deal.level_solver import LevelSolver, PackedMarks, _Clue
from yakazu_web.engine.kurodoko.grid import Mask, spots
from yakazu_web.engine.steps import Level

_PATTERN_ROUNDS = 1
_SHORT_ROUNDS = 2
_LONG_ROUNDS = 4

_CELLS_BETWEEN = 8
"""Halts that are no more than this many decided cells apart are one crux."""
_MOST_CRUXES = 3
_MOST_STEPS = 4
"""In all the cruxes together."""
_MOST_WHAT_IFS = 2


class Crux(NamedTuple):
    """A place where the solve sticks."""

    undecided: int
    """How many cells are left when it is met."""
    depths: list[int]
    """For each of its steps, the rounds that the trial takes."""

    @property
    def is_expert(self) -> bool:
        return _LONG_ROUNDS in self.depths


def grind(cruxes: list[Crux]) -> int:
    """By how much there are too many cruxes, steps or what-ifs."""
    depths = [depth for crux in cruxes for depth in crux.depths]
    what_ifs = sum(depth > _PATTERN_ROUNDS for depth in depths)
    return (
        max(0, len(cruxes) - _MOST_CRUXES)
        + max(0, len(depths) - _MOST_STEPS)
        + max(0, what_ifs - _MOST_WHAT_IFS)
    )


class _Halt(NamedTuple):
    marks: PackedMarks
    anchored: Mask
    active: list[_Clue]


class PaceSolver(LevelSolver):
    def cruxes(self, clues: Mask, most_grind: int, most_undecided: int) -> list[Crux] | None:
        """None if the clues make no puzzle, or one that grinds more or first halts sooner."""
        self._most_grind, self._most_undecided = most_grind, most_undecided
        self._cruxes: list[Crux] = []
        self._undecided = 0
        return self._cruxes if self.solves(clues, Level.EXPERT) else None

    def _what_ifs(
        self, marks: PackedMarks, anchored: Mask, active: list[_Clue], rounds: int
    ) -> PackedMarks:
        undecided = (self._solution ^ marks).bit_count()
        if undecided > self._most_undecided:
            return 0
        if not self._cruxes or self._undecided - undecided > _CELLS_BETWEEN:
            self._cruxes.append(Crux(undecided, []))
        self._undecided = undecided
        depth, mark = self._way_on(_Halt(marks, anchored, active))
        self._cruxes[-1].depths.append(depth)
        return mark if grind(self._cruxes) <= self._most_grind else 0

    def _way_on(self, halt: _Halt) -> tuple[int, PackedMarks]:
        """The depth of the next trial, and the mark that it gives, if there is one."""
        ways = []
        for mark in self._missing(halt):
            if self._leads_on(halt, mark) and self._follows(halt, mark, _LONG_ROUNDS):
                if self._follows(halt, mark, _PATTERN_ROUNDS):
                    return _PATTERN_ROUNDS, mark
                ways.append(mark)
        for mark in ways:
            if self._follows(halt, mark, _SHORT_ROUNDS):
                return _SHORT_ROUNDS, mark
        return _LONG_ROUNDS, ways[0] if ways and self._is_dead_end(halt) else 0

    def _is_dead_end(self, halt: _Halt) -> bool:
        """Whether short trials give nothing but dots, from which nothing follows."""
        while found := sum(m for m in self._missing(halt) if self._follows(halt, m, _SHORT_ROUNDS)):
            if self._leads_on(halt, found) or self._medium(halt.marks | found, halt.active):
                return False
            halt = halt._replace(marks=halt.marks | found)
        return True

    def _missing(self, halt: _Halt) -> list[PackedMarks]:
        """The right mark for each undecided cell."""
        return [1 << at for at in spots(self._solution ^ halt.marks)]

    def _follows(self, halt: _Halt, mark: PackedMarks, rounds: int) -> bool:
        opposite = mark >> self._grid.span or mark << self._grid.span
        return self._breaks(halt.marks, opposite, halt.anchored, halt.active, rounds)

    def _leads_on(self, halt: _Halt, marks: PackedMarks) -> bool:
        """Shading always does, to its neighbours."""
        self._budget.spend(1 + len(halt.active) // 4)
        after = halt.marks | marks
        return bool(marks >> self._grid.span) or any(
            clue[after & clue.window] for clue in halt.active if clue.window & marks
        )
