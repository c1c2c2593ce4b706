"""Who is fastest. These routes reveal no board, start no clock and create no row."""

from typing import Annotated

from fastapi import Query, Request, Response

from yakazu_web.atlas.references import read_reference
from yakazu_web.engine.games import game_named
from yakazu_web.language.current import current_language
from yakazu_web.records.leaderboards import tables
from yakazu_web.web.api import schemas
from yakazu_web.web.callers import caller_of, player_key
from yakazu_web.web.context import batches_of, resolver_of
from yakazu_web.web.limits import MAX_TABLE_ROWS

router = schemas.api_router("tables")

USUAL_TABLE_ROWS = 50


@router.get("/records", response_model=tables.PuzzleTable)
async def records(
    request: Request,
    puzzle: schemas.ReferenceText,
    limit: Annotated[int, Query(ge=1, le=MAX_TABLE_ROWS)] = USUAL_TABLE_ROWS,
) -> Response:
    """The named, ranked solves of a puzzle: fastest first, and the earlier of two equals first."""
    reference, resolver = read_reference(puzzle), await resolver_of(request)
    query = tables.TableQuery(reference, await resolver.board_if_dealt(reference), limit)
    batches = batches_of(request, tables.tables_as_json, apart=current_language())
    async with resolver.caller.aside():  # The batch has one thread, however many wait for it.
        table = await batches.ask((player_key(request.scope), query))
    return Response(table, media_type="application/json")


@router.get("/atlas/{game}", response_model=tables.Atlas)
async def atlas(game: schemas.GameName, request: Request) -> Response:
    """Each chart's best, and how this player stands with it."""
    asked = player_key(request.scope), game_named(game)
    async with caller_of(request.scope).aside():
        found = await batches_of(request, tables.atlases_as_json).ask(asked)
    return Response(found, media_type="application/json")
