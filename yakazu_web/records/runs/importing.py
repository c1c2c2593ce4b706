"""Runs from a player's own file. One can be their personal best, and is in no table."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records.errors import RecordError
from yakazu_web.records.play import Moves, Submission, Timer, judge
from yakazu_web.records.puzzles import race_boards
from yakazu_web.records.storage import move_log
from yakazu_web.records.storage.schema import run_boards, runs

MAX_IMPORTED = 3500
"""For each player. A server keeps fewer of their unlisted runs."""
_LARGEST_AREA = 100


class PastBoard(NamedTuple):
    puzzle: Puzzle
    time_ms: int
    moves: Moves


class PastRun(NamedTuple):
    started_at: int
    too_fast: bool
    hidden: bool
    game: str
    solved: int
    time_ms: int
    boards: Sequence[PastBoard]
    """Those that were solved, in order. An old run has none."""


def check(past: PastRun, now: int) -> None:
    """Raises unless it is over, and its moves solve boards such as a run deals."""
    if past.started_at + past.time_ms > now:
        raise RecordError("bad_run", Message("refused-import-future"))
    for puzzle, _, moves in past.boards:
        if puzzle.game.name != past.game or puzzle.size.area > _LARGEST_AREA:
            raise RecordError("bad_run", Message("refused-import-run-board"))
        judge(puzzle, Timer(0), Submission(moves, 0)).require_solved()


def add(db: Connection, player_id: int, checked: Sequence[PastRun], now: int) -> int:
    """Says how many were new. A run is known by its game and its start."""
    theirs = select(*runs.c["game", "started_at", "imported_at"])
    had = db.execute(theirs.where(runs.c.player_id == player_id)).all()
    known = {(it.game, it.started_at) for it in had}
    new = {key: it for it in checked if (key := (it.game, it.started_at)) not in known}
    if new and len(new) + sum(it.imported_at is not None for it in had) > MAX_IMPORTED:
        raise RecordError("too_many_runs", Message("refused-import-runs", most=MAX_IMPORTED))
    for past in new.values():
        _add(db, player_id, past, now)
    return len(new)


def _add(db: Connection, player_id: int, past: PastRun, now: int) -> None:
    row = {
        "player_id": player_id,
        "game": past.game,
        "started_at": past.started_at,
        **dict.fromkeys(("ends_at", "closes_at", "soonest_at"), past.started_at + past.time_ms),
        "solved": past.solved,
        "time_ms": past.time_ms,
        "too_fast": past.too_fast,
        "listed": False,
        "hidden": past.hidden,
        "imported_at": now,
    }
    run_id = db.execute(insert(runs).returning(runs.c.id), row).scalar_one()
    for number, (puzzle, time_ms, moves) in enumerate(past.boards, 1):
        dealt = {"number": number, "board": puzzle.reference, "dealt_at": past.started_at}
        solved = {"time_ms": time_ms, "moves": move_log.pack(moves)}
        db.execute(insert(run_boards), {"run_id": run_id, **dealt, **solved})
        race_boards.mark_seen_in_run(db, player_id, puzzle.reference)
