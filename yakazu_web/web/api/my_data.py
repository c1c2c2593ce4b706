"""All that is stored of a player: exporting it, and being forgotten."""

from typing import Literal

from fastapi import Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from yakazu_web.records.accounts import forgetting, overview
from yakazu_web.web.api import schemas
from yakazu_web.web.api.schemas import attachment, download, giving
from yakazu_web.web.context import PlayerDep, StoreDep
from yakazu_web.web.costs import heavy, long_reply, stores_nothing

router = schemas.api_router("player")


class ForgetRequest(BaseModel):
    confirm: Literal[True]


class Forgotten(BaseModel):
    forgotten: Literal[True] = True


@router.get("/me/export.json", response_model=overview.Export)
@long_reply
def export_everything(store: StoreDep, player: PlayerDep) -> Response:
    """Every attempt with its moves. The server never reads such a file back."""
    pieces, headers = overview.export_json(store, player), attachment("yakazu-player.json")
    return StreamingResponse(pieces, headers=headers, media_type="application/json")


@router.get("/me/export.csv", **giving("text/csv"))
@heavy
def export_times(store: StoreDep, player: PlayerDep) -> Response:
    """A row for each first solve."""
    return download(overview.export_csv(store, player), "yakazu-times.csv", "text/csv")


@router.post("/me/forget")
@stores_nothing
def forget(body: ForgetRequest, store: StoreDep, player: PlayerDep) -> Forgotten:
    """Removes this player's name, attempts, solves and replays, for every joined browser."""
    forgetting.forget(store, player)
    return Forgotten()
