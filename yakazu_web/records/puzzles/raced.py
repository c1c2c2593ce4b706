"""The boards that were seen in a race or a run, and so cannot be a ranked first solve.

Anyone with a room's code saw its board, so that ranks for nobody. A run's was seen by one player.
Each is kept as one hash for all of its symmetries, and outlives the room or the run.
"""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, null, select

from yakazu_web.atlas.charts import chart_of
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records.puzzles.boards import symmetries_of
from yakazu_web.records.storage.inserts import insert_new
from yakazu_web.records.storage.schema import browsers, puzzles, raced_boards, seen_boards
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


def remember(db: Connection, board: str) -> None:
    insert_new(db, raced_boards, digest=_digest_of(board))


def remember_seen(db: Connection, player_id: int, board: str) -> None:
    insert_new(db, seen_boards, player_id=player_id, digest=_digest_of(board))


def was_raced(db: Connection, key: str, board: str) -> bool:
    """In any room, or in a run of this player's."""
    return bool(raced_among(db, [(key, board)]))


def raced_among(db: Connection, asked: Sequence[tuple[str, str]]) -> set[tuple[str, str]]:
    """Those keys and boards for which `was_raced` holds."""
    digests = {board: _digest_of(board) for _, board in asked}
    wanted = {"keys": [key for key, _ in asked], "digests": list(digests.values())}
    found = set(map(tuple, db.execute(_RACED, wanted)))
    return {(key, it) for key, it in asked if found & {(None, digests[it]), (key, digests[it])}}


def is_fresh_for(store: Store, key: str, puzzle: Puzzle) -> bool:
    with store.reading() as db:
        is_seen = was_raced(db, key, puzzle.reference)
    return not is_seen and can_be_raced(store, puzzle)


def can_be_raced(store: Store, puzzle: Puzzle) -> bool:
    """A small deal may repeat a chart or a played board, whose table a race would close."""
    if not puzzle.needs_move or any(map(chart_of, puzzle.symmetries())):
        return False
    symmetries = [digest(symmetry) for symmetry in symmetries_of(puzzle.reference)]
    with store.reading() as db:
        return (
            db.scalar(select(puzzles.c.id).where(puzzles.c.digest.in_(symmetries)).limit(1)) is None
        )


def _digest_of(board: str) -> str:
    return digest(min(symmetries_of(board)))
