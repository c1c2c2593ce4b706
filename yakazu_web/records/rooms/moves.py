"""The racers' move logs: replaying and storing them, and reading them back.

Logs that arrive together are read in one query and stored in one transaction, and replayed in
between, while nothing is locked. Only a finish needs the whole room.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sqlalchemy import bindparam, exists, select, update

from yakazu_web.engine.errors import CodedError
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.rooms import commands, rows, rules
from yakazu_web.records.rooms.room import Room, Seat
from yakazu_web.records.storage import changes, locks, move_log
from yakazu_web.records.storage.schema import browsers, rooms, seats
from yakazu_web.records.storage.store import Store

_SENDERS = (
    rows.ROOMS_WITH_SEATS.select_from(browsers)
    .join(seats, seats.c.player_id == browsers.c.player_id)
    .join(rooms)
    .where(browsers.c.key.in_(bindparam("keys", expanding=True)))
)
_IS_THIS_ROUND = exists().where(rooms.c.code == seats.c.code, rooms.c.round == bindparam("number"))
_LOGS = select(seats.c.id, seats.c.moves).where(seats.c.code == bindparam("room"), _IS_THIS_ROUND)
_NO_MOVES = move_log.pack([])
_KEEP = update(seats).where(rows.THIS_SEAT)
_KEEP_IF_LATEST = _KEEP.where(
    _IS_THIS_ROUND,
    seats.c.name.is_not(None),
    seats.c.time_ms.is_(None),
    seats.c.move_count <= bindparam("count"),
)


class Log(NamedTuple):
    code: str
    key: str
    round: int
    moves: Sequence[Sequence[int]]
    arrived: float
    """By `time.monotonic`. The clock stops here, however long the log then waits."""


class Logs(NamedTuple):
    round: int
    packed_by_seat: dict[int, bytes]


def receive(store: Store, logs: Sequence[Log]) -> list[Seat | Exception]:
    """For each, its sender's seat afterwards, or why it was refused."""
    with store.reading() as db:
        moments = store.moments(db, [log.arrived for log in logs])
        found = db.execute(_SENDERS, {"keys": [log.key for log in logs]})
        senders = {(row[0], row[-1]): row for row in found}

    answers: list[Seat | Exception] = []
    unsolved: list[dict[str, object]] = []
    for log, now in zip(logs, moments, strict=True):
        try:
            row = senders.get((log.code, log.key))
            room = rows.room_from([row]) if row else commands.visit(store, log.code, []).room
            if room.is_expired(now):
                raise rows.missing()
            seat = rules.racer(room, row.player_id if row else None, now, log.round)
            if seat.time_ms is None:
                seat = _replayed(room, seat, log)
                if seat.progress == 1:
                    seat = _finish(store, log, now)
                else:
                    unsolved.append(_row(log, seat, now))
            answers.append(seat)
        except CodedError as error:
            answers.append(error)

    if unsolved:
        codes = {str(row["room"]) for row in unsolved}
        with store.writing() as db:
            rows.hold(db, codes)
            db.execute(_KEEP_IF_LATEST, unsolved)
            changes.announce(db, map(rows.topic_of, codes))
    return answers


def logs_for(store: Store, askers: Sequence[tuple[str, str]]) -> list[Logs | Exception]:
    """For each code and key, the logs that this browser may see. Each room is read once."""

    @cache
    def read(code: str) -> tuple[commands.Snapshot, dict[int, bytes]]:
        with store.reading() as db:
            found = commands.read(store, db, code)
            stored = dict(db.execute(_LOGS, {"room": code, "number": found.room.round}).all())
        return found, {seat.id: stored.get(seat.id) or _NO_MOVES for seat in found.room.racers}

    def answer(code: str, key: str) -> Logs | Exception:
        try:
            found, logs = read(code)
        except CodedError as error:
            return error
        own = found.seat_of(key)
        if not found.room.may_watch(own, found.now):
            logs = {own.id: logs[own.id]} if own and own.name else {}
        return Logs(found.room.round, logs)

    return [answer(*asker) for asker in askers]


def _replayed(room: Room, seat: Seat, log: Log) -> Seat:
    assert room.board
    puzzle = puzzle_from(room.board)
    entries = puzzle.replay(log.moves)
    is_solved = not puzzle.game.unfinished(puzzle.board, entries) and puzzle.check(entries).solved
    return seat._replace(progress=1 if is_solved else puzzle.progress(entries))


def _row(log: Log, seat: Seat, now: int) -> dict[str, object]:
    return {
        "room": log.code,
        "seat": seat.id,
        "number": log.round,
        "count": len(log.moves),
        "move_count": len(log.moves),
        "moves": move_log.pack(log.moves),
        "progress": seat.progress,
        "seen_at": now,
    }


def _finish(store: Store, log: Log, arrived_at: int) -> Seat:
    packed = move_log.pack(log.moves)
    with store.writing() as db:
        locks.share(db)

        def finish(room: Room, player_id: int | None, _now: int) -> Room:
            seat = rules.racer(room, player_id, arrived_at, log.round)
            if seat.time_ms is None:
                db.execute(_KEEP, {"room": log.code, "seat": seat.id, "moves": packed})
            return rules.finish(room, player_id, arrived_at, log.round, len(log.moves))

        seat = commands.apply(store, db, log.code, log.key, finish).seat_of(log.key)
    assert seat
    return seat
