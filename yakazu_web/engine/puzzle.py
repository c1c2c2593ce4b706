"""A puzzle is a board of one game, whichever link, seed or file led to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple, Protocol

from yakazu_web.engine.board import Board, Entries, Size
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.game import Game, Violation
from yakazu_web.engine.messages import Message
from yakazu_web.engine.steps import Level, Mark, Step


class Move(NamedTuple):
    ms: int
    cell: int
    value: int


class AnyStep(Protocol):
    """The engine's step, a stored deduction, or the public API's step."""

    @property
    def technique(self) -> str: ...

    @property
    def entries(self) -> tuple[Mark, ...]: ...


class Verdict(NamedTuple):
    violations: list[Violation]
    unfinished: list[int]

    @property
    def solved(self) -> bool:
        return not self.violations and not self.unfinished


@dataclass(frozen=True)
class Puzzle:
    game: Game
    board: Board

    @property
    def size(self) -> Size:
        return self.board.size

    @cached_property
    def reference(self) -> str:
        """The canonical reference, which is the key for records."""
        return f"{self.game.name}/{self.game.board_id(self.board)}"

    @cached_property
    def needs_move(self) -> bool:
        """False for a board that is solved as it stands."""
        board, blank = self.board, self.board.blank
        return bool(self.game.unfinished(board, blank) or self.game.violations(board, blank))

    def symmetries(self) -> list["Puzzle"]:
        return [Puzzle(self.game, board) for board in self.board.symmetries()]

    def replay(self, moves: Iterable[Sequence[int]]) -> Entries:
        """The entries after these moves. Raises PuzzleError at one that cannot be made."""
        entries = list(self.board.blank)
        for number, (ms, cell, value) in enumerate(moves, 1):
            if fault := self._fault(number, ms, cell, value):
                raise PuzzleError("bad_move", fault)
            entries[cell] = value
        return tuple(entries)

    def _fault(self, number: int, ms: int, cell: int, value: int) -> Message | None:
        givens = self.board.givens
        if ms < 0:
            return Message("move-before-start", number=number)
        if not 0 <= cell < len(givens):
            return Message("move-off-board", number=number, last=len(givens) - 1)
        if givens[cell] is not None:
            return Message("move-on-given", number=number, place=self.board.place(cell))
        if not 0 <= value <= self.game.top_value:
            return Message("move-bad-value", number=number, most=self.game.top_value)
        return None

    def check(self, entries: Entries) -> Verdict:
        return Verdict(
            self.game.violations(self.board, entries), self.game.unfinished(self.board, entries)
        )

    def progress(self, entries: Entries) -> float:
        """The share of cells marked or of work done, whichever is more. It stops short of 1."""
        board, unfinished = self.board, self.game.unfinished
        marked = (len(entries) - entries.count(0)) / board.givens.count(None)
        done = 1 - len(unfinished(board, entries)) / max(1, len(unfinished(board, board.blank)))
        return round(min(max(marked, done), 0.99), 3)

    def solve(self, budget: Budget | None = None) -> list[Entries]:
        """Up to two solutions. Raises TooHardError when the budget runs out."""
        return self.game.solutions(self.board, budget or Budget())

    def explain(self, budget: Budget | None = None) -> list[Step]:
        """Every step that the techniques find from the givens. They may stop short."""
        return list(self.game.steps(self.board, self.board.blank, budget or Budget()))

    def grade(self, proof: Sequence[AnyStep], start: Entries = ()) -> Level | None:
        """The level of the hardest technique in the steps, or None if they stop short."""
        reached = zip_longest(self.after(proof), start, fillvalue=0)
        if not self.check(tuple(new or old for new, old in reached)).solved:
            return None
        levels = {technique.name: technique.level for technique in self.game.techniques}
        used = (levels[step.technique] for step in proof)
        return max(used, key=lambda level: level.rank, default=Level.EASY)

    def after(self, steps: Iterable[AnyStep]) -> Entries:
        return self.replay((0, *mark) for step in steps for mark in step.entries)

    def rows(self, entries: Entries) -> list[str]:
        symbols = "".join(map(self.game.symbol, self.board.givens, entries))
        width = self.board.width
        return [symbols[at : at + width] for at in range(0, len(symbols), width)]
