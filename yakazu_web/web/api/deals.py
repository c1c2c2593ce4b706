"""Fresh seeds, for a new game."""

from pydantic import BaseModel, Field

from yakazu_web.atlas.references import path_of, read_fresh_deal
from yakazu_web.web.api.schemas import api_router
from yakazu_web.web.context import ResolverDep
from yakazu_web.web.costs import stores_nothing

router = api_router("deals")


class DealRequest(BaseModel):
    deal: str = Field(
        max_length=200, description="GAME/SIZE or GAME/SIZE-LEVEL.", examples=["kurodoko/9x6-easy"]
    )


class Dealt(BaseModel):
    reference: str
    path: str = Field(description="Its page, from the site's root.")


@router.post("/deals")
@stores_nothing
async def deal(body: DealRequest, resolver: ResolverDep) -> Dealt:
    """A fresh seed, chosen for a good solve. It starts no clock and stores nothing."""
    reference = (await resolver.playable(read_fresh_deal(body.deal))).reference
    return Dealt(reference=reference, path=path_of(reference))
