"""A run's clock, and what counts. Pure functions: no storage and no clock.

    started_at ── solves ── ends_at ── a solve on its way still counts ── closes_at

The player holds the board that they are on and the next. Each solve earns one more, which was dealt
ahead, so that no reply waits for a solver.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from yakazu_web.engine.messages import Message
from yakazu_web.records.days import DAY_MS, start_of_week, week_of
from yakazu_web.records.errors import ConflictError
from yakazu_web.records.play import Judgement, Timer

LIMIT_MS = 3 * 60 * 1000
GRACE_MS = 5000
BOARDS_HELD = 2
BOARDS_AHEAD = 2
QUICKEST_LOOK_MS = 500


class Period(StrEnum):
    """Of a table. Days are UTC, and a week begins on Monday."""

    TODAY = "today"
    WEEK = "week"
    ALL = "all"

    def start(self, now: int) -> int:
        if self is Period.ALL:
            return 0
        return start_of_week(week_of(now)) if self is Period.WEEK else now - now % DAY_MS


@dataclass(frozen=True, slots=True)
class Run:
    id: int
    player_id: int
    game: str
    started_at: int
    ends_at: int
    closes_at: int
    soonest_at: int
    """The earliest that a person could have made the latest solve."""
    solved: int = 0
    time_ms: int = 0
    """When the latest solve came. It breaks a tie."""
    too_fast: bool = False
    listed: bool = False
    hidden: bool = False
    mark: str | None = None
    imported_at: int | None = None

    def left_ms(self, now: int) -> int:
        return max(0, self.ends_at - now)

    def timer(self, dealt_at: int = 0) -> Timer:
        """Two solves may arrive together after a network gap, so speed is judged from the deal."""
        shown_at = max(self.soonest_at, dealt_at) + QUICKEST_LOOK_MS
        return Timer(self.started_at, self.mark, self.closes_at, shown_at=shown_at)


def check_turn(run: Run, number: int, now: int) -> None:
    """Refuses a solve of any board but the one that the player is on."""
    if now >= run.closes_at:
        raise ConflictError("run_over", Message("run-refused-over"))
    if number != run.solved + 1:
        raise ConflictError("wrong_board", Message("run-refused-board", number=run.solved + 1))


def after_solve(run: Run, judged: Judgement) -> Run:
    return replace(
        run,
        solved=run.solved + 1,
        time_ms=max(run.time_ms, min(judged.time_ms, run.ends_at - run.started_at)),
        soonest_at=judged.soonest_at,
        too_fast=run.too_fast or judged.too_fast,
    )


def resume(run: Run, now: int, down_ms: int) -> Run:
    """After an outage. A run that its player has ended stays ended."""
    is_ended = run.closes_at < run.ends_at + GRACE_MS
    lost_ms = 0 if is_ended else run.timer().lost_ms(now, down_ms)
    return replace(run, ends_at=run.ends_at + lost_ms, closes_at=run.closes_at + lost_ms)
