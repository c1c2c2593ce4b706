"""Who is fastest. These routes reveal no board, start no clock and create no row."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import Query, Request, Response
from pydantic import Field
from pydantic_core import to_json
from typing_extensions import TypedDict

from yakazu_web.atlas.charts import charts_of
from yakazu_web.atlas.references import read_reference
from yakazu_web.engine.game import Game
from yakazu_web.engine.games import game_named
from yakazu_web.language.current import current_language
from yakazu_web.records.attempts import queries
from yakazu_web.records.leaderboards import tables
from yakazu_web.records.ranking import places
from yakazu_web.records.storage.store import Store
from yakazu_web.web.api import schemas
from yakazu_web.web.api.schemas import Attempt, attempt_of, best_of, label_of
from yakazu_web.web.callers import caller_of, player_key
from yakazu_web.web.context import batches_of, resolver_of
from yakazu_web.web.limits import MAX_TABLE_ROWS

router = schemas.api_router("tables")

USUAL_TABLE_ROWS = 50
_BETWEEN_ATLASES_S = 0.04


class Record(schemas.Solve):
    place: int


class Bar(TypedDict):
    from_ms: int
    to_ms: int
    count: int


class SharedPart(TypedDict):
    puzzle: schemas.Label
    records: list[Record]
    listed: Annotated[int, Field(description="How many named solves there are in all.")]
    ranked: Annotated[int, Field(description="How many ranked solves there are, named or not.")]
    histogram: Annotated[list[Bar], Field(description="Of the ranked; about even on a log scale.")]


class ReadersPart(TypedDict):
    mine: Attempt | None
    beat: Annotated[float | None, Field(description="The share of other ranked solves it beats.")]


class PuzzleTable(SharedPart, ReadersPart):
    pass


class ChartState(TypedDict):
    number: int
    best: schemas.Best | None
    mine: Attempt | None


class Atlas(TypedDict):
    charts: list[ChartState]


@router.get("/records", response_model=PuzzleTable)
async def records(
    request: Request,
    puzzle: schemas.ReferenceText,
    limit: Annotated[int, Query(ge=1, le=MAX_TABLE_ROWS)] = USUAL_TABLE_ROWS,
) -> Response:
    """The named, ranked solves of a puzzle: fastest first, and the earlier of two equals first."""
    reference, resolver = read_reference(puzzle), await resolver_of(request)
    query = tables.TableQuery(reference, await resolver.board_if_dealt(reference), limit)
    batches = batches_of(request, _tables_as_json, apart=current_language())
    async with resolver.caller.aside():  # The batch has one thread, however many wait for it.
        table = await batches.ask((player_key(request.scope), query))
    return Response(table, media_type="application/json")


@router.get("/atlas/{game}", response_model=Atlas)
async def atlas(game: schemas.GameName, request: Request) -> Response:
    """Each chart's best, and how this player stands with it."""
    asked = player_key(request.scope), game_named(game)
    async with caller_of(request.scope).aside():
        found = await batches_of(request, _atlases_as_json, _BETWEEN_ATLASES_S).ask(asked)
    return Response(found, media_type="application/json")


def _atlases_as_json(store: Store, asked: Sequence[tuple[str, Game]]) -> list[bytes]:
    """Those who ask together share the query for the bests."""
    boards = {game: [it.puzzle.reference for it in charts_of(game)] for _, game in set(asked)}
    with store.reading() as db:
        bests = {game: list(map(best_of, places.bests(db, its))) for game, its in boards.items()}
        played = [queries.at_each(db, key, boards[game]) for key, game in asked]
    pairs = zip(asked, played, strict=True)
    return [to_json(_atlas(game, bests[game], own)) for (_, game), own in pairs]


def _atlas(
    game: Game, bests: Sequence[schemas.Best | None], played: Sequence[queries.Attempt | None]
) -> Atlas:
    return {
        "charts": [
            {"number": chart.number, "best": best, "mine": attempt_of(mine) if mine else None}
            for chart, best, mine in zip(charts_of(game), bests, played, strict=True)
        ]
    }


def _tables_as_json(store: Store, asked: Sequence[tuple[str, tables.TableQuery]]) -> list[bytes]:
    """Readers of one table share most of its JSON, which takes longer to make than to query."""
    found, readers = tables.read_all(store, asked)
    shared = {query: to_json(_shared(table)).removesuffix(b"}") for query, table in found.items()}
    return [
        shared[query] + b"," + to_json(_readers_part(reader)).removeprefix(b"{")
        for (_, query), reader in zip(asked, readers, strict=True)
    ]


def _shared(table: tables.PuzzleTable) -> SharedPart:
    return {
        "puzzle": label_of(table.label),
        "records": [
            {"place": place, "name": name, "time_ms": ms, "finished_at": at, "solve": solve}
            for place, (name, ms, at, solve) in enumerate(table.solves, 1)
        ],
        "listed": table.times.listed,
        "ranked": table.times.ranked,
        "histogram": [
            {"from_ms": start, "to_ms": end, "count": count}
            for start, end, count in table.times.histogram()
        ],
    }


def _readers_part(reader: tables.Reader) -> ReadersPart:
    mine = attempt_of(reader.attempt) if reader.attempt else None
    return {"mine": mine, "beat": reader.share_beaten}
