"""Kurodoko as the rest of the library sees it."""

from collections.abc import Sequence
from dataclasses import dataclass

from yakazu_web.engine.board import Board, Entries
from yakazu_web.engine.game import Course, Face
from yakazu_web.engine.kurodoko import board, deal, rules, search, techniques
from yakazu_web.engine.kurodoko.board import DOT, SHADED
from yakazu_web.engine.kurodoko.course import KurodokoCourse
from yakazu_web.engine.steps import Technique


@dataclass(frozen=True, slots=True)
class Kurodoko:
    name = "kurodoko"
    title = "Kurodoko"
    top_value = DOT

    read_board = staticmethod(board.read_board)
    board_id = staticmethod(board.board_id)
    violations = staticmethod(rules.violations)
    unfinished = staticmethod(rules.unfinished)
    solutions = staticmethod(search.solutions)
    steps = staticmethod(techniques.steps)
    check_deal = staticmethod(deal.check_deal)
    deal = staticmethod(deal.deal)

    @property
    def techniques(self) -> Sequence[Technique]:
        return techniques.TECHNIQUES

    @property
    def course(self) -> Course:
        return KurodokoCourse()

    def face(self, given: int | None, entry: int) -> Face:
        if given is not None:
            return Face(text=str(given or ""), ring=True)
        return Face(dark=entry == SHADED, dot=entry == DOT)

    def symbol(self, given: int | None, entry: int) -> str:
        return "#" if entry == SHADED else "."

    def cells_to_fill(self, board: Board, solution: Entries) -> int:
        return solution.count(SHADED)


KURODOKO = Kurodoko()
