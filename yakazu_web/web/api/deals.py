"""Fresh seeds, for a new game now or for one offline."""

from pydantic import BaseModel, Field, StrictBool

from yakazu_web.atlas.references import path_of, read_fresh_deal
from yakazu_web.engine.steps import Level
from yakazu_web.engine.walkthrough import Walkthrough
from yakazu_web.web.api.schemas import api_router
from yakazu_web.web.api.solving import Step, step_of
from yakazu_web.web.context import PlayerDep, ResolverDep
from yakazu_web.web.costs import heavy, stores_nothing
from yakazu_web.web.solving.packs import deal_for_pack

router = api_router("deals")


class DealRequest(BaseModel):
    deal: str = Field(
        max_length=200, description="GAME/SIZE or GAME/SIZE-LEVEL.", examples=["kurodoko/9x6-easy"]
    )


class Dealt(BaseModel):
    reference: str
    path: str = Field(description="Its page, from the site's root.")


class PackRequest(DealRequest):
    turned: StrictBool = Field(False, description="Also word the steps for its rows as columns.")


class PracticeBoard(BaseModel):
    reference: str = Field(description="By its seed.")
    puzzle: str = Field(description="By its ID.")
    grade: Level | None
    solution: list[int]
    steps: list[Step]
    turned_steps: list[Step] | None


@router.post("/deals")
@stores_nothing
async def deal(body: DealRequest, resolver: ResolverDep) -> Dealt:
    """A fresh seed, chosen for a good solve. It starts no clock and stores nothing."""
    reference = (await resolver.playable(read_fresh_deal(body.deal))).reference
    return Dealt(reference=reference, path=path_of(reference))


@router.post("/packs")
@heavy
async def pack(body: PackRequest, resolver: ResolverDep, key: PlayerDep) -> PracticeBoard:
    """A fresh board with its solution and steps, to keep. It never ranks for this player."""
    packed = await deal_for_pack(resolver, key, read_fresh_deal(body.deal), body.turned)
    return PracticeBoard(
        reference=packed.deal.reference,
        puzzle=packed.walk.puzzle.reference,
        grade=packed.walk.grade,
        solution=list(packed.solution),
        steps=_steps_of(packed.walk),
        turned_steps=_steps_of(packed.turned_walk) if packed.turned_walk else None,
    )


def _steps_of(walk: Walkthrough) -> list[Step]:
    return [step_of(walk.puzzle.game, step) for step in walk.steps]
