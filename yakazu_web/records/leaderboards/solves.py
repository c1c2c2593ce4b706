"""One listed solve, as anyone may see it: as a challenge, or as a replay.

An unclaimed solve is private, and is refused here just as one that does not exist.
"""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from yakazu_web.atlas.references import Reference
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Move
from yakazu_web.records.attempts import commands, queries
from yakazu_web.records.errors import MissingError
from yakazu_web.records.players import THIS_PLAYER
from yakazu_web.records.puzzles import labels
from yakazu_web.records.puzzles.boards import CountedPuzzle, puzzle_from
from yakazu_web.records.ranking.places import ORDER, PLACE, ListedSolve
from yakazu_web.records.storage import move_log
from yakazu_web.records.storage.schema import attempts, players, puzzles, solves
from yakazu_web.records.storage.store import Store

_THIS_SOLVE = (solves.c.id == bindparam("solve")) & solves.c.listed
_CHALLENGE = (
    select(players.c.name, *solves.c[ORDER], PLACE.label("place"), *labels.COLUMNS)
    .add_columns((players.c.id == THIS_PLAYER).label("yours"))
    .select_from(solves.join(attempts).join(players))
    .join(puzzles, puzzles.c.id == solves.c.puzzle_id)
    .where(_THIS_SOLVE)
)
_MOVES = select(solves.c.moves).where(_THIS_SOLVE)


class Challenge(NamedTuple):
    solve: ListedSolve
    place: int
    label: Reference
    board: str
    yours: bool


class Replay(NamedTuple):
    challenge: Challenge
    moves: list[Move]
    was_help: bool


def find(db: Connection, key: str, solve_id: int) -> Challenge:
    row = db.execute(_CHALLENGE, {"key": key, "solve": solve_id}).first()
    if not row:
        raise _missing()
    label = labels.label(row.board, row.origin)
    return Challenge(ListedSolve(*row[:4]), row.place, label, row.board, bool(row.yours))


def moves_of(db: Connection, solve_id: int) -> list[Move]:
    stored = db.scalar(_MOVES, {"solve": solve_id})
    if stored is None:
        raise _missing()
    return move_log.unpack(stored)


def replay_would_help(db: Connection, key: str, board: str) -> bool:
    """Whether it would fall on this board's unfinished attempt, or on one at a symmetry of it."""
    symmetries = queries.at_symmetries(db, key, board)
    is_finished = board in symmetries and symmetries[board].result is not None
    return not is_finished or any(attempt.is_unhelped for attempt in symmetries.values())


def replay(store: Store, key: str, solve_id: int) -> Replay:
    """The moves end on the solution, so they are help."""
    with store.reading() as db:
        challenge = find(db, key, solve_id)
        moves = moves_of(db, solve_id)
        was_help = replay_would_help(db, key, challenge.board)
    commands.mark_helped(store, key, CountedPuzzle(puzzle_from(challenge.board), 1))
    return Replay(challenge, moves, was_help)


def _missing() -> MissingError:
    return MissingError("no_such_solve", Message("refused-no-such-solve"))
