"""A player's own runs: the one under way, their best, their history and their export."""

import time
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, NamedTuple, cast

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, FromClause, Row, select, tuple_
from typing_extensions import TypedDict

from yakazu_web.records.days import LATE_MS
from yakazu_web.records.players import THIS_PLAYER
from yakazu_web.records.replies import Board, Moment, with_field
from yakazu_web.records.runs import rules
from yakazu_web.records.runs.rules import Period, Run
from yakazu_web.records.storage.move_log import as_json
from yakazu_web.records.storage.schema import run_boards, runs

IS_MINE = runs.c.player_id == THIS_PLAYER
"""For use in a query that is given `key`."""

HISTORY_ROWS = 10
BEST_FIRST = (runs.c.solved.desc(), runs.c.time_ms, runs.c.id)


class RunScore(TypedDict):
    solved: int
    time_ms: Annotated[int, Field(description="When the last was solved. It breaks a tie.")]


class RunResult(RunScore):
    id: int
    too_fast: Annotated[bool, Field(description="If so, the run counts nowhere.")]


class RunUnderWay(RunResult):
    left_ms: int
    boards: Annotated[list[str], Field(description="The board to solve, and the next if dealt.")]


class RecentRun(RunScore):
    started_at: Moment
    listed: bool


class ExportedRunBoard(TypedDict):
    board: Board
    time_ms: int
    moves: Sequence[tuple[int, int, int]]


class ExportedRun(RunResult):
    game: str
    started_at: Moment
    listed: bool
    hidden: bool
    boards: Annotated[list[ExportedRunBoard], Field(description="Kept for a week, or for a best.")]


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


def result_of(run: Run) -> RunResult:
    return {"id": run.id, "solved": run.solved, "time_ms": run.time_ms, "too_fast": run.too_fast}


def snapshot(db: Connection, run: Run, wall: int) -> Snapshot:
    now = run.timer().now(wall, time.monotonic())
    unsolved = (run_boards.c.run_id == run.id) & (run_boards.c.number > run.solved)
    boards = select(run_boards.c.board).where(unsolved).order_by(run_boards.c.number)
    return Snapshot(run, now, db.scalars(boards).all() if now < run.closes_at else [])


def running(db: Connection, key: str, game: str, now: int) -> Snapshot | None:
    still_open = select(runs).where(IS_MINE, runs.c.game == game, runs.c.closes_at > now)
    row = db.execute(still_open.order_by(runs.c.id.desc()), {"key": key}).mappings().first()
    found = snapshot(db, Run(**row), now) if row else None
    return found if found and found.now < found.run.closes_at else None


def counts(these: FromClause) -> ColumnElement[bool]:
    return (these.c.solved > 0) & ~these.c.too_fast & ~these.c.hidden


def order_of(these: FromClause) -> ColumnElement[tuple[int, ...]]:
    """The better of two runs has the lesser."""
    return tuple_(-these.c.solved, these.c.time_ms, these.c.id)


def best(db: Connection, key: str, game: str, now: int, *which: ColumnElement[bool]) -> Run | None:
    mine = select(runs).where(IS_MINE, runs.c.game == game, _is_over(now), *which)
    row = db.execute(mine.order_by(*BEST_FIRST).limit(1), {"key": key}).mappings().first()
    return Run(**row) if row else None


def to_list(db: Connection, key: str, game: str, period: Period, now: int) -> Run | None:
    """The run that a claim lists: the period's best, of those that were played here.

    Just after midnight, the best of the period before comes next. It is listed for its own day.
    """
    since, is_own = period.start(now), runs.c.imported_at.is_(None)
    within = best(db, key, game, now, is_own, runs.c.started_at >= since)
    if within and not within.listed:
        return within
    began_before = runs.c.started_at.between(period.start(now - LATE_MS), since - 1)
    return best(db, key, game, now, is_own, began_before) or within


def history(db: Connection, key: str, game: str, now: int) -> list[RecentRun]:
    """The latest that count, newest first."""
    mine = select(*runs.c["started_at", "solved", "time_ms", "listed"])
    mine = mine.where(IS_MINE, runs.c.game == game, _is_over(now))
    latest = mine.order_by(runs.c.started_at.desc(), runs.c.id.desc()).limit(HISTORY_ROWS)
    return [cast(RecentRun, row._asdict()) for row in db.execute(latest, {"key": key})]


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


def _is_over(now: int) -> ColumnElement[bool]:
    return (runs.c.closes_at <= now) & counts(runs)
