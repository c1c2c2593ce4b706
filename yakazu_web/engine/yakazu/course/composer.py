"""Searches out each lesson's charts with the deal's tools, and sets them in order of effort.

Every chart has a solution of its own, and walls unlike the rest of its lesson. The search begins
fussy, wanting a fresh wall pattern with a bold symmetry, and gives ground as it goes. It must on
4×4, which has few patterns.
"""

from collections.abc import Iterator, Sequence
from itertools import count

from yakazu_web.engine.board import Board, Size
from yakazu_web.engine.steps import Level, Step
from yakazu_web.engine.stream import Stream
from yakazu_web.engine.yakazu.board import board_id
from yakazu_web.engine.yakazu.course import syllabus
from yakazu_web.engine.yakazu.course.syllabus import LESSONS, RANKS, Lesson
from yakazu_web.engine.yakazu.course.titles import TITLES
from yakazu_web.engine.yakazu.deal.drafts import drafts
from yakazu_web.engine.yakazu.deal.walls import composed_walls
from yakazu_web.engine.yakazu.techniques import TECHNIQUES

_WALL_COUNTS = {4: range(2, 6), 5: range(3, 8), 6: range(5, 11)}
_PATIENCE = 250
"""How many wall patterns are drawn before each concession."""


def compose() -> Iterator[tuple[str, Board]]:
    composer = _Composer()
    boards = (board for lesson in LESSONS for board in composer.charts(lesson))
    return zip(TITLES, boards, strict=True)


class _Composer:
    def __init__(self) -> None:
        self._stream = Stream("the Yakazu course")
        self._patterns: list[str] = []
        self._solutions: set[str] = set()

    def charts(self, lesson: Lesson) -> list[Board]:
        # The last lesson's last chart will be a neighbour, so its walls are barred too.
        barred = self._patterns[-1:]
        boards = []
        for _ in range(lesson.charts):
            boards.append(self._find(lesson, barred))
            barred.append(_pattern(boards[-1]))
        boards.sort(key=lambda board: syllabus.effort(syllabus.proof_of(board)))
        self._patterns += map(_pattern, boards)
        return boards

    def _find(self, lesson: Lesson, barred: list[str]) -> Board:
        boards = self._drafts(lesson, barred)
        while True:
            board = next(boards)
            proof = syllabus.proof_of(board)
            solution = _likeness(_solved(board, proof))
            if not (solution in self._solutions or syllabus.teaching_faults(lesson, board, proof)):
                self._solutions.add(solution)
                return board

    def _drafts(self, lesson: Lesson, barred: list[str]) -> Iterator[Board]:
        size, level = Size(lesson.side, lesson.side), TECHNIQUES[RANKS[lesson.technique]].level
        for drawn in count():
            walls = composed_walls(size, _WALL_COUNTS[lesson.side], self._stream)
            if walls and (pattern := _pattern(walls)) not in barred:
                staleness = 2 * self._patterns.count(pattern) + (not _is_bold(walls))
                if staleness <= drawn // _PATIENCE:
                    spare = self._stream.below(size.area // 3) if level is Level.EASY else 0
                    yield from drafts(walls, level, 2 + spare, self._stream)


def _is_bold(walls: Board) -> bool:
    """Whether a half turn or an upright mirror keeps the walls, rather than a diagonal alone."""
    rows = [walls.givens[at : at + walls.width] for at in range(0, walls.size.area, walls.width)]
    return rows == rows[::-1] or [row[::-1] for row in rows] in (rows, rows[::-1])


def _pattern(board: Board) -> str:
    return _likeness(syllabus.walls_of(board))


def _likeness(board: Board) -> str:
    """The same for a board and its rotations and reflections."""
    return min(map(board_id, board.turns()))


def _solved(board: Board, proof: Sequence[Step]) -> Board:
    entered = dict(mark for step in proof for mark in step.entries)
    numbers = tuple(entered.get(cell, given) for cell, given in enumerate(board.givens))
    return Board(board.width, board.height, numbers)
