"""Whether a solve's entries came in an order that no reasoning explains.

A solver enters what follows from the board; a copier enters any cell, whether it follows or not.
Each right entry has a depth: 1 if an easy or medium step gave it when it was first placed, 2 if it
needed one round of entries that were kept in the head, and so on. The evidence is a sum of log
odds, of copying against solving, under two accounts of a copier:

    at random    deep entries count against the player, and shallow ones for them
    in a sweep   the entries run line by line. Shallow ones count for nothing, since a tidy solver
                 would choose them too, and the sweep itself counts for a little

A false hold is far worse than a miss, so the player has the benefit of every doubt:

    a mark that a win does not need, such as a dot, is taken as seen once it can be deduced
    whatever has been entered stays known, even after an undo or a restart
    a hard step or a guess counts for little where few steps were open
    each wrong entry excuses one deep one, since a guesser is as often right
    an entry that is taken back was only a trial, and counts for nothing

The weights were chosen with `benchmarks/copying.py`, whose players are simulated.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import product, zip_longest
from math import inf, log
from typing import NamedTuple

from yakazu_web.engine.board import Entries
from yakazu_web.engine.budget import Budget, TooHardError
from yakazu_web.engine.puzzle import Move, Puzzle
from yakazu_web.engine.steps import Level

ENOUGH_EVIDENCE = 4.5
FEWEST_CELLS = 7
"""With fewer cells to fill, a player can solve the whole board before making any entry."""
_FEWEST_AT_RANDOM = 12
"""With fewer, a random order looks like an honest one, and only a sweep can be told."""

_GUESS_SHARE = 0.002
"""How often a solver with many open steps takes none of them, and is right."""
_STUCK_SHARE = 0.6
"""The same with no step open. Each open step halves it."""
_FOR_EACH_IN_A_SWEEP = 0.17
_MOST_FOR_A_SWEEP = 4.0
_FOR_A_STRAY = -5.0
_MOST_STRAYS = 0.15
_ONE_GESTURE_MS = 1000


class _Solver(NamedTuple):
    """How an honest player is taken to choose the next entry."""

    shares: tuple[float, ...]
    """How often among the cells of depth 1, among those up to depth 2, and so on."""
    spare_weight: float
    """Spare marks come in bursts, from one step that the log may not show."""


_WANDERING = _Solver(shares=(0.45, 0.48, 0.055, 0.015), spare_weight=0.2)
_TIDY = _Solver(shares=(0.5, 0.3, 0.13, 0.07), spare_weight=0.6)
_DEEPEST = len(_TIDY.shares)


class _Entry(NamedTuple):
    """A right entry, as it was first placed."""

    cell: int
    is_spare: bool
    """Whether the board can be won without it."""
    depth: int
    """From 1. It is beyond `within` if the steps do not lead to it soon."""
    within: tuple[int, ...]
    """How many cells of its kind had at most each depth, as far as its own."""
    left: int
    """How many cells of its kind were still to be entered."""


def looks_copied(puzzle: Puzzle, moves: Sequence[Move], budget: Budget | None = None) -> bool:
    """For a log that solves a puzzle with one solution. False if the budget runs out."""
    try:
        return evidence(puzzle, moves, budget or Budget()) >= ENOUGH_EVIDENCE
    except TooHardError:
        return False


def evidence(puzzle: Puzzle, moves: Sequence[Move], budget: Budget) -> float:
    [solution] = puzzle.solve(budget)
    if puzzle.game.cells_to_fill(puzzle.board, solution) < FEWEST_CELLS:
        return 0.0
    return _weigh(list(_entries(puzzle, solution, moves, budget)), puzzle.size.width)


def _weigh(entries: Sequence[_Entry], width: int) -> float:
    needed = [entry for entry in entries if not entry.is_spare]
    in_a_sweep = (
        _sweep([entry.cell for entry in kind], width) + sum(_odds(it, _TIDY) for it in kind)
        for kind in (entries, needed)
    )
    at_random = sum(_odds(entry, _WANDERING) for entry in entries)
    return max(at_random if len(needed) >= _FEWEST_AT_RANDOM else 0.0, *in_a_sweep)


def _odds(entry: _Entry, solver: _Solver) -> float:
    """The log odds that a copier made this entry rather than this solver."""
    guess = max(_GUESS_SHARE, _STUCK_SHARE * 0.5 ** entry.within[0])
    counts = zip_longest(solver.shares, entry.within, fillvalue=entry.within[-1])
    reasoned = sum(
        share * (1 if solver is _TIDY else entry.left / count)
        for depth, (share, count) in enumerate(counts, 1)
        if depth >= entry.depth
    )
    return -log(guess + (1 - guess) * reasoned) * (solver.spare_weight if entry.is_spare else 1)


def _sweep(cells: Sequence[int], width: int) -> float:
    """The evidence in the order alone. An order that is far from any sweep rules one out."""
    strays = len(cells) - max(map(_longest_in_order, _places_in_sweeps(cells, width)))
    if strays > _MOST_STRAYS * len(cells):
        return -inf
    return min(_MOST_FOR_A_SWEEP, _FOR_EACH_IN_A_SWEEP * len(cells)) + _FOR_A_STRAY * strays


def _places_in_sweeps(cells: Sequence[int], width: int) -> Iterator[list[tuple[int, int]]]:
    """By rows or by columns, from any corner, straight or snaking."""
    by_rows = [divmod(cell, width) for cell in cells]
    for places in (by_rows, [(column, row) for row, column in by_rows]):
        for onwards, *ways in product((1, -1), repeat=3):
            yield [(onwards * line, ways[line % 2] * along) for line, along in places]


def _longest_in_order(places: Sequence[tuple[int, int]]) -> int:
    ends: list[tuple[int, int]] = []
    for place in places:
        at = bisect_right(ends, place)
        ends[at : at + 1] = [place]
    return len(ends)


def _entries(
    puzzle: Puzzle, solution: Entries, moves: Sequence[Move], budget: Budget
) -> Iterator[_Entry]:
    """Those that say something: not the trials, the second tries or the excused."""
    budget.spend(2 * len(moves))
    meant = [
        move
        for move, after in zip(moves, [*moves[1:], None], strict=True)
        # A cell passes through other values on the way to the one that is wanted.
        if not after or after.cell != move.cell or after.ms - move.ms > _ONE_GESTURE_MS
    ]
    last_changed = {
        cell: at for at, (_, cell, value) in enumerate(meant) if value != solution[cell]
    }
    knowledge, tried, excuses = _Knowledge(puzzle, solution, budget), set(), 0
    for at, (_, cell, value) in enumerate(meant):
        if value != solution[cell]:
            excuses += value != 0
        elif cell in knowledge.unwritten:
            if cell not in tried and at > last_changed.get(cell, -1):
                entry = knowledge.entry(cell)
                if excuses and entry.depth > 1:
                    excuses -= 1
                else:
                    yield entry
            knowledge.write(cell)
        if value:
            tried.add(cell)


class _Knowledge:
    """What a player knows: their right entries, and the spare marks that follow from them."""

    def __init__(self, puzzle: Puzzle, solution: Entries, budget: Budget) -> None:
        self._puzzle, self._solution, self._budget = puzzle, solution, budget
        self.unwritten = {cell for cell, value in enumerate(solution) if value}
        symbol = puzzle.game.symbol
        self._spare = {c for c in self.unwritten if symbol(None, solution[c]) == symbol(None, 0)}
        self._known: frozenset[int] = frozenset()
        self._rounds: dict[frozenset[int], tuple[frozenset[int], frozenset[int]]] = {}

    def write(self, cell: int) -> None:
        self.unwritten.remove(cell)
        self._known |= {cell}

    def entry(self, cell: int) -> _Entry:
        is_spare = cell in self._spare
        kind = self.unwritten & self._spare if is_spare else self.unwritten - self._spare
        self._known, reached = self._round(self._known)
        within = [len(reached & kind)]
        while cell not in reached and len(within) < _DEEPEST:
            _, reached = self._round(reached)
            within.append(len(reached & kind))
        return _Entry(cell, is_spare, len(within) + (cell not in reached), tuple(within), len(kind))

    def _round(self, known: frozenset[int]) -> tuple[frozenset[int], frozenset[int]]:
        """These cells with every spare mark that follows, and then with every open step taken."""
        if known not in self._rounds:
            entries = tuple(v if cell in known else 0 for cell, v in enumerate(self._solution))
            game, board = self._puzzle.game, self._puzzle.board
            opened = set().union(*game.openings(board, entries, Level.MEDIUM, self._budget))
            spare = opened & self._spare
            self._rounds[known] = self._round(known | spare) if spare else (known, known | opened)
        return self._rounds[known]
