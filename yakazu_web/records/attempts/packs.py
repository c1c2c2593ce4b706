"""Practice boards, which a browser keeps with their solutions so that it can play offline.

One is stored as a board that its player has seen, like a run's, so it never ranks for them by any
link or turn. A second hash says why.
"""

from sqlalchemy import Connection, exists, select

from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records import players
from yakazu_web.records.attempts.rules import Cause
from yakazu_web.records.errors import ConflictError
from yakazu_web.records.puzzles import race_boards
from yakazu_web.records.puzzles.boards import symmetries_of
from yakazu_web.records.storage.inserts import insert_new
from yakazu_web.records.storage.schema import ladder_stock, seen_boards
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.tokens import digest


def add_to_pack(store: Store, key: str, puzzle: Puzzle) -> bool:
    """Call this before it is sent. It declines a board that anyone is timed on, or will be."""
    if not race_boards.is_fresh_for(store, key, puzzle) or _is_spoken_for(store, puzzle):
        return False
    with store.writing() as db:
        player_id = players.find_and_hold(db, key)
        race_boards.mark_seen_in_run(db, player_id, puzzle.reference)
        insert_new(db, seen_boards, player_id=player_id, digest=_digest_of(puzzle.reference))
    return True


def how_seen(db: Connection, key: str, board: str) -> Cause:
    """For a board of which `race_boards.was_raced` holds."""
    is_packed = exists().where(
        seen_boards.c.player_id == players.THIS_PLAYER, seen_boards.c.digest == _digest_of(board)
    )
    return Cause.PACKED if db.scalar(select(is_packed), {"key": key}) else Cause.RACED


def _is_spoken_for(store: Store, puzzle: Puzzle) -> bool:
    try:
        race_boards.refuse_help(store, puzzle, is_dealt=True)
    except ConflictError:
        return True
    is_stocked = exists().where(ladder_stock.c.board.in_(symmetries_of(puzzle.reference)))
    with store.reading() as db:
        return bool(db.scalar(select(is_stocked)))


def _digest_of(board: str) -> str:
    return digest(f"packed {min(symmetries_of(board))}")
