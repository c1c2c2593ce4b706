"""Reads clubs, and gives each reader as much as `audience` lets them see."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Annotated

from pydantic import Field
from pydantic_core import to_json
from sqlalchemy import Connection, select
from typing_extensions import TypedDict

from yakazu_web.engine.errors import CodedError
from yakazu_web.engine.messages import Message
from yakazu_web.records import audience
from yakazu_web.records.audience import Role, Sight
from yakazu_web.records.clubs import keys, rows
from yakazu_web.records.clubs.season import Assignment, Season
from yakazu_web.records.errors import MissingError
from yakazu_web.records.players import THIS_PLAYER
from yakazu_web.records.ranking.places import shared_places
from yakazu_web.records.replies import Document
from yakazu_web.records.roster.members import Roster
from yakazu_web.records.roster.rules import Status, role_of
from yakazu_web.records.storage.schema import clubs, members
from yakazu_web.records.storage.store import Store

_FRESH_FOR_S = 20
"""Nothing announces a solve to a club."""

_OF_PLAYER = (
    select(clubs.c.code, clubs.c.title, members.c.status, members.c.name)
    .where(members.c.roster == clubs.c.code, members.c.player_id == THIS_PLAYER)
    .where(members.c.status.in_((Status.IN, Status.TEACHER)))
    .order_by(clubs.c.created_at.desc(), clubs.c.code)
)


class ClubSummary(TypedDict):
    code: str
    title: str
    is_teacher: bool
    name: Annotated[str | None, Field(description="This player's, in the club.")]


class SeasonRow(TypedDict):
    place: int
    name: str
    points: int
    yours: bool


class Results(TypedDict):
    """One member's. Each list is in the order of `assignments`."""

    id: int
    name: str
    done: Annotated[list[int], Field(description="How many of each one's `parts`.")]
    earned: Annotated[list[int], Field(description="The points from each.")]


class ClubMember(Results):
    is_seat: Annotated[bool, Field(description="Whether this club's teachers can give a new key.")]


class FormerMember(TypedDict):
    name: str
    removed: Annotated[bool, Field(description="Otherwise they left.")]
    is_seat: bool


class Teacher(TypedDict):
    id: int
    name: str | None
    yours: bool


class Club(ClubSummary):
    joined: Annotated[bool, Field(description="As a member. A teacher has not.")]
    removed: Annotated[bool, Field(description="Whether a teacher has removed you.")]
    locked: Annotated[bool, Field(description="If so, only a key leads in.")]
    shows_table: Annotated[bool, Field(description="Whether members see the whole of `season`.")]
    season_number: Annotated[int, Field(description="Of the season in this reply, from 1.")]
    seasons: Annotated[int, Field(description="The number of the latest.")]
    season: Annotated[list[SeasonRow], Field(description="Those that you may see, best first.")]
    assignments: Annotated[list[Assignment], Field(description="Newest first.")]
    mine: Annotated[Results | None, Field(description="Null unless you were in that season.")]
    members: Annotated[list[ClubMember], Field(description="Like the next two, only for teachers.")]
    absent: list[FormerMember]
    teachers: list[Teacher]


class Snapshot:
    """All of a club in one season. Only `view` may be shown to just anyone."""

    def __init__(self, db: Connection, code: str, number: int | None, now: int) -> None:
        self._club = rows.row_of(db, code)
        self._number = season_number(self._club, number)
        self._roster, self._seats = Roster(db, code), keys.seats_of(db, code)
        self._season = Season(db, self._club, self._number, now)
        then = rows.roster_of(self._club, self._number)
        roster = self._roster if then == code else Roster(db, then)
        self._pupils = roster.having(Status.IN)
        self._ranked = [
            it
            for it in roster.having(Status.IN, Status.LEFT)
            if it.status == Status.IN or self._season.points_of(it.player_id)
        ]

    def view(self, key: str, is_projected: bool = False) -> Club:
        club, role = self._club, role_of(self._roster.status_of(key))
        own = self._roster.by_key[key] if audience.is_inside(role) else None
        own_id = own.player_id if own and role is Role.MEMBER and not is_projected else None
        pupil = (
            next((it for it in self._pupils if it.player_id == own_id), None) if own_id else None
        )
        sight = audience.sight_of_standings(role, club.shows_table, is_projected)
        found = Club(
            code=club.code,
            title=club.title,
            is_teacher=role is Role.MAKER,
            name=own.name if own else None,
            joined=role is Role.MEMBER,
            removed=role is Role.REMOVED,
            locked=club.locked,
            shows_table=club.shows_table,
            season_number=self._number,
            seasons=club.season,
            season=self._rows(sight, pupil.name if pupil else None),
            assignments=self._season.assignments() if own else [],
            mine=self._results(pupil.player_id, pupil.name) if pupil else None,
            members=[],
            absent=[],
            teachers=[],
        )
        if own and sight is Sight.EVERYTHING:
            found["members"], found["absent"] = self._members(), self._absent()
            found["teachers"] = [
                {"id": it.player_id, "name": it.name, "yours": it.player_id == own.player_id}
                for it in self._roster.having(Status.TEACHER)
            ]
        return found

    def results_by_name(self) -> dict[str, Results]:
        """Of everyone in the table. Only for a teacher."""
        return {it.name: self._results(it.player_id, it.name) for it in self._ranked}

    def _rows(self, sight: Sight, own: str | None) -> list[SeasonRow]:
        return [
            {"place": place, "name": name, "points": points, "yours": name == own}
            for place, name, points in self._table
            if sight is not Sight.NOTHING or name == own
        ]

    @cached_property
    def _table(self) -> list[tuple[int, str, int]]:
        scored = [(it.name, self._season.points_of(it.player_id)) for it in self._ranked]
        scored.sort(key=lambda it: -it[1])
        places = shared_places([-points for _, points in scored])
        return [(place, *it) for place, it in zip(places, scored, strict=True)]

    def _results(self, player_id: int, name: str) -> Results:
        done, earned = self._season.results_of(player_id)
        return {"id": player_id, "name": name, "done": done, "earned": earned}

    def _members(self) -> list[ClubMember]:
        return [
            {**self._results(it.player_id, it.name), "is_seat": it.player_id in self._seats}
            for it in self._pupils
        ]

    def _absent(self) -> list[FormerMember]:
        return [
            FormerMember(
                name=it.name,
                removed=it.status == Status.REMOVED,
                is_seat=it.player_id in self._seats,
            )
            for it in self._roster.having(Status.LEFT, Status.REMOVED)
        ]


def season_number(club: rows.ClubRow, asked: int | None) -> int:
    if asked and asked > club.season:
        raise MissingError("no_such_season", Message("club-refused-no-such-season"))
    return asked or int(club.season)


def snapshot(store: Store, code: str, season: int | None = None) -> Snapshot:
    with store.reading() as db:
        return Snapshot(db, code, season, store.now(db))


def snapshots(store: Store, asked: Sequence[tuple[str, int | None]]) -> list[Snapshot | Exception]:
    """For each code and season. Each is read once."""

    @cache
    def read(code: str, season: int | None) -> Snapshot | Exception:
        try:
            return snapshot(store, code, season)
        except CodedError as error:
            return error

    return [read(*each) for each in asked]


def check_exists(store: Store, code: str) -> None:
    with store.reading() as db:
        rows.row_of(db, code)


def document(store: Store, code: str, is_projected: bool) -> Document:
    found = snapshot(store, code)
    return Document(lambda key: to_json(found.view(key, is_projected)), _FRESH_FOR_S)


def of_player(db: Connection, key: str) -> list[ClubSummary]:
    """Those taught or joined, newest first."""
    return [
        {"code": code, "title": title, "is_teacher": status == Status.TEACHER, "name": name}
        for code, title, status, name in db.execute(_OF_PLAYER, {"key": key})
    ]
