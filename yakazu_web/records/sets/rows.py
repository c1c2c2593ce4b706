"""Finds a set by its id or its short code, for a player who may find it so."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Text, bindparam, select

from yakazu_web.engine.messages import Message
from yakazu_web.records import audience
from yakazu_web.records.audience import Role
from yakazu_web.records.errors import ForbiddenError, MissingError
from yakazu_web.records.groups import SET_CODE_LENGTH, read_code, topic_of_group
from yakazu_web.records.players import THIS_PLAYER
from yakazu_web.records.roster.rules import check_own_roster, club_only, role_of
from yakazu_web.records.storage import changes, locks
from yakazu_web.records.storage.schema import members, players, sets
from yakazu_web.records.storage.store import Store

SetRow = Row[*tuple[Any, ...]]

THIS_SET = bindparam("set", type_=Text)

# A title is its maker's words, so the set is out of sight for as long as they are banned.
VISIBLE = select(sets).select_from(sets.outerjoin(players)).where(players.c.banned_at.is_(None))

_SET = VISIBLE.where((sets.c.id == THIS_SET) | (sets.c.code == THIS_SET))
_OWN_STATUS = select(members.c.status).where(
    members.c.roster == bindparam("roster"), members.c.player_id == THIS_PLAYER
)
_PLAYER_AND_STATUS = select(THIS_PLAYER, _OWN_STATUS.scalar_subquery())


class Found(NamedTuple):
    set: SetRow
    role: Role

    def require_maker(self) -> SetRow:
        if self.role is not Role.MAKER:
            raise ForbiddenError("not_maker", Message("refused-set-not-maker"))
        return self.set

    def require_own_roster(self) -> SetRow:
        """For a maker who changes who is in it."""
        check_own_roster(self.require_maker().club)
        return self.set


def roster_of(row: SetRow) -> str:
    return str(row.club or row.id)


def row_of(db: Connection, asked: str) -> SetRow:
    asked = read_code(asked, SET_CODE_LENGTH) or asked
    # PostgreSQL would refuse to look for an id with a NUL in it.
    if asked.isalnum() and (row := db.execute(_SET, {"set": asked}).first()):
        return row
    raise missing()


def find(db: Connection, key: str, asked: str) -> Found:
    row = row_of(db, asked)
    asker = {"key": key, "roster": roster_of(row)}
    player_id, status = db.execute(_PLAYER_AND_STATUS, asker).one()
    role = role_of(status, is_maker=player_id is not None and player_id == row.maker_id)
    check_way_in(row, asked, role)
    return Found(row, role)


def is_old_address(row: SetRow, asked: str) -> bool:
    """The id is in the first link that was handed out, so a new code replaces it too."""
    return bool(row.has_new_code and asked == row.id)


def check_way_in(row: SetRow, asked: str, role: Role) -> None:
    if row.club and not audience.is_inside(role):
        raise club_only()
    if not audience.may_find(role, is_old_address(row, asked)):
        raise missing()


@contextmanager
def changing(store: Store, key: str, asked: str) -> Iterator[tuple[Connection, Found]]:
    """A transaction that has the set to itself, and tells its followers."""
    with store.writing(locks.share) as db:
        set_id = row_of(db, asked).id
        locks.hold(db, select(sets.c.created_at).where(sets.c.id == set_id))
        # It may have been changed or deleted during the wait.
        found = find(db, key, asked)
        yield db, found
        changes.announce(db, map(topic_of_group, {set_id, roster_of(found.set)}))


def missing() -> MissingError:
    return MissingError("no_such_set", Message("refused-no-such-set"))
