"""The replies of the host's page. Its lists hold no board, and only public names."""

from collections.abc import Sequence
from typing import Annotated, Literal, cast

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, select
from typing_extensions import TypedDict

from yakazu_web.engine.puzzle import Move
from yakazu_web.records.attempts.cheat_signs import Sign
from yakazu_web.records.attempts.queries import moves_of
from yakazu_web.records.moderation import inspection, signed_puzzles
from yakazu_web.records.moderation.commands import ranked_solve
from yakazu_web.records.moderation.inspection import SolveDetails
from yakazu_web.records.moderation.reports import NOTES_SHOWN, OpenReport
from yakazu_web.records.moderation.signed_puzzles import HostPuzzle
from yakazu_web.records.names import read_name
from yakazu_web.records.players import find_by_name
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.puzzles.labels import label_of
from yakazu_web.records.puzzles.race_boards import refuse_help
from yakazu_web.records.replies import Board, Moment
from yakazu_web.records.runs.queries import BEST_FIRST
from yakazu_web.records.storage.schema import players, reports, runs, signatures
from yakazu_web.records.storage.store import Store

_State = Literal["listed", "unclaimed", "hidden", "banned", "held"]
_More = Annotated[bool, Field(description="Whether a higher `limit` would give more.")]
_IS_BANNED = players.c.banned_at.is_not(None)


class HostSolve(TypedDict):
    id: int
    name: str | None
    puzzle: Annotated[str, Field(description="Its caption.")]
    finished_at: Moment
    time_ms: int
    state: _State
    signs: Annotated[list[Sign], Field(description="None, once it has been found sound.")]
    reports: Annotated[int, Field(description="How many no ruling has answered.")]
    notes: Annotated[list[OpenReport], Field(description="The first of them that say something.")]


class HostRun(TypedDict):
    id: int
    name: str | None
    game: str
    started_at: Moment
    solved: int
    hidden: bool


class HostName(TypedDict):
    name: str
    banned: bool


class ToReview(TypedDict):
    count: int
    puzzles: Annotated[list[HostPuzzle], Field(description="Signed ones, that are reported.")]
    solves: list[HostSolve]
    more: _More


class Names(TypedDict):
    players: list[HostName]
    more: _More


class Results(TypedDict):
    solves: list[HostSolve]
    runs: list[HostRun]
    puzzles: list[HostPuzzle]
    more: _More


class PlayerResults(Results):
    player: HostName


class Hidden(Results):
    players: Annotated[list[HostName], Field(description="Those who are banned.")]


class HostReplay(TypedDict):
    board: Board
    moves: list[Move]


def to_review(store: Store, limit: int) -> ToReview:
    with store.reading() as db:
        count, solves = inspection.count_to_review(db), inspection.to_review(db, limit)
        reported = signed_puzzles.count_reported(db)
        return {
            "count": count + reported,
            "puzzles": signed_puzzles.listed(db, limit, signed_puzzles.IS_REPORTED),
            "solves": _solves(db, solves),
            "more": max(count, reported) > limit,
        }


def names(store: Store, search: str, limit: int) -> Names:
    """Those that hold the text, compared as names are. The latest to be taken comes first."""
    key = read_name(search).key if search.strip() else ""
    with store.reading() as db:
        found = _names(db, players.c.name_key.contains(key, autoescape=True), limit + 1)
    return {"players": found[:limit], "more": len(found) > limit}


def of_player(store: Store, name: str, limit: int) -> PlayerResults:
    """Their ranked solves, in the order of `records list`, their listed runs and their puzzles."""
    with store.reading() as db:
        player_id = find_by_name(db, name)
        [player] = _names(db, players.c.id == player_id, 1)
        solves = inspection.by_priority(db, limit + 1, name=name, hidden=False)
        theirs = (runs.c.player_id == player_id) & (runs.c.listed | runs.c.hidden)
        signed = signatures.c.player_id == player_id
        return {**_results(db, solves, theirs, signed, limit), "player": player}


def hidden(store: Store, limit: int) -> Hidden:
    with store.reading() as db:
        solves = inspection.hidden_singly(db, limit + 1)
        results = _results(db, solves, runs.c.hidden, signatures.c.hidden, limit)
        banned = _names(db, _IS_BANNED, limit + 1)
    return {**results, "players": banned[:limit], "more": results["more"] or len(banned) > limit}


def replay(store: Store, solve_id: int) -> HostReplay:
    """It is not noted as help, which would put every next solve of the board under suspicion."""
    with store.reading() as db:
        ranked_solve(db, solve_id)
        board, moves = inspection.find(db, solve_id).board, moves_of(db, solve_id)
    refuse_help(store, puzzle_from(board))
    return {"board": board, "moves": list(moves)}


def _results(
    db: Connection,
    solves: Sequence[SolveDetails],
    which_runs: ColumnElement[bool],
    which_puzzles: ColumnElement[bool],
    limit: int,
) -> Results:
    wanted = select(players.c.name, *runs.c["id", "game", "started_at", "solved", "hidden"])
    wanted = wanted.join_from(runs, players).where(which_runs).order_by(*BEST_FIRST)
    found = [cast(HostRun, row._asdict()) for row in db.execute(wanted.limit(limit + 1))]
    puzzles = signed_puzzles.listed(db, limit + 1, which_puzzles)
    more = max(len(solves), len(found), len(puzzles)) > limit
    return {
        "solves": _solves(db, solves[:limit]),
        "runs": found[:limit],
        "puzzles": puzzles[:limit],
        "more": more,
    }


def _names(db: Connection, which: ColumnElement[bool], limit: int) -> list[HostName]:
    named = select(players.c.name, _IS_BANNED).where(players.c.name.is_not(None), which)
    newest = named.order_by(players.c.name_order.desc(), players.c.id.desc()).limit(limit)
    return [HostName(name=name, banned=banned) for name, banned in db.execute(newest)]


def _solves(db: Connection, solves: Sequence[SolveDetails]) -> list[HostSolve]:
    notes = _notes(db, [it.id for it in solves if it.reports])
    return [
        HostSolve(
            id=it.id,
            name=it.name,
            puzzle=label_of(it.label)["caption"],
            finished_at=it.finished_at,
            time_ms=it.time_ms or 0,
            state=cast(_State, it.state),
            signs=[] if it.upheld else it.signs,
            reports=it.reports,
            notes=notes.get(it.id, [])[:NOTES_SHOWN],
        )
        for it in solves
    ]


def _notes(db: Connection, solve_ids: list[int]) -> dict[int, list[OpenReport]]:
    worded = (
        select(reports.c.solve_id, players.c.name, reports.c.note)
        .join_from(reports, players)
        .where(reports.c.solve_id.in_(solve_ids), reports.c.note != "", ~reports.c.settled)
    )
    notes: dict[int, list[OpenReport]] = {}
    for solve_id, name, note in db.execute(worded.order_by(reports.c.reported_at)):
        notes.setdefault(solve_id, []).append(OpenReport(name=name, note=note))
    return notes
