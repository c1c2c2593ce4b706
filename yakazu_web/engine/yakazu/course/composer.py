"""Searches out each lesson's charts with the deal's tools, and sets them in order of effort.

Every chart has a solution of its own. A wall pattern comes round again only when the search has
long failed to find a fresh one, as it must on 4×4, which has few.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from yakazu_web.engine.board import Board, Size
from yakazu_web.engine.steps import Step
from yakazu_web.engine.stream import Stream
from yakazu_web.engine.yakazu.board import board_id
from yakazu_web.engine.yakazu.course import syllabus
from yakazu_web.engine.yakazu.course.syllabus import LESSONS, RANKS, Lesson
from yakazu_web.engine.yakazu.course.titles import TITLES
from yakazu_web.engine.yakazu.deal.drafts import drafts
from yakazu_web.engine.yakazu.deal.walls import composed_walls
from yakazu_web.engine.yakazu.techniques import TECHNIQUES

_WALL_COUNTS = {4: range(2, 6), 5: range(3, 8), 6: range(5, 11)}
_DRAWS_BEFORE_A_REPEAT = 600


def compose() -> Iterator[tuple[str, Board]]:
    composer = _Composer()
    boards = (board for lesson in LESSONS for board in composer.charts(lesson))
    return zip(TITLES, boards, strict=True)


def effort(proof: Sequence[Step]) -> int:
    return sum((1 + RANKS[step.technique]) ** 2 for step in proof)


class _Composer:
    def __init__(self) -> None:
        self._stream = Stream("the Yakazu course")
        self._patterns: Counter[str] = Counter()
        self._solutions: set[str] = set()

    def charts(self, lesson: Lesson) -> list[Board]:
        first, last = lesson.givens
        boards = [
            self._find(lesson, first - (first - last + 1) * index // lesson.charts)
            for index in range(lesson.charts)
        ]
        return sorted(boards, key=lambda board: effort(syllabus.proof_of(board)))

    def _find(self, lesson: Lesson, fewest: int) -> Board:
        boards = self._drafts(lesson, fewest)
        while True:
            board = next(boards)
            proof = syllabus.proof_of(board)
            solution = _likeness(_solved(board, proof))
            if solution in self._solutions or syllabus.teaching_faults(lesson, board, proof):
                continue
            self._solutions.add(solution)
            self._patterns[_likeness(syllabus.walls_of(board))] += 1
            return board

    def _drafts(self, lesson: Lesson, fewest: int) -> Iterator[Board]:
        size, level = Size(lesson.side, lesson.side), TECHNIQUES[RANKS[lesson.technique]].level
        for drawn in count():
            walls = composed_walls(size, _WALL_COUNTS[lesson.side], self._stream)
            if walls and self._patterns[_likeness(walls)] <= drawn // _DRAWS_BEFORE_A_REPEAT:
                yield from drafts(walls, level, fewest, self._stream)


def _likeness(board: Board) -> str:
    """The same for a board and its rotations and reflections."""
    return min(map(board_id, board.turns()))


def _solved(board: Board, proof: Sequence[Step]) -> Board:
    entered = dict(mark for step in proof for mark in step.entries)
    numbers = tuple(entered.get(cell, given) for cell, given in enumerate(board.givens))
    return Board(board.width, board.height, numbers)
