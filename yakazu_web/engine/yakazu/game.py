"""Yakazu as the rest of the library sees it."""

from collections.abc import Iterator
from dataclasses import dataclass

from yakazu_web.engine.board import Board, Entries, Size
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.game import Course, Face, Game
from yakazu_web.engine.steps import Level, Step
from yakazu_web.engine.yakazu import rules, search
from yakazu_web.engine.yakazu.board import TOP_NUMBER, WALL, board_id, read_board


@dataclass(frozen=True)
class Yakazu:
    """It has no fields, so every copy equals every other, even across processes."""

    name = "yakazu"
    title = "Yakazu"
    top_value = TOP_NUMBER
    techniques = ()

    read_board = staticmethod(read_board)
    board_id = staticmethod(board_id)
    violations = staticmethod(rules.violations)
    unfinished = staticmethod(rules.unfinished)
    solutions = staticmethod(search.solutions)

    def face(self, given: int | None, entry: int) -> Face:
        return Face(dark=True) if given == WALL else Face(str(given or entry or ""))

    def symbol(self, given: int | None, entry: int) -> str:
        return "#" if given == WALL else str(given or entry or ".")

    def cells_to_fill(self, board: Board, solution: Entries) -> int:
        return board.givens.count(None)

    @property
    def course(self) -> Course:
        raise NotImplementedError

    def steps(self, board: Board, entries: Entries, budget: Budget) -> Iterator[Step]:
        return iter(())

    def check_deal(self, size: Size, level: Level | None) -> None:
        raise PuzzleError("bad_size", "Yakazu cannot be dealt yet.")

    def deal(self, size: Size, level: Level | None, seed: str) -> Board:
        raise PuzzleError("bad_size", "Yakazu cannot be dealt yet.")


YAKAZU: Game = Yakazu()
