"""Each puzzle's table: its listed solves, fastest first, and the earlier of two equal times first.

Counting everyone ahead of a solve would grow with the table. So faster bands of times are read from
`tallies`, and only the solve's own band is counted by row:

    band     30.7 s   31.7 s     32.8 s
    listed     412      530    [ 17 ahead, this solve, ... ]       place = 412 + 530 + 17 + 1
"""

from collections.abc import Hashable, Sequence
from functools import cache
from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import (
    ColumnElement,
    Connection,
    Integer,
    Select,
    bindparam,
    case,
    cast,
    func,
    literal_column,
    select,
    tuple_,
)
from typing_extensions import TypedDict

from yakazu_web.atlas.charts import charts_of
from yakazu_web.engine.game import Game
from yakazu_web.records.puzzles.boards import THIS_PUZZLE, digest_of
from yakazu_web.records.replies import Moment
from yakazu_web.records.storage.schema import attempts, players, puzzles, solves, tallies
from yakazu_web.records.storage.tokens import digest

ORDER = ("time_ms", "finished_at", "id")
"""The columns of `solves` that order a table."""


class Best(TypedDict):
    name: str
    time_ms: int


class ListedSolve(Best):
    solve: Annotated[int, Field(description="Its public id.")]
    finished_at: Moment


class Record(ListedSolve):
    place: int


_rival = solves.alias("rival")

_IN_FASTER_BANDS = select(cast(func.coalesce(func.sum(tallies.c.listed), 0), Integer)).where(
    tallies.c.puzzle_id == solves.c.puzzle_id, tallies.c.band < solves.c.band
)
_AHEAD_IN_BAND = select(func.count()).where(
    _rival.c.puzzle_id == solves.c.puzzle_id,
    _rival.c.listed,
    _rival.c.time_ms.between(solves.c.band, solves.c.time_ms),
    tuple_(*_rival.c[ORDER]) < tuple_(*solves.c[ORDER]),
)

PLACE = case(
    (
        solves.c.band.is_not(None),
        _IN_FASTER_BANDS.scalar_subquery() + _AHEAD_IN_BAND.scalar_subquery() + 1,
    )
)
"""For use in a query over `solves`: where a ranked solve stands, or would if it were listed."""

_SOLVES = select(players.c.name, *solves.c[ORDER]).select_from(solves.join(attempts).join(players))
_TABLE = (
    _SOLVES.where(solves.c.puzzle_id == THIS_PUZZLE, solves.c.listed)
    .order_by(*solves.c[ORDER])
    .limit(bindparam("limit"))
)
FASTEST = (
    select(_rival.c.id)
    .where(_rival.c.puzzle_id == puzzles.c.id, _rival.c.listed)
    .order_by(*_rival.c[ORDER])
    .limit(1)
    .correlate(puzzles)
    .scalar_subquery()
)
"""For use in a query over `puzzles`: the id of its best solve."""

_BESTS = (
    _SOLVES.add_columns(puzzles.c.digest)
    .join(puzzles, solves.c.id == FASTEST)
    .where(puzzles.c.digest.in_(bindparam("digests")))
)
_CONTESTED = (
    select(tallies.c.puzzle_id)
    .where(tallies.c.puzzle_id.in_(bindparam("ids")))
    .group_by(tallies.c.puzzle_id)
    .having(func.sum(tallies.c.listed) > 1)
)


def listed_solve(name: str, time_ms: int, finished_at: int, solve_id: int) -> ListedSolve:
    """From a player's name and the `ORDER` columns."""
    return {"solve": solve_id, "name": name, "time_ms": time_ms, "finished_at": finished_at}


def table(db: Connection, board: str, limit: int) -> list[Record]:
    rows = db.execute(_TABLE, {"digest": digest(board), "limit": limit}).all()
    return [
        {"place": place, "name": name, "time_ms": ms, "finished_at": at, "solve": solve}
        for place, (name, ms, at, solve) in enumerate(rows, 1)
    ]


def best_solves(db: Connection, boards: Sequence[str]) -> list[ListedSolve | None]:
    """The best of each of these puzzles, in one query."""
    digests = list(map(digest_of, boards))
    rows = db.execute(_BESTS, {"digests": digests})
    found = {row[-1]: listed_solve(*row[:-1]) for row in rows.all()}
    return list(map(found.get, digests))


def bests(db: Connection, boards: Sequence[str]) -> list[Best | None]:
    """The same, with only a name and a time."""
    solves = best_solves(db, boards)
    return [{"name": it["name"], "time_ms": it["time_ms"]} if it else None for it in solves]


def chart_bests(db: Connection, game: Game) -> list[tuple[int | None, Best | None]]:
    """Each chart's puzzle id, if it has been played, and its best. In the order of the atlas."""
    found: dict[str, tuple[int, Best | None]] = {
        key: (puzzle_id, None if time_ms is None else {"name": name, "time_ms": time_ms})
        for key, puzzle_id, name, time_ms in db.execute(_chart_bests(game)).all()
    }
    return [found.get(key, (None, None)) for key in _chart_digests(game)]


def is_chart_of(game: Game) -> ColumnElement[bool]:
    """For a query over `puzzles` that is built once. Its 160 hashes would be slow to bind."""
    return puzzles.c.digest.in_([literal_column(f"'{key}'") for key in _chart_digests(game)])


@cache
def _chart_digests(game: Game) -> list[str]:
    return [digest(chart.puzzle.reference) for chart in charts_of(game)]


@cache
def _chart_bests(game: Game) -> Select[*tuple[Any, ...]]:
    return (
        select(puzzles.c.digest, puzzles.c.id, players.c.name, solves.c.time_ms)
        .outerjoin_from(puzzles, solves, solves.c.id == FASTEST)
        .outerjoin(attempts, attempts.c.id == solves.c.attempt_id)
        .outerjoin(players)
        .where(is_chart_of(game))
    )


def contested(db: Connection, puzzle_ids: Sequence[int]) -> set[int]:
    """Those of the puzzles whose best has beaten another listed solve."""
    return set(db.scalars(_CONTESTED, {"ids": puzzle_ids}))


def shared_places(scores: Sequence[Hashable]) -> list[int]:
    """For scores in order, best first, where equal scores share a place: 1, 2, 2, 4."""
    first_at: dict[Hashable, int] = {}
    return [first_at.setdefault(score, place) for place, score in enumerate(scores, 1)]
