"""What players can do to a room. Each function gives the next room, or raises a refusal.

Each takes the room, the id of the player who acts, and the moment. No storage and no clock.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from yakazu_web.engine.messages import Message
from yakazu_web.records.audience import Role
from yakazu_web.records.errors import ConflictError, ForbiddenError, MissingError
from yakazu_web.records.names import Name, read_name
from yakazu_web.records.play import Judgement
from yakazu_web.records.rooms.room import Room, Seat, Unplaced, points_of
from yakazu_web.records.roster.rules import Door, check_own_roster, free_name, removed

MAX_PLAYERS = 200
COUNTDOWN_MS = 3000
LONGEST_LIMIT_MS = 2 * 60 * 60 * 1000


def join(room: Room, player_id: int | None, now: int, name: str | None) -> Room:
    """Joining again changes only the name. Nobody but the room's maker becomes host by joining."""
    assert player_id is not None
    seat = room.seat_of(player_id)
    _door(room).check_may_join(room.role_of(seat))
    if room.club:
        return room
    if not (seat and seat.name):
        _door(room).check_space(len(room.racers))
    if not seat:
        seat = Seat(room.last_seat_id + 1, player_id, now, sent_at=now)
        host_id = room.host_id if room.last_seat_id else seat.id
        room = replace(room, seats=(*room.seats, seat), last_seat_id=seat.id, host_id=host_id)
    # A finisher who comes back has their place again, and cannot take a second.
    if player_id in (times := room.departed_times()):
        seat = seat._replace(progress=1, time_ms=times.pop(player_id))
        room = _with_departed(room, times)
    if name is not None and read_name(name).shown != seat.name:
        if seat.name:
            _door(room).check_may_change_name(room.role_of(seat), seat.name, not seat.name_key)
        shown, key = _free_name(room, seat, name)
        seat = seat._replace(name=shown, name_key=key)
    return _ended_if_all_finished(_with(room, seat), now)


def follow_roster(room: Room, now: int, names: Mapping[int, str | None]) -> Room:
    """Seats each of a club's players under their name there. A teacher's is None."""
    seats = [
        it._replace(name=names[it.player_id], removed=False)
        if it.player_id in names
        else it._replace(removed=True)
        for it in room.seats
    ]
    seated = {it.player_id for it in seats}
    new = [(player_id, name) for player_id, name in names.items() if player_id not in seated]
    for seat_id, (player_id, name) in enumerate(new, room.last_seat_id + 1):
        seats.append(Seat(seat_id, player_id, seen_at=0, name=name))
    host_id = next((it.id for it in seats if not it.name and not it.removed), None)
    room = replace(
        room, seats=tuple(seats), host_id=host_id, last_seat_id=room.last_seat_id + len(new)
    )
    return _ended_if_all_finished(room, now)


def check_start(room: Room, player_id: int | None, now: int) -> None:
    _require_acting_host(room, player_id, now)
    _check_not_running(room, now)
    if not room.racers:
        raise ConflictError("no_racers", Message("room-refused-no-racers"))


def start(
    room: Room,
    player_id: int | None,
    now: int,
    deal: str,
    board: str,
    limit_ms: int,
    mark: str | None = None,
) -> Room:
    check_start(room, player_id, now)
    places, starts_at = room.places(), now + COUNTDOWN_MS
    seats = tuple(_afresh(seat, points_of(seat, places)) for seat in room.seats)
    return replace(
        room,
        round=room.round + 1,
        deal=deal,
        board=board,
        seats=seats,
        limit_ms=limit_ms,
        starts_at=starts_at,
        ends_at=starts_at + limit_ms,
        mark=mark,
        lost_ms=0,
        resumed_at=None,
        departed="",
    )


def new_match(room: Room, player_id: int | None, now: int) -> Room:
    """Everyone waits again, with no points. `round` goes on rising, so old moves fit no new one."""
    require_host(room, player_id, now)
    _check_not_running(room, now)
    seats = tuple(_afresh(seat, 0) for seat in room.seats)
    return replace(room, earlier_rounds=room.round, board=None, seats=seats, departed="")


def racer(room: Room, player_id: int | None) -> Seat:
    """The seat from which this player may send moves."""
    seat = room.seat_of(player_id)
    if seat and seat.removed:
        raise removed("room")
    if not seat or not seat.name:
        raise ForbiddenError("not_racing", Message("room-refused-not-racing"))
    return seat


def finish(room: Room, player_id: int | None, now: int, judged: Judgement, move_count: int) -> Room:
    """For moves that solve this round's board. Only a seat's first finish counts."""
    seat = racer(room, player_id)
    if seat.time_ms is not None:
        return room
    done = finished(seat, judged)._replace(move_count=move_count)
    return _ended_if_all_finished(_with(room, done), now)


def finished(seat: Seat, judged: Judgement) -> Seat:
    unplaced = Unplaced.TOO_FAST if judged.too_fast else Unplaced.LATE if judged.late else None
    return seat._replace(progress=1, time_ms=judged.time_ms, unplaced=unplaced)


def award(room: Room, player_id: int | None, points: int) -> Room:
    """For a late finish of a round before this one."""
    seat = racer(room, player_id)
    return _with(room, seat._replace(earlier_points=seat.earlier_points + points))


def resume(room: Room, now: int, down_ms: int) -> Room:
    """After an outage. A round that the host or its last finisher has ended stays ended."""
    lost_ms = room.timer().lost_ms(now, down_ms)
    if not lost_ms or room.ends_at < room.starts_at + room.limit_ms + room.lost_ms:
        return room
    ends_at = room.ends_at + lost_ms
    return replace(room, ends_at=ends_at, lost_ms=room.lost_ms + lost_ms, resumed_at=now)


def end(room: Room, player_id: int | None, now: int) -> Room:
    _require_acting_host(room, player_id, now)
    return replace(room, starts_at=min(room.starts_at, now), ends_at=min(room.ends_at, now))


def lock(room: Room, player_id: int | None, now: int, locked: bool) -> Room:
    _require_own_roster(room, player_id, now)
    return replace(room, locked=locked)


def change_code(room: Room, player_id: int | None, now: int, code: str) -> Room:
    _require_own_roster(room, player_id, now)
    return replace(room, new_code=code)


def rename(room: Room, player_id: int | None, now: int, seat_id: int, name: str) -> Room:
    _require_own_roster(room, player_id, now)
    seat = _among(room.racers, seat_id)
    return _with(room, seat._replace(name=_free_name(room, seat, name).shown, name_key=None))


def remove(room: Room, player_id: int | None, now: int, seat_id: int) -> Room:
    """The seat keeps its name, place and points, so that this can be undone."""
    _require_own_roster(room, player_id, now)
    seat = _among(room.racers, seat_id)
    if seat.id == room.host_id:
        raise ConflictError("is_host", Message("room-refused-remove-host"))
    return _ended_if_all_finished(_with(room, seat._replace(removed=True)), now)


def restore(room: Room, player_id: int | None, now: int, seat_id: int) -> Room:
    _require_own_roster(room, player_id, now)
    seat = _among(room.seats, seat_id)
    if seat.removed:
        _door(room).check_space(len(room.racers))
    return _ended_if_all_finished(_with(room, seat._replace(removed=False)), now)


def hand_over(room: Room, player_id: int | None, now: int, seat_id: int) -> Room:
    _require_own_roster(room, player_id, now)
    return replace(room, host_id=_among(room.racers, seat_id).id)


def leave(room: Room, player_id: int | None, now: int) -> Room:
    check_own_roster(room.club)
    seat = room.seat_of(player_id)
    return room if not seat or seat.removed else forget(room, player_id, now)


def forget(room: Room, player_id: int | None, now: int) -> Room:
    """Leaves no trace of the player.

    A host who raced is followed by another racer. One who only hosted, as a teacher does, is not:
    a racer stands in from then on.
    """
    seat = room.seat_of(player_id)
    room = replace(_departed(room, seat), seats=tuple(it for it in room.seats if it is not seat))
    if seat and seat.id == room.host_id:
        heirs = room.racers if seat.name else []
        heir = min(heirs, key=lambda it: it.is_away(now), default=None)
        room = replace(room, host_id=heir.id if heir else None)
    return _ended_if_all_finished(room, now)


def merge(room: Room, joiner: int, now: int, keeper: int) -> Room:
    """Two players become one. Of two seats the further on is kept, and is host if either was.

    A removed seat is kept first, so that a merge undoes no removal, unless the other is the host's.
    """
    both = [seat for seat in room.seats if seat.player_id in (keeper, joiner)]
    is_host = any(seat.id == room.host_id for seat in both)
    kept = max(
        both, key=lambda it: (it.removed != is_host, bool(it.name), it.earlier_points, it.progress)
    )
    host_id = kept.id if is_host else room.host_id
    dropped = next((seat for seat in both if seat is not kept), None)
    room = _departed(room, dropped and dropped._replace(player_id=joiner))
    seats = tuple(seat for seat in room.seats if seat is kept or seat not in both)
    room = _with(replace(room, seats=seats, host_id=host_id), kept._replace(player_id=keeper))
    return _ended_if_all_finished(room, now)


def seen(room: Room, player_ids: set[int | None], now: int) -> Room:
    seats = (it._replace(seen_at=now) if it.player_id in player_ids else it for it in room.seats)
    return replace(room, seats=tuple(seats))


def require_host(room: Room, player_id: int | None, now: int) -> None:
    """A stand-in will not do, so a host whose laptop slept finds the room as they left it."""
    if room.role_of(room.seat_of(player_id)) is not Role.MAKER:
        _require_acting_host(room, player_id, now)
        raise ForbiddenError("not_host", Message("room-refused-stand-in"))


def not_host() -> ForbiddenError:
    return ForbiddenError("not_host", Message("room-refused-not-host"))


def _afresh(seat: Seat, points: int) -> Seat:
    return seat._replace(
        earlier_points=points, move_count=0, progress=0, time_ms=None, unplaced=None
    )


def _with(room: Room, seat: Seat) -> Room:
    return replace(room, seats=tuple(seat if it.id == seat.id else it for it in room.seats))


def _departed(room: Room, seat: Seat | None) -> Room:
    """Keeps the place of a finisher who goes, so that nobody else's place or points change."""
    if not seat or seat.placed_ms is None:
        return room
    return _with_departed(room, room.departed_times() | {seat.player_id: seat.placed_ms})


def _with_departed(room: Room, times: dict[int, int]) -> Room:
    return replace(room, departed=" ".join(f"{player}:{ms}" for player, ms in times.items()))


def _ended_if_all_finished(room: Room, now: int) -> Room:
    here = [seat for seat in room.racers if not seat.is_absent]
    times = [seat.time_ms for seat in here if seat.time_ms is not None]
    if not times or len(times) < len(here):
        return room
    # Finishes may be stored in another order than they arrived.
    return replace(room, ends_at=min(room.ends_at, max(now, room.starts_at + max(times))))


def _require_acting_host(room: Room, player_id: int | None, now: int) -> None:
    seat = room.seat_of(player_id)
    if not seat or (seat.id != room.acting_host(now) and room.role_of(seat) is not Role.MAKER):
        raise not_host()


def _check_not_running(room: Room, now: int) -> None:
    if room.is_running(now):
        raise ConflictError("round_running", Message("room-refused-running"))


def _require_own_roster(room: Room, player_id: int | None, now: int) -> None:
    require_host(room, player_id, now)
    check_own_roster(room.club)


def _door(room: Room) -> Door:
    return Door("room", room.locked, MAX_PLAYERS)


def _free_name(room: Room, seat: Seat, typed: str) -> Name:
    """The name of someone who was removed is not free."""
    taken = {
        it.name_key or read_name(it.name).key for it in room.seats if it.name and it.id != seat.id
    }
    return free_name(typed, taken)


def _among(seats: Sequence[Seat], seat_id: int) -> Seat:
    for seat in seats:
        if seat.id == seat_id:
            return seat
    raise MissingError("no_such_player", Message("room-refused-no-such-player"))
