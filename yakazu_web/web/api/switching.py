"""Which player a browser is: recovery codes, and sharing a browser."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool

from yakazu_web.records.accounts import overview, recovery, sharing
from yakazu_web.records.accounts.merging import RecoveryPreview
from yakazu_web.web.api import schemas
from yakazu_web.web.context import PlayerDep, StoreDep
from yakazu_web.web.costs import heavy, stores_nothing

router = schemas.api_router("player")


class Code(BaseModel):
    code: str = Field(max_length=200, examples=["7K3M-X2AB-94QD-HHV0-T5RE-N81C"])


class Leaving(BaseModel):
    has_played: StrictBool = Field(
        False,
        description="Keeps the last player in the list even if the server holds nothing of theirs.",
    )
    is_absent: StrictBool = Field(
        False,
        description="Leaves a last player who is in charge in the list, if they have no code.",
    )

    def leaver(self) -> sharing.Leaver:
        return sharing.Leaver(self.has_played, self.is_absent)


class SwitchRequest(Leaving):
    player: int | None = Field(ge=1, lt=2**63, description="One who waits, or null for a new one.")


class RecoverRequest(Code, Leaving):
    merge: StrictBool | None = Field(
        None, description="If left out, only two who are plainly one person are merged."
    )


class KnownRequest(BaseModel):
    player: int | None = Field(None, ge=1, lt=2**63)
    attempts: list[Annotated[str, Field(pattern=r"^[\w-]+$", max_length=64)]] = Field(
        max_length=1000, fail_fast=True
    )


class Known(BaseModel):
    known: bool


class Parted(BaseModel):
    parted: Literal[True] = True


@router.get("/me/players")
def players(store: StoreDep, player: PlayerDep) -> sharing.Players:
    """Whose turn it is at this browser, and who else shares it."""
    return sharing.players_at(store, player)


@router.post("/me/switch")
def switch(body: SwitchRequest, store: StoreDep, player: PlayerDep) -> sharing.Players:
    """Gives the turn to another player, and the last one waits. Nothing is merged or deleted."""
    sharing.switch(store, player, body.player, body.leaver())
    return sharing.players_at(store, player)


@router.post("/me/known")
@heavy
@stores_nothing
def known(body: KnownRequest, store: StoreDep) -> Known:
    """Whether a player still exists. A shared browser clears the things of one who does not."""
    return Known(known=sharing.is_known(store, body.player, body.attempts))


@router.get("/me/cards")
def cards(store: StoreDep, player: PlayerDep) -> overview.Recovered:
    """Every attempt of this player's, as a browser keeps it."""
    return overview.recovered(store, player)


@router.post("/me/code")
def new_code(store: StoreDep, player: PlayerDep) -> Code:
    """A recovery code, in place of any earlier one. It cannot be shown again."""
    return Code(code=recovery.new_code(store, player))


@router.post("/me/recover/preview")
def preview_recovery(body: Code, store: StoreDep, player: PlayerDep) -> RecoveryPreview:
    """Whose code it is, and what merging here would cost. It changes nothing."""
    return recovery.preview(store, player, body.code)


@router.post("/me/part")
def part(store: StoreDep, player: PlayerDep) -> Parted:
    """Takes this player off the browser, which becomes a new one. Nothing is deleted."""
    sharing.part(store, player)
    return Parted()


@router.post("/me/recover")
def recover(body: RecoverRequest, store: StoreDep, player: PlayerDep) -> overview.Recovered:
    """Gives the turn to the code's player. The last one waits here, or is merged into them."""
    recovery.redeem(store, player, body.code, body.merge, body.leaver())
    return overview.recovered(store, player)
