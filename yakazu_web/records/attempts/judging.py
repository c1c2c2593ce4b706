"""What a first solve earns: turns a judged finish into the row to store. It is pure."""

import time
from dataclasses import dataclass, field, replace

from yakazu_web.records.attempts import rules
from yakazu_web.records.attempts.cheat_signs import signs_in
from yakazu_web.records.attempts.queries import Attempt
from yakazu_web.records.par.medals import medal_for
from yakazu_web.records.par.pars import Par
from yakazu_web.records.play import Moves, Submission, Timer, judge
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.ranking.tallies import band_of
from yakazu_web.records.storage import move_log


@dataclass(frozen=True, slots=True)
class Finish:
    """What a browser says when it has solved the board."""

    key: str
    attempt_id: str
    moves: Moves
    ticket: str | None = None
    assisted: bool = False
    personal_ms: int | None = None
    cause: rules.Cause | None = None
    arrived: float = field(default_factory=time.monotonic)
    """The clock stops here, however long the finish then waits for the database."""


def solve_row(
    attempt: Attempt, finish: Finish, now: int, par: Par | None, was_helped: bool
) -> dict[str, object]:
    """A row for `solves`. Raises if the moves do not solve the board.

    `was_helped` is whether anyone has lately had help with it. See `moderation.holds`.
    """
    timer = Timer(attempt.start.started_at, attempt.start.mark)
    submission = Submission(finish.moves, now, finish.arrived)
    judged = judge(puzzle_from(attempt.board), timer, submission).require_solved()
    if finish.assisted:
        attempt = replace(attempt, start=replace(attempt.start, assisted=True))
    reason = attempt.why_unranked(judged.at, finish.ticket, judged.too_fast)
    time_ms = rules.kept_time(attempt.start, judged.at, reason, finish.personal_ms)
    signs = [] if reason else signs_in(finish.moves, judged.time_ms, judged.cells_to_fill)
    par_ms = par["par_ms"] if par and not reason else None
    medal = medal_for(judged.time_ms, par_ms) if par_ms else None
    return {
        "attempt_id": attempt.id,
        "puzzle_id": attempt.puzzle_id,
        "finished_at": judged.at,
        "reason": reason and reason.value,
        "time_ms": time_ms,
        "band": None if reason or time_ms is None else band_of(time_ms),
        "listed": False,
        "unchecked": was_helped and not reason and not attempt.is_rated,
        "moves": move_log.pack(finish.moves),
        "signs": " ".join(signs) or None,
        "par_ms": par_ms,
        "medal": medal and medal.value,
    }
