"""All that is stored of a player: what is listed, exporting and importing, and being forgotten."""

from typing import Literal

from fastapi import Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field, StrictBool
from starlette.concurrency import run_in_threadpool

from yakazu_web.records.accounts import export, forgetting, importing
from yakazu_web.records.attempts import listing
from yakazu_web.web.api import import_request, schemas
from yakazu_web.web.api.schemas import attachment, download, giving
from yakazu_web.web.context import PlayerDep, ResolverDep, StoreDep
from yakazu_web.web.costs import heavy, long_reply, stores_nothing
from yakazu_web.web.limits import MAX_BODY_BYTES

router = schemas.api_router("player")


class ForgetRequest(BaseModel):
    confirm: Literal[True]


class Forgotten(BaseModel):
    forgotten: Literal[True] = True


class Imported(BaseModel):
    attempts: int = Field(description="How many were new.")
    runs: int = Field(description="How many were new.")


class Listing(BaseModel):
    lists_solves: StrictBool


@router.post("/me/listing")
def choose_listing(body: Listing, store: StoreDep, player: PlayerDep) -> Listing:
    """Whether the page claims each ranked solve as it is finished. It claims none by itself."""
    listing.choose(store, player, body.lists_solves)
    return body


@router.get("/me/export.json", response_model=export.Export)
@long_reply
def export_everything(store: StoreDep, player: PlayerDep) -> Response:
    """Everything that is stored of this player. `POST /api/me/import` takes its history back."""
    pieces, headers = export.as_json(store, player), attachment("yakazu-player.json")
    return StreamingResponse(pieces, headers=headers, media_type="application/json")


@router.get("/me/export.csv", **giving("text/csv"))
@heavy
def export_times(store: StoreDep, player: PlayerDep) -> Response:
    """A row for each first solve."""
    return download(export.as_csv(store, player), "yakazu-times.csv", "text/csv")


@router.post("/me/import", max_body_size=MAX_BODY_BYTES)
@heavy
async def import_history(
    body: import_request.ImportRequest, resolver: ResolverDep, player: PlayerDep
) -> Imported:
    """Adds what this player lacks, with its dates. None of it ranks, or enters any table."""
    past = await import_request.read(resolver, body)
    attempts, runs = await run_in_threadpool(importing.add, resolver.store, player, *past)
    return Imported(attempts=attempts, runs=runs)


@router.post("/me/forget")
@heavy
@stores_nothing
def forget(body: ForgetRequest, store: StoreDep, player: PlayerDep) -> Forgotten:
    """Removes all that is stored of this player, for every joined browser."""
    forgetting.forget(store, player)
    return Forgotten()
