"""Holds a solve that looks copied, until the host releases it with `commands.restore`.

A ranked finish on a board that anyone has lately had help with is stored as `unchecked`. It can be
claimed, but it enters its table only when `settle` has cleared it.
"""

from typing import NamedTuple

from sqlalchemy import func, select, update

from yakazu_web.engine.puzzle import Move, Puzzle
from yakazu_web.records.attempts.commands import announce_to_sets
from yakazu_web.records.players import THIS_PLAYER
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.ranking.rulings import IS_TALLIED, Ruling
from yakazu_web.records.ranking.tallies import set_listed, withdraw
from yakazu_web.records.storage import locks, move_log
from yakazu_web.records.storage.schema import attempts, puzzles, solves
from yakazu_web.records.storage.store import Store

_UNCHECKED = select(solves.c.id).where(solves.c.unchecked).order_by(solves.c.id)
_OF_PLAYER = _UNCHECKED.join(attempts).where(attempts.c.player_id == THIS_PLAYER)
_LOG = select(puzzles.c.reference, solves.c.moves).join_from(solves, puzzles)
# The host's ruling on the solve itself stands. A ban may end, and the hold must outlast it.
_CAN_BE_HELD = solves.c.band.is_not(None) & func.coalesce(solves.c.ruling, "").in_(
    ("", Ruling.BANNED.value)
)


class Log(NamedTuple):
    puzzle: Puzzle
    moves: list[Move]


def unchecked(store: Store, key: str | None = None) -> list[int]:
    """The solves that wait to be judged: one player's, or everyone's."""
    with store.reading() as db:
        return list(db.scalars(_UNCHECKED if key is None else _OF_PLAYER, {"key": key}))


def log_if_unchecked(store: Store, solve_id: int) -> Log | None:
    with store.reading() as db:
        row = db.execute(_LOG.where(solves.c.id == solve_id, solves.c.unchecked)).first()
    return Log(puzzle_from(row.reference), move_log.unpack(row.moves)) if row else None


def settle(store: Store, solve_id: int, *, looks_copied: bool) -> None:
    """Only the first verdict counts, so any number of servers may judge a solve at once."""
    this_solve = solves.c.id == solve_id
    checked = update(solves).where(this_solve, solves.c.unchecked).values(unchecked=False)
    with store.writing(locks.share) as db:
        if not (
            solve := db.execute(checked.returning(*solves.c["attempt_id", "claimed_at"])).first()
        ):
            return
        if looks_copied:
            held = this_solve & _CAN_BE_HELD
            withdraw(db, held)
            db.execute(update(solves).where(held).values(ruling=Ruling.HELD.value))
        elif solve.claimed_at is not None:
            set_listed(db, this_solve & IS_TALLIED, True)
        announce_to_sets(db, [solve.attempt_id])
