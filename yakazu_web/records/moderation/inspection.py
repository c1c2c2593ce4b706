"""Solves as the host sees them, with the reports and signs against each."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, Select, func, select, union

from yakazu_web.atlas.references import Reference
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Move
from yakazu_web.records.attempts.cheat_signs import Sign
from yakazu_web.records.errors import MissingError
from yakazu_web.records.moderation.commands import solves_of
from yakazu_web.records.players import find_by_name
from yakazu_web.records.puzzles import labels
from yakazu_web.records.ranking.rulings import HIDING, Ruling
from yakazu_web.records.storage import move_log
from yakazu_web.records.storage.schema import attempts, players, puzzles, reports, solves
from yakazu_web.records.storage.store import Store

_BATCH = 1000

_OPEN_REPORTS = (
    select(func.count())
    .where(reports.c.solve_id == solves.c.id, ~reports.c.settled)
    .correlate(solves)
    .label("reports")
)
_DETAILS = select(
    *solves.c["id", "finished_at", "time_ms", "reason", "listed", "ruling", "signs"],
    players.c.name,
    _OPEN_REPORTS,
    *labels.COLUMNS,
).select_from(solves.join(attempts).join(players).join(puzzles, puzzles.c.id == solves.c.puzzle_id))

_REPORTED = solves.c.id.in_(select(reports.c.solve_id).where(~reports.c.settled))
_UNEXAMINED = solves.c.signs.is_not(None) & solves.c.ruling.is_(None)
_HELD = solves.c.ruling == Ruling.HELD.value
_RANKED = _DETAILS.where(solves.c.reason.is_(None))
# A banned player's solve is in no table, and cannot be released until the ban ends.
_OPEN_TO_RULING = _RANKED.where(players.c.banned_at.is_(None))
_NEWEST = solves.c.id.desc()


@dataclass(frozen=True, slots=True)
class SolveDetails:
    id: int
    label: Reference
    board: str
    name: str | None
    finished_at: int
    time_ms: int | None
    state: str
    """listed, unclaimed, hidden, banned, held, or the reason why it did not rank."""
    upheld: bool
    signs: list[Sign]
    reports: int
    """Those that no ruling has answered yet."""


def by_priority(
    db: Connection, limit: int, *, name: str | None, hidden: bool
) -> list[SolveDetails]:
    """Ranked solves: the most reported, the held, those with signs and no ruling, the newest."""
    ranked = _RANKED
    if name is not None:
        ranked = ranked.where(solves_of(find_by_name(db, name)))
    if hidden:
        ranked = ranked.where(solves.c.ruling.in_(HIDING))
    return _first(db, limit, *_concerns(ranked), ranked.order_by(_NEWEST))


def to_review(db: Connection, limit: int) -> list[SolveDetails]:
    """Those that wait for a ruling, in the order of `by_priority`."""
    return _first(db, limit, *_concerns(_OPEN_TO_RULING))


def count_to_review(db: Connection) -> int:
    ids = (it.with_only_columns(solves.c.id).order_by(None) for it in _concerns(_OPEN_TO_RULING))
    return db.execute(select(func.count()).select_from(union(*ids).subquery())).scalar_one()


def hidden_singly(db: Connection, limit: int) -> list[SolveDetails]:
    hidden = _OPEN_TO_RULING.where(solves.c.ruling == Ruling.HIDDEN.value)
    return _first(db, limit, hidden.order_by(_NEWEST))


def find(db: Connection, solve_id: int) -> SolveDetails:
    if row := db.execute(_DETAILS.where(solves.c.id == solve_id)).first():
        return _details(row)
    raise MissingError("no_such_solve", Message("hosting-no-such-solve", solve=solve_id))


def every(store: Store) -> Iterator[SolveDetails]:
    """Ranked or not, oldest first."""
    return map(_details, in_batches(store, _DETAILS))


def every_with_moves(store: Store) -> Iterator[tuple[SolveDetails, list[Move]]]:
    rows = in_batches(store, _DETAILS.add_columns(solves.c.moves))
    return ((_details(row), move_log.unpack(row.moves)) for row in rows)


def in_batches(store: Store, query: Select[*tuple[Any, ...]]) -> Iterator[Row[*tuple[Any, ...]]]:
    """The rows of a query over `solves`, with neither memory nor a connection held for long."""
    last = 0
    while True:
        with store.reading() as db:
            batch = query.where(solves.c.id > last).order_by(solves.c.id).limit(_BATCH)
            rows = db.execute(batch).all()
        if not rows:
            return
        yield from rows
        last = rows[-1].id


def _concerns(among: Select[*tuple[Any, ...]]) -> list[Select[*tuple[Any, ...]]]:
    return [
        among.where(_REPORTED).order_by(_OPEN_REPORTS.desc(), _NEWEST),
        among.where(_HELD).order_by(_NEWEST),
        among.where(_UNEXAMINED).order_by(_NEWEST),
    ]


def _first(db: Connection, limit: int, *queries: Select[*tuple[Any, ...]]) -> list[SolveDetails]:
    found = {row.id: row for query in queries for row in db.execute(query.limit(limit))}
    return list(map(_details, found.values()))[:limit]


def _details(row: Row[*tuple[Any, ...]]) -> SolveDetails:
    in_table = "listed" if row.listed else "unclaimed"
    return SolveDetails(
        id=row.id,
        label=labels.label(row.board, row.origin),
        board=row.board,
        name=row.name,
        finished_at=row.finished_at,
        time_ms=row.time_ms,
        state=row.reason or (row.ruling if row.ruling in HIDING else in_table),
        upheld=row.ruling == Ruling.UPHELD,
        signs=list(map(Sign, (row.signs or "").split())),
        reports=row.reports,
    )
