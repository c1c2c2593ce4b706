"""Keeps the solver away from a board while a room races on it, or a run holds it.

It is refused to everyone, since a racer could ask from a second browser.
"""

from sqlalchemy import bindparam, select

from yakazu_web.atlas.charts import chart_of
from yakazu_web.atlas.references import Reference
from yakazu_web.engine.appraisal import resembles
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records.errors import ConflictError
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.storage.schema import rooms, run_boards, runs
from yakazu_web.records.storage.store import Store

_IN_PLAY = (
    select(rooms.c.board)
    .where(rooms.c.ends_at > bindparam("now"))
    .union_all(
        select(run_boards.c.board)
        .join(runs)
        .where(runs.c.closes_at > bindparam("now"), run_boards.c.number > runs.c.solved)
    )
)


def refuse_help(store: Store, asked: Reference, puzzle: Puzzle) -> None:
    """For the board in any turn, and for a copy with a few clues changed."""
    racing, symmetries = _racing(store, puzzle), puzzle.symmetries()
    # Only a board given by its ID can have been altered on purpose.
    may_be_copy = isinstance(asked, Puzzle) and not chart_of(puzzle)
    if any(symmetry in racing for symmetry in symmetries) or (
        may_be_copy and _is_like(symmetries, racing)
    ):
        raise _refusal()


def refuse_count(store: Store, puzzle: Puzzle) -> None:
    """Whether a copy with one more clue has a solution would tell if that clue is right."""
    racing, symmetries = _racing(store, puzzle), puzzle.symmetries()
    if _is_like(symmetries, [board for board in racing if board not in symmetries]):
        raise _refusal()


def _racing(store: Store, puzzle: Puzzle) -> list[Puzzle]:
    with store.reading() as db:
        boards = db.scalars(_IN_PLAY, {"now": store.now(db)}).all()
    return [it for it in map(puzzle_from, boards) if it.game == puzzle.game]


def _is_like(symmetries: list[Puzzle], boards: list[Puzzle]) -> bool:
    return any(resembles(symmetry, board) for symmetry in symmetries for board in boards)


def _refusal() -> ConflictError:
    return ConflictError("race_running", Message("room-refused-help"))
