"""Refits a game's pars from its solves, and gives a medal to any solve that was held to no par.

Every write is a short transaction that is right on its own. So a refit may be stopped at any point,
or overlap another, and the server carries on meanwhile.
"""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from math import exp, log
from statistics import StatisticsError, correlation, median
from typing import NamedTuple

from sqlalchemy import Connection, Executable, bindparam, exists, func, select, update

from yakazu_web.atlas.workload import workload_of
from yakazu_web.records.par import model
from yakazu_web.records.par.medals import estimate_ms, medal_for, rounded_par
from yakazu_web.records.par.pars import keep_workload, known_workload
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.ranking.rulings import IS_TALLIED, Ruling
from yakazu_web.records.storage import locks
from yakazu_web.records.storage.inserts import insert_all_new, insert_new
from yakazu_web.records.storage.schema import attempts, calibrations, pars, puzzles, solves
from yakazu_web.records.storage.store import Store

EVERY_MS = 60 * 60 * 1000
MOST_NEW_WORKLOADS = 200
"""Each takes a solver, so a long history is caught up over several refits."""
_LEAST_PUZZLES_TO_REPORT = 5
_PAGE = 20_000
_ROWS_PER_WRITE = 1000
_REST_S = 0.005
"""Between writes, so that a server that is polling for SQLite's lock gets it."""

_IS_RANKED = solves.c.band.is_not(None)
_IS_BELIEVED = (
    IS_TALLIED
    & ~solves.c.unchecked
    & (solves.c.signs.is_(None) | (func.coalesce(solves.c.ruling, "") == Ruling.UPHELD.value))
)
_HAS_RANKED = exists().where(solves.c.puzzle_id == puzzles.c.id, _IS_RANKED)
_PUZZLES = (
    select(puzzles.c.id, puzzles.c.reference, *pars.c["effort", "cells", "measured_ms"])
    .outerjoin_from(puzzles, pars)
    .where(puzzles.c.game == bindparam("game"), _HAS_RANKED | pars.c.measured_ms.is_not(None))
    .order_by(puzzles.c.id.desc())
)
_SOLVES = (
    select(*solves.c["id", "puzzle_id", "time_ms", "par_ms"], attempts.c.player_id, _IS_BELIEVED)
    .join_from(solves, attempts)
    .where(_IS_RANKED, solves.c.id > bindparam("after"))
    .order_by(solves.c.id)
    .limit(_PAGE)
)
# A game with no solves left may still have a fit to undo.
_HAS_WORK = select(
    exists().where(puzzles.c.game == bindparam("game"), _HAS_RANKED)
    | exists().where(calibrations.c.game == bindparam("game"))
)
_MEASURE = update(pars).where(pars.c.puzzle_id == bindparam("puzzle"))
_AWARD = update(solves).where(
    solves.c.id == bindparam("solve"), _IS_RANKED, solves.c.par_ms.is_(None)
)


class Report(NamedTuple):
    solves: int
    players: int
    measured: int
    scale: float
    correlation: float | None
    """Between the logarithms of the measured puzzles' estimates and of their times."""
    miss: float | None
    """The factor by which a scaled estimate is typically out."""
    awarded: int
    waiting: int
    """Puzzles whose workload is left to the next refit."""


def claim_if_due(store: Store, game: str) -> bool:
    """Whether a refit is due. Of all the servers that ask, one is told so."""
    with store.reading() as db:
        if not db.scalar(_HAS_WORK, {"game": game}):
            return False
    with store.writing() as db:
        now = store.now(db)
        is_due = (calibrations.c.game == game) & (calibrations.c.begun_at <= now - EVERY_MS)
        return insert_new(db, calibrations, game=game, scale=1, begun_at=now) or bool(
            db.execute(update(calibrations).where(is_due).values(begun_at=now)).rowcount
        )


def refit(store: Store, game: str) -> Report:
    estimates, before, waiting = _estimates(store, game)
    believed: list[tuple[int, int, float]] = []
    unjudged: list[tuple[int, int, int]] = []
    with store.reading() as db:
        for solve, puzzle, time_ms, par_ms, player, is_believed in _ranked_solves(db):
            if estimate := estimates.get(puzzle):
                if is_believed:
                    believed.append((player, puzzle, log(max(time_ms, 1) / estimate)))
                if par_ms is None:
                    unjudged.append((solve, puzzle, time_ms))
    fit = model.fit(believed)
    scale = exp(fit.offset)
    measured = {
        puzzle: rounded_par(estimates[puzzle] * scale * exp(fit.difficulties[puzzle]))
        for puzzle in fit.observed
    }
    _keep(store, game, scale, measured, before)

    def award(solve: int, puzzle: int, time_ms: int) -> dict[str, object]:
        par_ms = measured.get(puzzle) or rounded_par(estimates[puzzle] * scale)
        medal = medal_for(time_ms, par_ms)
        return {"solve": solve, "par_ms": par_ms, "medal": medal and medal.value}

    _write(store, _AWARD, (award(*each) for each in unjudged))
    counts = (len(believed), len(fit.skills), len(measured))
    return Report(*counts, scale, *_accuracy(fit, estimates), len(unjudged), waiting)


def _estimates(store: Store, game: str) -> tuple[dict[int, float], dict[int, int], int]:
    """By puzzle, the unscaled estimates and the measured pars; and how many have no estimate."""
    with store.reading() as db:
        rows = db.execute(_PUZZLES, {"game": game}).all()
    estimates, new = {}, 0
    for puzzle, board, effort, cells, _ in rows:
        workload = known_workload(board, effort, cells)
        if not workload and (new := new + 1) <= MOST_NEW_WORKLOADS:
            workload = workload_of(puzzle_from(board))
            keep_workload(store, board, workload)
        if workload:
            estimates[puzzle] = estimate_ms(workload)
    measured = {row.id: row.measured_ms for row in rows if row.measured_ms}
    return estimates, measured, len(rows) - len(estimates)


def _ranked_solves(db: Connection) -> Iterator[Sequence[int]]:
    """Of every game. In pages, since one long read would keep SQLite's log from being emptied."""
    after = 0
    while rows := db.execute(_SOLVES, {"after": after}).all():
        yield from rows
        after = rows[-1].id


def _keep(
    store: Store, game: str, scale: float, measured: Mapping[int, int], before: Mapping[int, int]
) -> None:
    with store.writing(locks.exclude) as db:
        insert_new(db, calibrations, game=game, scale=scale, begun_at=store.now(db))
        db.execute(update(calibrations).where(calibrations.c.game == game).values(scale=scale))
        new = [{"puzzle_id": puzzle} for puzzle in sorted(measured.keys() - before.keys())]
        insert_all_new(db, pars, new, returning=("puzzle_id",))
    changed = (it for it in measured.keys() | before.keys() if measured.get(it) != before.get(it))
    _write(store, _MEASURE, ({"puzzle": it, "measured_ms": measured.get(it)} for it in changed))


def _write(store: Store, statement: Executable, rows: Iterator[Mapping[str, object]]) -> None:
    while some := list(islice(rows, _ROWS_PER_WRITE)):
        with store.writing(locks.exclude) as db:
            db.execute(statement, some)
        time.sleep(_REST_S)


def _accuracy(fit: model.Fit, estimates: Mapping[int, float]) -> tuple[float | None, float | None]:
    predicted = [log(estimates[puzzle]) for puzzle in fit.observed]
    gaps = list(fit.observed.values())
    if len(gaps) >= _LEAST_PUZZLES_TO_REPORT:
        with suppress(StatisticsError):  # All the estimates are equal.
            taken = [estimate + gap for estimate, gap in zip(predicted, gaps, strict=True)]
            return correlation(predicted, taken), exp(median(abs(it - fit.offset) for it in gaps))
    return None, None
