"""Reads sets. One is asked for by its id or by its short code."""

from typing import Annotated, Any, NamedTuple

from pydantic import Field
from pydantic_core import to_json
from sqlalchemy import Connection, Row, Text, bindparam, case, func, select
from typing_extensions import TypedDict

from yakazu_web.engine.messages import Message
from yakazu_web.records.attempts.queries import at_each
from yakazu_web.records.attempts.replies import OwnAttempt
from yakazu_web.records.errors import ForbiddenError, MissingError
from yakazu_web.records.groups import SET_CODE_LENGTH, read_code, usual_limit_ms
from yakazu_web.records.players import THIS_PLAYER, profile
from yakazu_web.records.puzzles import labels
from yakazu_web.records.puzzles.labels import Label
from yakazu_web.records.ranking.rulings import IS_TALLIED
from yakazu_web.records.replies import Document, Moment, merged
from yakazu_web.records.sets.rules import Mark, Played, Standing, mark_of, standings
from yakazu_web.records.storage.schema import (
    attempts,
    browsers,
    members,
    players,
    puzzles,
    set_puzzles,
    sets,
    solves,
)
from yakazu_web.records.storage.store import Store

_FRESH_FOR_S = 20
"""Nothing announces that someone has become stuck, or that the deadline has passed."""

IS_PRESENT = members.c.name_key.is_not(None)
"""For use in a query over `members`: they have not left."""


class SetSummary(TypedDict):
    id: str
    title: str
    code: str
    is_maker: bool
    name: Annotated[str | None, Field(description="This player's, in the set.")]


class SetPuzzle(TypedDict):
    puzzle: Label
    mine: OwnAttempt | None


class Member(Standing):
    yours: bool


class Heading(TypedDict):
    id: str
    code: str
    title: str
    maker: str | None
    created_at: Moment
    deadline: Moment | None
    is_over: Annotated[bool, Field(description="Whether the deadline has passed.")]


class Reader(TypedDict):
    joined: bool
    is_maker: bool
    name: Annotated[str | None, Field(description="This player's in the set, or their public one.")]


class PuzzleSet(Heading, Reader):
    puzzles: list[SetPuzzle]
    standings: Annotated[list[Member], Field(description="By ranked, then time, then solved.")]


class _Snapshot(NamedTuple):
    heading: Heading
    puzzles: dict[str, Label]
    """By board, in order."""
    standings: list[Standing]
    maker_keys: set[str]
    names: dict[str, str]
    """Each member's, by the key of each of their browsers."""

    def reader(self, key: str, public_name: str | None) -> Reader:
        name = self.names.get(key, public_name)
        return {"joined": key in self.names, "is_maker": key in self.maker_keys, "name": name}


_THIS_SET = bindparam("set", type_=Text)
# A title is its maker's words, so the set is out of sight for as long as they are banned.
_VISIBLE = (
    select(sets, func.coalesce(sets.c.maker_name, players.c.name).label("maker"))
    .select_from(sets.outerjoin(players))
    .where(players.c.banned_at.is_(None))
)
_SET = _VISIBLE.where((sets.c.id == _THIS_SET) | (sets.c.code == _THIS_SET))
_OWN_NAME = (
    select(members.c.name)
    .where(members.c.set_id == sets.c.id, members.c.player_id == THIS_PLAYER)
    .scalar_subquery()
)
_SETS_OF_PLAYER = (
    _VISIBLE.add_columns((sets.c.maker_id == THIS_PLAYER).label("is_maker"), _OWN_NAME.label("own"))
    .where(
        (sets.c.maker_id == THIS_PLAYER)
        | sets.c.id.in_(
            select(members.c.set_id).where(members.c.player_id == THIS_PLAYER, IS_PRESENT)
        )
    )
    .order_by(sets.c.created_at.desc(), sets.c.id)
)
_PUZZLES = (
    select(puzzles.c.id, *labels.COLUMNS)
    .join_from(set_puzzles, puzzles)
    .where(set_puzzles.c.set_id == _THIS_SET)
    .order_by(set_puzzles.c.position)
)
_MEMBERS = (
    select(members.c.player_id, members.c.name, browsers.c.key)
    .select_from(members.join(players).outerjoin(browsers))
    .where(members.c.set_id == _THIS_SET, IS_PRESENT, players.c.banned_at.is_(None))
)
_PLAYED = (
    select(
        *attempts.c["player_id", "puzzle_id", "started_at"],
        *solves.c["finished_at", "reason"],
        case((IS_TALLIED, solves.c.time_ms)),
    )
    .select_from(
        members.join(attempts, attempts.c.player_id == members.c.player_id).outerjoin(solves)
    )
    .where(members.c.set_id == _THIS_SET, attempts.c.puzzle_id.in_(bindparam("puzzles")))
)
_KEYS = select(browsers.c.key).where(browsers.c.player_id == bindparam("player"))


def read(store: Store, key: str, asked: str) -> PuzzleSet:
    with store.reading() as db:
        found = _snapshot(store, db, asked)
        public_name, played = profile(db, key).name, at_each(db, key, list(found.puzzles))
    own = found.names.get(key)
    return {
        **found.heading,
        **found.reader(key, public_name),
        "puzzles": [
            {"puzzle": label, "mine": mine.reply() if mine else None}
            for label, mine in zip(found.puzzles.values(), played, strict=True)
        ],
        "standings": [{**row, "yours": row["name"] == own} for row in found.standings],
    }


def document(store: Store, asked: str) -> Document:
    """Without `mine` and `yours`, so that nearly all of it is written once for everyone."""
    with store.reading() as db:
        found = _snapshot(store, db, asked)
    chosen = [{"puzzle": label} for label in found.puzzles.values()]
    shared = to_json({**found.heading, "puzzles": chosen, "standings": found.standings})
    return Document(lambda key: merged(shared, found.reader(key, None)), _FRESH_FOR_S)


def id_of(store: Store, asked: str) -> str:
    with store.reading() as db:
        return str(row_of(db, asked).id)


def read_as_maker(store: Store, key: str, asked: str) -> PuzzleSet:
    with store.reading() as db:
        set_id = require_maker(db, key, asked)
    return read(store, key, set_id)


def row_of(db: Connection, asked: str) -> Row[*tuple[Any, ...]]:
    asked = read_code(asked, SET_CODE_LENGTH) or asked
    # PostgreSQL would refuse to look for an id with a NUL in it.
    if asked.isalnum() and (row := db.execute(_SET, {"set": asked}).first()):
        return row
    raise MissingError("no_such_set", Message("refused-no-such-set"))


def require_maker(db: Connection, key: str, asked: str) -> str:
    """The set's id."""
    row = row_of(db, asked)
    if key not in db.scalars(_KEYS, {"player": row.maker_id}).all():
        raise ForbiddenError("not_maker", Message("refused-set-not-maker"))
    return str(row.id)


def of_player(db: Connection, key: str) -> list[SetSummary]:
    """Those made or joined, newest first."""
    return [
        SetSummary(
            id=it.id,
            title=it.title,
            code=it.code,
            is_maker=bool(it.is_maker),
            name=it.own or it.maker,
        )
        for it in db.execute(_SETS_OF_PLAYER, {"key": key})
    ]


def _snapshot(store: Store, db: Connection, asked: str) -> _Snapshot:
    row, now = row_of(db, asked), store.now(db)
    chosen = db.execute(_PUZZLES, {"set": row.id}).all()
    named = [labels.label(puzzle.board, puzzle.origin) for puzzle in chosen]
    # Someone is stuck once a race on a board of that size would have ended.
    limits = {it.id: usual_limit_ms(label.size) for it, label in zip(chosen, named, strict=True)}
    joined = db.execute(_MEMBERS, {"set": row.id}).all()
    rows = db.execute(_PLAYED, {"set": row.id, "puzzles": list(limits)})
    played = {(player_id, puzzle_id): Played(*rest) for player_id, puzzle_id, *rest in rows}

    def marks(player_id: int) -> list[Mark]:
        each = ((played.get((player_id, it)), limit_ms) for it, limit_ms in limits.items())
        return [mark_of(it, now, limit_ms, row.deadline) for it, limit_ms in each]

    return _Snapshot(
        Heading(
            id=row.id,
            code=row.code,
            title=row.title,
            maker=row.maker,
            created_at=row.created_at,
            deadline=row.deadline,
            is_over=row.deadline is not None and now > row.deadline,
        ),
        {it.board: labels.label_of(label) for it, label in zip(chosen, named, strict=True)},
        standings({it.player_id: (it.name, marks(it.player_id)) for it in joined}.values()),
        maker_keys=set(db.scalars(_KEYS, {"player": row.maker_id})),
        names={it.key: it.name for it in joined if it.key},
    )
