"""Which player a browser is: recovery codes, and sharing a browser."""

from typing import Literal

from pydantic import BaseModel, Field

from yakazu_web.records.accounts import overview, recovery
from yakazu_web.records.accounts.merging import RecoveryPreview
from yakazu_web.web.api import schemas
from yakazu_web.web.context import PlayerDep, StoreDep

router = schemas.api_router("player")


class Code(BaseModel):
    code: str = Field(max_length=200, examples=["7K3M-X2AB-94QD-HHV0-T5RE-N81C"])


class Parted(BaseModel):
    parted: Literal[True] = True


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
