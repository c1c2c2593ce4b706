"""Who is fastest. These routes reveal no board, start no clock and create no row."""

from typing import Annotated

from fastapi import Path, Query
from pydantic import BaseModel, Field

from yakazu_web.atlas.shelves import charts_of
from yakazu_web.engine.games import GAMES, game_named
from yakazu_web.records import attempts, standings
from yakazu_web.web.api.schemas import Best, Reference, Result, api_router
from yakazu_web.web.context import PlayerDep, SolverDep, StoreDep
from yakazu_web.web.limits import MAX_TABLE_ROWS
from yakazu_web.web.reads import read

router = api_router("tables")


class Record(BaseModel):
    name: str
    time_ms: int
    finished_at: int = Field(description="Milliseconds since 1970.")


class Table(BaseModel):
    records: list[Record]


class Mine(BaseModel):
    result: Result | None = Field(description="Null while the clock runs.")


class ChartState(BaseModel):
    number: int
    best: Best | None
    mine: Mine | None


class Atlas(BaseModel):
    charts: list[ChartState]


@router.get("/records")
async def records(
    puzzle: Reference,
    solver: SolverDep,
    limit: Annotated[int, Query(ge=1, le=MAX_TABLE_ROWS)] = MAX_TABLE_ROWS,
) -> Table:
    """The named, ranked solves of a puzzle: fastest first, and the earlier of two equals first."""
    reference = (await solver.puzzle(puzzle)).reference
    entries = await read(solver.store, standings.table, reference, limit)
    return Table.model_validate({"records": entries}, from_attributes=True)


@router.get("/atlas/{game}")
def atlas(
    game: Annotated[str, Path(examples=list(GAMES))], store: StoreDep, player: PlayerDep
) -> Atlas:
    """Each chart's best, and how this player stands with it."""
    charts = charts_of(game_named(game))
    references = [chart.puzzle.reference for chart in charts]
    with store.reading() as db:
        bests = standings.bests(db, references)
        played = attempts.at_each(db, player, references)
    return Atlas(
        charts=[
            ChartState(
                number=chart.number,
                best=Best.of(best),
                mine=Mine(result=Result.of(attempt.result)) if attempt else None,
            )
            for chart, best, attempt in zip(charts, bests, played, strict=True)
        ]
    )
