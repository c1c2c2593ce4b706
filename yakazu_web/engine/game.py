"""What a game provides. All code outside a game's own folder knows it by this alone."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol

from yakazu_web.engine.board import Board, Entries, Size
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.steps import Level, Mark, Step, Technique


class Violation(NamedTuple):
    """A broken rule that no further entry can mend."""

    rule: str
    cells: tuple[int, ...]


class Face(NamedTuple):
    """What a cell looks like, for anything that draws a board."""

    text: str = ""
    dark: bool = False
    ring: bool = False
    dot: bool = False


class Style(NamedTuple):
    """A later way of dealing a level. Its name stands for the level in a seed's reference."""

    name: str
    level: Level
    check: Callable[[Size], None]
    """Raises PuzzleError if it does not deal this size."""
    deal: Callable[[Size, str, Budget | None], Board]
    """The same board for ever."""


class Game(Protocol):
    def __hash__(self) -> int:
        """Games are cache keys, and a copy sent to another process equals the original."""

    @property
    def name(self) -> str: ...

    @property
    def title(self) -> str: ...

    @property
    def top_value(self) -> int:
        """The highest value that a move may enter."""

    @property
    def techniques(self) -> Sequence[Technique]:
        """Easiest first."""

    @property
    def styles(self) -> Sequence[Style]:
        """Newest first. A fresh deal takes the first that has its level and its size."""

    @property
    def week(self) -> Sequence[tuple[Size, Level]]:
        """The daily deals, Monday first. Past days are labelled from it, so it must not change."""

    @property
    def ladders(self) -> Sequence[tuple[Size, float]]:
        """For each level, the size and the work of its rated boards. See `atlas.ladders`."""

    def read_board(self, board_id: str) -> Board:
        """Raises PuzzleError, naming the cause and the place."""

    def board_id(self, board: Board) -> str: ...

    def face(self, given: int | None, entry: int) -> Face: ...

    def symbol(self, given: int | None, entry: int) -> str:
        """The one character that stands for a cell in a solution's rows."""

    def violations(self, board: Board, entries: Entries) -> list[Violation]: ...

    def unfinished(self, board: Board, entries: Entries) -> list[int]:
        """The cells that still want work. With none, and no violation, the board is won."""

    def cells_to_fill(self, board: Board, solution: Entries) -> int:
        """How many entries it takes to reach this solution."""

    def solutions(self, board: Board, budget: Budget) -> list[Entries]:
        """Up to two solutions, each with an entry in every cell that is not a given."""

    def steps(self, board: Board, entries: Entries, budget: Budget) -> Iterator[Step]:
        """From these entries on, always the easiest step there is, until none is left."""

    def openings(
        self, board: Board, entries: Entries, level: Level, budget: Budget
    ) -> Iterator[tuple[int, ...]]:
        """The cells that each open step would fill: the easy steps, and at medium those too."""

    def uses(
        self,
        board: Board,
        entries: Entries,
        struck: Sequence[Mark],
        technique: Technique,
        budget: Budget,
    ) -> Iterator[Step]:
        """Every step that one technique has open, where `steps` takes just the easiest.

        The entries, and the numbers that are already ruled out, must all be right.
        """

    def check_deal(self, size: Size, level: Level | None) -> None:
        """Raises PuzzleError at once if this cannot be dealt, naming the nearest that can."""

    def deal(
        self, size: Size, level: Level | None, seed: str, budget: Budget | None = None
    ) -> Board:
        """The same board for ever. No level asks for the game's usual deal.

        A budget can stop a deal at a level, and never changes its board.
        """
