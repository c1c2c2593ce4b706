"""Who is fastest. These routes reveal no board, start no clock and create no row."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import Path, Query, Request, Response
from pydantic import BaseModel, Field
from pydantic_core import to_json

from yakazu_web.atlas.shelves import charts_of
from yakazu_web.engine.games import GAMES, game_named
from yakazu_web.records import attempts, standings
from yakazu_web.records.store import Store
from yakazu_web.web.api.schemas import Best, Reference, Result, api_router
from yakazu_web.web.context import PlayerDep, SolverDep, StoreDep, batches_of
from yakazu_web.web.limits import MAX_TABLE_ROWS

router = api_router("tables")

USUAL_TABLE_ROWS = 50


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


@router.get("/records", response_model=Table)
async def records(
    request: Request,
    puzzle: Reference,
    solver: SolverDep,
    limit: Annotated[int, Query(ge=1, le=MAX_TABLE_ROWS)] = USUAL_TABLE_ROWS,
) -> Response:
    """The named, ranked solves of a puzzle: fastest first, and the earlier of two equals first."""
    reference = (await solver.puzzle(puzzle)).reference
    table = await batches_of(request, _tables).ask((reference, limit))
    return Response(table, media_type="application/json")


def _tables(store: Store, wanted: Sequence[tuple[str, int]]) -> list[bytes]:
    """A table is the same for everyone, so those who ask together share one query and its JSON."""
    with store.reading() as db:
        found = {each: _as_json(standings.table(db, *each)) for each in set(wanted)}
    return [found[each] for each in wanted]


def _as_json(entries: Sequence[standings.Entry]) -> bytes:
    """A `Table`. Building a model for each row would take longer than the query."""
    rows = [{"name": name, "time_ms": ms, "finished_at": at} for name, ms, at in entries]
    return to_json({"records": rows})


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
