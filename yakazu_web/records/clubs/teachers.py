"""A club's teachers, who all have the same powers. Each is invited by a link that works once."""

from sqlalchemy import Connection, func, insert, select

from yakazu_web.engine.messages import Message
from yakazu_web.records import players
from yakazu_web.records.audience import Role
from yakazu_web.records.clubs import keys, rows, rules
from yakazu_web.records.clubs.membership import is_teacher
from yakazu_web.records.errors import ConflictError, MissingError
from yakazu_web.records.names import read_name
from yakazu_web.records.roster import members
from yakazu_web.records.roster.rules import Status
from yakazu_web.records.storage import schema
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.tokens import digest, new_token

_member = schema.members.c
_TEACHERS = select(func.count()).where(_member.status == Status.TEACHER)


def invite(store: Store, key: str, code: str) -> str:
    """In place of any invitation that is still open."""
    token = new_token(16)
    with rows.teaching(store, key, code) as (db, _):
        _check_space(db, code)
        rows.change(db, code, invitation=digest(token), invited_at=store.now(db))
    return token


def accept(store: Store, key: str, code: str, token: str, name: str | None) -> None:
    with rows.changing(store, key, code) as (db, (club, role)):
        if role is Role.MAKER:  # Trying one's own link does not spend it.
            raise is_teacher()
        if role is Role.MEMBER:  # The link may have been opened on a pupil's turn.
            raise ConflictError("is_member", Message("club-refused-is-member"))
        if (
            club.invitation != digest(token)
            or store.now(db) > club.invited_at + rules.INVITATION_MS
        ):
            raise MissingError("no_such_invitation", Message("club-refused-invitation"))
        players.refuse_if_banned(db, key)
        add(db, code, players.find_and_hold(db, key), name)
        rows.change(db, code, invitation=None)


def add(db: Connection, code: str, player_id: int, name: str | None) -> None:
    keys.refuse_if_seat(db, player_id)
    _check_space(db, code)
    if _count(db, player_id=player_id) >= rules.MAX_CLUBS_TAUGHT:
        too_many = Message("club-refused-too-many", most=rules.MAX_CLUBS_TAUGHT)
        raise ConflictError("too_many_clubs", too_many)
    if member := members.of_player(db, code, player_id):
        members.drop(db, member)
    # With no `name_key`, a teacher takes no pupil's name and is never found as a member.
    row = {"roster": code, "player_id": player_id, "status": Status.TEACHER}
    db.execute(insert(schema.members).values(**row, name=name and read_name(name).shown))


def dismiss(store: Store, key: str, code: str, player_id: int) -> None:
    """Any teacher but the last. An open invitation ends too, as they may have kept it."""
    with rows.teaching(store, key, code) as (db, _):
        teacher = members.of_player(db, code, player_id)
        if not teacher or teacher.status != Status.TEACHER:
            raise MissingError("no_such_player", Message("club-refused-no-such-player"))
        if _count(db, roster=code) == 1:
            raise ConflictError("last_teacher", Message("club-refused-last-teacher"))
        members.drop(db, teacher)
        rows.change(db, code, invitation=None)


def _check_space(db: Connection, code: str) -> None:
    if _count(db, roster=code) >= rules.MAX_TEACHERS:
        full = Message("club-refused-teachers", most=rules.MAX_TEACHERS)
        raise ConflictError("too_many_teachers", full)


def _count(db: Connection, **equal: int | str) -> int:
    return db.execute(_TEACHERS.where(*(_member[k] == v for k, v in equal.items()))).scalar_one()
