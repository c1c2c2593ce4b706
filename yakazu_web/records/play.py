"""A play is a board, a timer and a move log. This is the one judge of all of them.

A first solve, a race and a run each give `judge` a `Timer` and a `Submission`, and decide only who
may submit and what a solve earns. Nothing here reads storage or a clock, and no time that a browser
reports is used. Moments are milliseconds since 1970.
"""

from collections.abc import Sequence
from typing import NamedTuple

from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records.errors import RecordError
from yakazu_web.records.storage import monotonic_guard

QUICKEST_CELL_MS = 100
"""Nobody fills cells faster than this."""
SHORTEST_OUTAGE_MS = 1500
RECONNECT_MS = 8000
"""How long after an outage every page has sent the finish that it was holding."""
_NOTICED_WITHIN_MS = 1000
"""The first request after an outage may arrive just before the outage is noticed."""

Moves = Sequence[Sequence[int]]


class Timer(NamedTuple):
    started_at: int
    mark: str | None = None
    """The monotonic clock at the start: see `monotonic_guard`."""
    ends_at: int | None = None
    resumed_at: int | None = None
    """When the server came back from an outage that this player may have been waiting out."""
    shown_at: int | None = None
    """When work on this board could begin, if that was after the start."""

    def now(self, wall: int, instant: float) -> int:
        """The moment at this `time.monotonic` instant, even if the wall clock was set back."""
        return monotonic_guard.no_earlier(wall, instant, self.started_at, self.mark)

    def lost_ms(self, now: int, down_ms: int) -> int:
        """How much later it must end, since no server answered for the `down_ms` before now."""
        down_from = max(now - down_ms, self.started_at)
        if not self.ends_at or self.ends_at <= down_from or now - down_from < SHORTEST_OUTAGE_MS:
            return 0
        return max(now - down_from, now + RECONNECT_MS - self.ends_at)


class Submission(NamedTuple):
    moves: Moves
    arrived_at: int
    """The clock stops here, however long the moves then wait to be stored."""
    instant: float = 0
    """The same arrival, by `time.monotonic`."""


class Judgement(NamedTuple):
    progress: float
    """From 0 to 1. Only a solved board has 1."""
    at: int
    """The moment that the submission counts from."""
    time_ms: int
    late: bool
    cells_to_fill: int
    soonest_at: int
    """The earliest that a person could have solved the board."""
    too_fast: bool

    @property
    def solved(self) -> bool:
        return self.progress == 1

    def require_solved(self) -> "Judgement":
        if not self.solved:
            raise RecordError("not_solved", Message("refused-not-solved"))
        return self


def judge(puzzle: Puzzle, timer: Timer, submission: Submission) -> Judgement:
    """Replays the moves, and times them. Raises PuzzleError at a move that cannot be made."""
    game, board, entries = puzzle.game, puzzle.board, puzzle.replay(submission.moves)
    solved = not game.unfinished(board, entries) and not game.violations(board, entries)
    cells_to_fill = game.cells_to_fill(board, entries) if solved else 0
    soonest_at = (timer.shown_at or timer.started_at) + QUICKEST_CELL_MS * cells_to_fill
    at = arrived_at = max(timer.started_at, timer.now(submission.arrived_at, submission.instant))
    if timer.resumed_at and -_NOTICED_WITHIN_MS <= at - timer.resumed_at < RECONNECT_MS:
        # Which of the waiting finishes gets through first is chance, so they all get one time.
        at = timer.resumed_at
    return Judgement(
        progress=1 if solved else puzzle.progress(entries),
        at=at,
        time_ms=at - timer.started_at,
        late=timer.ends_at is not None and at >= timer.ends_at,
        cells_to_fill=cells_to_fill,
        soonest_at=soonest_at,
        too_fast=arrived_at < soonest_at,
    )
