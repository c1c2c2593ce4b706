"""The player's own page: progress, and a public name."""

from pydantic import Field
from starlette.concurrency import run_in_threadpool

from yakazu_web.records import players
from yakazu_web.records.accounts import overview
from yakazu_web.records.attempts import commands
from yakazu_web.records.attempts.replies import AllClaimed
from yakazu_web.web.api import schemas
from yakazu_web.web.api.schemas import Named
from yakazu_web.web.context import PlayerDep, ResolverDep, StoreDep
from yakazu_web.web.costs import stores_nothing
from yakazu_web.web.solving.copying import check_solves_of

router = schemas.api_router("player")


class ClaimAllRequest(schemas.ClaimRequest):
    ladder_of: str | None = Field(
        None, pattern=r"^[\w-]+$", max_length=64, description="Only this rated attempt's ladder."
    )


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
async def claim_all(body: ClaimAllRequest, resolver: ResolverDep, player: PlayerDep) -> AllClaimed:
    """Enters each of this player's unclaimed ranked solves in its table."""
    await check_solves_of(resolver, player)
    return await run_in_threadpool(
        commands.claim_all, resolver.store, player, body.name, body.ladder_of
    )
