"""The lists of a player's export. None holds another player's name, or an unbegun board."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import Field
from pydantic_core import to_json
from sqlalchemy import Connection, Select, func, select
from typing_extensions import TypedDict

from yakazu_web.records.accounts.overview import BrowserAttempt, browser_attempt
from yakazu_web.records.attempts import queries
from yakazu_web.records.attempts.queries import Attempt
from yakazu_web.records.days import start_of_week
from yakazu_web.records.groups import CLUB_CODE_LENGTH
from yakazu_web.records.players import THIS_PLAYER
from yakazu_web.records.puzzles import labels
from yakazu_web.records.ranking.ladder_bests import ALL_TIME
from yakazu_web.records.replies import Board, Moment, with_field
from yakazu_web.records.rooms import results as race_results
from yakazu_web.records.runs import queries as run_queries
from yakazu_web.records.storage import schema
from yakazu_web.records.storage.move_log import as_json
from yakazu_web.records.storage.schema import members, puzzles, rooms, set_puzzles, sets, solves
from yakazu_web.records.storage.store import Store

_LOGS_AT_ONCE = 20

Moves = Sequence[tuple[int, int, int]] | None


class Whose(NamedTuple):
    store: Store
    key: str
    now: int


class ExportedAttempt(BrowserAttempt):
    started_at: Moment
    moves: Moves


class ExportedBeatenBest(TypedDict):
    solve: int
    fell_at: Moment
    seen: bool


class ExportedMembership(TypedDict):
    id: str
    title: str
    name: Annotated[str | None, Field(description="The player's name in the set.")]
    status: str


class ExportedClub(TypedDict):
    code: str
    title: str
    roster: Annotated[str, Field(description="The code, or CODE/N for a season that has closed.")]
    name: Annotated[str | None, Field(description="The player's name in it.")]
    status: str


class ExportedClubRace(TypedDict):
    club: str
    given_at: Moment
    points: int


class ExportedLesson(TypedDict):
    lesson: str
    found: int
    resets: int


class ExportedSet(TypedDict):
    id: str
    code: str | None
    title: str
    maker_name: str | None
    created_at: Moment
    deadline: Moment | None
    locked: bool | None
    shows_table: bool
    puzzles: list[str]
    titles: list[str | None]


class ExportedRound(TypedDict):
    number: int
    board: Board
    starts_at: Moment
    time_ms: int | None
    unplaced: str | None
    place: int | None


class ExportedSeat(TypedDict):
    code: str
    name: str | None
    seen_at: Moment
    removed: bool
    earlier_points: int
    rounds: Annotated[list[ExportedRound], Field(description="Those before the latest.")]
    round: Annotated[int, Field(description="The latest. The fields that follow are about it.")]
    board: Annotated[Board | None, Field(description="Null until the player has moved on it.")]
    progress: float
    time_ms: int | None
    unplaced: str | None
    moves: Moves


class ExportedRated(TypedDict):
    attempt: str
    board: Board
    game: str
    ladder: str
    started_at: Moment
    ends_at: Moment
    par_ms: int
    finished_at: Annotated[Moment | None, Field(description="Null while it is live.")]
    time_ms: Annotated[int | None, Field(description="Null if it failed.")]
    average_ms: int | None
    rating: Annotated[float | None, Field(description="After it. Null if a merge set it aside.")]
    deviation: float | None
    listed: bool


class ExportedLadderBest(TypedDict):
    game: str
    ladder: str
    week: Annotated[Moment | None, Field(description="When it began. Null for all time.")]
    best_ms: int
    average_ms: int | None


class ExportedReport(TypedDict):
    solve: int
    reported_at: Moment
    note: str
    settled: bool


class ExportedPuzzleReport(TypedDict):
    puzzle: str
    reported_at: Moment
    note: str
    settled: bool


class ExportedSignature(TypedDict):
    reference: str
    board: Board
    title: Annotated[str | None, Field(description="Null once it is withdrawn.")]
    signed_at: Moment
    hidden: bool


class ExportedRuling(TypedDict):
    at: Moment
    action: str
    solve: int | None
    run: int | None
    old_name: str | None
    new_name: str | None


class ExportedHallCount(TypedDict):
    game: str
    bests: int
    listed: int


class ExportedWait(TypedDict):
    """A browser in which the player is waiting for their turn."""

    name: str | None
    since: Moment


def attempts(db: Connection, whose: Whose) -> Iterator[bytes]:
    return _with_logs(whose, queries.everything(db, whose.key))


def runs(db: Connection, whose: Whose) -> Iterator[bytes]:
    return run_queries.exported(db, whose.key)


def beaten_bests(db: Connection, whose: Whose) -> list[bytes]:
    falls = schema.beaten_bests
    theirs = (
        select(falls.c.solve_id.label("solve"), falls.c.fell_at, falls.c.seen)
        .select_from(falls.join(solves, solves.c.id == falls.c.solve_id).join(schema.attempts))
        .where(schema.attempts.c.player_id == THIS_PLAYER)
    )
    return _as_json(db, whose, theirs.order_by(falls.c.id))


def memberships(db: Connection, whose: Whose) -> list[bytes]:
    theirs = select(*sets.c["id", "title"], *members.c["name", "status"]).where(
        sets.c.id == members.c.roster
    )
    return _as_json(db, whose, theirs.where(members.c.player_id == THIS_PLAYER).order_by(sets.c.id))


def clubs(db: Connection, whose: Whose) -> list[bytes]:
    club = schema.clubs.c
    theirs = select(*club["code", "title"], *members.c["roster", "name", "status"]).where(
        club.code == func.substr(members.c.roster, 1, CLUB_CODE_LENGTH),
        members.c.player_id == THIS_PLAYER,
    )
    return _as_json(db, whose, theirs.order_by(club.created_at, members.c.roster))


def club_races(db: Connection, whose: Whose) -> list[bytes]:
    given, won = schema.assignments, schema.race_points
    theirs = select(*given.c["club", "given_at"], won.c.points).join_from(won, given)
    return _as_json(db, whose, theirs.where(won.c.player_id == THIS_PLAYER).order_by(given.c.id))


def lesson_steps(db: Connection, whose: Whose) -> list[bytes]:
    steps = schema.lesson_steps.c
    theirs = select(*steps["lesson", "found", "resets"]).where(steps.player_id == THIS_PLAYER)
    return _as_json(db, whose, theirs.order_by(steps.lesson))


def sets_made(db: Connection, whose: Whose) -> list[bytes]:
    is_theirs = sets.c.maker_id == THIS_PLAYER
    chosen = select(sets.c.id, set_puzzles.c.title, *labels.COLUMNS)
    chosen = chosen.select_from(set_puzzles.join(sets).join(puzzles))
    puzzles_of: dict[str, list[str]] = {}
    titles_of: dict[str, list[str | None]] = {}
    for it in _rows(db, whose, chosen.where(is_theirs).order_by(set_puzzles.c.position)):
        label = labels.label(it["board"], it["origin"])
        puzzles_of.setdefault(it["id"], []).append(label.reference)
        titles_of.setdefault(it["id"], []).append(it["title"])
    made = select(
        *sets.c["id", "code", "title", "maker_name", "created_at", "deadline"],
        *sets.c["locked", "shows_table"],
    )
    return [
        to_json(
            {**it, "puzzles": puzzles_of.get(it["id"], []), "titles": titles_of.get(it["id"], [])}
        )
        for it in _rows(db, whose, made.where(is_theirs).order_by(sets.c.created_at))
    ]


def seats(db: Connection, whose: Whose) -> list[bytes]:
    seat, rounds = schema.seats.c, schema.rounds
    is_theirs = seat.player_id == THIS_PLAYER
    earlier = select(
        *rounds.c["code", "number", "board", "starts_at", "time_ms", "unplaced", "place"]
    ).join(schema.seats)
    rounds_in: dict[str, list[dict[str, Any]]] = {}
    for it in _rows(db, whose, earlier.where(is_theirs).order_by(rounds.c.number)):
        rounds_in.setdefault(it.pop("code"), []).append(it)
    theirs = select(
        *seat["code", "name", "seen_at", "removed", "earlier_points"],
        *rooms.c["round", "board"],
        *seat["progress", "time_ms", "unplaced", "moves", "move_count"],
    ).join_from(schema.seats, rooms)

    def as_exported(row: dict[str, Any]) -> bytes:
        log, has_moved = row.pop("moves"), row.pop("move_count")
        row |= {
            "rounds": rounds_in.get(row["code"], []),
            "board": row["board"] if has_moved else None,
        }
        return with_field(row, "moves", as_json(log) if has_moved and log else b"null")

    return list(map(as_exported, _rows(db, whose, theirs.where(is_theirs).order_by(seat.seen_at))))


def rated(db: Connection, whose: Whose) -> list[bytes]:
    played = schema.rated.c
    theirs = (
        select(played.attempt_id.label("attempt"), puzzles.c.reference.label("board"))
        .add_columns(*played["game", "ladder", "started_at", "ends_at", "par_ms", "finished_at"])
        .add_columns(*played["time_ms", "average_ms", "rating", "deviation", "listed"])
        .select_from(schema.rated.join(schema.attempts).join(puzzles))
        .where(played.player_id == THIS_PLAYER)
    )
    return _as_json(db, whose, theirs.order_by(played.started_at))


def ladder_bests(db: Connection, whose: Whose) -> list[bytes]:
    best = schema.ladder_bests.c
    key = best["game", "ladder", "week"]
    theirs = select(*key, best.best_ms, best.average_ms).where(best.player_id == THIS_PLAYER)
    return [
        to_json({**it, "week": None if it["week"] == ALL_TIME else start_of_week(it["week"])})
        for it in _rows(db, whose, theirs.order_by(*key))
    ]


def races(db: Connection, whose: Whose) -> list[bytes]:
    return list(map(to_json, race_results.of_player(db, whose.key)))


def seen_boards(db: Connection, whose: Whose) -> list[bytes]:
    seen = schema.seen_boards.c
    theirs = select(seen.digest).where(seen.player_id == THIS_PLAYER).order_by(seen.digest)
    return list(map(to_json, db.scalars(theirs, {"key": whose.key})))


def reports(db: Connection, whose: Whose) -> list[bytes]:
    report = schema.reports.c
    made = select(report.solve_id.label("solve"), *report["reported_at", "note", "settled"])
    theirs = made.where(report.player_id == THIS_PLAYER).order_by(report.reported_at)
    return _as_json(db, whose, theirs)


def puzzle_reports(db: Connection, whose: Whose) -> list[bytes]:
    report = schema.signature_reports.c
    made = select(report.reference.label("puzzle"), *report["reported_at", "note", "settled"])
    theirs = made.where(report.player_id == THIS_PLAYER).order_by(report.reported_at)
    return _as_json(db, whose, theirs)


def signed(db: Connection, whose: Whose) -> list[bytes]:
    own = schema.signatures.c
    theirs = select(*own["reference", "title", "signed_at", "hidden"]).join(puzzles)
    theirs = theirs.add_columns(puzzles.c.reference.label("board"))
    return _as_json(db, whose, theirs.where(own.player_id == THIS_PLAYER).order_by(own.signed_at))


def rulings(db: Connection, whose: Whose) -> list[bytes]:
    done, about = schema.host_actions.c, schema.host_subjects.c
    theirs = (
        select(done.at, done.action, about.solve_id.label("solve"), about.run_id.label("run"))
        .add_columns(about.old_name, about.new_name)
        .join_from(schema.host_actions, schema.host_subjects)
    )
    return _as_json(db, whose, theirs.where(about.player_id == THIS_PLAYER).order_by(done.id))


def hall(db: Connection, whose: Whose) -> list[bytes]:
    count = schema.hall_counts.c
    theirs = select(*count["game", "bests", "listed"]).where(count.player_id == THIS_PLAYER)
    return _as_json(db, whose, theirs.order_by(count.game))


def shared_browsers(db: Connection, whose: Whose) -> list[bytes]:
    wait = schema.waiting_players.c
    theirs = select(wait.name, wait.since).where(wait.player_id == THIS_PLAYER)
    return _as_json(db, whose, theirs.order_by(wait.since))


def _rows(db: Connection, whose: Whose, query: Select[*tuple[Any, ...]]) -> list[dict[str, Any]]:
    return [row._asdict() for row in db.execute(query, {"key": whose.key})]


def _as_json(db: Connection, whose: Whose, query: Select[*tuple[Any, ...]]) -> list[bytes]:
    return list(map(to_json, _rows(db, whose, query)))


def _with_logs(whose: Whose, played: Sequence[Attempt]) -> Iterator[bytes]:
    for first in range(0, len(played), _LOGS_AT_ONCE):
        some = played[first : first + _LOGS_AT_ONCE]
        with whose.store.reading() as db:
            logs = queries.packed_moves(db, [it.id for it in some if it.result])
        for it in some:
            fields = {**browser_attempt(it, whose.now), "started_at": it.start.started_at}
            yield with_field(fields, "moves", as_json(logs[it.id]) if it.id in logs else b"null")
