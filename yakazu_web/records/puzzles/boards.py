"""The boards that have been played, with what it took real work to learn about them.

A board is stored with its first attempt, so its solutions are counted once and its seed is dealt
once, whichever server is asked next.
"""

from dataclasses import dataclass
from functools import lru_cache

from sqlalchemy import Connection, bindparam, select

from yakazu_web.atlas.charts import chart_of
from yakazu_web.atlas.references import Deal, puzzle_of, read_reference
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records.storage.inserts import insert_new
from yakazu_web.records.storage.schema import deals, puzzles
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.tokens import digest

_PUZZLE_ID = select(puzzles.c.id).where(puzzles.c.digest == bindparam("digest"))
_HELD_PUZZLE_ID = _PUZZLE_ID.with_for_update(read=True, key_share=True)
_SOLUTIONS = select(puzzles.c.solutions).where(puzzles.c.digest == bindparam("digest"))
_DEALT = select(puzzles.c.reference).join(deals).where(deals.c.reference == bindparam("deal"))

THIS_PUZZLE = _PUZZLE_ID.correlate(None).scalar_subquery()
"""For use in a query that is given `digest`: the id of that puzzle."""


@dataclass(frozen=True, slots=True)
class CountedPuzzle:
    puzzle: Puzzle
    solutions: int | None
    """0, 1, 2 for two or more, or None if they are too hard to count."""
    deal: Deal | None = None
    """The seed that led to it, if one did."""


digest_of = lru_cache(maxsize=1000)(digest)
"""Of a board. An atlas needs 160 of them."""


@lru_cache(maxsize=400)
def puzzle_from(board: str) -> Puzzle:
    return puzzle_of(read_reference(board))


@lru_cache(maxsize=400)
def symmetries_of(board: str) -> frozenset[str]:
    """The board with its rotations and reflections. The solution of one gives away the rest."""
    return frozenset(symmetry.reference for symmetry in puzzle_from(board).symmetries())


def digest_of_symmetries(board: str) -> str:
    """One hash for a board, however it is turned."""
    return digest(min(symmetries_of(board)))


def counted(store: Store, puzzle: Puzzle) -> CountedPuzzle | None:
    with store.reading() as db:
        row = db.execute(_SOLUTIONS, {"digest": digest(puzzle.reference)}).first()
    return CountedPuzzle(puzzle, row.solutions) if row else None


def dealt(store: Store, deal: Deal) -> str | None:
    """The board of a seed that has been played."""
    with store.reading() as db:
        return db.execute(_DEALT, {"deal": deal.reference}).scalar()


def remember(db: Connection, known: CountedPuzzle, *, in_hall: bool = False) -> int:
    """The puzzle's id. It is stored if it is new, and cannot be tidied away before the commit."""
    board, game = known.puzzle.reference, known.puzzle.game.name
    key = {"digest": digest(board)}
    while (puzzle_id := db.scalar(_HELD_PUZZLE_ID, key)) is None:
        in_hall = in_hall or chart_of(known.puzzle) is not None
        facts = {"game": game, "solutions": known.solutions, "in_hall": in_hall}
        insert_new(db, puzzles, **key, **facts, reference=board)
    if known.deal:
        insert_new(db, deals, reference=known.deal.reference, puzzle_id=puzzle_id)
    return int(puzzle_id)
