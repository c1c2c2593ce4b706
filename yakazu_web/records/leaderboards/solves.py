"""One listed solve, as anyone may see it: as a challenge, a replay, or a ghost to race.

An unclaimed solve is private, and is refused here just as one that does not exist.
"""

from collections import deque
from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import Field
from sqlalchemy import Connection, Row, Select, bindparam, select

from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Move, Puzzle
from yakazu_web.records.attempts import queries
from yakazu_web.records.attempts.helping import note_help
from yakazu_web.records.errors import MissingError
from yakazu_web.records.players import THIS_PLAYER
from yakazu_web.records.puzzles import labels
from yakazu_web.records.puzzles.boards import CountedPuzzle, puzzle_from
from yakazu_web.records.puzzles.labels import Label
from yakazu_web.records.puzzles.race_boards import refuse_help
from yakazu_web.records.ranking.places import ORDER, PLACE, ListedSolve, listed_solve
from yakazu_web.records.replies import Board
from yakazu_web.records.storage import move_log
from yakazu_web.records.storage.schema import attempts, players, puzzles, solves
from yakazu_web.records.storage.store import Store

MOMENTS = 40
STEPS = 20
"""A ghost's time and progress are coarse, since exact figures would reveal each move."""

_SOLVE = (
    select(players.c.name, *solves.c[ORDER], PLACE.label("place"), *labels.COLUMNS)
    .add_columns((players.c.id == THIS_PLAYER).label("yours"))
    .select_from(solves.join(attempts).join(players))
    .join(puzzles, puzzles.c.id == solves.c.puzzle_id)
    .where(solves.c.id == bindparam("solve"), solves.c.listed)
)
_WITH_MOVES = _SOLVE.add_columns(solves.c.moves)


class Challenge(ListedSolve):
    place: int
    puzzle: Label
    yours: bool
    helps: Annotated[
        bool, Field(description="Whether its replay would count as help on any board.")
    ]


class Replay(ListedSolve):
    puzzle: Label
    board: Board
    moves: list[tuple[int, int, int]]
    assisted: Annotated[bool, Field(description="Whether it counted as help.")]


class Point(NamedTuple):
    ms: int
    fraction: float


class Ghost(ListedSolve):
    progress: Annotated[
        list[Point],
        Field(description="Milliseconds from the start, each with a fraction from 0 to 1."),
    ]


def challenge(store: Store, key: str, solve_id: int) -> Challenge:
    with store.reading() as db:
        row = find(db, key, solve_id)
        return {
            **listed_solve(*row[:4]),
            "place": row.place,
            "puzzle": labels.label_of(labels.label(row.board, row.origin)),
            "yours": bool(row.yours),
            "helps": _replay_would_help(db, key, row.board),
        }


def replay(store: Store, key: str, solve_id: int) -> Replay:
    """The moves end on the solution, so they are help."""
    with store.reading() as db:
        row = find(db, key, solve_id, _WITH_MOVES)
        found: Replay = {
            **listed_solve(*row[:4]),
            "puzzle": labels.label_of(labels.label(row.board, row.origin)),
            "board": row.board,
            "moves": list(move_log.unpack(row.moves)),
            "assisted": _replay_would_help(db, key, row.board),
        }
    puzzle = puzzle_from(row.board)
    refuse_help(store, puzzle)
    note_help(store, key, CountedPuzzle(puzzle, 1))
    return found


def ghost(store: Store, key: str, solve_id: int) -> Ghost:
    with store.reading() as db:
        row = find(db, key, solve_id, _WITH_MOVES)
    progress = ghost_of(puzzle_from(row.board), move_log.unpack(row.moves), row.time_ms)
    return {**listed_solve(*row[:4]), "progress": progress}


def ghost_of(puzzle: Puzzle, moves: Sequence[Move], time_ms: int) -> list[Point]:
    """Evenly spaced moments, each with the progress made by then. Only the finish has 1."""
    entries, waiting, points = list(puzzle.board.blank), deque(moves), []
    for moment in (time_ms * each // MOMENTS for each in range(MOMENTS)):
        while waiting and waiting[0].ms < moment:
            move = waiting.popleft()
            entries[move.cell] = move.value
        points.append(Point(moment, int(puzzle.progress(tuple(entries)) * STEPS) / STEPS))
    return [*points, Point(time_ms, 1)]


def find(
    db: Connection, key: str, solve_id: int, query: Select[*tuple[Any, ...]] = _SOLVE
) -> Row[*tuple[Any, ...]]:
    if row := db.execute(query, {"key": key, "solve": solve_id}).first():
        return row
    raise MissingError("no_such_solve", Message("refused-no-such-solve"))


def _replay_would_help(db: Connection, key: str, board: str) -> bool:
    """Whether it would mark an unfinished attempt at this board, or at a symmetry of it."""
    symmetries = queries.at_symmetries(db, key, board)
    is_finished = board in symmetries and symmetries[board].result is not None
    return not is_finished or any(attempt.is_unhelped for attempt in symmetries.values())
