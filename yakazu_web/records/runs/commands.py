"""Everything that can happen to a run. Each change is on disk when its function returns.

A run makes no attempt and stores no puzzle. A write holds its player first, so one player's
requests take turns.
"""

from collections.abc import Sequence
from dataclasses import asdict
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select, update

from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records import players
from yakazu_web.records.days import DAY_MS
from yakazu_web.records.errors import ConflictError, MissingError, RecordError
from yakazu_web.records.puzzles import raced
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.runs import queries, rules
from yakazu_web.records.runs.rules import Run
from yakazu_web.records.storage import locks, monotonic_guard, move_log
from yakazu_web.records.storage.schema import run_boards, runs
from yakazu_web.records.storage.store import Store

KEPT_MS = 7 * DAY_MS
_EMPTY_KEPT_MS = 60_000


class Snapshot(NamedTuple):
    run: Run
    now: int
    boards: list[str]
    """The one that the player is on, and the next. None once the run has closed."""


class Solve(NamedTuple):
    key: str
    run_id: int
    number: int
    moves: Sequence[Sequence[int]]
    arrived: float
    """By `time.monotonic`. The solve counts from here, however long the next deal takes."""


def start(store: Store, key: str, first: Sequence[Puzzle]) -> Snapshot:
    """Ends any run of this game that the player has left open."""
    with store.writing() as db:
        player_id, game = players.find_and_hold(db, key), first[0].game.name
        now, theirs = store.now(db), (runs.c.player_id == player_id) & (runs.c.game == game)
        _close(db, theirs, now)
        db.execute(delete(runs).where(theirs, runs.c.solved == 0))
        ends_at = now + rules.LIMIT_MS
        fields = asdict(Run(0, player_id, game, now, ends_at, ends_at + rules.GRACE_MS, now))
        del fields["id"]
        fields["mark"] = store.mark()
        run = Run(**db.execute(insert(runs).returning(runs), fields).mappings().one())
        for number, puzzle in enumerate(first, 1):
            _hand_over(db, run, number, puzzle, now)
        return _snapshot(db, run, now)


def running(db: Connection, key: str, game: str, now: int) -> Snapshot | None:
    still_open = select(runs).where(queries.IS_MINE, runs.c.game == game, runs.c.closes_at > now)
    row = db.execute(still_open.order_by(runs.c.id.desc()), {"key": key}).mappings().first()
    return _snapshot(db, Run(**row), now) if row else None


def check(store: Store, solve: Solve) -> Snapshot:
    """The run as it stands. Raises unless the solve would count, or has counted already."""
    with store.reading() as db:
        run = _own(db, solve.key, solve.run_id)
        if solve.number > run.solved:
            _judged(store, db, run, solve)
        return _snapshot(db, run, store.now(db))


def solved(store: Store, solve: Solve, following: Puzzle) -> Snapshot:
    """Counts a solve once, however often it is sent, and hands over one more board."""
    with store.writing() as db:
        players.find_and_hold(db, solve.key)
        run, now = _own(db, solve.key, solve.run_id), store.now(db)
        if solve.number > run.solved:
            run = _judged(store, db, run, solve)
            score = ("solved", "time_ms", "soonest_at", "too_fast")
            changes = {name: getattr(run, name) for name in score}
            db.execute(update(runs).where(runs.c.id == run.id), changes)
            kept = {"time_ms": run.time_ms, "moves": move_log.pack(solve.moves)}
            db.execute(update(run_boards).where(_board(run, solve.number)), kept)
            _hand_over(db, run, solve.number + rules.BOARDS_HELD, following, now)
        return _snapshot(db, run, now)


def end(store: Store, key: str, run_id: int) -> Run:
    """Closes the run now, if its time has not. What was solved still counts."""
    with store.writing() as db:
        players.find_and_hold(db, key)
        _close(db, runs.c.id == _own(db, key, run_id).id, store.now(db))
        return _own(db, key, run_id)


def claim(store: Store, key: str, game: str, name: str | None) -> None:
    """Lists the player's best run of today. A name renames them; they must otherwise have one."""
    with store.writing() as db:
        locks.share(db)
        players.refuse_if_banned(db, key)
        if not (best := queries.best_today(db, key, game, store.now(db))):
            raise ConflictError("no_run_today", Message("run-refused-none-today"))
        players.require_name(db, key, name)
        db.execute(update(runs).where(runs.c.id == best.id).values(listed=True))


def withdraw(store: Store, key: str, game: str) -> None:
    with store.writing() as db:
        locks.share(db)
        theirs = (runs.c.player_id == players.find(db, key)) & (runs.c.game == game)
        db.execute(update(runs).where(theirs).values(listed=False))


def set_hidden(store: Store, run_id: int, hidden: bool) -> None:
    """The host's ruling. A hidden run is in no table, and is nobody's best."""
    with store.writing() as db:
        locks.share(db)
        if not db.execute(update(runs).where(runs.c.id == run_id).values(hidden=hidden)).rowcount:
            raise _missing()


def delete_old(store: Store) -> None:
    """Runs in which nothing was solved go soon. The rest go after a week, but for each best."""
    other = runs.alias()
    is_beaten = exists().where(
        other.c.player_id == runs.c.player_id,
        other.c.game == runs.c.game,
        queries.counts(other),
        queries.order_of(other) < queries.order_of(runs),
    )
    with store.reading() as db:
        now = store.now(db)
        is_empty = (runs.c.solved == 0) & (runs.c.closes_at < now - _EMPTY_KEPT_MS)
        is_old = (runs.c.closes_at < now - KEPT_MS) & (is_beaten | ~queries.counts(runs))
        is_due = db.scalar(select(exists().where(is_empty | is_old)))
    if is_due:
        with store.writing() as db:
            locks.share(db)
            db.execute(delete(runs).where(is_empty | is_old))


def _judged(store: Store, db: Connection, run: Run, solve: Solve) -> Run:
    [now] = store.moments(db, [solve.arrived])
    now = monotonic_guard.no_earlier(now, solve.arrived, run.started_at, run.mark)
    rules.check_turn(run, solve.number, now)
    dealt = db.execute(select(run_boards).where(_board(run, solve.number))).one()
    puzzle = puzzle_from(dealt.board)
    entries = puzzle.replay(solve.moves)
    if not puzzle.check(entries).solved:
        raise RecordError("not_solved", Message("refused-not-solved"))
    cells_to_fill = puzzle.game.cells_to_fill(puzzle.board, entries)
    return rules.after_solve(run, now, dealt.dealt_at, cells_to_fill)


def _hand_over(db: Connection, run: Run, number: int, puzzle: Puzzle, now: int) -> None:
    board = puzzle.reference
    db.execute(insert(run_boards).values(run_id=run.id, number=number, board=board, dealt_at=now))
    raced.remember_seen(db, run.player_id, board)


def _close(db: Connection, which: ColumnElement[bool], now: int) -> None:
    for moment in (runs.c.ends_at, runs.c.closes_at):
        db.execute(update(runs).where(which, moment > now).values({moment: now}))


def _snapshot(db: Connection, run: Run, now: int) -> Snapshot:
    unsolved = (run_boards.c.run_id == run.id) & (run_boards.c.number > run.solved)
    boards = select(run_boards.c.board).where(unsolved).order_by(run_boards.c.number)
    return Snapshot(run, now, list(db.scalars(boards)) if now < run.closes_at else [])


def _own(db: Connection, key: str, run_id: int) -> Run:
    wanted = select(runs).where(runs.c.id == run_id, queries.IS_MINE)
    if not (row := db.execute(wanted, {"key": key}).mappings().first()):
        raise _missing()
    return Run(**row)


def _board(run: Run, number: int) -> ColumnElement[bool]:
    return (run_boards.c.run_id == run.id) & (run_boards.c.number == number)


def _missing() -> MissingError:
    return MissingError("no_such_run", Message("run-refused-missing"))
