"""A run's clock, and what counts. Pure functions: no storage and no clock.

    started_at ── solves ── ends_at ── a solve on its way still counts ── closes_at

The player holds the board that they are on and the next. Each solve earns one more.
"""

from dataclasses import dataclass, replace

from yakazu_web.engine.messages import Message
from yakazu_web.records.attempts.rules import QUICKEST_CELL_MS
from yakazu_web.records.errors import ConflictError

LIMIT_MS = 3 * 60 * 1000
GRACE_MS = 5000
BOARDS_HELD = 2
QUICKEST_LOOK_MS = 500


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

    def left_ms(self, now: int) -> int:
        return max(0, self.ends_at - now)


def check_turn(run: Run, number: int, now: int) -> None:
    """Refuses a solve of any board but the one that the player is on."""
    if now >= run.closes_at:
        raise ConflictError("run_over", Message("run-refused-over"))
    if number != run.solved + 1:
        raise ConflictError("wrong_board", Message("run-refused-board", number=run.solved + 1))


def after_solve(run: Run, now: int, dealt_at: int, cells_to_fill: int) -> Run:
    """Two solves may arrive together after a network gap, so speed is judged from the deal."""
    soonest_at = max(run.soonest_at, dealt_at) + QUICKEST_LOOK_MS + QUICKEST_CELL_MS * cells_to_fill
    return replace(
        run,
        solved=run.solved + 1,
        time_ms=min(now, run.ends_at) - run.started_at,
        soonest_at=soonest_at,
        too_fast=run.too_fast or now < soonest_at,
    )
