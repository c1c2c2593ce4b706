"""Reading runs back: a player's best, the day's table, the export and the host's list.

Nothing is tallied, so a ban, a merge or a ruling shows at once. A run belongs to the UTC day on
which it closed.
"""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, FromClause, func, select, tuple_

from yakazu_web.records.days import DAY_MS
from yakazu_web.records.players import THIS_PLAYER
from yakazu_web.records.runs.rules import Run
from yakazu_web.records.storage.schema import players, run_boards, runs

IS_MINE = runs.c.player_id == THIS_PLAYER
"""For use in a query that is given `key`."""

TABLE_ROWS = 10
_BEST_FIRST = (runs.c.solved.desc(), runs.c.time_ms, runs.c.id)


class Line(NamedTuple):
    place: int
    name: str
    solved: int
    time_ms: int
    is_you: bool


class SolvedBoard(NamedTuple):
    board: str
    time_ms: int
    packed_moves: bytes


def counts(these: FromClause) -> ColumnElement[bool]:
    return (these.c.solved > 0) & ~these.c.too_fast & ~these.c.hidden


def order_of(these: FromClause) -> ColumnElement[tuple[int, ...]]:
    """The better of two runs has the lesser."""
    return tuple_(-these.c.solved, these.c.time_ms, these.c.id)


def best(db: Connection, key: str, game: str, now: int, since: int = 0) -> Run | None:
    mine = select(runs).where(IS_MINE, _closed(game, since, now)).order_by(*_BEST_FIRST).limit(1)
    row = db.execute(mine, {"key": key}).mappings().first()
    return Run(**row) if row else None


def best_today(db: Connection, key: str, game: str, now: int) -> Run | None:
    return best(db, key, game, now, _midnight(now))


def table(db: Connection, key: str, game: str, now: int) -> list[Line]:
    """Today's leaders, each by their best listed run, and this player wherever they stand."""
    nth = func.row_number().over(partition_by=runs.c.player_id, order_by=_BEST_FIRST)
    listed = (
        select(runs.c.id, nth.label("nth"))
        .where(runs.c.listed, _closed(game, _midnight(now), now))
        .subquery()
    )
    place = func.row_number().over(order_by=_BEST_FIRST).label("place")
    is_you = func.coalesce(IS_MINE, False).label("is_you")
    lines = (
        select(place, players.c.name, runs.c.solved, runs.c.time_ms, is_you)
        .select_from(runs.join(players).join(listed, listed.c.id == runs.c.id))
        .where(listed.c.nth == 1, players.c.banned_at.is_(None))
        .subquery()
    )
    shown = select(lines).where((lines.c.place <= TABLE_ROWS) | lines.c.is_you)
    return [Line(*row) for row in db.execute(shown.order_by(lines.c.place), {"key": key})]


def everything(db: Connection, key: str) -> list[tuple[Run, list[SolvedBoard]]]:
    """Each of this player's runs in which something was solved, oldest first."""
    mine = select(runs).where(IS_MINE, runs.c.solved > 0).order_by(runs.c.id)
    found = [Run(**row) for row in db.execute(mine, {"key": key}).mappings()]
    boards: dict[int, list[SolvedBoard]] = {}
    solved = select(run_boards).join(runs).where(IS_MINE, run_boards.c.moves.is_not(None))
    for row in db.execute(solved.order_by(run_boards.c.number), {"key": key}):
        board = SolvedBoard(row.board, row.time_ms, row.moves)
        boards.setdefault(row.run_id, []).append(board)
    return [(run, boards.get(run.id, [])) for run in found]


def claimed_today(db: Connection, now: int) -> list[tuple[Run, str, bool]]:
    """For the host, best first: each run with its player's name, and whether they are banned."""
    claimed = (
        select(players.c.name, players.c.banned_at, runs)
        .join_from(runs, players)
        .where(runs.c.listed, runs.c.closes_at >= _midnight(now))
        .order_by(runs.c.game, *_BEST_FIRST)
    )
    return [(Run(*run), name, ban is not None) for name, ban, *run in db.execute(claimed)]


def _closed(game: str, since: int, now: int) -> ColumnElement[bool]:
    return (runs.c.game == game) & runs.c.closes_at.between(since, now) & counts(runs)


def _midnight(now: int) -> int:
    return now - now % DAY_MS
