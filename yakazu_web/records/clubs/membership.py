"""Who is in a club. `accounts.seats` has what also changes a browser or deletes a player."""

from collections.abc import Sequence

from sqlalchemy import Connection, insert, update
from typing_extensions import TypedDict

from yakazu_web.engine.messages import Message
from yakazu_web.records import players
from yakazu_web.records.audience import Role
from yakazu_web.records.clubs import keys, rows, rules
from yakazu_web.records.clubs.keys import Key
from yakazu_web.records.clubs.rows import ClubRow
from yakazu_web.records.errors import ConflictError
from yakazu_web.records.names import Name
from yakazu_web.records.rooms import commands as rooms
from yakazu_web.records.roster import members
from yakazu_web.records.roster.rules import Status
from yakazu_web.records.storage import schema
from yakazu_web.records.storage.schema import seat_keys
from yakazu_web.records.storage.store import Store


class Card(TypedDict):
    name: str
    key: str


def add(store: Store, key: str, code: str, typed: Sequence[str]) -> list[Card]:
    """A seat for each name, or for none of them."""
    with store.reading() as db:
        rows.find(db, key, code).require_teacher()
    seats = [(name, keys.new_key(code)) for name in rules.read_names(typed)]
    with rows.teaching(store, key, code) as (db, club):
        return add_seats(db, club, seats)


def add_seats(db: Connection, club: ClubRow, seats: Sequence[tuple[Name, Key]]) -> list[Card]:
    for name, key in seats:
        player_id = db.execute(insert(schema.players).returning(schema.players.c.id)).scalar_one()
        members.admit(db, club.code, rows.door_of(club), player_id, name.shown, is_given=True)
        row = {"player_id": player_id, "hash": key.hash, "club": club.code}
        db.execute(insert(seat_keys).values(**row, printed_code=club.code))
    return [Card(name=name.shown, key=key.shown) for name, key in seats]


def join(store: Store, key: str, code: str, typed: str | None) -> None:
    """As this browser's own player, into whom no teacher gets a way."""
    with rows.changing(store, key, code) as (db, (club, role)):
        if role is Role.MAKER:
            raise is_teacher()
        members.join(db, code, rows.door_of(club), role, key, typed)


def leave(store: Store, key: str, code: str) -> None:
    """Their name is kept, and the season keeps their points."""
    with rows.changing(store, key, code) as (db, (_, role)):
        if role is Role.MAKER:
            raise is_teacher()
        if players.find(db, key) in keys.seats_of(db, code):
            raise ConflictError("is_seat", Message("club-refused-seat"))
        if role is Role.MEMBER and (member := members.own(db, code, key)):
            members.change(db, member, status=Status.LEFT, left_at=store.now(db))


def remove(store: Store, key: str, code: str, name: str) -> None:
    with rows.teaching(store, key, code) as (db, _):
        members.remove(db, code, name)


def restore(store: Store, key: str, code: str, name: str) -> None:
    with rows.teaching(store, key, code) as (db, club):
        members.restore(db, code, rows.door_of(club), name)


def rename(store: Store, key: str, code: str, name: str, typed: str) -> None:
    with rows.teaching(store, key, code) as (db, club):
        members.rename(db, code, name, typed)
        members.rename_in_copies(db, members.named(db, code, typed, *Status), rows.rosters_of(club))


def move(store: Store, key: str, code: str, names: Sequence[str], other: str) -> None:
    """All of them or none, to another club of the same teacher's. Their cards still work."""
    with rows.teaching(store, key, code, is_alone=True) as (db, _):
        door = rows.door_of(rows.find(db, key, other).require_teacher())
        rooms.hold_for_clubs(db, code, other)
        moving = {it.player_id: it for it in (members.named(db, code, n, Status.IN) for n in names)}
        for member in moving.values():
            members.change(db, member, status=Status.LEFT, left_at=store.now(db))
            there = members.of_player(db, other, member.player_id)
            if not there or there.status != Status.TEACHER:
                members.admit(db, other, door, member.player_id, member.name, member.named_by_maker)
        own_seats = (seat_keys.c.club == code, seat_keys.c.player_id.in_(moving))
        db.execute(update(seat_keys).where(*own_seats).values(club=other))
        rows.spread(db, other, store.now(db))


def is_teacher() -> ConflictError:
    return ConflictError("is_teacher", Message("club-refused-is-teacher"))
