"""Turns what a browser says of a finish into the solve to store. It reads and writes nothing."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from yakazu_web.engine.messages import Message
from yakazu_web.records.attempts import rules
from yakazu_web.records.attempts.cheat_signs import signs_in
from yakazu_web.records.attempts.queries import Attempt
from yakazu_web.records.errors import RecordError
from yakazu_web.records.par.medals import medal_for
from yakazu_web.records.par.pars import Par
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.ranking.tallies import band_of
from yakazu_web.records.storage import monotonic_guard, move_log


@dataclass(frozen=True, slots=True)
class Finish:
    """What a browser says when it has solved the board."""

    key: str
    attempt_id: str
    moves: Sequence[Sequence[int]]
    ticket: str | None = None
    assisted: bool = False
    personal_ms: int | None = None
    cause: rules.Cause | None = None
    arrived: float = field(default_factory=time.monotonic)
    """The clock stops here, however long the finish then waits for the database."""


def judge(attempt: Attempt, finish: Finish, now: int, par: Par | None) -> dict[str, object]:
    """A row for `solves`. Raises if the moves do not solve the board."""
    now = monotonic_guard.no_earlier(
        now, finish.arrived, attempt.start.started_at, attempt.start.mark
    )
    puzzle = puzzle_from(attempt.board)
    entries = puzzle.replay(finish.moves)
    if not puzzle.check(entries).solved:
        raise RecordError("not_solved", Message("refused-not-solved"))
    if finish.assisted:
        attempt = replace(attempt, start=replace(attempt.start, assisted=True))
    cells_to_fill = puzzle.game.cells_to_fill(puzzle.board, entries)
    reason = attempt.why_unranked(now, finish.ticket, cells_to_fill)
    time_ms = rules.kept_time(attempt.start, now, reason, finish.personal_ms)
    signs = [] if reason else signs_in(finish.moves, attempt.start.elapsed(now), cells_to_fill)
    par_ms = par.ms if par and not reason else None
    medal = medal_for(attempt.start.elapsed(now), par_ms) if par_ms else None
    return {
        "attempt_id": attempt.id,
        "puzzle_id": attempt.puzzle_id,
        "finished_at": now,
        "reason": reason and reason.value,
        "time_ms": time_ms,
        "band": None if reason or time_ms is None else band_of(time_ms),
        "listed": False,
        "moves": move_log.pack(finish.moves),
        "signs": " ".join(signs) or None,
        "par_ms": par_ms,
        "medal": medal and medal.value,
    }
