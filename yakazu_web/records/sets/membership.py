"""Who is in a set that has a roster of its own.

Times belong to a player. So once a member has begun a puzzle of the set, their name there is theirs
alone and they cannot change it, even if they leave and come back.
"""

from sqlalchemy import Connection, select

from yakazu_web.engine.errors import quoted
from yakazu_web.engine.messages import Message
from yakazu_web.records.audience import Role
from yakazu_web.records.errors import ConflictError
from yakazu_web.records.names import read_name
from yakazu_web.records.roster import members
from yakazu_web.records.roster.members import Member
from yakazu_web.records.roster.rules import Door, Status, check_own_roster
from yakazu_web.records.sets import rules
from yakazu_web.records.sets.rows import SetRow, changing
from yakazu_web.records.storage.schema import attempts, set_puzzles
from yakazu_web.records.storage.store import Store


def join(store: Store, key: str, asked: str, typed: str | None) -> None:
    with changing(store, key, asked) as (db, (row, role)):
        if row.club and role is Role.MEMBER:
            return
        check_own_roster(row.club)
        door = _door(row, store.now(db))
        door.check_may_join(role)
        if typed is not None and (before := members.own(db, row.id, key)) and before.name_key:
            _check_not_played_as_another(db, before, typed)
        members.join(db, row.id, door, role, key, typed)


def leave(store: Store, key: str, asked: str) -> None:
    with changing(store, key, asked) as (db, (row, _)):
        check_own_roster(row.club)
        member = members.own(db, row.id, key)
        if not member or member.status != Status.IN:
            return
        if member.named_by_maker or _has_begun(db, member):
            members.change(db, member, status=Status.LEFT)
        else:
            members.drop(db, member)


def remove(store: Store, key: str, asked: str, name: str) -> None:
    with changing(store, key, asked) as (db, found):
        members.remove(db, found.require_own_roster().id, name)


def restore(store: Store, key: str, asked: str, name: str) -> None:
    with changing(store, key, asked) as (db, found):
        row = found.require_own_roster()
        members.restore(db, row.id, _door(row, store.now(db)), name)


def rename(store: Store, key: str, asked: str, name: str, typed: str) -> None:
    with changing(store, key, asked) as (db, found):
        members.rename(db, found.require_own_roster().id, name, typed)


def _door(row: SetRow, now: int) -> Door:
    return Door("set", rules.is_locked(row.locked, row.deadline, now), rules.MAX_MEMBERS)


def _check_not_played_as_another(db: Connection, member: Member, typed: str) -> None:
    if read_name(typed).key != member.name_key and _has_begun(db, member):
        sentence = Message("refused-set-played-as", name=quoted(member.name))
        raise ConflictError("played_as_another", sentence)


def _has_begun(db: Connection, member: Member) -> bool:
    its_puzzles = select(set_puzzles.c.puzzle_id).where(set_puzzles.c.set_id == member.roster)
    begun = select(attempts.c.id).where(
        attempts.c.player_id == member.player_id, attempts.c.puzzle_id.in_(its_puzzles)
    )
    return db.scalar(begun.limit(1)) is not None
