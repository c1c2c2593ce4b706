"""Searches out each lesson's charts with the deal's tools, and sets them in order of effort.

Every chart has a solution of its own, and walls unlike the rest of its lesson. At first the search
accepts only unused wall patterns with an obvious symmetry. It accepts more the longer it runs,
since 4×4 has few patterns.
"""

from collections.abc import Iterator, Sequence
from itertools import count

from yakazu_web.atlas.authoring.yakazu import plan
from yakazu_web.atlas.authoring.yakazu.plan import LESSONS, RANKS, Lesson
from yakazu_web.engine.board import Board, Size
from yakazu_web.engine.seeded_random import SeededRandom
from yakazu_web.engine.steps import Level, Step
from yakazu_web.engine.yakazu.board import board_id
from yakazu_web.engine.yakazu.deal.givens import boards_on
from yakazu_web.engine.yakazu.deal.walls import composed_walls
from yakazu_web.engine.yakazu.techniques import TECHNIQUES

_WALL_COUNTS = {4: range(2, 6), 5: range(3, 8), 6: range(5, 11)}
_PATTERNS_PER_CONCESSION = 250


def boards() -> Iterator[Board]:
    composer = _Composer()
    for lesson in LESSONS:
        yield from composer.charts(lesson)


class _Composer:
    def __init__(self) -> None:
        self._rng = SeededRandom("the Yakazu course")
        self._patterns: list[str] = []
        self._solutions: set[str] = set()

    def charts(self, lesson: Lesson) -> list[Board]:
        # The last lesson's last chart will be a neighbour, so its walls are barred too.
        barred = self._patterns[-1:]
        chosen = []
        for _ in range(lesson.charts):
            chosen.append(self._find(lesson, barred))
            barred.append(_pattern(chosen[-1]))
        chosen.sort(key=lambda board: plan.effort(plan.proof_of(board)))
        self._patterns += map(_pattern, chosen)
        return chosen

    def _find(self, lesson: Lesson, barred: list[str]) -> Board:
        candidates = self._candidates(lesson, barred)
        while True:
            board = next(candidates)
            proof = plan.proof_of(board)
            solution = _likeness(_solved(board, proof))
            if not (solution in self._solutions or plan.teaching_faults(lesson, board, proof)):
                self._solutions.add(solution)
                return board

    def _candidates(self, lesson: Lesson, barred: list[str]) -> Iterator[Board]:
        size, level = Size(lesson.side, lesson.side), TECHNIQUES[RANKS[lesson.technique]].level
        for drawn in count():
            walls = composed_walls(size, _WALL_COUNTS[lesson.side], self._rng)
            if walls and (pattern := _pattern(walls)) not in barred:
                staleness = 2 * self._patterns.count(pattern) + (not _has_obvious_symmetry(walls))
                if staleness <= drawn // _PATTERNS_PER_CONCESSION:
                    spare = self._rng.below(size.area // 3) if level is Level.EASY else 0
                    yield from boards_on(walls, level, 2 + spare, self._rng)


def _has_obvious_symmetry(walls: Board) -> bool:
    """Whether a half turn or an upright mirror keeps the walls, rather than a diagonal alone."""
    rows = [walls.givens[at : at + walls.width] for at in range(0, walls.size.area, walls.width)]
    return rows == rows[::-1] or [row[::-1] for row in rows] in (rows, rows[::-1])


def _pattern(board: Board) -> str:
    return _likeness(plan.walls_of(board))


def _likeness(board: Board) -> str:
    """The same for a board and its rotations and reflections."""
    return min(map(board_id, board.symmetries()))


def _solved(board: Board, proof: Sequence[Step]) -> Board:
    entered = dict(mark for step in proof for mark in step.entries)
    numbers = tuple(entered.get(cell, given) for cell, given in enumerate(board.givens))
    return Board(board.width, board.height, numbers)
