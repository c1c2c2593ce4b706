"""Getting better: the time to beat on any puzzle, and what holds a player up."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from yakazu_web.atlas.references import read_reference
from yakazu_web.engine.games import game_named
from yakazu_web.engine.steps import Technique
from yakazu_web.language.catalogue import text_of
from yakazu_web.records.par.pars import Par
from yakazu_web.web.api import schemas
from yakazu_web.web.context import PlayerDep, ResolverDep
from yakazu_web.web.costs import heavy
from yakazu_web.web.solving.par import par_of, usual_stalls

router = schemas.api_router("par")


class UsualStall(TypedDict):
    technique: str
    title: str
    solves: Annotated[int, Field(description="In how many it held the player up.")]


class Stalls(TypedDict):
    stalls: Annotated[list[UsualStall], Field(description="The commonest first.")]


@router.get("/par")
async def par(puzzle: schemas.ReferenceText, resolver: ResolverDep) -> Par:
    """A typical player's time. It starts no clock, and shows nothing of the board."""
    return await par_of(resolver, read_reference(puzzle))


@router.get("/me/stalls/{game}")
@heavy
async def stalls(game: schemas.GameName, player: PlayerDep, resolver: ResolverDep) -> Stalls:
    """The techniques at which this player paused or went wrong in their last ten timed solves."""
    found = await usual_stalls(resolver, player, game_named(game))
    return {"stalls": [stall_reply(*each) for each in found]}


def stall_reply(technique: Technique, count: int) -> UsualStall:
    return {"technique": technique.name, "title": text_of(technique.title), "solves": count}
