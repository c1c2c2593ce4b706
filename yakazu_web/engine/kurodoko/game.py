"""Kurodoko's implementation of `Game`."""

from dataclasses import dataclass

from yakazu_web.engine.board import Board, Entries, Size
from yakazu_web.engine.game import Face, Game
from yakazu_web.engine.kurodoko import board, deal, rules, search
from yakazu_web.engine.kurodoko.board import DOT, SHADED
from yakazu_web.engine.kurodoko.openings import openings
from yakazu_web.engine.kurodoko.techniques import TECHNIQUES, steps
from yakazu_web.engine.kurodoko.techniques.solver import uses
from yakazu_web.engine.steps import Level


@dataclass(frozen=True)
class Kurodoko:
    name = "kurodoko"
    title = "Kurodoko"
    top_value = DOT
    techniques = TECHNIQUES
    styles = (deal.CRUX,)
    ladders = ((Size(7, 7), 50), (Size(9, 6), 88), (Size(8, 8), 220), (Size(8, 8), 280))
    week = (
        (Size(7, 7), Level.EASY),
        (Size(9, 6), Level.EASY),
        (Size(9, 6), Level.MEDIUM),
        (Size(9, 9), Level.MEDIUM),
        (Size(9, 9), Level.HARD),
        (Size(9, 9), Level.EXPERT),
        (Size(12, 8), Level.EXPERT),
    )

    read_board = staticmethod(board.read_board)
    board_id = staticmethod(board.board_id)
    violations = staticmethod(rules.violations)
    unfinished = staticmethod(rules.unfinished)
    solutions = staticmethod(search.solutions)
    steps = staticmethod(steps)
    openings = staticmethod(openings)
    uses = staticmethod(uses)
    check_deal = staticmethod(deal.check_deal)
    deal = staticmethod(deal.deal)

    def face(self, given: int | None, entry: int) -> Face:
        if given is not None:
            return Face(text=str(given or ""), ring=True)
        return Face(dark=entry == SHADED, dot=entry == DOT)

    def symbol(self, given: int | None, entry: int) -> str:
        return "#" if entry == SHADED else "."

    def cells_to_fill(self, board: Board, solution: Entries) -> int:
        return solution.count(SHADED)


KURODOKO: Game = Kurodoko()
