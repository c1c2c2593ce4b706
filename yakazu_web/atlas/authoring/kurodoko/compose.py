"""Fills the plan with boards, choosing among many by how their proofs read.

It reads their plain proofs, so that a new advanced technique does not change which it picks.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle, groupby, islice
from typing import NamedTuple

from yakazu_web.atlas.authoring.kurodoko.plan import SLOTS, Slot, Symmetry, orbits, symmetries
from yakazu_web.engine.board import Board, Size
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.kurodoko.board import SHADED
from yakazu_web.engine.kurodoko.deal.graded import attempt
from yakazu_web.engine.kurodoko.deal.level_solver import LevelSolver
from yakazu_web.engine.kurodoko.deal.shading import board_with, count_from, scatter
from yakazu_web.engine.kurodoko.grid import Mask, grid_of, mask_of, spots
from yakazu_web.engine.kurodoko.techniques import TECHNIQUES
from yakazu_web.engine.kurodoko.techniques.definitions import WHAT_IF
from yakazu_web.engine.kurodoko.techniques.solver import plain_steps
from yakazu_web.engine.seeded_random import SeededRandom
from yakazu_web.engine.steps import Deduction, Level, Step, Technique

_CHOICES = 3
"""How many boards are made for each that is kept."""

_LESSON_CHOICES = 24
_LONGEST_TRIAL = {Level.EASY: 0, Level.MEDIUM: 0, Level.HARD: 5, Level.EXPERT: 12}
_LEVELS = {technique.name: technique.level for technique in TECHNIQUES}
_WEIGHTS = {name: 1 + 5 * level.rank for name, level in _LEVELS.items()}


class _Candidate(NamedTuple):
    board: Board
    proof: list[Step]

    @staticmethod
    def proved(board: Board) -> "_Candidate":
        return _Candidate(board, list(plain_steps(board, Budget())))

    @property
    def uses(self) -> Counter[str]:
        """How often each technique is used. A pattern counts as the what-if that it is."""
        return Counter(
            WHAT_IF.name if _LEVELS[step.technique] is Level.HARD else step.technique
            for step in self.proof
        )

    @property
    def shaded(self) -> int:
        return sum(value == SHADED for step in self.proof for _, value in step.entries)


def effort(proof: Sequence[Deduction]) -> int:
    """How much work a proof is. It orders the puzzles of one size and level."""
    return sum(_WEIGHTS[step.technique] + len(step.trial) for step in proof)


def boards() -> Iterator[Board]:
    """Within each size, no puzzle is less work than the one before it."""
    used: set[Board] = set()
    for size, same_size in groupby(SLOTS, key=lambda slot: slot.size):
        least = 0
        for slot, alike in groupby(same_size):
            rng = SeededRandom(f"{size} {slot.lesson.name if slot.lesson else slot.level}")
            if slot.lesson:
                chosen = [_lesson(size, slot.lesson, least, rng)]
            else:
                chosen = _rising(slot, len(list(alike)), least, rng, used)
            least = effort(chosen[-1].proof)
            for candidate in chosen:
                used.update(candidate.board.symmetries())
                yield candidate.board


def _rising(
    slot: Slot, count: int, least: int, rng: SeededRandom, used: set[Board]
) -> list[_Candidate]:
    """Boards evenly spaced in effort. Those that take the most are left out."""
    pool = []
    for symmetry in islice(cycle(symmetries(slot.size)), _CHOICES * count + 2):
        candidate = next(
            candidate
            for candidate in _dealt(slot, symmetry, rng)
            if candidate.board not in used and effort(candidate.proof) >= least
        )
        used.update(candidate.board.symmetries())
        pool.append(candidate)
    pool.sort(key=lambda candidate: effort(candidate.proof))
    return pool[::_CHOICES][:count]


def _dealt(slot: Slot, symmetry: Symmetry, rng: SeededRandom) -> Iterator[_Candidate]:
    """Boards with enough shading to look finished, and what-ifs short enough to do by eye."""
    groups = _groups(slot.size, symmetry)
    while True:
        if board := attempt(grid_of(slot.size), slot.level, groups, rng):
            candidate = _Candidate.proved(board)
            longest = max(len(step.trial) for step in candidate.proof)
            if 6 * candidate.shaded >= slot.size.area and longest <= _LONGEST_TRIAL[slot.level]:
                yield candidate


def _lesson(size: Size, technique: Technique, least: int, rng: SeededRandom) -> _Candidate:
    """The board that has most to do with the technique, and least with anything else."""

    def distraction(candidate: _Candidate) -> int:
        uses = candidate.uses[technique.name]
        clues = sum(given is not None for given in candidate.board.givens)
        shown = min(uses, 3 if technique.level is Level.EASY else 2)
        return effort(candidate.proof) + clues - shown * (_WEIGHTS[technique.name] + 3)

    fitting = (each for each in _teaching(size, technique, rng) if effort(each.proof) >= least)
    return min(islice(fitting, _LESSON_CHOICES), key=distraction)


def _teaching(size: Size, technique: Technique, rng: SeededRandom) -> Iterator[_Candidate]:
    """Boards that need the technique, and beside it only easy ones that were taught before."""
    grid = grid_of(size)
    earlier = TECHNIQUES[: TECHNIQUES.index(technique)]
    allowed = {technique.name, *(known.name for known in earlier if known.level is Level.EASY)}
    order = grid.spots[:]
    for groups in cycle([_groups(size, symmetry) for symmetry in symmetries(size)]):
        rng.shuffle(order)
        shaded = scatter(grid, order[: size.area // 3])
        clues = sum(group for group in groups if not group & shaded and rng.below(2))
        if shaded.bit_count() >= 4 and LevelSolver(grid, shaded, clues).solves(
            clues, technique.level
        ):
            numbers = {spot: count_from(grid, shaded, spot) for spot in spots(clues)}
            candidate = _Candidate.proved(board_with(grid, numbers))
            if candidate.uses[technique.name] and allowed.issuperset(candidate.uses):
                yield candidate


def _groups(size: Size, symmetry: Symmetry) -> list[Mask]:
    places = grid_of(size).spots
    return [mask_of(places[cell] for cell in orbit) for orbit in orbits(size, symmetry)]
