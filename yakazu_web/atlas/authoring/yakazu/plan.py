"""The plan is a list of lessons. A lesson is some charts of one size that need one technique.

That technique is the hardest in each chart's proof. Since a proof always takes the easiest step
there is, the chart cannot be finished with the earlier techniques alone. Each size starts gently
and climbs: no chart takes less effort than the one before it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from yakazu_web.engine.board import Board
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.messages import Message
from yakazu_web.engine.steps import Deduction, Step
from yakazu_web.engine.yakazu.board import WALL, runs_of
from yakazu_web.engine.yakazu.techniques import TECHNIQUES, steps

RANKS = {technique.name: rank for rank, technique in enumerate(TECHNIQUES)}
# A Y-wing is a chain of one shape, and takes the same effort.
RANKS["chain"] = RANKS["y_wing"]


class Lesson(NamedTuple):
    charts: int
    side: int
    technique: str
    efforts: tuple[int, int]
    """The least and the most effort that a chart may take."""
    lone_cells: bool | None = None
    """True: a one-cell run must take more than 1. False: the board has no one-cell run."""


LESSONS = (
    Lesson(1, 4, "last_gap", (6, 6), lone_cells=False),
    Lesson(1, 4, "last_gap", (7, 8), lone_cells=True),
    Lesson(4, 4, "run_length", (11, 16)),
    Lesson(9, 4, "crossing", (16, 23)),
    Lesson(9, 4, "crossing", (24, 31)),
    Lesson(9, 4, "crossing", (32, 43)),
    Lesson(4, 4, "hidden_single", (44, 55)),
    Lesson(3, 4, "hidden_single", (56, 90)),
    Lesson(2, 5, "run_length", (18, 26)),
    Lesson(10, 5, "crossing", (27, 46)),
    Lesson(14, 5, "naked_single", (47, 70)),
    Lesson(14, 5, "hidden_single", (71, 89)),
    Lesson(12, 5, "hidden_single", (90, 115)),
    Lesson(5, 5, "naked_pair", (115, 165)),
    Lesson(3, 5, "x_wing", (166, 300)),
    Lesson(6, 6, "crossing", (42, 70)),
    Lesson(12, 6, "naked_single", (71, 108)),
    Lesson(12, 6, "hidden_single", (109, 135)),
    Lesson(10, 6, "hidden_single", (136, 160)),
    Lesson(8, 6, "naked_pair", (160, 190)),
    Lesson(3, 6, "hidden_pair", (190, 260)),
    Lesson(4, 6, "x_wing", (260, 360)),
    Lesson(3, 6, "chain", (360, 550)),
    Lesson(2, 6, "chain", (550, 1000)),
)

LESSON_OF = dict(enumerate((lesson for lesson in LESSONS for _ in range(lesson.charts)), 1))


def proof_of(board: Board) -> list[Step]:
    return list(steps(board, board.blank, Budget()))


def effort(proof: Sequence[Deduction]) -> int:
    """Each step costs the square of its technique's place in the list."""
    return sum((1 + RANKS[step.technique]) ** 2 for step in proof)


def walls_of(board: Board) -> Board:
    walls = tuple(WALL if given == WALL else None for given in board.givens)
    return Board(board.width, board.height, walls)


def faults(number: int, board: Board) -> list[Message]:
    lesson = LESSON_OF[number]
    if board.size != (lesson.side, lesson.side):
        return [Message("command-yakazu-chart-size", size=board.size.label, side=lesson.side)]
    return _wall_faults(board) + teaching_faults(lesson, board, proof_of(board))


def _wall_faults(board: Board) -> list[Message]:
    whites = {cell for cell, given in enumerate(board.givens) if given != WALL}
    runs = [set(run.cells) for run in runs_of(board)]
    linked = set().union(*runs[:1])
    for _ in runs:
        linked = linked.union(*(run for run in runs if run & linked))
    found = []
    if linked != whites:
        found.append(Message("command-yakazu-chart-not-joined"))
    if len(set(walls_of(board).symmetries())) == 8:
        found.append(Message("command-yakazu-chart-asymmetric"))
    return found


def teaching_faults(lesson: Lesson, board: Board, proof: Sequence[Deduction]) -> list[Message]:
    hardest = max((step.technique for step in proof), key=RANKS.__getitem__, default="none")
    in_runs = [cell for run in runs_of(board) for cell in run.cells]
    lone = {cell for cell in in_runs if in_runs.count(cell) == 1}
    entered = (number for step in proof for cell, number in step.entries if cell in lone)
    found = []
    if hardest != lesson.technique:
        found.append(
            Message("command-yakazu-chart-technique", hardest=hardest, wanted=lesson.technique)
        )
    least, most = lesson.efforts
    if not least <= effort(proof) <= most:
        found.append(
            Message("command-yakazu-chart-effort", effort=effort(proof), least=least, most=most)
        )
    if lesson.lone_cells is False and lone:
        found.append(Message("command-yakazu-chart-has-lone-cell"))
    if lesson.lone_cells and max(entered, default=1) == 1:
        found.append(Message("command-yakazu-chart-lacks-lone-cell"))
    return found
