"""The player's own page: progress, name, recovery code, exports, and being forgotten."""

from typing import Literal

from fastapi import Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from yakazu_web.records import players
from yakazu_web.records.accounts import forgetting, overview, recovery
from yakazu_web.records.accounts.merging import RecoveryPreview
from yakazu_web.records.attempts import commands
from yakazu_web.records.attempts.replies import AllClaimed
from yakazu_web.web.api import schemas
from yakazu_web.web.api.schemas import Named, attachment, download, giving
from yakazu_web.web.context import PlayerDep, StoreDep
from yakazu_web.web.costs import heavy, long_reply, stores_nothing

router = schemas.api_router("player")


class Code(BaseModel):
    code: str = Field(max_length=200, examples=["7K3M-X2AB-94QD-HHV0-T5RE-N81C"])


class Parted(BaseModel):
    parted: Literal[True] = True


class ForgetRequest(BaseModel):
    confirm: Literal[True]


class Forgotten(BaseModel):
    forgotten: Literal[True] = True


@router.get("/me")
def me(store: StoreDep, player: PlayerDep) -> overview.Me:
    """This player's progress, and every first solve."""
    return overview.me(store, player)


@router.post("/me/name")
def rename(body: Named, store: StoreDep, player: PlayerDep) -> Named:
    """Every table follows, and the old name falls free."""
    return Named(name=players.rename(store, player, body.name))


@router.post("/me/claim")
@stores_nothing
def claim_all(body: schemas.ClaimRequest, store: StoreDep, player: PlayerDep) -> AllClaimed:
    """Enters each of this player's unclaimed ranked solves in its table."""
    return commands.claim_all(store, player, body.name)


@router.post("/me/code")
def new_code(store: StoreDep, player: PlayerDep) -> Code:
    """A recovery code, in place of any earlier one. It cannot be shown again."""
    return Code(code=recovery.new_code(store, player))


@router.post("/me/recover/preview")
def preview_recovery(body: Code, store: StoreDep, player: PlayerDep) -> RecoveryPreview:
    """Whose code it is, and what redeeming it here would cost. It changes nothing."""
    return recovery.preview(store, player, body.code)


@router.post("/me/part")
def part(store: StoreDep, player: PlayerDep) -> Parted:
    """Makes this browser a new player, and deletes nothing of the old one's."""
    recovery.part(store, player)
    return Parted()


@router.post("/me/recover")
def recover(body: Code, store: StoreDep, player: PlayerDep) -> overview.Recovered:
    """Joins this browser to the code's player. Of two attempts at a puzzle, the earlier stays."""
    recovery.redeem(store, player, body.code)
    return overview.recovered(store, player)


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
