"""Fills the plan with boards, choosing among many by how their proofs read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle, groupby, islice
from typing import NamedTuple

from yakazu_web.engine.board import Board, Size
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.kurodoko.board import SHADED
from yakazu_web.engine.kurodoko.course.plan import PLACES, Place, Symmetry, orbits, symmetries
from yakazu_web.engine.kurodoko.deal.graded import attempt
from yakazu_web.engine.kurodoko.deal.reasoner import Reasoner
from yakazu_web.engine.kurodoko.deal.shading import board_with, count_from, scatter
from yakazu_web.engine.kurodoko.grid import Mask, grid_of, mask_of, spots
from yakazu_web.engine.kurodoko.techniques import TECHNIQUES, steps
from yakazu_web.engine.steps import Level, Step, Technique
from yakazu_web.engine.stream import Stream

_CHOICES = 3
"""How many boards are made for each that is kept."""

_LESSON_CHOICES = 24
_LONGEST_TRIAL = {Level.EASY: 0, Level.MEDIUM: 0, Level.HARD: 5, Level.EXPERT: 12}
_WEIGHTS = {technique.name: 1 + 5 * technique.level.rank for technique in TECHNIQUES}


class _Candidate(NamedTuple):
    board: Board
    proof: list[Step]

    @staticmethod
    def proved(board: Board) -> "_Candidate":
        return _Candidate(board, list(steps(board, board.blank, Budget())))

    @property
    def shaded(self) -> int:
        return sum(value == SHADED for step in self.proof for _, value in step.entries)


def effort(proof: Sequence[Step]) -> int:
    """How much work a proof is. It orders the puzzles of one size and level."""
    return sum(_WEIGHTS[step.technique] + len(step.trial) for step in proof)


def boards() -> Iterator[Board]:
    """Along each shelf, no puzzle is less work than the one before it."""
    used: set[Board] = set()
    for size, shelf in groupby(PLACES, key=lambda place: place.size):
        least = 0
        for place, alike in groupby(shelf):
            stream = Stream(f"{size} {place.lesson.name if place.lesson else place.level}")
            if place.lesson:
                chosen = [_lesson(size, place.lesson, least, stream)]
            else:
                chosen = _climb(place, len(list(alike)), least, stream, used)
            least = effort(chosen[-1].proof)
            for candidate in chosen:
                used.update(candidate.board.turns())
                yield candidate.board


def _climb(
    place: Place, count: int, least: int, stream: Stream, used: set[Board]
) -> list[_Candidate]:
    """Boards in even strides of effort. The most laborious are left out."""
    pool = []
    for symmetry in islice(cycle(symmetries(place.size)), _CHOICES * count + 2):
        candidate = next(
            candidate
            for candidate in _dealt(place, symmetry, stream)
            if candidate.board not in used and effort(candidate.proof) >= least
        )
        used.update(candidate.board.turns())
        pool.append(candidate)
    pool.sort(key=lambda candidate: effort(candidate.proof))
    return pool[::_CHOICES][:count]


def _dealt(place: Place, symmetry: Symmetry, stream: Stream) -> Iterator[_Candidate]:
    """Boards with enough shading to look finished, and what-ifs short enough to do by eye."""
    groups = _groups(place.size, symmetry)
    while True:
        if board := attempt(grid_of(place.size), place.level, groups, stream):
            candidate = _Candidate.proved(board)
            longest = max(len(step.trial) for step in candidate.proof)
            if 6 * candidate.shaded >= place.size.area and longest <= _LONGEST_TRIAL[place.level]:
                yield candidate


def _lesson(size: Size, technique: Technique, least: int, stream: Stream) -> _Candidate:
    """The board that has most to do with the technique, and least with anything else."""

    def distraction(candidate: _Candidate) -> int:
        uses = sum(step.technique == technique.name for step in candidate.proof)
        clues = sum(given is not None for given in candidate.board.givens)
        shown = min(uses, 3 if technique.level is Level.EASY else 2)
        return effort(candidate.proof) + clues - shown * (_WEIGHTS[technique.name] + 3)

    fitting = (each for each in _teaching(size, technique, stream) if effort(each.proof) >= least)
    return min(islice(fitting, _LESSON_CHOICES), key=distraction)


def _teaching(size: Size, technique: Technique, stream: Stream) -> Iterator[_Candidate]:
    """Boards that need the technique, and beside it only easy ones that were taught before."""
    grid = grid_of(size)
    earlier = TECHNIQUES[: TECHNIQUES.index(technique)]
    allowed = {technique.name, *(known.name for known in earlier if known.level is Level.EASY)}
    order = grid.spots[:]
    for groups in cycle([_groups(size, symmetry) for symmetry in symmetries(size)]):
        stream.shuffle(order)
        shaded = scatter(grid, order[: size.area // 3])
        clues = sum(group for group in groups if not group & shaded and stream.below(2))
        if shaded.bit_count() >= 4 and Reasoner(grid, shaded, clues).solves(clues, technique.level):
            numbers = {spot: count_from(grid, shaded, spot) for spot in spots(clues)}
            candidate = _Candidate.proved(board_with(grid, numbers))
            uses = Counter(step.technique for step in candidate.proof)
            if uses[technique.name] and allowed.issuperset(uses):
                yield candidate


def _groups(size: Size, symmetry: Symmetry) -> list[Mask]:
    places = grid_of(size).spots
    return [mask_of(places[cell] for cell in orbit) for orbit in orbits(size, symmetry)]
