"""What a game provides so that its charts can be built and verified."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from yakazu_web.engine.board import Board
from yakazu_web.engine.messages import Message
from yakazu_web.engine.steps import Deduction


@dataclass(frozen=True, slots=True)
class Course:
    length: int
    boards: Callable[[], Iterator[Board]]
    """The charts' boards, in order; the same on every run."""
    faults: Callable[[int, Board], list[Message]]
    """The ways in which a board is unfit to be the chart with this number."""
    recount: Callable[[Board], int]
    """The number of solutions, up to two."""
    check_proof: Callable[[Board, Sequence[Deduction]], None]
    """Raises PuzzleError unless each step follows and together they solve the board."""
