"""Each puzzle's par as it stands: measured if a refit has done so, and otherwise estimated."""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import Field
from sqlalchemy import Connection, bindparam, select
from typing_extensions import TypedDict

from yakazu_web.atlas.charts import chart_of
from yakazu_web.atlas.workload import Workload, workload_of_chart
from yakazu_web.records.par.medals import estimate_ms, rounded_par
from yakazu_web.records.puzzles.boards import puzzle_from
from yakazu_web.records.storage.inserts import insert_new
from yakazu_web.records.storage.schema import calibrations, pars, puzzles
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.tokens import digest

_STORED = (
    select(puzzles.c.id, puzzles.c.reference, *pars.c["effort", "cells", "measured_ms"])
    .add_columns(calibrations.c.scale)
    .outerjoin_from(puzzles, pars)
    .outerjoin(calibrations, calibrations.c.game == puzzles.c.game)
    .where(puzzles.c.digest.in_(bindparam("digests")))
)
_SCALE = select(calibrations.c.scale).where(calibrations.c.game == bindparam("game"))


class Par(TypedDict):
    par_ms: int
    source: Annotated[
        Literal["estimated", "measured"],
        Field(description="From the solver's effort, or from this server's ranked solves."),
    ]


def of_boards(db: Connection, boards: Collection[str]) -> dict[str, Par]:
    """Of those that have been played and whose workload is known, in one query."""
    found = {}
    for row in db.execute(_STORED, {"digests": list(map(digest, boards))}) if boards else ():
        if row.measured_ms:
            found[row.reference] = Par(par_ms=row.measured_ms, source="measured")
        elif workload := known_workload(row.reference, row.effort, row.cells):
            found[row.reference] = _estimated(workload, row.scale)
    return found


def stored(store: Store, board: str) -> Par | None:
    with store.reading() as db:
        return of_boards(db, [board]).get(board)


def estimated(store: Store, game: str, workload: Workload) -> Par:
    with store.reading() as db:
        return _estimated(workload, db.scalar(_SCALE, {"game": game}))


def known_workload(board: str, effort: float | None, cells: int) -> Workload | None:
    """The stored one, or else a chart's own."""
    if effort is not None:
        return Workload(effort, cells)
    chart = chart_of(puzzle_from(board))
    return workload_of_chart(chart) if chart else None


def keep_workload(store: Store, board: str, workload: Workload) -> None:
    """For a board that has been played."""
    with store.writing() as db:
        if row := db.execute(_STORED, {"digests": [digest(board)]}).first():
            insert_new(db, pars, puzzle_id=row.id, **workload._asdict())


def _estimated(workload: Workload, scale: float | None) -> Par:
    return Par(par_ms=rounded_par(estimate_ms(workload) * (scale or 1)), source="estimated")
