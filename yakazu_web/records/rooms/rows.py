"""Reads a `Room` from its rows, and writes back what a rule changed.

Whoever writes to a room or its seats holds the room's row first, so writers take turns.
"""

from collections.abc import Iterable, Sequence
from dataclasses import fields
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from yakazu_web.engine.messages import Message
from yakazu_web.records.errors import MissingError
from yakazu_web.records.groups import new_code
from yakazu_web.records.rooms import results
from yakazu_web.records.rooms.room import Room, Seat
from yakazu_web.records.storage import changes, locks
from yakazu_web.records.storage.schema import browsers, rooms, rounds, seats

ROUNDS_KEPT = 100
ROOM_FIELDS = tuple(field.name for field in fields(Room) if field.name != "seats")

THIS_SEAT = (seats.c.code == bindparam("room")) & (seats.c.id == bindparam("seat"))

ROOMS_WITH_SEATS = select(*rooms.c[ROOM_FIELDS], *seats.c[Seat._fields], browsers.c.key)
"""Its rows are for `room_from`."""

# One statement, so that a reader never sees the seats of one round with the board of another.
_WHOLE_ROOM = (
    ROOMS_WITH_SEATS.select_from(rooms)
    .outerjoin(seats)
    .outerjoin(browsers, browsers.c.player_id == seats.c.player_id)
    .where((rooms.c.code == bindparam("room")) | (rooms.c.new_code == bindparam("room")))
    .order_by(seats.c.id)
)
_CODES = bindparam("codes", expanding=True, type_=rooms.c.code.type)
_THESE_ROOMS = (
    select(rooms.c.round)
    .where(rooms.c.code.in_(_CODES) | rooms.c.new_code.in_(_CODES))
    .order_by(rooms.c.code)
)
_CHANGE_ROOM = update(rooms).where(rooms.c.code == bindparam("room"))
_CHANGE_SEAT = update(seats).where(THIS_SEAT)
_SEAT_COLUMNS = slice(len(ROOM_FIELDS), len(ROOM_FIELDS) + len(Seat._fields))


def topic_of(code: str) -> str:
    return f"room/{code}"


def hold(db: Connection, codes: Iterable[str]) -> None:
    locks.hold(db, _THESE_ROOMS, codes=list(codes))


def unused_code(db: Connection) -> str:
    code = new_code()
    while db.execute(_THESE_ROOMS, {"codes": [code]}).first():
        code = new_code()
    return code


def load(db: Connection, code: str) -> tuple[Room, dict[str, int]]:
    """The room, even if it has expired, and the player of each browser that has a seat in it."""
    found = db.execute(_WHOLE_ROOM, {"room": code}).all()
    if not found:
        raise missing()
    return room_from(found), {row[-1]: row.player_id for row in found if row[-1]}


def room_from(found: Sequence[Sequence[Any]]) -> Room:
    taken = {row[_SEAT_COLUMNS.start]: Seat(*row[_SEAT_COLUMNS]) for row in found}
    taken.pop(None, None)
    return Room(**values_in(found[0]), seats=tuple(taken.values()))


def values_in(row: Sequence[Any]) -> dict[str, Any]:
    return dict(zip(ROOM_FIELDS, row, strict=False))


def values_of(room: Room) -> dict[str, object]:
    return {name: getattr(room, name) for name in ROOM_FIELDS}


def save(db: Connection, before: Room, after: Room) -> None:
    this_room = {"room": after.code}
    old, new = ({seat.id: seat for seat in room.seats} for room in (before, after))
    if gone := [this_room | {"seat": seat_id} for seat_id in old.keys() - new.keys()]:
        db.execute(delete(seats).where(THIS_SEAT), gone)
    if added := [{"code": after.code, **it._asdict()} for it in after.seats if it.id not in old]:
        db.execute(insert(seats), added)
    changed = [seat for seat in after.seats if old.get(seat.id, seat) != seat]
    if changed:
        db.execute(_CHANGE_SEAT, [this_room | {"seat": it.id, **it._asdict()} for it in changed])
    if wiped := [seat for seat in changed if old[seat.id].move_count and not seat.move_count]:
        db.execute(_CHANGE_SEAT, [this_room | {"seat": it.id, "moves": None} for it in wiped])
    results.keep(db, before, after)
    results.keep_club_points(db, before, after)
    if after.round > before.round and before.match_round:
        _keep_round(db, before)
    if after.earlier_rounds > before.earlier_rounds:
        db.execute(delete(rounds).where(rounds.c.code == after.code))
    db.execute(_CHANGE_ROOM, this_room | values_of(after))
    changes.announce(db, [topic_of(after.code)])


def _keep_round(db: Connection, room: Room) -> None:
    places = room.places()
    played = [
        {
            "code": room.code,
            "seat_id": seat.id,
            "number": room.round,
            "board": room.board,
            "starts_at": room.starts_at,
            "time_ms": seat.time_ms,
            "unplaced": seat.unplaced,
            "place": places.get(seat.id),
        }
        for seat in room.seats
        # A removed seat keeps a round that it raced in, and is given no later board.
        if seat.name and (seat.move_count or not seat.removed)
    ]
    if played:
        db.execute(insert(rounds), played)
    is_old = rounds.c.number <= room.round - ROUNDS_KEPT
    db.execute(delete(rounds).where(rounds.c.code == room.code, is_old))


def missing() -> MissingError:
    return MissingError("no_such_room", Message("room-refused-missing"))
