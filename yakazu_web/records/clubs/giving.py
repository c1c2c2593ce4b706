"""A teacher gives a club a set, a race or a lesson, or takes one back."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, func, insert, select

from yakazu_web.engine.messages import Message
from yakazu_web.records import lessons, players
from yakazu_web.records.clubs import rows, rules
from yakazu_web.records.clubs.rows import ClubRow
from yakazu_web.records.errors import ConflictError, MissingError
from yakazu_web.records.puzzles.boards import CountedPuzzle
from yakazu_web.records.rooms import commands as room_commands
from yakazu_web.records.sets import commands as set_commands
from yakazu_web.records.sets.rules import Details
from yakazu_web.records.storage.schema import assignments, rooms, sets
from yakazu_web.records.storage.store import Store


def give_set(
    store: Store, key: str, code: str, details: Details, chosen: Sequence[CountedPuzzle]
) -> str:
    with rows.teaching(store, key, code) as (db, club):
        players.refuse_if_banned(db, key)
        now = store.now(db)
        set_id = set_commands.add(db, now, details, chosen, club=code)
        _assign(db, club, now, set_id=set_id)
    return set_id


def give_race(store: Store, key: str, code: str, deal: str, limit_ms: int) -> str:
    with rows.teaching(store, key, code) as (db, club):
        now = store.now(db)
        room = room_commands.add_for_club(db, code, deal, limit_ms, now)
        _assign(db, club, now, room=room)
    return room


def give_lesson(store: Store, key: str, code: str, lesson: str) -> None:
    """Once in a season."""
    lessons.require(lesson)
    with rows.teaching(store, key, code) as (db, club):
        given = select(assignments.c.id).filter_by(club=code, season=club.season, lesson=lesson)
        if not db.scalar(given):
            _assign(db, club, store.now(db), lesson=lesson)


def take_back(store: Store, key: str, code: str, assignment_id: int) -> None:
    """Its set or room is deleted, and its points leave the season."""
    with rows.teaching(store, key, code, is_alone=True) as (db, _):
        this = delete(assignments).filter_by(club=code, id=assignment_id)
        if not (gone := db.execute(this.returning(*assignments.c["set_id", "room"])).first()):
            raise MissingError("no_such_assignment", Message("club-refused-no-such-assignment"))
        set_commands.delete_where(db, sets.c.id == gone.set_id)
        room_commands.delete_where(db, (rooms.c.code == gone.room) & (rooms.c.club == code))


def _assign(db: Connection, club: ClubRow, now: int, **what: str) -> None:
    season = {"club": club.code, "season": club.season}
    given = select(func.count()).select_from(assignments).filter_by(**season)
    if db.execute(given).scalar_one() >= rules.MAX_ASSIGNMENTS:
        full = Message("club-refused-season-full", most=rules.MAX_ASSIGNMENTS)
        raise ConflictError("season_full", full)
    db.execute(insert(assignments).values(**season, **what, given_at=now))
