"""What becomes of a club as a whole. `accounts.seats` deletes one, since its seats go with it."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, exists, select, update

from yakazu_web.engine.errors import quoted
from yakazu_web.engine.messages import Message
from yakazu_web.records import players
from yakazu_web.records.clubs import membership, rows, rules, teachers
from yakazu_web.records.clubs.keys import new_key
from yakazu_web.records.clubs.membership import Card
from yakazu_web.records.errors import ConflictError
from yakazu_web.records.groups import CLUB_CODE_LENGTH, new_code, topic_of_group
from yakazu_web.records.rooms import commands as room_commands
from yakazu_web.records.roster import members
from yakazu_web.records.roster.rules import Status
from yakazu_web.records.sets import commands as set_commands
from yakazu_web.records.storage import changes, locks, schema
from yakazu_web.records.storage.inserts import insert_new
from yakazu_web.records.storage.schema import assignments, clubs, rooms, sets
from yakazu_web.records.storage.store import Store


def make(
    store: Store, key: str, title: str, typed: Sequence[str], teacher: str | None
) -> tuple[str, list[Card]]:
    """With names it starts locked. Returns its code, and the only copy of their keys."""
    title, names = rules.read_title(title), rules.read_names(typed)
    while True:
        code = new_code(CLUB_CODE_LENGTH)
        seats = [(name, new_key(code)) for name in names]
        with store.writing(locks.share) as db:
            row = {"title": title, "created_at": store.now(db), "locked": bool(names)}
            if insert_new(db, clubs, code=code, **row):
                players.refuse_if_banned(db, key)
                teachers.add(db, code, players.find_and_hold(db, key), teacher)
                return code, membership.add_seats(db, rows.row_of(db, code), seats)


def retitle(store: Store, key: str, code: str, title: str) -> None:
    _change(store, key, code, title=rules.read_title(title))


def lock(store: Store, key: str, code: str, locked: bool) -> None:
    _change(store, key, code, locked=locked)


def show_table(store: Store, key: str, code: str, shown: bool) -> None:
    _change(store, key, code, shows_table=shown)


def begin_season(store: Store, key: str, code: str) -> None:
    """The last season's sets and rooms close, so that its table stands. An empty one goes on."""
    with rows.teaching(store, key, code, is_alone=True) as (db, club):
        given = exists().where(assignments.c.club == code, assignments.c.season == club.season)
        if db.scalar(select(given)):
            now = store.now(db)
            is_open = sets.c.deadline.is_(None) | (sets.c.deadline > now)
            db.execute(update(sets).where(sets.c.club == code, is_open).values(deadline=now))
            rows.change(db, code, season=club.season + 1)
            members.copy(db, code, rows.roster_of(rows.row_of(db, code), club.season))
            room_commands.delete_where(db, rooms.c.club == code)


def delete_club(db: Connection, code: str) -> None:
    """Its seats must have been deleted. Needs `locks.exclude`."""
    room_commands.delete_where(db, rooms.c.club == code)
    set_commands.delete_where(db, sets.c.club == code)
    db.execute(delete(assignments).where(assignments.c.club == code))
    members.drop_rosters(db, rows.rosters_of(rows.row_of(db, code)))
    db.execute(delete(clubs).where(clubs.c.code == code))
    changes.announce(db, [topic_of_group(code)])


def forget_teacher(db: Connection, player_id: int) -> None:
    """A club that has nobody else goes. One with pupils is never deleted in passing."""
    member = schema.members.c
    taught = select(member.roster).where(
        member.player_id == player_id, member.status == Status.TEACHER
    )
    for code in db.scalars(taught).all():
        others = select(member.status).where(member.roster == code, member.player_id != player_id)
        statuses = set(db.scalars(others))
        if not statuses:
            delete_club(db, code)
        elif Status.TEACHER not in statuses:
            title = quoted(rows.row_of(db, code).title)
            raise ConflictError("teaches_club", Message("club-refused-forget", title=title))


def _change(store: Store, key: str, code: str, **values: object) -> None:
    with rows.teaching(store, key, code) as (db, _):
        rows.change(db, code, **values)
