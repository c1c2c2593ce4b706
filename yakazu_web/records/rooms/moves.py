"""The racers' move logs: judging and storing them, and reading them back.

Moves that arrive together are read in one query and stored in one transaction, and judged in
between, while nothing is locked. Only a finish needs the whole room.
"""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, exists, select, tuple_, update

from yakazu_web.engine.errors import CodedError
from yakazu_web.engine.messages import Message
from yakazu_web.records.audience import Sight
from yakazu_web.records.errors import ConflictError
from yakazu_web.records.play import Moves, Submission, Timer, judge
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.rooms import commands, queries, rows, rules
from yakazu_web.records.rooms.room import Room, Seat, State, points_for
from yakazu_web.records.storage import changes, locks, move_log
from yakazu_web.records.storage.schema import browsers, rooms, rounds, seats
from yakazu_web.records.storage.store import Store

_SENDERS = (
    rows.ROOMS_WITH_SEATS.add_columns(seats.c.moves)
    .select_from(browsers)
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
    ~seats.c.removed,
    seats.c.time_ms.is_(None),
    seats.c.move_count <= bindparam("count"),
)


class NewMoves(NamedTuple):
    code: str
    key: str
    round: int
    moves: Moves
    arrived: float
    """By `time.monotonic`."""
    after: int = 0
    """How many entries of the stored log come before these."""
    may_have_waited: bool = True
    """For the server to come back. Saying that they did not can only make a time longer."""

    def timer(self, room: Room, seat: Seat) -> Timer:
        return room.timer(seat if self.may_have_waited else None)


class Logs(NamedTuple):
    round: int
    packed_by_seat: dict[int, bytes]


def receive(store: Store, batch: Sequence[NewMoves]) -> list[Seat | Exception]:
    """For each, how its sender stands in that round afterwards, or why it was refused."""
    with store.reading() as db:
        moments = store.moments(db, [sent.arrived for sent in batch])
        unfinished = _Unfinished(store.now(db))
        found = db.execute(_SENDERS, {"keys": [sent.key for sent in batch]})
        senders = {(code, row.key): row for row in found for code in (row.code, row.new_code)}
    answers: list[Seat | Exception] = []
    for sent, wall in zip(batch, moments, strict=True):
        try:
            row = senders.get((sent.code, sent.key))
            answers.append(_receive_one(store, row, sent, wall, unfinished))
        except CodedError as error:
            answers.append(error)
    unfinished.save(store)
    return answers


def logs_for(store: Store, askers: Sequence[tuple[str, str]]) -> list[Logs | Exception]:
    """For each code and key, the logs that this browser may see. Each room is read once."""

    @cache
    def read(code: str) -> tuple[queries.Snapshot, dict[int, bytes]]:
        with store.reading() as db:
            found = queries.read(store, db, code)
            this_round = {"room": found.room.code, "number": found.room.round}
            stored = dict(db.execute(_LOGS, this_round).all())
        return found, {seat.id: stored.get(seat.id) or _NO_MOVES for seat in found.room.racers}

    def answer(code: str, key: str) -> Logs | Exception:
        try:
            found, logs = read(code)
            own = found.seat_of(key)
            queries.check_found(found.room, own, code)
        except CodedError as error:
            return error
        if queries.sight_of(found.room, own, code) is Sight.NOTHING:
            logs = {}
        elif not found.room.may_watch(own, found.now):
            logs = {own.id: logs[own.id]} if own and own.name else {}
        return Logs(found.room.round, logs)

    return [answer(*asker) for asker in askers]


class _Unfinished:
    """What a batch has to store of the racers who are still solving."""

    def __init__(self, wall: int) -> None:
        self._wall, self._instant = wall, time.monotonic()
        self._senders: list[dict[str, object]] = []
        self._logs: list[dict[str, object]] = []
        self._changed_rooms: set[str] = set()

    def add_sender(self, room: Room, seat: Seat) -> None:
        now = room.timer().now(self._wall, self._instant)
        self._senders.append({"room": room.code, "seat": seat.id, "seen_at": now, "sent_at": now})
        if room.is_offline(seat, now):
            self._changed_rooms.add(room.code)

    def add_log(self, room: Room, seat: Seat, log: Moves) -> None:
        whose = {"room": room.code, "seat": seat.id, "number": room.round, "count": len(log)}
        kept = {"move_count": len(log), "moves": move_log.pack(log), "progress": seat.progress}
        self._logs.append(whose | kept)
        self._changed_rooms.add(room.code)

    def save(self, store: Store) -> None:
        if self._senders:
            with store.writing() as db:
                rows.hold(db, {str(sender["room"]) for sender in self._senders})
                db.execute(_KEEP, self._senders)
                if self._logs:
                    db.execute(_KEEP_IF_LATEST, self._logs)
                changes.announce(db, map(rows.topic_of, self._changed_rooms))


def _receive_one(
    store: Store, row: Row[*tuple[Any, ...]] | None, sent: NewMoves, wall: int, batch: _Unfinished
) -> Seat:
    room = rows.room_from([row]) if row else commands.find(store, sent.code, sent.key).room
    sent = sent._replace(code=room.code)
    now = room.timer().now(wall, sent.arrived)
    if room.is_expired(now):
        raise rows.missing()
    seat = rules.racer(room, row.player_id if row else None)
    assert row
    if sent.round < room.round:
        if sent.after:  # An earlier round's logs are not kept.
            raise _missing_moves()
        return _finish(store, sent, Submission(sent.moves, wall, sent.arrived))
    if sent.round > room.round or not room.board or now < room.starts_at:
        raise _wrong_round()
    if seat.time_ms is not None:
        return seat
    if sent.after > seat.move_count:
        raise _missing_moves()
    if sent.moves:
        earlier = move_log.unpack(row.moves)[: sent.after] if sent.after else []
        # A refused request keeps its first arrival, but cannot predate the moves that it builds on.
        arrived_at = max(wall, seat.sent_at) if earlier else wall
        submission = Submission([*earlier, *sent.moves], arrived_at, sent.arrived)
        judged = judge(puzzle_from(room.board), sent.timer(room, seat), submission)
        if judged.solved:
            return _finish(store, sent, submission)
        if room.state(now) is not State.PLAYING:
            raise _wrong_round()
    batch.add_sender(room, seat)
    if sent.moves:
        seat = seat._replace(progress=judged.progress)
        batch.add_log(room, seat, submission.moves)
    return seat


def _finish(store: Store, sent: NewMoves, submission: Submission) -> Seat:
    """Judges again with the room held, since its round may have ended or changed meanwhile."""
    packed = move_log.pack(submission.moves)
    with store.writing(locks.share) as db:
        rows.hold(db, [sent.code])
        room, now, player_ids = queries.read(store, db, sent.code)
        seat = rules.racer(room, player_ids.get(sent.key))
        if sent.round < room.round:
            return _finish_earlier_round(db, room, seat, sent.round, submission)
        if seat.time_ms is not None:
            return seat
        if not room.board:  # A new match has begun.
            raise _wrong_round()
        judged = judge(puzzle_from(room.board), sent.timer(room, seat), submission)
        after = rules.finish(room, seat.player_id, now, judged, len(submission.moves))
        rows.save(db, room, replace(rules.seen(after, {seat.player_id}, now), active_at=now))
        db.execute(_KEEP, {"room": room.code, "seat": seat.id, "moves": packed})
    return rules.racer(after, seat.player_id)


def _finish_earlier_round(
    db: Connection, room: Room, seat: Seat, number: int, submission: Submission
) -> Seat:
    """A repeat gets the first answer, and a new finish is late."""
    this_round = tuple_(*rounds.primary_key) == tuple_(room.code, seat.id, number)
    if not (played := db.execute(select(rounds).where(this_round)).first()):
        raise _wrong_round()
    timer = Timer(played.starts_at, ends_at=played.starts_at)
    judged = judge(puzzle_from(played.board), timer, submission)
    if not judged.solved:
        raise _wrong_round()
    if played.time_ms is not None:
        return seat._replace(progress=1, time_ms=played.time_ms, unplaced=played.unplaced)
    seat = rules.finished(seat, judged)
    db.execute(
        update(rounds).where(this_round), {"time_ms": seat.time_ms, "unplaced": seat.unplaced}
    )
    rows.save(db, room, rules.award(room, seat.player_id, points_for(None, seat.unplaced)))
    return seat


def _wrong_round() -> ConflictError:
    return ConflictError("wrong_round", Message("room-refused-wrong-round"))


def _missing_moves() -> ConflictError:
    return ConflictError("missing_moves", Message("room-refused-missing-moves"))
