"""Rated play: fresh boards, their tables, and a rating in each game."""

from typing import Annotated

from fastapi import BackgroundTasks, Depends, Path
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from yakazu_web.atlas.ladders import Ladder, ladder_at
from yakazu_web.engine.games import game_named
from yakazu_web.engine.steps import Level
from yakazu_web.records.attempts import rated
from yakazu_web.records.ladders.replies import Outcome
from yakazu_web.records.leaderboards import ladders
from yakazu_web.records.leaderboards.ladders import Ladders, LadderTable, Order, Period, RatedStart
from yakazu_web.web.api import schemas
from yakazu_web.web.api.schemas import GameName
from yakazu_web.web.context import PlayerDep, ResolverDep, StoreDep
from yakazu_web.web.costs import stores_nothing, timed
from yakazu_web.web.solving import stock

router = schemas.api_router("ladders")


class GiveUpRequest(BaseModel):
    attempt: str = Field(max_length=64)


async def _ladder(game: GameName, level: Annotated[Level, Path(alias="id")]) -> Ladder:
    return ladder_at(game_named(game), level)


LadderDep = Annotated[Ladder, Depends(_ladder)]


@router.get("/ladders/{game}")
async def read_ladders(
    game: GameName, resolver: ResolverDep, key: PlayerDep, afterwards: BackgroundTasks
) -> Ladders:
    """A game's ladders, easiest first, and how you stand on each."""
    afterwards.add_task(stock.top_up, resolver, game_named(game))
    return await run_in_threadpool(ladders.overview, resolver.store, key, game_named(game))


@router.get("/ladders/{game}/{id}")
def read_ladder_table(
    ladder: LadderDep, store: StoreDep, key: PlayerDep, period: Period = "all", by: Order = "single"
) -> LadderTable:
    """Each player's best listed single and average. A week is Monday to Sunday, in UTC."""
    return ladders.table(store, key, ladder, period, by)


@router.post("/ladders/{game}/{id}/start")
@timed
async def start_rated(
    ladder: LadderDep, resolver: ResolverDep, key: PlayerDep, afterwards: BackgroundTasks
) -> RatedStart:
    """Starts the clock on a board that nobody has seen, or resumes your live one on any ladder."""
    store, dealt = resolver.store, None
    while not (started := await run_in_threadpool(ladders.start, store, key, ladder, dealt)):
        dealt = await stock.deal_now(resolver, ladder)
    afterwards.add_task(stock.top_up, resolver, ladder.game)
    return started


@router.post("/ladders/{game}/{id}/give-up")
@stores_nothing
def give_up_rated(
    ladder: LadderDep, body: GiveUpRequest, store: StoreDep, key: PlayerDep
) -> Outcome:
    """Fails a live board. For one that has ended in any way, it says how."""
    return rated.give_up(store, key, ladder, body.attempt)
