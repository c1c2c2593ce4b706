"""One member's season, puzzle by puzzle. It holds no puzzle that is not in its sets."""

from itertools import groupby
from typing import Annotated, NamedTuple

from pydantic import Field
from sqlalchemy import bindparam, select
from typing_extensions import TypedDict

from yakazu_web.engine.games import GAMES
from yakazu_web.engine.messages import Message
from yakazu_web.records import players
from yakazu_web.records.audience import Role
from yakazu_web.records.clubs import rows
from yakazu_web.records.clubs.queries import season_number
from yakazu_web.records.clubs.season import IS_THIS_SEASON
from yakazu_web.records.errors import MissingError
from yakazu_web.records.groups import usual_limit_ms
from yakazu_web.records.par.medals import Medal
from yakazu_web.records.puzzles import labels
from yakazu_web.records.puzzles.labels import Label
from yakazu_web.records.roster import members
from yakazu_web.records.roster.rules import Status
from yakazu_web.records.sets.queries import PLAYED
from yakazu_web.records.sets.rules import MemberState, Played, mark_of
from yakazu_web.records.storage.schema import (
    assignments,
    attempts,
    puzzles,
    set_puzzles,
    sets,
    solves,
)
from yakazu_web.records.storage.store import Store

_STUDIED_SOLVES = 10

_PUZZLES = (
    select(assignments.c.id.label("assignment"), sets.c.deadline, puzzles.c.id, *labels.COLUMNS)
    .select_from(assignments.join(sets, sets.c.id == assignments.c.set_id))
    .join(set_puzzles)
    .join(puzzles)
    .where(IS_THIS_SEASON)
    .order_by(assignments.c.id.desc(), set_puzzles.c.position)
)
_IS_THEIRS = attempts.c.player_id == bindparam("player")
_PLAYED = PLAYED.add_columns(solves.c.medal, solves.c.par_ms).where(_IS_THEIRS)
_LOGS = (
    select(puzzles.c.reference, solves.c.moves)
    .select_from(solves.join(attempts).join(puzzles, puzzles.c.id == attempts.c.puzzle_id))
    .where(_IS_THEIRS, attempts.c.puzzle_id.in_(bindparam("puzzles")))
    .where(puzzles.c.game == bindparam("game"), solves.c.time_ms > 0)
    .order_by(solves.c.finished_at.desc())
    .limit(_STUDIED_SOLVES)
)


class PlayedPuzzle(TypedDict):
    puzzle: Label
    state: MemberState
    time_ms: Annotated[int | None, Field(description="Like the next two, null unless ranked.")]
    par_ms: int | None
    medal: Medal | None


class PlayedSet(TypedDict):
    assignment: int
    puzzles: list[PlayedPuzzle]


class Pupil(NamedTuple):
    name: str
    sets: list[PlayedSet]
    logs: dict[str, dict[str, bytes]]
    """By game and board: the stored logs of their latest timed solves."""


def read(store: Store, key: str, code: str, player_id: int, season: int | None) -> Pupil:
    """For a teacher, or for that member."""
    with store.reading() as db:
        (club, role), now = rows.find(db, key, code), store.now(db)
        if role is not Role.MAKER and (
            role is not Role.MEMBER or players.find(db, key) != player_id
        ):
            raise rows.not_teacher()
        season = season_number(club, season)
        member = members.of_player(db, rows.roster_of(club, season), player_id)
        if not member or member.status != Status.IN:
            raise MissingError("no_such_player", Message("club-refused-no-such-player"))
        given = db.execute(_PUZZLES, {"club": code, "season": season}).all()
        theirs = {"roster": member.roster, "player": player_id, "puzzles": [it.id for it in given]}
        played = {it.puzzle_id: it for it in db.execute(_PLAYED, theirs)}
        logs = {it: dict(db.execute(_LOGS, theirs | {"game": it}).all()) for it in GAMES}

    def marked(row: rows.ClubRow) -> PlayedPuzzle:
        label, found = labels.label(row.board, row.origin), played.get(row.id)
        facts = Played(*found[2:-2]) if found else None
        state, time_ms = mark_of(facts, now, usual_limit_ms(label.size), row.deadline)
        medal, par_ms = found[-2:] if found and time_ms else (None, None)
        return PlayedPuzzle(
            puzzle=labels.label_of(label), state=state, time_ms=time_ms, par_ms=par_ms, medal=medal
        )

    by_set = groupby(given, key=lambda it: it.assignment)
    sets_played = [PlayedSet(assignment=it, puzzles=list(map(marked, some))) for it, some in by_set]
    return Pupil(member.name, sets_played, logs)
