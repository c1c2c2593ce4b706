"""Everything that can happen to a run. Each change is on disk when its function returns.

A run makes no attempt and stores no puzzle. A write holds its player first, so one player's
requests take turns.
"""

import time
from collections.abc import Sequence
from dataclasses import asdict
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select, update

from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records import players
from yakazu_web.records.days import DAY_MS
from yakazu_web.records.errors import ConflictError, MissingError
from yakazu_web.records.play import Moves, Submission, judge
from yakazu_web.records.puzzles import race_boards
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.runs import queries, rules
from yakazu_web.records.runs.queries import Snapshot
from yakazu_web.records.runs.rules import Period, Run
from yakazu_web.records.storage import locks, move_log
from yakazu_web.records.storage.inserts import insert_new
from yakazu_web.records.storage.schema import run_boards, runs
from yakazu_web.records.storage.store import Store

BOARDS_KEPT_MS = 7 * DAY_MS
RUNS_KEPT = 1000
"""For each player and game. Their best, and those that they listed, are kept besides."""
_EMPTY_KEPT_MS = 60_000


class Solve(NamedTuple):
    key: str
    run_id: int
    number: int
    moves: Moves
    arrived: float
    """By `time.monotonic`."""


def start(store: Store, key: str, first: Sequence[Puzzle]) -> Snapshot:
    """Ends any run of this game that the player has left open."""
    with store.writing() as db:
        player_id, game = players.find_and_hold(db, key), first[0].game.name
        now, theirs = store.now(db), (runs.c.player_id == player_id) & (runs.c.game == game)
        _close(db, theirs, now)
        db.execute(delete(runs).where(theirs, runs.c.solved == 0))
        _delete_oldest(db, theirs)
        ends_at = now + rules.LIMIT_MS
        fields = asdict(Run(0, player_id, game, now, ends_at, ends_at + rules.GRACE_MS, now))
        del fields["id"]
        fields["mark"] = store.mark()
        run = Run(**db.execute(insert(runs).returning(runs), fields).mappings().one())
        for number, puzzle in enumerate(first, 1):
            _add_board(db, run, number, puzzle, now)
        return queries.snapshot(db, run, now)


def solve(store: Store, sent: Solve) -> Snapshot:
    """Counts a solve once, however often it is sent, and hands over one more board."""
    with store.writing() as db:
        players.find_and_hold(db, sent.key)
        run, [arrived_at] = _own(db, sent.key, sent.run_id), store.moments(db, [sent.arrived])
        if sent.number > run.solved:
            rules.check_turn(run, sent.number, run.timer().now(arrived_at, sent.arrived))
            dealt = db.execute(select(run_boards).where(_board(run, sent.number))).first()
            if not dealt:
                raise ConflictError("wrong_board", Message("run-waiting"))
            submission = Submission(sent.moves, arrived_at, sent.arrived)
            judged = judge(puzzle_from(dealt.board), run.timer(dealt.dealt_at), submission)
            run = rules.after_solve(run, judged.require_solved())
            _save(db, run, "solved", "time_ms", "soonest_at", "too_fast")
            kept = {"time_ms": run.time_ms, "moves": move_log.pack(sent.moves)}
            db.execute(update(run_boards).where(_board(run, sent.number)), kept)
            _hand_over(db, run, sent.number + rules.BOARDS_HELD, judged.at)
        return queries.snapshot(db, run, store.now(db))


def add_board(store: Store, key: str, run_id: int, number: int, puzzle: Puzzle) -> Snapshot:
    """Keeps a board that was dealt ahead. If two are dealt for one number, the first stays."""
    with store.writing() as db:
        players.find_and_hold(db, key)
        run, now = _own(db, key, run_id), store.now(db)
        _add_board(db, run, number, puzzle, run.timer().now(now, time.monotonic()))
        return queries.snapshot(db, run, now)


def resume(store: Store, db: Connection, since: int, down_ms: int) -> None:
    """After an outage that began at `since`."""
    still_open = select(runs).where(runs.c.closes_at > since).order_by(runs.c.id).with_for_update()
    for row in db.execute(still_open).mappings().all():
        run = Run(**row)
        resumed = rules.resume(run, run.timer().now(store.now(db), time.monotonic()), down_ms)
        _save(db, resumed, "ends_at", "closes_at")


def end(store: Store, key: str, run_id: int) -> Run:
    """Closes the run now, if its time has not. What was solved still counts."""
    with store.writing() as db:
        players.find_and_hold(db, key)
        _close(db, runs.c.id == _own(db, key, run_id).id, store.now(db))
        return _own(db, key, run_id)


def claim(store: Store, key: str, game: str, period: Period, name: str | None) -> None:
    """Lists the player's best of the period. A name renames them; they must otherwise have one."""
    with store.writing(locks.share) as db:
        players.refuse_if_banned(db, key)
        if not (best := queries.to_list(db, key, game, period, store.now(db))):
            raise ConflictError("no_run_today", Message("run-refused-none"))
        players.require_name(db, key, name)
        db.execute(update(runs).where(runs.c.id == best.id).values(listed=True))


def withdraw(store: Store, key: str, game: str) -> None:
    with store.writing(locks.share) as db:
        theirs = (runs.c.player_id == players.find(db, key)) & (runs.c.game == game)
        db.execute(update(runs).where(theirs).values(listed=False))


def delete_old(store: Store) -> None:
    """Runs in which nothing was solved go soon. The rest lose their boards, but for each best."""
    with store.reading() as db:
        now = store.now(db)
        has_boards = runs.c.id.in_(select(run_boards.c.run_id).correlate(None))
        is_empty = has_boards & (runs.c.solved == 0) & (runs.c.closes_at < now - _EMPTY_KEPT_MS)
        is_old = has_boards & (runs.c.closes_at < now - BOARDS_KEPT_MS) & _is_no_best()
        is_due = db.scalar(select(exists().where(is_empty) | exists().where(is_old)))
    if is_due:
        with store.writing(locks.share) as db:
            db.execute(delete(runs).where(is_empty))
            old = select(runs.c.id).where(is_old)
            db.execute(delete(run_boards).where(run_boards.c.run_id.in_(old)))


def _delete_oldest(db: Connection, theirs: ColumnElement[bool]) -> None:
    """Leaves room for one more."""
    unlisted = select(runs.c.id).where(theirs, ~runs.c.listed, runs.c.imported_at.is_(None))
    oldest = unlisted.order_by(runs.c.id.desc()).offset(RUNS_KEPT - 1).correlate(None)
    db.execute(delete(runs).where(runs.c.id.in_(oldest), _is_no_best()))


def _is_no_best() -> ColumnElement[bool]:
    """The best that was played here is a best even if a file has brought a better one."""
    other = runs.alias()
    return ~queries.counts(runs) | exists().where(
        other.c.player_id == runs.c.player_id,
        other.c.game == runs.c.game,
        queries.counts(other),
        other.c.imported_at.is_(None) | runs.c.imported_at.is_not(None),
        queries.order_of(other) < queries.order_of(runs),
    )


def _save(db: Connection, run: Run, *fields: str) -> None:
    changes = {name: getattr(run, name) for name in fields}
    db.execute(update(runs).where(runs.c.id == run.id), changes)


def _add_board(db: Connection, run: Run, number: int, puzzle: Puzzle, now: int) -> None:
    row = {"run_id": run.id, "number": number, "board": puzzle.reference, "dealt_at": now}
    if insert_new(db, run_boards, **row) and number <= run.solved + rules.BOARDS_HELD:
        race_boards.mark_seen_in_run(db, run.player_id, puzzle.reference)


def _hand_over(db: Connection, run: Run, number: int, now: int) -> None:
    """A board that was dealt ahead counts as seen from now."""
    shown = update(run_boards).where(_board(run, number)).values(dealt_at=now)
    if board := db.scalar(shown.returning(run_boards.c.board)):
        race_boards.mark_seen_in_run(db, run.player_id, board)


def _close(db: Connection, which: ColumnElement[bool], now: int) -> None:
    for moment in (runs.c.ends_at, runs.c.closes_at):
        db.execute(update(runs).where(which, moment > now).values({moment: now}))


def _own(db: Connection, key: str, run_id: int) -> Run:
    wanted = select(runs).where(runs.c.id == run_id, queries.IS_MINE)
    if not (row := db.execute(wanted, {"key": key}).mappings().first()):
        raise _missing()
    return Run(**row)


def _board(run: Run, number: int) -> ColumnElement[bool]:
    return (run_boards.c.run_id == run.id) & (run_boards.c.number == number)


def _missing() -> MissingError:
    return MissingError("no_such_run", Message("run-refused-missing"))
