"""Who is in a set, and under what name.

Times belong to a player. So once a member has begun a puzzle of the set, their name there is theirs
alone and they cannot change it, even if they leave and come back.
"""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, func, insert, select, update

from yakazu_web.engine.errors import quoted
from yakazu_web.engine.messages import Message
from yakazu_web.records import players
from yakazu_web.records.audience import Role
from yakazu_web.records.errors import ConflictError, ForbiddenError, MissingError
from yakazu_web.records.groups import free_name
from yakazu_web.records.names import Name, read_name
from yakazu_web.records.sets import rules
from yakazu_web.records.sets.rows import changing
from yakazu_web.records.sets.rules import Status
from yakazu_web.records.storage.schema import attempts, members, set_puzzles
from yakazu_web.records.storage.store import Store

_Member = Row[*tuple[Any, ...]]


def join(store: Store, key: str, asked: str, typed: str | None) -> None:
    """With no name, it takes the one that they had in the set, or else their public one."""
    with changing(store, key, asked) as (db, (row, role)):
        profile = players.refuse_if_banned(db, key)
        player_id = players.find_and_hold(db, key)
        before = db.execute(select(members).where(_is(row.id, player_id))).first()
        now = store.now(db)
        is_locked = role is not Role.MAKER and rules.is_locked(row.locked, row.deadline, now)
        if role is Role.REMOVED:
            raise ForbiddenError("removed", Message("refused-set-removed"))
        if not before or before.status != Status.IN:
            if is_locked:
                raise ConflictError("set_locked", Message("refused-set-locked"))
            _check_room_in(db, row.id)
        if typed is None and not (typed := before.name if before else profile.name):
            raise ConflictError("name_needed", Message("refused-name-needed"))
        if before and before.name_key:
            _check_may_take(db, before, read_name(typed), is_locked)
        values = {**_free_name(db, row.id, player_id, typed), "status": Status.IN}
        if before:
            _change(db, before, **values)
        else:
            db.execute(insert(members).values(set_id=row.id, player_id=player_id, **values))


def leave(store: Store, key: str, asked: str) -> None:
    with changing(store, key, asked) as (db, (row, _)):
        own = select(members).where(_is(row.id, players.find(db, key)))
        member = db.execute(own.where(members.c.status == Status.IN)).first()
        if member and (member.named_by_maker or _has_begun(db, member)):
            _change(db, member, status=Status.LEFT)
        elif member:
            db.execute(delete(members).where(_is(row.id, member.player_id)))


def remove(store: Store, key: str, asked: str, name: str) -> None:
    """It holds until the maker undoes it."""
    with changing(store, key, asked) as (db, found):
        member = _named(db, found.require_maker().id, name, Status.IN)
        _change(db, member, status=Status.REMOVED)


def restore(store: Store, key: str, asked: str, name: str) -> None:
    """Undoes a removal, even in a locked set. Their times were kept."""
    with changing(store, key, asked) as (db, found):
        member = _named(db, found.require_maker().id, name, Status.REMOVED)
        _check_room_in(db, member.set_id)
        _change(db, member, status=Status.IN)


def rename(store: Store, key: str, asked: str, name: str, typed: str) -> None:
    """Also for someone who has left or was removed, which frees their name for another."""
    with changing(store, key, asked) as (db, found):
        member = _named(db, found.require_maker().id, name, *Status)
        new_name = _free_name(db, member.set_id, member.player_id, typed)
        _change(db, member, **new_name, named_by_maker=True)


def _is(set_id: str, player_id: int | None) -> ColumnElement[bool]:
    return (members.c.set_id == set_id) & (members.c.player_id == player_id)


def _change(db: Connection, member: _Member, **values: object) -> None:
    db.execute(update(members).where(_is(member.set_id, member.player_id)).values(values))


def _named(db: Connection, set_id: str, name: str, *statuses: Status) -> _Member:
    named = (members.c.set_id == set_id, members.c.name_key == read_name(name).key)
    member = db.execute(select(members).where(*named, members.c.status.in_(statuses))).first()
    if not member:
        raise MissingError("no_such_player", Message("refused-set-no-such-member"))
    return member


def _free_name(db: Connection, set_id: str, player_id: int, typed: str) -> dict[str, str]:
    others = (members.c.set_id == set_id, members.c.player_id != player_id)
    name = free_name(typed, db.scalars(select(members.c.name_key).where(*others)).all())
    return {"name": name.shown, "name_key": name.key}


def _check_room_in(db: Connection, set_id: str) -> None:
    present = select(func.count()).where(members.c.set_id == set_id, members.c.status == Status.IN)
    if db.execute(present).scalar_one() >= rules.MAX_MEMBERS:
        raise ConflictError("set_full", Message("refused-set-full", most=rules.MAX_MEMBERS))


def _check_may_take(db: Connection, member: _Member, wanted: Name, is_locked: bool) -> None:
    name = quoted(member.name)
    if wanted.key != member.name_key and _has_begun(db, member):
        raise ConflictError("played_as_another", Message("refused-set-played-as", name=name))
    if wanted.shown != member.name and (member.named_by_maker or is_locked):
        raise ConflictError("name_fixed", Message("refused-set-name-fixed", name=name))


def _has_begun(db: Connection, member: _Member) -> bool:
    its_puzzles = select(set_puzzles.c.puzzle_id).where(set_puzzles.c.set_id == member.set_id)
    begun = select(attempts.c.id).where(
        attempts.c.player_id == member.player_id, attempts.c.puzzle_id.in_(its_puzzles)
    )
    return db.scalar(begun.limit(1)) is not None
