"""Reading runs back: a player's best, the day's table, the export and the host's list.

Nothing is tallied, so a ban, a merge or a ruling shows at once. A run belongs to the UTC day on
which it closed.
"""

import time
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, NamedTuple, cast

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, FromClause, Row, func, select, tuple_
from typing_extensions import TypedDict

from yakazu_web.records.days import DAY_MS
from yakazu_web.records.players import THIS_PLAYER, profile
from yakazu_web.records.replies import Board, Moment, with_field
from yakazu_web.records.runs import rules
from yakazu_web.records.runs.rules import Run
from yakazu_web.records.storage.move_log import as_json
from yakazu_web.records.storage.schema import players, run_boards, runs
from yakazu_web.records.storage.store import Store

IS_MINE = runs.c.player_id == THIS_PLAYER
"""For use in a query that is given `key`."""

TABLE_ROWS = 10
_BEST_FIRST = (runs.c.solved.desc(), runs.c.time_ms, runs.c.id)


class RunScore(TypedDict):
    solved: int
    time_ms: Annotated[int, Field(description="When the last was solved. It breaks a tie.")]


class RunResult(RunScore):
    id: int
    too_fast: Annotated[bool, Field(description="If so, the run counts nowhere.")]


class RunUnderWay(RunResult):
    left_ms: int
    boards: Annotated[list[str], Field(description="The board to solve, and the next if dealt.")]


class RunLine(RunScore):
    place: int
    name: str
    is_you: bool


class Runs(TypedDict):
    limit_ms: int
    name: str | None
    running: RunUnderWay | None
    best: RunResult | None
    claimable: Annotated[RunResult | None, Field(description="Your best today, if not listed.")]
    today: Annotated[list[RunLine], Field(description="The first ten, and you.")]


class EndedRun(Runs):
    result: RunResult


class ExportedRunBoard(TypedDict):
    board: Board
    time_ms: int
    moves: Sequence[tuple[int, int, int]]


class ExportedRun(RunResult):
    game: str
    started_at: Moment
    listed: bool
    hidden: bool
    boards: list[ExportedRunBoard]


class Snapshot(NamedTuple):
    run: Run
    now: int
    dealt: Sequence[str]
    """The unsolved boards, in order. None once the run has closed."""

    @property
    def boards(self) -> list[str]:
        """Those that the player may see."""
        return list(self.dealt[: rules.BOARDS_HELD])

    def reply(self) -> RunUnderWay:
        return {**result_of(self.run), "left_ms": self.run.left_ms(self.now), "boards": self.boards}

    @property
    def undealt(self) -> range:
        """The numbers of the boards that should be dealt now."""
        wanted = rules.BOARDS_HELD + rules.BOARDS_AHEAD if self.now < self.run.closes_at else 0
        return range(self.run.solved + len(self.dealt) + 1, self.run.solved + wanted + 1)


def overview(store: Store, key: str, game: str) -> tuple[Runs, Snapshot | None]:
    """The reply, and the run that is under way with the boards that are still hidden."""
    with store.reading() as db:
        now, player = store.now(db), profile(db, key)
        running, table = _running(db, key, game, now), _table(db, key, game, now)
        ever, today = _best(db, key, _closed(game, 0, now)), best_today(db, key, game, now)
    return {
        "limit_ms": rules.LIMIT_MS,
        "name": player.name,
        "running": running.reply() if running else None,
        "best": result_of(ever) if ever else None,
        "claimable": result_of(today) if today and not (today.listed or player.banned) else None,
        "today": table,
    }, running


def result_of(run: Run) -> RunResult:
    return {"id": run.id, "solved": run.solved, "time_ms": run.time_ms, "too_fast": run.too_fast}


def snapshot(db: Connection, run: Run, wall: int) -> Snapshot:
    now = run.timer().now(wall, time.monotonic())
    unsolved = (run_boards.c.run_id == run.id) & (run_boards.c.number > run.solved)
    boards = select(run_boards.c.board).where(unsolved).order_by(run_boards.c.number)
    return Snapshot(run, now, db.scalars(boards).all() if now < run.closes_at else [])


def _running(db: Connection, key: str, game: str, now: int) -> Snapshot | None:
    still_open = select(runs).where(IS_MINE, runs.c.game == game, runs.c.closes_at > now)
    row = db.execute(still_open.order_by(runs.c.id.desc()), {"key": key}).mappings().first()
    found = snapshot(db, Run(**row), now) if row else None
    return found if found and found.now < found.run.closes_at else None


def counts(these: FromClause) -> ColumnElement[bool]:
    return (these.c.solved > 0) & ~these.c.too_fast & ~these.c.hidden


def order_of(these: FromClause) -> ColumnElement[tuple[int, ...]]:
    """The better of two runs has the lesser."""
    return tuple_(-these.c.solved, these.c.time_ms, these.c.id)


def _best(db: Connection, key: str, *which: ColumnElement[bool]) -> Run | None:
    mine = select(runs).where(IS_MINE, *which).order_by(*_BEST_FIRST).limit(1)
    row = db.execute(mine, {"key": key}).mappings().first()
    return Run(**row) if row else None


def best_today(db: Connection, key: str, game: str, now: int) -> Run | None:
    """Of those that were played here, and so may be listed."""
    return _best(db, key, _closed(game, _midnight(now), now), runs.c.imported_at.is_(None))


def _table(db: Connection, key: str, game: str, now: int) -> list[RunLine]:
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
    rows = db.execute(shown.order_by(lines.c.place), {"key": key})
    return [cast(RunLine, row._asdict()) for row in rows]


def exported(db: Connection, key: str) -> Iterator[bytes]:
    """As JSON, an `ExportedRun` for each run in which something was solved, oldest first."""
    mine = select(runs).where(IS_MINE, runs.c.solved > 0).order_by(runs.c.id)
    found = [Run(**row) for row in db.execute(mine, {"key": key}).mappings()]
    boards: dict[int, list[Row[*tuple[Any, ...]]]] = {}
    solved = select(run_boards).join(runs).where(IS_MINE, run_boards.c.moves.is_not(None))
    for row in db.execute(solved.order_by(run_boards.c.number), {"key": key}):
        boards.setdefault(row.run_id, []).append(row)

    def as_exported(run: Run) -> bytes:
        facts = {name: getattr(run, name) for name in ("game", "started_at", "listed", "hidden")}
        logs = (
            with_field({"board": it.board, "time_ms": it.time_ms}, "moves", as_json(it.moves))
            for it in boards.get(run.id, [])
        )
        return with_field({**result_of(run), **facts}, "boards", b"[%b]" % b",".join(logs))

    return map(as_exported, found)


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
