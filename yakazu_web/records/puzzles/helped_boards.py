"""When anyone last had help with each board. It keeps nothing of who that was.

A solution can be turned, so a board is kept as one hash for all of its symmetries.
"""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, select, update

from yakazu_web.records.puzzles.boards import digest_of_symmetries
from yakazu_web.records.storage.inserts import insert_new
from yakazu_web.records.storage.schema import helped_boards
from yakazu_web.records.storage.store import Store

RECENT_MS = 24 * 3_600_000
_GRAIN_MS = 60_000
"""Help that follows other help this soon is not written again, so most hints cost no commit."""

_HELPED_SINCE = select(helped_boards.c.digest).where(
    helped_boards.c.digest.in_(bindparam("digests")), helped_boards.c.helped_at > bindparam("since")
)


def record_help(store: Store, board: str) -> None:
    """Call this before the help is sent."""
    key = digest_of_symmetries(board)
    with store.reading() as db:
        now = store.now(db)
        if db.scalar(_HELPED_SINCE, {"digests": [key], "since": now - _GRAIN_MS}):
            return
    with store.writing() as db:
        renew = update(helped_boards).where(helped_boards.c.digest == key).values(helped_at=now)
        if not db.execute(renew).rowcount:
            insert_new(db, helped_boards, digest=key, helped_at=now)


def helped_among(db: Connection, boards: Collection[str], now: int) -> set[str]:
    """Those of the boards that anyone has had help with in the last day."""
    digests = {board: digest_of_symmetries(board) for board in boards}
    wanted = {"digests": list(digests.values()), "since": now - RECENT_MS}
    found = set(db.scalars(_HELPED_SINCE, wanted))
    return {board for board in boards if digests[board] in found}


def delete_old_help(store: Store) -> None:
    with store.reading() as db:
        is_old = helped_boards.c.helped_at <= store.now(db) - RECENT_MS
        if not db.scalar(select(helped_boards.c.digest).where(is_old).limit(1)):
            return
    with store.writing() as db:
        db.execute(delete(helped_boards).where(is_old))
