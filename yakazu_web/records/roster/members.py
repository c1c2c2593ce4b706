"""A stored roster, known by a set's id or by `clubs.rows.roster_of`. Writers hold its group."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from yakazu_web.engine.errors import quoted
from yakazu_web.engine.messages import Message
from yakazu_web.records import players
from yakazu_web.records.audience import Role
from yakazu_web.records.errors import ConflictError, MissingError
from yakazu_web.records.groups import topic_of_group
from yakazu_web.records.names import read_name
from yakazu_web.records.roster.rules import Door, Status, free_name
from yakazu_web.records.storage import changes, schema
from yakazu_web.records.storage.schema import browsers, members

Member = Row[*tuple[Any, ...]]

IS_PRESENT = members.c.status == Status.IN
"""For use in a query over `members`."""

_IN_ROSTER = members.c.roster == bindparam("roster")
_OWN = select(members).where(_IN_ROSTER, members.c.player_id == players.THIS_PLAYER)
_EVERYONE = (
    select(*members.c["player_id", "name", "status"], browsers.c.key)
    .select_from(members.join(schema.players).outerjoin(browsers))
    .where(_IN_ROSTER, members.c.name_key.is_not(None) | (members.c.status == Status.TEACHER))
    .where(schema.players.c.banned_at.is_(None) | (members.c.status == Status.TEACHER))
)


class Roster:
    """Everyone at one moment, but members who are banned."""

    def __init__(self, db: Connection, roster: str) -> None:
        found = db.execute(_EVERYONE, {"roster": roster}).all()
        self._everyone = list({it.player_id: it for it in found}.values())
        self.by_key = {it.key: it for it in found if it.key}
        """By the key of each of their browsers."""

    def having(self, *statuses: Status) -> list[Member]:
        """In the order of their names."""
        found = [it for it in self._everyone if it.status in statuses]
        return sorted(found, key=lambda it: ((it.name or "").casefold(), it.player_id))

    def status_of(self, key: str) -> str | None:
        member = self.by_key.get(key)
        return member.status if member else None


def own(db: Connection, roster: str, key: str) -> Member | None:
    return db.execute(_OWN, {"roster": roster, "key": key}).first()


def of_player(db: Connection, roster: str, player_id: int) -> Member | None:
    return db.execute(select(members).where(_is(roster, player_id))).first()


def named(db: Connection, roster: str, name: str, *statuses: Status) -> Member:
    wanted = read_name(name)
    found = select(members).where(members.c.roster == roster, members.c.name_key == wanted.key)
    if not (member := db.execute(found.where(members.c.status.in_(statuses))).first()):
        sentence = Message("group-no-such-member", name=quoted(wanted.shown))
        raise MissingError("no_such_player", sentence)
    return member


def join(db: Connection, roster: str, door: Door, role: Role, key: str, typed: str | None) -> None:
    """With no name, it takes the one that they had here, or else their public one."""
    profile = players.refuse_if_banned(db, key)
    player_id = players.find_and_hold(db, key)
    before = of_player(db, roster, player_id)
    door.check_may_join(role)
    if typed is None and not (typed := before.name if before else profile.name):
        raise ConflictError("name_needed", Message("refused-name-needed"))
    if before and before.name_key and read_name(typed).shown != before.name:
        door.check_may_change_name(role, before.name, before.named_by_maker)
    # A club's history hangs on a name, which the next pupil at that browser must not take over.
    admit(db, roster, door, player_id, typed, is_given=door.kind == "club")


def admit(
    db: Connection, roster: str, door: Door, player_id: int, typed: str, is_given: bool = False
) -> None:
    """Makes a player a member under this name, even if the door is locked."""
    before = of_player(db, roster, player_id)
    if not before or before.status != Status.IN:
        door.check_space(_count(db, roster))
    values = {**_free_name(db, roster, player_id, typed), "status": Status.IN}
    if before:
        change(db, before, **values, named_by_maker=is_given or before.named_by_maker)
    else:
        row = {"roster": roster, "player_id": player_id, "named_by_maker": is_given}
        db.execute(insert(members).values(**row, **values))


def remove(db: Connection, roster: str, name: str) -> None:
    """It holds until the maker undoes it."""
    change(db, named(db, roster, name, Status.IN), status=Status.REMOVED)


def restore(db: Connection, roster: str, door: Door, name: str) -> None:
    """Undoes a removal, even if the door is locked. Their times were kept."""
    member = named(db, roster, name, Status.REMOVED)
    admit(db, roster, door, member.player_id, member.name)


def rename(db: Connection, roster: str, name: str, typed: str) -> None:
    """Also for someone who has left or was removed, which frees their name for another."""
    member = named(db, roster, name, *Status)
    change(db, member, **_free_name(db, roster, member.player_id, typed), named_by_maker=True)


def change(db: Connection, member: Member, **values: object) -> None:
    db.execute(update(members).where(_is(member.roster, member.player_id)).values(values))


def drop(db: Connection, member: Member) -> None:
    db.execute(delete(members).where(_is(member.roster, member.player_id)))


def drop_from(db: Connection, rosters: Sequence[str], player_id: int) -> None:
    db.execute(
        delete(members).where(members.c.roster.in_(rosters), members.c.player_id == player_id)
    )


def drop_rosters(db: Connection, rosters: Sequence[str]) -> None:
    db.execute(delete(members).where(members.c.roster.in_(rosters)))


def copy(db: Connection, roster: str, to: str) -> None:
    """Of those who are in it, or have left it."""
    wanted = members.c.status.in_((Status.IN, Status.LEFT))
    found = db.execute(select(members).where(members.c.roster == roster, wanted))
    if rows := [it._asdict() | {"roster": to} for it in found]:
        db.execute(insert(members), rows)


def rename_in_copies(db: Connection, member: Member, copies: Sequence[str]) -> None:
    """Gives their rows there the name that they have now, wherever it is free."""
    other = members.alias()
    taken = select(other.c.roster).where(
        other.c.roster.in_(copies),
        other.c.name_key == member.name_key,
        other.c.player_id != member.player_id,
    )
    theirs = update(members).where(members.c.player_id == member.player_id)
    theirs = theirs.where(members.c.roster.in_(copies), members.c.roster.not_in(taken))
    db.execute(theirs.values(name=member.name, name_key=member.name_key))


def merge(db: Connection, keeper: int, joiner: int) -> None:
    """Of two rows in one roster, the first by `order` stays, and then the keeper's."""
    theirs = select(members).where(members.c.player_id.in_((keeper, joiner)))
    order = (Status.TEACHER, Status.REMOVED, Status.IN, Status.LEFT)
    rows = sorted(
        db.execute(theirs), key=lambda it: (order.index(it.status), it.player_id != keeper)
    )
    kept: dict[str, int] = {}
    for row in rows:
        if kept.setdefault(row.roster, row.player_id) != row.player_id:
            drop(db, row)
    db.execute(update(members).where(members.c.player_id == joiner).values(player_id=keeper))


def forget(db: Connection, player_id: int) -> None:
    theirs = delete(members).where(members.c.player_id == player_id).returning(members.c.roster)
    changes.announce(db, map(topic_of_group, db.scalars(theirs).all()))


def _is(roster: str, player_id: int) -> ColumnElement[bool]:
    return (members.c.roster == roster) & (members.c.player_id == player_id)


def _count(db: Connection, roster: str) -> int:
    return db.execute(
        select(func.count()).where(members.c.roster == roster, IS_PRESENT)
    ).scalar_one()


def _free_name(db: Connection, roster: str, player_id: int, typed: str) -> dict[str, str]:
    others = select(members.c.name_key).where(
        members.c.roster == roster,
        members.c.name_key == read_name(typed).key,
        members.c.player_id != player_id,
    )
    name = free_name(typed, db.scalars(others).all())
    return {"name": name.shown, "name_key": name.key}
