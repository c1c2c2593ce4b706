"""What was given in one season, and what each member has done of it and earned by it."""

from collections import defaultdict
from typing import Annotated, Any, Literal

from pydantic import Field
from sqlalchemy import Connection, Row, bindparam, case, func, select
from typing_extensions import TypedDict

from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of
from yakazu_web.records.attempts.rules import Reason
from yakazu_web.records.clubs.rows import ClubRow, roster_of
from yakazu_web.records.clubs.rules import MEDAL_POINTS, SOLVE_POINTS
from yakazu_web.records.lessons import LESSONS
from yakazu_web.records.replies import Moment
from yakazu_web.records.rooms.room import IDLE_MS
from yakazu_web.records.roster.members import IS_PRESENT
from yakazu_web.records.roster.rules import Status
from yakazu_web.records.sets.queries import IS_RANKED
from yakazu_web.records.sets.rules import is_over
from yakazu_web.records.storage.schema import (
    assignments,
    attempts,
    lesson_steps,
    members,
    race_points,
    rooms,
    seats,
    set_puzzles,
    sets,
    solves,
)

IS_THIS_SEASON = (assignments.c.club == bindparam("club")) & (
    assignments.c.season == bindparam("season")
)
"""For use in a query over `assignments`."""

_PUZZLE_COUNT = select(func.count()).where(set_puzzles.c.set_id == sets.c.id).scalar_subquery()
_TEACHER_SEEN_AT = (
    select(func.max(seats.c.seen_at))
    .where(seats.c.code == rooms.c.code, seats.c.name.is_(None))
    .scalar_subquery()
)
_GIVEN = (
    select(assignments, sets.c.title, sets.c.deadline, _PUZZLE_COUNT.label("puzzles"))
    .add_columns(rooms.c.active_at, _TEACHER_SEEN_AT.label("seen_at"))
    .select_from(assignments)
    .outerjoin(sets, sets.c.id == assignments.c.set_id)
    .outerjoin(rooms, (rooms.c.code == assignments.c.room) & (rooms.c.club == assignments.c.club))
    .where(IS_THIS_SEASON)
    .order_by(assignments.c.id.desc())
)
_POINTS = case(
    (IS_RANKED, SOLVE_POINTS + case(MEDAL_POINTS, value=solves.c.medal, else_=0)),
    (solves.c.reason == Reason.INTERRUPTED, SOLVE_POINTS),
    else_=0,
)
_IN_ROSTER = members.c.roster == bindparam("roster")
_WAS_IN_CLUB = IS_PRESENT | (
    (members.c.status == Status.LEFT) & (solves.c.finished_at <= members.c.left_at)
)
# The same solves as a set's `solved` counts. They are added up here, as there may be 100,000.
_IN_SETS = (
    select(members.c.player_id, assignments.c.id, func.count(), func.sum(_POINTS))
    .where(IS_THIS_SEASON, _IN_ROSTER, _WAS_IN_CLUB)
    .where(sets.c.id == assignments.c.set_id, set_puzzles.c.set_id == assignments.c.set_id)
    .where(attempts.c.player_id == members.c.player_id)
    .where(attempts.c.puzzle_id == set_puzzles.c.puzzle_id, solves.c.attempt_id == attempts.c.id)
    .where(solves.c.imported_at.is_(None))
    .where(sets.c.deadline.is_(None) | (solves.c.finished_at <= sets.c.deadline))
    .group_by(members.c.player_id, assignments.c.id)
)
_IN_RACES = (
    select(*race_points.c["player_id", "assignment_id", "points"])
    .join_from(race_points, assignments)
    .where(IS_THIS_SEASON)
)
_IN_LESSONS = select(
    members.c.player_id, assignments.c.id, assignments.c.lesson, lesson_steps.c.found
).where(
    IS_THIS_SEASON,
    _IN_ROSTER,
    IS_PRESENT,
    lesson_steps.c.player_id == members.c.player_id,
    lesson_steps.c.lesson == assignments.c.lesson,
)


class Assignment(TypedDict):
    id: int
    kind: Literal["set", "race", "lesson"]
    title: str
    game: Annotated[str | None, Field(description="Of a lesson.")]
    path: Annotated[str | None, Field(description="Null for a race whose room has expired.")]
    given_at: Moment
    active_at: Annotated[
        Moment | None, Field(description="Of a race: last used, or open to a teacher.")
    ]
    deadline: Moment | None
    is_open: Annotated[bool, Field(description="Whether there is still time to do it.")]
    parts: Annotated[int, Field(description="A set's puzzles, a lesson's steps, or 1 for a race.")]


class Season:
    def __init__(self, db: Connection, club: ClubRow, number: int, now: int) -> None:
        asked = {"club": club.code, "season": number, "roster": roster_of(club, number)}
        self._now, self._given = now, db.execute(_GIVEN, asked).all()
        self._ids = [row.id for row in self._given]
        # By player, and then by assignment.
        self._done = defaultdict[int, dict[int, int]](dict)
        self._earned = defaultdict[int, dict[int, int]](dict)
        for player_id, given, done, points in db.execute(_IN_SETS, asked).all():
            self._done[player_id][given], self._earned[player_id][given] = done, points
        for player_id, given, points in db.execute(_IN_RACES, asked).all():
            self._done[player_id][given], self._earned[player_id][given] = 1, points
        for player_id, given, lesson, found in db.execute(_IN_LESSONS, asked).all():
            self._done[player_id][given] = min(found, LESSONS[lesson].goal)

    def assignments(self) -> list[Assignment]:
        """Newest first, in the reader's language."""
        return [_assignment(row, self._now) for row in self._given]

    def results_of(self, player_id: int) -> tuple[list[int], list[int]]:
        """The parts done and the points earned, each in the order of `assignments`."""
        done, earned = self._done[player_id], self._earned[player_id]
        return [done.get(it, 0) for it in self._ids], [earned.get(it, 0) for it in self._ids]

    def points_of(self, player_id: int) -> int:
        return sum(self._earned[player_id].values())


def _assignment(row: Row[*tuple[Any, ...]], now: int) -> Assignment:
    found = Assignment(
        id=row.id,
        kind="set",
        title=row.title,
        game=None,
        path=f"/sets/{row.set_id}",
        given_at=row.given_at,
        active_at=row.active_at and max(row.active_at, row.seen_at or 0),
        deadline=row.deadline,
        is_open=not is_over(row.deadline, now),
        parts=row.puzzles,
    )
    if row.room:
        is_open = row.active_at is not None and now < row.active_at + IDLE_MS
        path, title = f"/r/{row.room}" if is_open else None, text_of(Message("club-race-title"))
        found.update({"kind": "race", "title": title, "path": path, "is_open": is_open, "parts": 1})
    elif row.lesson:
        game, title_message, goal = LESSONS[row.lesson]
        path, title = "/" + row.lesson.replace("/", "/learn/"), text_of(title_message)
        found.update({"kind": "lesson", "title": title, "game": game, "path": path, "parts": goal})
    return found
