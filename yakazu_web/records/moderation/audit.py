"""Checks the records against themselves: replays every solve, and recounts what is kept counted.

Each recount is one statement, and so sees one moment even while the server is running.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, case, func, literal, or_, select, union_all

from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.messages import Message
from yakazu_web.records.attempts import rules
from yakazu_web.records.errors import DatabaseError
from yakazu_web.records.moderation.inspection import in_batches
from yakazu_web.records.play import Judgement, Submission, Timer, judge
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.ranking import ladder_bests
from yakazu_web.records.ranking.places import FASTEST
from yakazu_web.records.ranking.rulings import HIDING, IS_TALLIED
from yakazu_web.records.ranking.tallies import band_of
from yakazu_web.records.storage import move_log
from yakazu_web.records.storage.schema import attempts, hall_counts, puzzles, solves, tallies
from yakazu_web.records.storage.store import Store

_Row = Row[*tuple[Any, ...]]

_PLAYED = solves.join(attempts).join(puzzles, puzzles.c.id == solves.c.puzzle_id)
_SOLVES = select(solves, attempts.c.started_at, *puzzles.c["reference", "solutions"]).select_from(
    _PLAYED
)


class Audit(NamedTuple):
    solves: int
    faults: list[Message]


def audit(store: Store) -> Audit:
    count, faults = 0, []
    for row in in_batches(store, _SOLVES):
        count += 1
        if fault := _fault(row):
            faults.append(Message("host-fault-in-solve", solve=row.id, fault=fault))
    with store.reading() as db:
        return Audit(count, [*faults, *miscounts(db)])


def miscounts(db: Connection) -> Iterator[Message]:
    banded = select(
        *solves.c["puzzle_id", "band"],
        case((IS_TALLIED, -1), else_=0),
        case((solves.c.listed, -1), else_=0),
    ).where(solves.c.band.is_not(None))
    for puzzle_id, band in _unbalanced(db, select(tallies), banded):
        yield Message("host-fault-in-tally", puzzle=puzzle_id, ms=band)
    is_best = case((solves.c.id == FASTEST, -1), else_=0)
    earned = select(attempts.c.player_id, puzzles.c.game, is_best, literal(-1)).select_from(_PLAYED)
    earned = earned.where(solves.c.listed, puzzles.c.in_hall)
    for player_id, game in _unbalanced(db, select(hall_counts), earned):
        yield Message("host-fault-in-hall", player=player_id, game=game)
    for player_id, game, ladder in ladder_bests.miscounted(db):
        yield Message("host-fault-in-ladder", player=player_id, ladder=f"{game}/{ladder}")


def _unbalanced(
    db: Connection, kept: Select[*tuple[Any, ...]], recounted: Select[*tuple[Any, ...]]
) -> list[_Row]:
    """Both give two key columns and two counts. These are the keys whose counts do not cancel."""
    columns = list(union_all(kept, recounted).subquery().c)
    keys, counts = columns[:2], columns[2:]
    is_off = or_(*(func.sum(count) != 0 for count in counts))
    return list(db.execute(select(*keys).group_by(*keys).having(is_off)))


def _fault(row: _Row) -> Message | None:
    try:
        submission = Submission(move_log.unpack(row.moves), row.finished_at)
        judged = judge(puzzle_from(row.reference), Timer(row.started_at), submission)
    except (PuzzleError, DatabaseError) as error:
        return error.sentence
    if not judged.solved:
        return Message("host-fault-unsolved")
    may_be_listed = not row.reason and row.claimed_at is not None and row.ruling not in HIDING
    if row.listed != (may_be_listed and not row.unchecked):
        return Message("host-fault-listed") if row.listed else Message("host-fault-unlisted")
    if row.reason:
        return None
    return _fault_of_rank(row, judged)


def _fault_of_rank(row: _Row, judged: Judgement) -> Message | None:
    # Help is left out, since it may have come after the finish. So is whether the board needs a
    # move, since such solves once ranked and are kept.
    start = rules.Start(row.started_at, "held", assisted=False)
    if (row.time_ms, row.band) != (judged.time_ms, band_of(judged.time_ms)):
        return Message("host-fault-time")
    reason = rules.why_unranked(
        start, row.finished_at, start.ticket, proven=row.solutions == 1, too_fast=judged.too_fast
    )
    return Message("host-fault-ranked", reason=reason) if reason else None
