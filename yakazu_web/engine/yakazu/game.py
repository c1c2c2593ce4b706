"""Yakazu's implementation of `Game`."""

from dataclasses import dataclass

from yakazu_web.engine.board import Board, Entries, Size
from yakazu_web.engine.game import Face, Game
from yakazu_web.engine.steps import Level
from yakazu_web.engine.yakazu import rules, search
from yakazu_web.engine.yakazu.board import TOP_NUMBER, WALL, board_id, read_board
from yakazu_web.engine.yakazu.deal import check_deal, deal
from yakazu_web.engine.yakazu.openings import openings
from yakazu_web.engine.yakazu.techniques import TECHNIQUES, steps
from yakazu_web.engine.yakazu.techniques.solver import uses


@dataclass(frozen=True)
class Yakazu:
    """It has no fields, so every copy equals every other, even across processes."""

    name = "yakazu"
    title = "Yakazu"
    top_value = TOP_NUMBER
    techniques = TECHNIQUES
    styles = ()
    ladders = ((Size(5, 5), 36), (Size(6, 6), 72), (Size(7, 7), 125), (Size(8, 8), 180))
    week = (
        (Size(6, 6), Level.EASY),
        (Size(7, 7), Level.EASY),
        (Size(7, 7), Level.MEDIUM),
        (Size(8, 8), Level.MEDIUM),
        (Size(8, 8), Level.HARD),
        (Size(8, 8), Level.EXPERT),
        (Size(9, 9), Level.EXPERT),
    )

    read_board = staticmethod(read_board)
    board_id = staticmethod(board_id)
    violations = staticmethod(rules.violations)
    unfinished = staticmethod(rules.unfinished)
    solutions = staticmethod(search.solutions)
    steps = staticmethod(steps)
    openings = staticmethod(openings)
    uses = staticmethod(uses)
    check_deal = staticmethod(check_deal)
    deal = staticmethod(deal)

    def face(self, given: int | None, entry: int) -> Face:
        return Face(dark=True) if given == WALL else Face(str(given or entry or ""))

    def symbol(self, given: int | None, entry: int) -> str:
        return "#" if given == WALL else str(given or entry or ".")

    def cells_to_fill(self, board: Board, solution: Entries) -> int:
        return board.givens.count(None)


YAKAZU: Game = Yakazu()
