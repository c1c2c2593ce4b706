"""Finds a club and a player's role in it, and holds it for a change."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, select, update

from yakazu_web.engine.messages import Message
from yakazu_web.records.audience import Role
from yakazu_web.records.clubs.rules import MAX_MEMBERS
from yakazu_web.records.errors import ForbiddenError, MissingError
from yakazu_web.records.groups import topic_of_group
from yakazu_web.records.rooms import commands as rooms
from yakazu_web.records.roster import members
from yakazu_web.records.roster.rules import Door, Status, role_of
from yakazu_web.records.storage import changes, locks
from yakazu_web.records.storage.schema import clubs, sets
from yakazu_web.records.storage.store import Store

ClubRow = Row[*tuple[Any, ...]]


class Found(NamedTuple):
    club: ClubRow
    role: Role

    def require_teacher(self) -> ClubRow:
        if self.role is not Role.MAKER:
            raise not_teacher()
        return self.club


def row_of(db: Connection, code: str) -> ClubRow:
    if not (row := db.execute(select(clubs).where(clubs.c.code == code)).first()):
        raise missing()
    return row


def find(db: Connection, key: str, code: str) -> Found:
    club, member = row_of(db, code), members.own(db, code, key)
    return Found(club, role_of(member.status if member else None))


def roster_of(club: ClubRow, season: int) -> str:
    """A closed season keeps a copy of the roster, so that later moves leave its table alone."""
    return str(club.code) if season == club.season else f"{club.code}/{season}"


def rosters_of(club: ClubRow) -> list[str]:
    return [roster_of(club, season) for season in range(1, club.season + 1)]


def door_of(club: ClubRow) -> Door:
    return Door("club", club.locked, MAX_MEMBERS)


def change(db: Connection, code: str, **values: object) -> None:
    db.execute(update(clubs).where(clubs.c.code == code).values(values))


def hold(db: Connection, *codes: str) -> None:
    locks.hold(db, select(clubs.c.season).where(clubs.c.code.in_(codes)).order_by(clubs.c.code))


@contextmanager
def changing(
    store: Store, key: str, code: str, is_alone: bool = False
) -> Iterator[tuple[Connection, Found]]:
    """A transaction that has the club to itself. With `is_alone`, under `locks.exclude`."""
    with store.writing(locks.exclude if is_alone else locks.share) as db:
        hold(db, code)
        yield db, find(db, key, code)
        spread(db, code, store.now(db))


@contextmanager
def teaching(
    store: Store, key: str, code: str, is_alone: bool = False
) -> Iterator[tuple[Connection, ClubRow]]:
    with changing(store, key, code, is_alone) as (db, found):
        yield db, found.require_teacher()


def spread(db: Connection, code: str, now: int) -> None:
    """Gives the club's rooms its roster as it is now, and tells whoever follows it or its sets."""
    roster = members.Roster(db, code)
    names = dict.fromkeys(it.player_id for it in roster.having(Status.TEACHER))
    names |= {it.player_id: it.name for it in roster.having(Status.IN)}
    rooms.follow_roster(db, code, names, now)
    set_ids = db.scalars(select(sets.c.id).where(sets.c.club == code))
    changes.announce(db, map(topic_of_group, [code, *set_ids]))


def missing() -> MissingError:
    return MissingError("no_such_club", Message("club-refused-missing"))


def not_teacher() -> ForbiddenError:
    return ForbiddenError("not_teacher", Message("club-refused-not-teacher"))
