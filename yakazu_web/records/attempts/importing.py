"""Attempts from a player's own file, kept with their dates.

A file can be forged. So each has the cause `restored` and no ticket, and its solve has a reason
against it and no band, which keeps it out of every table, tally and par.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, insert

from yakazu_web.records.attempts import commands, rules
from yakazu_web.records.attempts.rules import Cause, Reason
from yakazu_web.records.par.medals import medal_for
from yakazu_web.records.play import Moves, Submission, Timer, judge
from yakazu_web.records.puzzles.boards import CountedPuzzle, remember
from yakazu_web.records.storage import move_log
from yakazu_web.records.storage.inserts import insert_new
from yakazu_web.records.storage.schema import attempts, solves
from yakazu_web.records.storage.tokens import new_token


class PastFinish(NamedTuple):
    finished_at: int
    time_ms: int | None
    par_ms: int | None
    moves: Moves


class PastAttempt(NamedTuple):
    known: CountedPuzzle
    started_at: int
    assisted: bool
    finish: PastFinish | None


def check(past: PastAttempt) -> None:
    """Raises unless the moves of its finish solve the board."""
    if past.finish:
        judge(past.known.puzzle, Timer(0), Submission(past.finish.moves, 0)).require_solved()


def add(db: Connection, player_id: int, checked: Sequence[PastAttempt], now: int) -> int:
    """Says how many were new. An attempt that the player already has is left as it is."""
    added = []
    # Stored in one order, so that two servers cannot deadlock.
    for past in sorted(checked, key=lambda each: each.known.puzzle.reference):
        past = _not_after(past, now)
        attempt_id, puzzle_id = new_token(15), remember(db, past.known)
        whose = {"id": attempt_id, "player_id": player_id, "puzzle_id": puzzle_id}
        start = {"started_at": past.started_at, "assisted": past.assisted, "cause": Cause.RESTORED}
        if not insert_new(db, attempts, **whose, **start):
            continue
        added.append(attempt_id)
        if past.finish:
            row = {"attempt_id": attempt_id, "puzzle_id": puzzle_id, "imported_at": now}
            db.execute(insert(solves), {**row, **_solve_row(past, past.finish)})
    commands.announce_to_sets(db, added)
    return len(added)


def _not_after(past: PastAttempt, now: int) -> PastAttempt:
    """A device's clock may have been ahead. The dates give way, and the time is kept."""
    if not (finish := past.finish):
        return past._replace(started_at=min(past.started_at, now))
    finished_at = min(finish.finished_at, now)
    time_ms = finish.time_ms and min(finish.time_ms, finished_at)
    return past._replace(
        started_at=min(past.started_at, finished_at - (time_ms or 0)),
        finish=finish._replace(finished_at=finished_at, time_ms=time_ms),
    )


def _solve_row(past: PastAttempt, finish: PastFinish) -> dict[str, object]:
    needs_move = past.known.puzzle.needs_move
    is_helped = past.assisted or (needs_move and finish.time_ms is None)
    flaw = rules.why_unrankable(assisted=is_helped, proven=True, needs_move=needs_move)
    time_ms = None if flaw else finish.time_ms
    medal = medal_for(time_ms, finish.par_ms) if time_ms and finish.par_ms else None
    return {
        "finished_at": finish.finished_at,
        "reason": (flaw or Reason.INTERRUPTED).value,
        "time_ms": time_ms,
        "listed": False,
        "moves": move_log.pack(finish.moves),
        "par_ms": finish.par_ms if time_ms else None,
        "medal": medal and medal.value,
    }
