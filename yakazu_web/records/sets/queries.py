"""Reads sets, and gives each reader as much as `audience` lets them see."""

from functools import cached_property
from typing import Annotated

from pydantic import Field
from pydantic_core import to_json
from sqlalchemy import Connection, bindparam, case, select
from typing_extensions import TypedDict

from yakazu_web.language.current import cache_by_language
from yakazu_web.records import audience
from yakazu_web.records.attempts.queries import at_each
from yakazu_web.records.attempts.replies import OwnAttempt
from yakazu_web.records.audience import Role, Sight
from yakazu_web.records.groups import usual_limit_ms
from yakazu_web.records.players import THIS_PLAYER, profile
from yakazu_web.records.puzzles import labels
from yakazu_web.records.puzzles.labels import Label
from yakazu_web.records.ranking.rulings import IS_TALLIED
from yakazu_web.records.replies import Document, Moment
from yakazu_web.records.roster.members import IS_PRESENT, Roster
from yakazu_web.records.roster.rules import Status, role_of
from yakazu_web.records.sets import rows, rules
from yakazu_web.records.sets.rows import THIS_SET
from yakazu_web.records.sets.rules import Mark, Played, Standing
from yakazu_web.records.storage.schema import (
    attempts,
    browsers,
    members,
    puzzles,
    set_puzzles,
    sets,
    solves,
)
from yakazu_web.records.storage.store import Store

_FRESH_FOR_S = 20
"""Nothing announces that someone has become stuck, or that the deadline has passed."""
IS_RANKED = IS_TALLIED & ~solves.c.unchecked
"""For use in a query over `solves`: its time counts in a set."""


class SetSummary(TypedDict):
    id: str
    title: str
    code: str
    is_maker: bool
    name: Annotated[str | None, Field(description="This player's, in the set.")]


class SetPuzzle(TypedDict):
    puzzle: Label
    title: Annotated[str | None, Field(description="What the set's maker calls it.")]
    mine: OwnAttempt | None


class Absentee(TypedDict):
    name: str
    removed: Annotated[bool, Field(description="Otherwise they left.")]


class View(TypedDict):
    id: str
    code: Annotated[str | None, Field(description="Null if it was changed to keep you out.")]
    path: Annotated[str | None, Field(description="Of the link to hand out. Null with `code`.")]
    title: str
    maker: Annotated[str | None, Field(description="The name that they gave. Only for members.")]
    club: Annotated[str | None, Field(description="Its club's code. It has that club's members.")]
    created_at: Moment
    deadline: Moment | None
    is_over: Annotated[bool, Field(description="Whether the deadline has passed.")]
    locked: Annotated[bool, Field(description="By the maker, or by the deadline.")]
    shows_table: Annotated[bool, Field(description="Whether members see each other.")]
    member_count: int
    joined: bool
    removed: Annotated[bool, Field(description="Whether the maker has removed you.")]
    is_maker: bool
    name: Annotated[str | None, Field(description="This player's in the set, or their public one.")]
    standings: Annotated[list[Standing], Field(description="Those that you may see, best first.")]
    absent: Annotated[list[Absentee], Field(description="Empty except for the maker.")]


class PuzzleSet(View):
    puzzles: list[SetPuzzle]


_OWN_NAME = (
    select(members.c.name)
    .where(members.c.roster == sets.c.id, members.c.player_id == THIS_PLAYER)
    .scalar_subquery()
)
_SETS_OF_PLAYER = (
    rows.VISIBLE.add_columns(
        (sets.c.maker_id == THIS_PLAYER).label("is_maker"), _OWN_NAME.label("own")
    )
    .where(
        (sets.c.maker_id == THIS_PLAYER)
        | sets.c.id.in_(
            select(members.c.roster).where(members.c.player_id == THIS_PLAYER, IS_PRESENT)
        )
    )
    .order_by(sets.c.created_at.desc(), sets.c.id)
)
_PUZZLES = (
    select(puzzles.c.id, set_puzzles.c.title, *labels.COLUMNS)
    .join_from(set_puzzles, puzzles)
    .where(set_puzzles.c.set_id == THIS_SET)
    .order_by(set_puzzles.c.position)
)
PLAYED = (
    select(
        *attempts.c["player_id", "puzzle_id", "started_at"],
        *solves.c["finished_at", "reason", "imported_at"],
        case((IS_RANKED, solves.c.time_ms)),
        solves.c.ruling,
    )
    .select_from(
        members.join(attempts, attempts.c.player_id == members.c.player_id).outerjoin(solves)
    )
    .where(members.c.roster == bindparam("roster"), attempts.c.puzzle_id.in_(bindparam("puzzles")))
)
"""Each row is a member's id, a puzzle's id, and the fields of `Played`."""
_KEYS = select(browsers.c.key).where(browsers.c.player_id == bindparam("player"))


def read(store: Store, key: str, asked: str, is_projected: bool = False) -> PuzzleSet:
    with store.reading() as db:
        found = _Snapshot(db, asked, store.now(db))
        found.admit(key)
        return _reply(db, found, key, is_projected)


def read_on_leaving(store: Store, key: str, asked: str) -> PuzzleSet:
    """Answers even someone who could not find the set again."""
    with store.reading() as db:
        return _reply(db, _Snapshot(db, asked, store.now(db)), key)


def read_as_maker(store: Store, key: str, asked: str) -> PuzzleSet:
    with store.reading() as db:
        rows.find(db, key, asked).require_maker()
    return read(store, key, asked)


def document(store: Store, asked: str, is_projected: bool) -> Document:
    """Without `mine` or a public name, so that one reading serves every follower."""
    with store.reading() as db:
        found = _Snapshot(db, asked, store.now(db))

    @cache_by_language()
    def chosen() -> list[dict[str, object]]:
        listed = zip(found.puzzles.values(), found.titles, strict=True)
        return [{"puzzle": labels.label_of(label), "title": title} for label, title in listed]

    def json_for(key: str) -> bytes:
        found.admit(key)
        return to_json({**found.view(key, is_projected), "puzzles": chosen()})

    return Document(json_for, _FRESH_FOR_S)


def id_of(store: Store, key: str, asked: str) -> str:
    with store.reading() as db:
        return str(rows.find(db, key, asked).set.id)


def of_player(db: Connection, key: str) -> list[SetSummary]:
    """Those made or joined, newest first."""
    return [
        SetSummary(
            id=it.id,
            title=it.title,
            code=it.code,
            is_maker=bool(it.is_maker),
            name=it.own or it.maker_name,
        )
        for it in db.execute(_SETS_OF_PLAYER, {"key": key})
    ]


class _Snapshot:
    """All of a set at one moment. Only `view` may be shown to anyone."""

    def __init__(self, db: Connection, asked: str, now: int) -> None:
        row = self._row = rows.row_of(db, asked)
        self._asked, self._now = asked, now
        chosen = db.execute(_PUZZLES, {"set": row.id}).all()
        self.puzzles = {it.board: labels.label(it.board, it.origin) for it in chosen}
        self.titles: list[str | None] = [it.title for it in chosen]
        # Someone is stuck once a race on a board of that size would have ended.
        limits = {it.id: usual_limit_ms(self.puzzles[it.board].size) for it in chosen}
        found = db.execute(PLAYED, {"roster": rows.roster_of(row), "puzzles": list(limits)})
        played = {(player_id, puzzle_id): Played(*rest) for player_id, puzzle_id, *rest in found}

        def marks(player_id: int) -> list[Mark]:
            each = ((played.get((player_id, it)), limit_ms) for it, limit_ms in limits.items())
            return [rules.mark_of(it, now, limit_ms, row.deadline) for it, limit_ms in each]

        self._roster = Roster(db, rows.roster_of(row))
        self._marks = {it.name: marks(it.player_id) for it in self._roster.having(Status.IN)}
        self._maker_keys = set(db.scalars(_KEYS, {"player": row.maker_id}))

    def admit(self, key: str) -> None:
        rows.check_way_in(self._row, self._asked, self._role(key))

    def view(self, key: str, is_projected: bool, public_name: str | None = None) -> View:
        row, role, member = self._row, self._role(key), self._roster.by_key.get(key)
        own = member.name if member and member.status == Status.IN else None
        sight = audience.sight_of_standings(role, row.shows_table, is_projected)
        has_code = audience.is_inside(role) or not rows.is_old_address(row, self._asked)
        absent = (
            self._roster.having(Status.LEFT, Status.REMOVED) if sight is Sight.EVERYTHING else []
        )
        return {
            "id": row.id,
            "code": row.code if has_code else None,
            "path": f"/sets/{row.code if row.has_new_code else row.id}" if has_code else None,
            "title": row.title,
            "maker": row.maker_name if audience.is_inside(role) else None,
            "club": row.club,
            "created_at": row.created_at,
            "deadline": row.deadline,
            "is_over": rules.is_over(row.deadline, self._now),
            "locked": bool(row.club) or rules.is_locked(row.locked, row.deadline, self._now),
            "shows_table": row.shows_table,
            "member_count": len(self._marks),
            "joined": bool(own),
            "removed": role is Role.REMOVED,
            "is_maker": role is Role.MAKER,
            "name": own or public_name,
            "standings": self._standings(sight, None if is_projected else own),
            "absent": [{"name": it.name, "removed": it.status == Status.REMOVED} for it in absent],
        }

    def _role(self, key: str) -> Role:
        return role_of(self._roster.status_of(key), is_maker=key in self._maker_keys)

    def _standings(self, sight: Sight, own: str | None) -> list[Standing]:
        if sight is Sight.EVERYTHING:
            return [it | {"yours": it["name"] == own} for it in rules.standings(self._marks)]
        if sight is Sight.NOTHING and not own:
            return []
        return [
            rules.standing(own, self._marks[own], it["place"]) | {"yours": True}
            if it["name"] == own
            else it
            for it in self._table
            if sight is Sight.TABLE or it["name"] == own
        ]

    @cached_property
    def _table(self) -> list[Standing]:
        """Placed by what it shows, or the order would tell who had finished with help."""
        return rules.standings({name: rules.ranked_only(it) for name, it in self._marks.items()})


def _reply(db: Connection, found: _Snapshot, key: str, is_projected: bool = False) -> PuzzleSet:
    played = at_each(db, key, list(found.puzzles))
    return {
        **found.view(key, is_projected, profile(db, key).name),
        "puzzles": [
            {
                "puzzle": labels.label_of(label),
                "title": title,
                "mine": mine.reply() if mine else None,
            }
            for label, title, mine in zip(found.puzzles.values(), found.titles, played, strict=True)
        ],
    }
