"""Which known boards a hand-made board was copied from. `engine.likeness` does the comparing."""

from collections.abc import Iterable
from functools import lru_cache

from sqlalchemy import Connection, bindparam, select

from yakazu_web.atlas.charts import charts_of, is_chart
from yakazu_web.atlas.references import Signed
from yakazu_web.engine.likeness import Draft, Pattern, parts_of, patterns_of
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records.puzzles import labels
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.storage.schema import dailies, puzzles
from yakazu_web.records.storage.tokens import digest

_LATEST_DAILIES = (
    select(puzzles.c.reference)
    .join(dailies)
    .where(puzzles.c.game == bindparam("game"))
    .order_by(dailies.c.puzzle_id.desc())
    .limit(30)
)
_PROVEN = select(puzzles.c.reference).where(
    puzzles.c.digest.in_(bindparam("digests")), puzzles.c.solutions == 1
)


def is_hand_made(db: Connection, puzzle: Puzzle) -> bool:
    """A chart, or a board that a seed or a day dealt, can be like another only by chance."""
    return not is_chart(puzzle) and isinstance(labels.look_up(db, puzzle.reference), Signed | None)


def copied_among(puzzle: Puzzle, boards: Iterable[str]) -> list[str]:
    """Those of the boards that can be recognised in the puzzle."""
    if not (of_game := [it for it in boards if it.startswith(f"{puzzle.game.name}/")]):
        return []
    draft = Draft(puzzle)
    return [board for board in of_game if draft.holds(_patterns_of(board))]


def copied_from_hall(db: Connection, puzzle: Puzzle) -> list[str]:
    """The charts and the latest dailies that can be recognised in the puzzle."""
    charts = [chart.puzzle.reference for chart in charts_of(puzzle.game)]
    return copied_among(puzzle, [*charts, *db.scalars(_LATEST_DAILIES, {"game": puzzle.game.name})])


def walled_in(db: Connection, puzzle: Puzzle) -> list[Puzzle]:
    """The charts and played boards with one solution that stand unchanged between its walls."""
    parts = [part for part in parts_of(puzzle) if part != puzzle]
    if not parts:
        return []
    digests = [digest(turned.reference) for part in parts for turned in part.symmetries()]
    played = map(puzzle_from, db.scalars(_PROVEN, {"digests": digests}))
    return [*filter(is_chart, parts), *played]


@lru_cache(maxsize=1500)
def _patterns_of(board: str) -> list[Pattern]:
    return patterns_of(puzzle_from(board))
