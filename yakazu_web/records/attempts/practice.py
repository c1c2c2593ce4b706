"""Boards that a player has met only in a race or a run."""

from yakazu_web.records.attempts import queries
from yakazu_web.records.puzzles.race_boards import was_raced
from yakazu_web.records.storage.store import Store


def is_only_practice(store: Store, key: str, board: str) -> bool:
    """It can never rank for this player, and they have no attempt at it that help could mark."""
    with store.reading() as db:
        return was_raced(db, key, board) and not queries.at_symmetries(db, key, board)
