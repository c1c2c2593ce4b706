"""Who a player is to others at the same browser: what they go by, and what is at stake."""

from typing import Annotated, NamedTuple

from pydantic import Field
from sqlalchemy import Connection, bindparam, exists, or_, select
from typing_extensions import TypedDict

from yakazu_web.records.rooms.room import IDLE_MS
from yakazu_web.records.roster.rules import Kind, Status
from yakazu_web.records.storage.schema import (
    browsers,
    clubs,
    members,
    metadata,
    players,
    rooms,
    seat_keys,
    seats,
    sets,
    waiting_players,
)

_IDS = bindparam("ids", expanding=True, type_=players.c.id.type)
_PUBLIC_NAMES = select(players.c.id, players.c.name).where(players.c.id.in_(_IDS))
_NAMES_IN_GROUPS = (
    select(sets.c.created_at, members.c.player_id, members.c.name)
    .where(sets.c.id == members.c.roster, members.c.player_id.in_(_IDS))
    .union_all(
        select(clubs.c.created_at, members.c.player_id, members.c.name).where(
            clubs.c.code == members.c.roster, members.c.player_id.in_(_IDS)
        ),
        select(sets.c.created_at, sets.c.maker_id, sets.c.maker_name).where(
            sets.c.maker_id.in_(_IDS)
        ),
        select(seats.c.seen_at, seats.c.player_id, seats.c.name).where(seats.c.player_id.in_(_IDS)),
    )
)
# Read from the schema, so that a new table counts without a change here.
_HAS_ANYTHING = or_(
    players.c.name.is_not(None),
    players.c.code.is_not(None),
    *(
        exists().where(key.parent == players.c.id)
        for table in metadata.sorted_tables
        for key in table.foreign_keys
        if key.references(players) and table not in (browsers, waiting_players)
    ),
)
_TEACHES = exists().where(members.c.player_id == players.c.id, members.c.status == Status.TEACHER)
_HOSTS = exists().where(
    seats.c.player_id == players.c.id,
    seats.c.code == rooms.c.code,
    seats.c.id == rooms.c.host_id,
    seats.c.name.is_(None),
    rooms.c.active_at > bindparam("live_since"),
)
_IS_IN_CHARGE = exists().where(sets.c.maker_id == players.c.id) | _TEACHES | _HOSTS
_IS_SEAT = exists().where(seat_keys.c.player_id == players.c.id)
_FACTS = select(
    players.c.id, players.c.code.is_not(None), _HAS_ANYTHING, _IS_IN_CHARGE, _IS_SEAT
).where(players.c.id.in_(_IDS))


class Facts(NamedTuple):
    has_code: bool = False
    has_played: bool = False
    is_in_charge: bool = False
    """Whether they have made a set, teach a club, or host a live room without racing."""
    is_seat: bool = False


class CommonGroup(TypedDict):
    """A set, a room or a club that two players are both in."""

    kind: Kind
    title: Annotated[str, Field(description="A room's is its code.")]
    names: Annotated[list[str], Field(description="Theirs in it. A room's host may have none.")]


def names_of(db: Connection, player_ids: list[int]) -> dict[int, str]:
    """Of those who go by one: their public name, or else their latest in a group."""
    asked = {"ids": player_ids}
    latest_last = sorted(tuple(row) for row in db.execute(_NAMES_IN_GROUPS, asked) if row.name)
    public = db.execute(_PUBLIC_NAMES, asked)
    return {player_id: name for *_, player_id, name in [*latest_last, *public] if name}


def facts_of(db: Connection, player_ids: list[int], now: int) -> dict[int, Facts]:
    rows = db.execute(_FACTS, {"ids": player_ids, "live_since": now - IDLE_MS})
    return {player_id: Facts(*facts) for player_id, *facts in rows}


def common_groups(db: Connection, one: int, other: int) -> list[CommonGroup]:
    """In each, merging would make their two rows one."""
    member, seat = members.alias(), seats.alias()
    in_both = select(members.c.name, member.c.name).where(
        members.c.player_id == one, member.c.player_id == other, members.c.roster == member.c.roster
    )
    in_sets = in_both.add_columns(sets.c.title).where(sets.c.id == members.c.roster)
    in_clubs = in_both.add_columns(clubs.c.title).where(clubs.c.code == members.c.roster)
    in_rooms = select(seats.c.name, seat.c.name, seats.c.code).where(
        seats.c.player_id == one, seat.c.player_id == other, seats.c.code == seat.c.code
    )
    kinds: tuple[Kind, ...] = ("set", "room", "club")
    return [
        CommonGroup(kind=kind, title=title, names=[name for name in names if name])
        for kind, query in zip(kinds, (in_sets, in_rooms, in_clubs), strict=True)
        for *names, title in db.execute(query)
    ]


def leads(db: Connection, one: int, other: int) -> bool:
    """Whether either made a set that the other is in."""
    both = (one, other)
    led = exists().where(
        sets.c.id == members.c.roster,
        sets.c.maker_id.in_(both),
        members.c.player_id.in_(both),
        sets.c.maker_id != members.c.player_id,
    )
    return bool(db.scalar(select(led)))


def teaches(db: Connection, player_id: int) -> bool:
    return bool(db.scalar(select(_TEACHES).select_from(players).where(players.c.id == player_id)))
