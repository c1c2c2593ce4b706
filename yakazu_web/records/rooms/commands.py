"""Applies the rules to a stored room. Each change is on disk when its function returns."""

import time
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

from sqlalchemy import ColumnElement, Connection, Select, delete, select

from yakazu_web.engine.errors import CodedError
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records import players
from yakazu_web.records.puzzles import race_boards
from yakazu_web.records.rooms import rows, rules
from yakazu_web.records.rooms.queries import SEEN_EVERY_MS, Snapshot, Views, check_found, read
from yakazu_web.records.rooms.room import IDLE_MS, Room
from yakazu_web.records.storage import changes, locks
from yakazu_web.records.storage.inserts import insert_new
from yakazu_web.records.storage.schema import rooms, seats
from yakazu_web.records.storage.store import Store

Rule = Callable[[Room, int | None, int], Room]


def create(store: Store, key: str, deal: str, limit_ms: int, name: str | None) -> str:
    with store.writing(locks.share) as db:
        room = _add(db, Room("", deal, limit_ms, store.now(db)))
        _join(store, db, room.code, key, name)
    return room.code


def add_for_club(db: Connection, club: str, deal: str, limit_ms: int, now: int) -> str:
    """It has no seats until `follow_roster`."""
    return _add(db, Room("", deal, limit_ms, now, locked=True, club=club)).code


def hold_for_clubs(db: Connection, *clubs: str) -> None:
    """All at once, and so in the order in which a batch of moves holds rooms."""
    rows.hold(db, db.scalars(select(rooms.c.code).where(rooms.c.club.in_(clubs))).all())


def follow_roster(db: Connection, club: str, names: Mapping[int, str | None], now: int) -> None:
    """Needs `locks.share`."""
    for room in _held(db, select(rooms.c.code).where(rooms.c.club == club)):
        if (after := rules.follow_roster(room, now, names)) != room:
            rows.save(db, room, after)


def join(store: Store, code: str, key: str, name: str) -> Snapshot:
    with store.writing(locks.share) as db:
        return _join(store, db, code, key, name)


def start(store: Store, code: str, key: str, deal: str, puzzle: Puzzle, limit_ms: int) -> Snapshot:
    with store.writing(locks.share) as db:

        def rule(room: Room, player_id: int | None, now: int) -> Room:
            mark = store.mark(rules.COUNTDOWN_MS)
            return rules.start(room, player_id, now, deal, puzzle.reference, limit_ms, mark)

        started = apply(store, db, code, key, rule)
        race_boards.mark_raced(db, puzzle.reference)
    return started


def change_code(store: Store, code: str, key: str) -> Snapshot:
    with store.writing(locks.share) as db:
        return apply(store, db, code, key, partial(rules.change_code, code=rows.unused_code(db)))


def act(store: Store, code: str, key: str, rule: Rule) -> Snapshot:
    with store.writing(locks.share) as db:
        return apply(store, db, code, key, rule)


def apply(store: Store, db: Connection, code: str, key: str, rule: Rule) -> Snapshot:
    """Needs `locks.share`."""
    rows.hold(db, [code])
    before, now, player_ids = read(store, db, code)
    player_id = players.find(db, key)
    check_found(before, before.seat_of(player_id), code)
    after = rule(rules.seen(before, {player_id}, now), player_id, now)
    if player_id and (before.seat_of(player_id) or after.seat_of(player_id)):
        after, player_ids = replace(after, active_at=now), {**player_ids, key: player_id}
        rows.save(db, before, after)
    return Snapshot(after, now, player_ids)


def find(store: Store, code: str, key: str) -> Snapshot:
    """A visit by one browser, if this code leads it to the room."""
    found = visit(store, code, [key])
    check_found(found.room, found.seat_of(key), code)
    return found


def find_all(store: Store, askers: Sequence[tuple[str, str]]) -> list[Views | Exception]:
    """As `find`, for each code and key. Each room is read once."""

    @cache
    def views_by(code: str) -> Views:
        return Views(visit(store, code, [key for asked, key in askers if asked == code]), code)

    def answer(code: str, key: str) -> Views | Exception:
        try:
            found = views_by(code).snapshot
            check_found(found.room, found.seat_of(key), code)
        except CodedError as error:
            return error
        return views_by(code)

    return [answer(*asker) for asker in askers]


def visit(store: Store, code: str, keys: Collection[str]) -> Snapshot:
    """The room as it is. Now and then this stores that these browsers are still there."""
    with store.reading() as db:
        room, now, player_ids = found = read(store, db, code)
    here = {player_ids.get(key) for key in keys}
    if all(now < it.seen_at + SEEN_EVERY_MS for it in room.seats if it.player_id in here):
        return found
    with store.writing(locks.share) as db:
        rows.hold(db, [code])
        room, now, player_ids = read(store, db, code)
        rows.save(db, room, room := rules.seen(room, here, now))
    return Snapshot(room, now, player_ids)


def resume(store: Store, db: Connection, since: int, down_ms: int) -> None:
    """After an outage that began at `since`. Needs `locks.share`."""
    for room in _held(db, select(rooms.c.code).where(rooms.c.ends_at > since)):
        now = room.timer().now(store.now(db), time.monotonic())
        rows.save(db, room, rules.resume(room, now, down_ms))


def delete_idle(store: Store) -> None:
    with store.reading() as db:
        is_idle = rooms.c.active_at <= store.now(db) - IDLE_MS
        if not db.scalar(select(rooms.c.code).where(is_idle).limit(1)):
            return
    with store.writing(locks.exclude) as db:
        delete_where(db, is_idle)


def delete_where(db: Connection, which: ColumnElement[bool]) -> None:
    """Needs `locks.exclude`."""
    codes = db.scalars(select(rooms.c.code).where(which)).all()
    rows.hold(db, codes)
    for column in (seats.c.code, rooms.c.code):
        db.execute(delete(column.table).where(column.in_(codes)))
    changes.announce(db, map(rows.topic_of, codes))


def forget(db: Connection, player_id: int, now: int, club: str | None = None) -> None:
    """In every room, or only in those of one club. Needs `locks.exclude`."""
    for room in _held_rooms_of(db, player_id):
        if club in (None, room.club):
            rows.save(db, room, rules.forget(room, player_id, now))


def merge(db: Connection, keeper: int, joiner: int, now: int) -> None:
    """Needs `locks.exclude`."""
    for room in _held_rooms_of(db, joiner):
        rows.save(db, room, rules.merge(room, joiner, now, keeper))


def _add(db: Connection, room: Room) -> Room:
    """Gives it a code."""
    while True:
        room = replace(room, code=rows.unused_code(db))
        if insert_new(db, rooms, **rows.values_of(room)):
            return room


def _held_rooms_of(db: Connection, player_id: int) -> list[Room]:
    return _held(db, select(seats.c.code).where(seats.c.player_id == player_id))


def _held(db: Connection, wanted: Select[str]) -> list[Room]:
    codes = db.scalars(wanted).all()
    rows.hold(db, codes)
    return [rows.load(db, code)[0] for code in codes]


def _join(store: Store, db: Connection, code: str, key: str, name: str | None) -> Snapshot:
    if name is not None:
        players.refuse_if_banned(db, key)
    players.find_and_hold(db, key)
    return apply(store, db, code, key, partial(rules.join, name=name))
