"""Reads a room, and writes it as its players see it."""

import time
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import Field
from pydantic_core import to_json
from sqlalchemy import Connection
from typing_extensions import TypedDict

from yakazu_web.records.replies import Document
from yakazu_web.records.rooms import rows
from yakazu_web.records.rooms.room import Room, Seat, State, Unplaced, points_for
from yakazu_web.records.storage.store import Store

SEEN_EVERY_MS = 30_000


class RoundStanding(TypedDict):
    """How a racer stands in one round."""

    progress: Annotated[float, Field(description="From what is on the board; 1 once finished.")]
    time_ms: Annotated[int | None, Field(description="Null until the board is solved.")]
    late: Annotated[bool, Field(description="It came after the end: no place, and one point.")]
    too_fast: Annotated[bool, Field(description="Nobody is so quick: no place, and no points.")]


class Racer(RoundStanding):
    id: int
    name: str
    move_count: int
    place: int | None
    points: Annotated[int, Field(description="Over all rounds, this one included.")]
    is_host: bool
    away: Annotated[bool, Field(description="Not heard from for three minutes.")]
    offline: Annotated[bool, Field(description="Still solving, and silent for eight seconds.")]


class You(TypedDict):
    id: int
    is_host: bool
    racing: bool


class Shared(TypedDict):
    code: str
    state: State
    round: int
    deal: str
    puzzle: Annotated[str | None, Field(description="Canonical. Null before `playing`.")]
    locked: bool
    starts_in_ms: Annotated[int | None, Field(description="Null except in `countdown`.")]
    elapsed_ms: Annotated[int | None, Field(description="Null before `playing`.")]
    limit_ms: Annotated[int, Field(description="With any time that the server was down.")]
    host: Annotated[int | None, Field(description="Not among `players` unless they race.")]
    players: Annotated[list[Racer], Field(description="In the order of joining.")]
    departed: Annotated[int, Field(description="Finishers who have left, and keep their places.")]


class RoomDocument(Shared):
    you: Annotated[You | None, Field(description="Null for someone who has not joined.")]
    removed: Annotated[bool, Field(description="Whether the host has removed you.")]


class Snapshot(NamedTuple):
    room: Room
    now: int
    player_ids: Mapping[str, int]
    """By the key of each browser that has a seat."""

    def seat_of(self, key: str) -> Seat | None:
        return self.room.seat_of(self.player_ids.get(key))


def read(store: Store, db: Connection, code: str) -> Snapshot:
    room, player_ids = rows.load(db, code)
    now = room.timer().now(store.now(db), time.monotonic())
    if room.is_expired(now):
        raise rows.missing()
    return Snapshot(room, now, player_ids)


def document_of(snapshot: Snapshot) -> Document:
    """A `RoomDocument` for each reader. The `Shared` part is written once for all of them."""
    room, now, player_ids = snapshot
    shared = _shared(room, now)
    opening, seats = to_json(shared)[:-1], {seat.player_id: seat for seat in room.seats}

    def json_for(key: str) -> bytes:
        seat = seats.get(player_ids.get(key, 0))
        if not seat or seat.removed:
            return opening + b',"you":null,"removed":%b}' % to_json(bool(seat))
        return opening + _ending(seat.id, seat.id == shared["host"], bool(seat.name))

    return Document(json_for, min(room.next_change(now) - now, SEEN_EVERY_MS) / 1000)


def standing_of(seat: Seat) -> RoundStanding:
    return {
        "progress": seat.progress,
        "time_ms": seat.time_ms,
        "late": seat.unplaced == Unplaced.LATE,
        "too_fast": seat.unplaced == Unplaced.TOO_FAST,
    }


@lru_cache(maxsize=1000)
def _ending(seat_id: int, is_host: bool, racing: bool) -> bytes:
    return b',"you":%b,"removed":false}' % to_json(You(id=seat_id, is_host=is_host, racing=racing))


def _shared(room: Room, now: int) -> Shared:
    state, host, places = room.state(now), room.acting_host(now), room.places()
    has_begun = state in (State.PLAYING, State.FINISHED)
    return {
        "code": room.code,
        "state": state,
        "round": room.round,
        "deal": room.deal,
        "puzzle": room.board if has_begun else None,
        "locked": room.locked,
        "starts_in_ms": room.starts_at - now if state is State.COUNTDOWN else None,
        "elapsed_ms": min(now, room.ends_at) - room.starts_at if has_begun else None,
        "limit_ms": room.limit_ms + room.lost_ms,
        "host": host,
        "departed": len(room.departed_times()),
        "players": [
            {
                "id": seat.id,
                "name": seat.name,
                **standing_of(seat),
                "move_count": seat.move_count,
                "place": places.get(seat.id),
                "points": seat.earlier_points + points_for(places.get(seat.id), seat.unplaced),
                "is_host": seat.id == host,
                "away": seat.is_away(now),
                "offline": room.is_offline(seat, now),
            }
            for seat in room.seats
            if seat.name
        ],
    }
