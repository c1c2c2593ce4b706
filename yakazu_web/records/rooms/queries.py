"""Reads a room, and writes it as its players see it."""

import time
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from typing import Annotated, NamedTuple

from pydantic import Field
from pydantic_core import to_json
from sqlalchemy import Connection
from typing_extensions import TypedDict

from yakazu_web.records.audience import Role, Sight, is_inside, may_find, sight_in_room
from yakazu_web.records.replies import Document, merged
from yakazu_web.records.rooms import rows
from yakazu_web.records.rooms.room import Room, Seat, State, Unplaced, points_of
from yakazu_web.records.roster.rules import club_only
from yakazu_web.records.storage.store import Store

SEEN_EVERY_MS = 30_000
_NEARLY_SOLVED = 0.99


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
    points: Annotated[int, Field(description="Over the match, this round included.")]
    is_host: bool
    absent: Annotated[bool, Field(description="A club's member who has not come yet.")]
    away: Annotated[bool, Field(description="Not heard from for three minutes.")]
    offline: Annotated[bool, Field(description="Still solving, and silent for eight seconds.")]


class RemovedRacer(TypedDict):
    id: int
    name: Annotated[str | None, Field(description="Null if they were removed under 1.1.0.")]
    points: int


class You(TypedDict):
    id: int
    is_host: Annotated[bool, Field(description="Also while you stand in.")]
    stands_in: Annotated[bool, Field(description="For the host: you only start and end rounds.")]
    racing: bool
    late_ms: Annotated[int | None, Field(description="Your time, if your finish was late.")]


class Shared(TypedDict):
    """What is the same for all who have one `Sight`."""

    code: Annotated[str, Field(description="It never changes, and always leads those who joined.")]
    state: State
    round: Annotated[int, Field(description="For moves. It goes on rising in a new match.")]
    match_round: Annotated[int, Field(description="For people. A new match counts from 1 again.")]
    deal: str
    puzzle: Annotated[str | None, Field(description="Canonical. Null before `playing`.")]
    club: Annotated[str | None, Field(description="Its club's code. It has that club's members.")]
    locked: bool
    hidden: Annotated[bool, Field(description="You are kept out, and shown no player or puzzle.")]
    starts_in_ms: Annotated[int | None, Field(description="Null except in `countdown`.")]
    elapsed_ms: Annotated[int | None, Field(description="Null before `playing`.")]
    limit_ms: Annotated[int, Field(description="With any time that the server was down.")]
    host: Annotated[int | None, Field(description="Not among `players` unless they race.")]
    players: Annotated[
        list[Racer],
        Field(description="In the order of joining. Only the host is shown a late finish here."),
    ]
    removed_players: Annotated[list[RemovedRacer], Field(description="Empty but for the host.")]
    departed: Annotated[int, Field(description="Finishers who have left, and keep their places.")]


class Own(TypedDict):
    you: Annotated[You | None, Field(description="Null for someone who has not joined.")]
    removed: Annotated[bool, Field(description="Whether the host has removed you.")]
    new_code: Annotated[
        str | None, Field(description="What newcomers need instead of `code`, if you may know it.")
    ]


class RoomDocument(Shared, Own):
    pass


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


def check_found(room: Room, seat: Seat | None, code: str) -> None:
    """To a stranger, a code that was replaced is no room's."""
    if room.club and not is_inside(room.role_of(seat)):
        raise club_only()
    if not _finds(room, seat, code):
        raise rows.missing()


def sight_of(room: Room, seat: Seat | None, code: str) -> Sight:
    """For someone who came by this code, which may have been replaced since."""
    if not _finds(room, seat, code):
        return Sight.NOTHING
    return sight_in_room(room.role_of(seat), room.locked)


class Views:
    """A room's `RoomDocument` for each browser that came by one code.

    Each `Sight`'s `Shared` part is built and written once, and so is each browser's `Own`.
    """

    def __init__(self, snapshot: Snapshot, code: str) -> None:
        self.snapshot = snapshot
        room, now, player_ids = snapshot
        host, by_player = room.acting_host(now), {seat.player_id: seat for seat in room.seats}

        # None of these holds `self`: a cycle would keep each reading until the collector ran.
        def view_of(key: str) -> tuple[Sight, Own]:
            seat = by_player.get(player_ids[key]) if key in player_ids else None
            return sight_of(room, seat, code), _own(room, seat, code, host)

        self.of = cache(view_of)
        self.shared = shared = cache(partial(_shared, room, now))
        self._shared_json = cache(lambda sight: to_json(shared(sight)))

    def json_for(self, key: str) -> bytes:
        sight, own = self.of(key)
        return merged(self._shared_json(sight), own)

    def document(self) -> Document:
        room, now, _ = self.snapshot
        fresh_for_ms = min(room.next_change(now) - now, SEEN_EVERY_MS)
        return Document(self.json_for, fresh_for_ms / 1000)


def standing_of(seat: Seat) -> RoundStanding:
    return {
        "progress": seat.progress,
        "time_ms": seat.time_ms,
        "late": seat.unplaced == Unplaced.LATE,
        "too_fast": seat.unplaced == Unplaced.TOO_FAST,
    }


def _finds(room: Room, seat: Seat | None, code: str) -> bool:
    return may_find(room.role_of(seat), by_old_address=code != (room.new_code or room.code))


def _own(room: Room, seat: Seat | None, code: str, host: int | None) -> Own:
    role = room.role_of(seat)
    if not seat or not is_inside(role):
        known = code if code == room.new_code else None
        return {"you": None, "removed": role is Role.REMOVED, "new_code": known}
    you: You = {
        "id": seat.id,
        "is_host": seat.id == host or role is Role.MAKER,
        "stands_in": seat.id == host and role is not Role.MAKER,
        "racing": seat.is_racing,
        "late_ms": seat.time_ms if seat.unplaced == Unplaced.LATE else None,
    }
    return {"you": you, "removed": False, "new_code": room.new_code}


def _shared(room: Room, now: int, sight: Sight) -> Shared:
    if sight is Sight.NOTHING:
        room = replace(room, board=None, host_id=None, seats=(), departed="", club=None)
    state, host, places = room.state(now), room.acting_host(now), room.places()
    has_begun = state in (State.PLAYING, State.FINISHED)
    sees_all = sight is Sight.EVERYTHING
    removed = [seat for seat in room.seats if seat.removed]
    return {
        "code": room.code,
        "state": state,
        "round": room.round,
        "match_round": room.match_round,
        "deal": room.deal,
        "puzzle": room.board if has_begun else None,
        "club": room.club,
        "locked": room.locked,
        "hidden": sight is Sight.NOTHING,
        "starts_in_ms": room.starts_at - now if state is State.COUNTDOWN else None,
        "elapsed_ms": min(now, room.ends_at) - room.starts_at if has_begun else None,
        "limit_ms": room.limit_ms + room.lost_ms,
        "host": host,
        "departed": len(room.departed_times()) + sum(seat.id in places for seat in removed),
        "players": [
            {
                "id": seat.id,
                "name": seat.name,
                **standing_of(seat if sees_all else _without_late_finish(seat)),
                "move_count": seat.move_count,
                "place": places.get(seat.id),
                "points": points_of(seat, places),
                "is_host": seat.id == host,
                "absent": seat.is_absent,
                "away": seat.is_away(now),
                "offline": room.is_offline(seat, now),
            }
            for seat in room.seats
            if seat.name and not seat.removed
        ],
        "removed_players": [
            {"id": seat.id, "name": seat.name, "points": points_of(seat, places)}
            for seat in removed
            if sees_all
        ],
    }


def _without_late_finish(seat: Seat) -> Seat:
    """A time with no place would give it away, so the board counts as nearly solved."""
    if seat.unplaced != Unplaced.LATE:
        return seat
    return seat._replace(progress=_NEARLY_SOLVED, time_ms=None, unplaced=None)
