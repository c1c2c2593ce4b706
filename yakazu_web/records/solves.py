"""Finishing an attempt, and claiming the solve under a name.

A solve is one insert under a unique key, so of any number of finishes exactly one is kept. The
attempt needs no lock meanwhile: help that is granted after the moves arrived cannot have helped.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from yakazu_web.engine.puzzle import Move
from yakazu_web.records import attempts, move_log, players, puzzles, rules, standings
from yakazu_web.records.attempts import Attempt, Result
from yakazu_web.records.errors import ConflictError, RecordError
from yakazu_web.records.inserts import insert_new
from yakazu_web.records.names import read_name
from yakazu_web.records.rules import Outcome
from yakazu_web.records.schema import solves
from yakazu_web.records.standings import Entry
from yakazu_web.records.store import Store


@dataclass(frozen=True, slots=True)
class Finish:
    """What a browser says when it has solved the board."""

    moves: Sequence[Sequence[int]]
    ticket: str | None = None
    assisted: bool = False
    personal_ms: int | None = None


class Standing(NamedTuple):
    result: Result
    best: Entry | None


def finish(store: Store, key: str, attempt_id: str, said: Finish) -> Standing:
    """The attempt's first result, which is on disk by the time this returns."""
    with store.reading() as db:
        now = store.now(db)
        attempt = attempts.own(db, key, attempt_id)
        if attempt.result:
            return Standing(attempt.result, standings.best(db, attempt.reference))
    outcome, moves = _judge(attempt, said, now), move_log.pack(said.moves)
    with store.writing() as db:
        _keep(db, attempt, outcome, now, moves)
        return _standing(db, key, attempt_id)


def claim(store: Store, key: str, attempt_id: str, name: str) -> Standing:
    """Lists a ranked solve, and gives its player this name."""
    with store.writing() as db:
        attempt = attempts.own(db, key, attempt_id)
        if not attempt.result:
            raise ConflictError("not_finished", "Finish the puzzle before you claim a time.")
        if not attempt.result.ranked:
            raise ConflictError("not_ranked", "Only a ranked solve can be claimed.")
        players.rename(db, attempt.player_id, read_name(name))
        solve_id = attempt.result.solve_id
        unclaimed = update(solves).where(solves.c.id == solve_id, solves.c.claimed_at.is_(None))
        if db.execute(unclaimed.values(claimed_at=store.now(db))).rowcount:
            standings.set_listed(db, solve_id, True)
        return _standing(db, key, attempt_id)


def moves_of(db: Connection, solve_id: int) -> list[Move]:
    stored = db.execute(select(solves.c.moves).where(solves.c.id == solve_id)).scalar_one()
    return move_log.unpack(stored)


def _judge(attempt: Attempt, said: Finish, now: int) -> Outcome:
    puzzle = puzzles.from_reference(attempt.reference)
    entries = puzzle.replay(said.moves)
    if not puzzle.check(entries).solved:
        raise RecordError("not_solved", "These moves do not solve the board. Keep going.")
    if said.assisted:
        attempt = replace(attempt, start=replace(attempt.start, assisted=True))
    reason = attempt.obstacle(now, said.ticket, puzzle.game.cells_to_fill(puzzle.board, entries))
    return rules.outcome(attempt.start, now, reason, said.personal_ms)


def _keep(db: Connection, attempt: Attempt, outcome: Outcome, now: int, moves: bytes) -> None:
    reason, time_ms = outcome
    band = standings.band_of(time_ms) if reason is None and time_ms is not None else None
    is_first = insert_new(
        db,
        solves,
        attempt_id=attempt.id,
        puzzle_id=attempt.puzzle_id,
        finished_at=now,
        reason=reason and reason.value,
        time_ms=time_ms,
        band=band,
        listed=False,
        moves=moves,
    )
    if is_first and band is not None:
        standings.tally(db, attempt.puzzle_id, band, ranked=1)


def _standing(db: Connection, key: str, attempt_id: str) -> Standing:
    attempt = attempts.own(db, key, attempt_id)
    assert attempt.result
    return Standing(attempt.result, standings.best(db, attempt.reference))
