"""Which boards are live, and which of a race or a run can no longer be a ranked solve.

Help with a live board, whether it is rated or in a race or a run, is refused to everyone, since
its player could ask from a second browser.

Anyone with a room's code saw its board, so that ranks for nobody. A run's was seen by one player.
Each is kept as one hash for all of its symmetries, and outlives the room or the run.
"""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, null, select

from yakazu_web.atlas.charts import is_chart
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records.errors import ConflictError
from yakazu_web.records.puzzles.boards import digest_of_symmetries, symmetries_of
from yakazu_web.records.puzzles.copies import copied_among, is_hand_made
from yakazu_web.records.storage.inserts import insert_new
from yakazu_web.records.storage.schema import (
    attempts,
    browsers,
    puzzles,
    raced_boards,
    rated,
    rooms,
    run_boards,
    runs,
    seen_boards,
)
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.tokens import digest

_RACED = (
    select(null(), raced_boards.c.digest)
    .where(raced_boards.c.digest.in_(bindparam("digests")))
    .union_all(
        select(browsers.c.key, seen_boards.c.digest)
        .join_from(seen_boards, browsers, browsers.c.player_id == seen_boards.c.player_id)
        .where(
            browsers.c.key.in_(bindparam("keys")), seen_boards.c.digest.in_(bindparam("digests"))
        )
    )
)
_LIVE = (
    select(rooms.c.board)
    .where(rooms.c.ends_at > bindparam("now"))
    .union_all(
        select(run_boards.c.board)
        .join(runs)
        .where(runs.c.closes_at > bindparam("now"), run_boards.c.number > runs.c.solved),
        select(puzzles.c.reference)
        .select_from(rated.join(attempts).join(puzzles))
        .where(rated.c.finished_at.is_(None), rated.c.ends_at > bindparam("now")),
    )
)


def mark_raced(db: Connection, board: str) -> None:
    insert_new(db, raced_boards, digest=digest_of_symmetries(board))


def mark_seen_in_run(db: Connection, player_id: int, board: str) -> None:
    insert_new(db, seen_boards, player_id=player_id, digest=digest_of_symmetries(board))


def was_raced(db: Connection, key: str, board: str) -> bool:
    """In any room, or in a run of this player's."""
    return bool(raced_among(db, [(key, board)]))


def raced_among(db: Connection, asked: Sequence[tuple[str, str]]) -> set[tuple[str, str]]:
    """Those keys and boards for which `was_raced` holds."""
    digests = {board: digest_of_symmetries(board) for _, board in asked}
    wanted = {"keys": [key for key, _ in asked], "digests": list(digests.values())}
    found = set(map(tuple, db.execute(_RACED, wanted)))
    return {(key, it) for key, it in asked if found & {(None, digests[it]), (key, digests[it])}}


def is_fresh_for(store: Store, key: str, puzzle: Puzzle) -> bool:
    with store.reading() as db:
        is_seen = was_raced(db, key, puzzle.reference)
    return not is_seen and can_be_raced(store, puzzle)


def can_be_raced(store: Store, puzzle: Puzzle) -> bool:
    """A small deal may repeat a chart or a played board, whose table a race would close."""
    if not puzzle.needs_move or is_chart(puzzle):
        return False
    symmetries = [digest(symmetry) for symmetry in symmetries_of(puzzle.reference)]
    with store.reading() as db:
        return (
            db.scalar(select(puzzles.c.id).where(puzzles.c.digest.in_(symmetries)).limit(1)) is None
        )


def refuse_help(store: Store, puzzle: Puzzle, *, is_dealt: bool = False) -> None:
    """For a live board in any rotation or reflection, and for any copy that can be recognised."""
    live = _live(store)
    if live & symmetries_of(puzzle.reference) or (not is_dealt and _is_copy(store, puzzle, live)):
        raise _refusal()


def refuse_count(store: Store, puzzle: Puzzle) -> None:
    """Whether a copy with one more clue has a solution would tell if that clue is right."""
    live = _live(store)
    if not live & symmetries_of(puzzle.reference) and _is_copy(store, puzzle, live):
        raise _refusal()


def _live(store: Store) -> set[str]:
    with store.reading() as db:
        return set(db.scalars(_LIVE, {"now": store.now(db)}))


def _is_copy(store: Store, puzzle: Puzzle, live: set[str]) -> bool:
    with store.reading() as db:
        may_be = bool(live) and is_hand_made(db, puzzle)
    return may_be and bool(copied_among(puzzle, live))


def _refusal() -> ConflictError:
    return ConflictError("race_running", Message("room-refused-help"))
