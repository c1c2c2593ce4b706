"""The hall of records, and the news that one's own best has been beaten."""

from typing import Annotated

from pydantic import BaseModel, Field, StrictInt

from yakazu_web.engine.games import game_named
from yakazu_web.records.leaderboards import hall
from yakazu_web.web.api.schemas import GameName, api_router
from yakazu_web.web.context import PlayerDep, StoreDep
from yakazu_web.web.limits import MAX_MS

router = api_router("hall")


class SeenRequest(BaseModel):
    solves: list[Annotated[StrictInt, Field(ge=0, le=MAX_MS)]] = Field(
        max_length=hall.UNSEEN_ROWS, description="The id of each beaten solve that was shown."
    )


@router.get("/hall/{game}")
def hall_of_records(game: GameName, store: StoreDep, player: PlayerDep) -> hall.Hall:
    """A game's leading players, and its latest records to fall."""
    return hall.of_game(store, player, game_named(game).name)


@router.get("/lost")
def lost_bests(store: StoreDep, player: PlayerDep) -> hall.Lost:
    """This player's bests that have been beaten since they last looked, newest first."""
    return hall.unseen(store, player)


@router.post("/lost/seen")
def mark_seen(body: SeenRequest, store: StoreDep, player: PlayerDep) -> hall.Lost:
    """Marks these beaten bests as seen. Returns those that are still unseen."""
    hall.mark_seen(store, player, body.solves)
    return hall.unseen(store, player)
