"""The course is a row of lessons. A lesson is some charts of one size that turn on one technique.

That technique is the hardest in each chart's proof. Since a proof always takes the easiest step
there is, the chart cannot be finished with the earlier techniques alone. Each size starts gently
and climbs, and the fixed numbers thin out as a lesson goes on.
"""

from collections.abc import Sequence
from typing import NamedTuple

from yakazu_web.engine.board import Board
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.steps import Step
from yakazu_web.engine.yakazu.board import WALL, runs_of
from yakazu_web.engine.yakazu.techniques import TECHNIQUES, steps

RANKS = {technique.name: rank for rank, technique in enumerate(TECHNIQUES)}


class Lesson(NamedTuple):
    charts: int
    side: int
    technique: str
    uses: int = 1
    """How often the proof must use the technique."""
    givens: tuple[int, int] = (2, 2)
    """The fewest fixed numbers, at the lesson's start and at its end."""
    lone_cells: bool | None = None
    """Whether the solution must, or must not, have a number above 1 in a one-cell run."""


LESSONS = (
    Lesson(1, 4, "last_gap", givens=(7, 7), lone_cells=False),
    Lesson(1, 4, "last_gap", givens=(5, 5), lone_cells=True),
    Lesson(4, 4, "run_length", uses=2, givens=(4, 3)),
    Lesson(9, 4, "crossing", givens=(5, 3)),
    Lesson(10, 4, "crossing", uses=2, givens=(4, 3)),
    Lesson(8, 4, "crossing", uses=3, givens=(3, 2)),
    Lesson(4, 4, "hidden_single"),
    Lesson(3, 4, "hidden_single", uses=2),
    Lesson(2, 5, "run_length", uses=2, givens=(8, 7)),
    Lesson(10, 5, "crossing", uses=2, givens=(7, 4)),
    Lesson(14, 5, "naked_single", givens=(6, 3)),
    Lesson(16, 5, "hidden_single", givens=(4, 3)),
    Lesson(10, 5, "hidden_single", uses=2),
    Lesson(5, 5, "naked_pair"),
    Lesson(3, 5, "x_wing"),
    Lesson(6, 6, "crossing", uses=3, givens=(11, 7)),
    Lesson(12, 6, "naked_single", uses=2, givens=(9, 4)),
    Lesson(12, 6, "hidden_single", givens=(7, 4)),
    Lesson(10, 6, "hidden_single", uses=3),
    Lesson(6, 6, "naked_pair"),
    Lesson(2, 6, "naked_pair", uses=2),
    Lesson(3, 6, "hidden_pair"),
    Lesson(4, 6, "x_wing"),
    Lesson(3, 6, "chain"),
    Lesson(2, 6, "chain", uses=3),
)

LESSON_OF = dict(enumerate((lesson for lesson in LESSONS for _ in range(lesson.charts)), 1))


def proof_of(board: Board) -> list[Step]:
    return list(steps(board, board.blank, Budget()))


def walls_of(board: Board) -> Board:
    walls = tuple(WALL if given == WALL else None for given in board.givens)
    return Board(board.width, board.height, walls)


def faults(number: int, board: Board) -> list[str]:
    lesson = LESSON_OF[number]
    if board.size != (lesson.side, lesson.side):
        return [f"It is {board.size.label}, where the course wants {lesson.side}×{lesson.side}."]
    return _wall_faults(board) + teaching_faults(lesson, board, proof_of(board))


def _wall_faults(board: Board) -> list[str]:
    whites = {cell for cell, given in enumerate(board.givens) if given != WALL}
    runs = [set(run.cells) for run in runs_of(board)]
    linked = set().union(*runs[:1])
    for _ in runs:
        linked = linked.union(*(run for run in runs if run & linked))
    found = []
    if linked != whites:
        found.append("Its white cells are not all joined by runs.")
    if len(set(walls_of(board).turns())) == 8:
        found.append("Its walls have no symmetry.")
    return found


def teaching_faults(lesson: Lesson, board: Board, proof: Sequence[Step]) -> list[str]:
    used = [step.technique for step in proof]
    hardest = max(used, key=RANKS.__getitem__, default="none")
    found = []
    if hardest != lesson.technique:
        found.append(f"Its hardest technique is {hardest}, in a lesson on {lesson.technique}.")
    elif used.count(hardest) < lesson.uses:
        found.append(f"It needs {hardest} fewer than {lesson.uses} times.")
    if lesson.lone_cells not in (None, _fills_a_lone_cell(board, proof)):
        found.append(f"It should {'' if lesson.lone_cells else 'not '}teach the one-cell run.")
    return found


def _fills_a_lone_cell(board: Board, proof: Sequence[Step]) -> bool:
    in_runs = [cell for run in runs_of(board) for cell in run.cells]
    return any(n > 1 and in_runs.count(cell) == 1 for step in proof for cell, n in step.entries)
