"""The hall of records, and the news that one's own best has fallen."""

from typing import Annotated

from pydantic import BaseModel, Field, StrictInt

from yakazu_web.engine.games import game_named
from yakazu_web.records.competition import hall
from yakazu_web.web.api.schemas import api_router
from yakazu_web.web.api.shapes import GameName, Label, Moment, Shape, Solve
from yakazu_web.web.context import PlayerDep, StoreDep
from yakazu_web.web.limits import MAX_MS

router = api_router("hall")


class Leader(Shape):
    place: int = Field(description="Equal counts share one.")
    name: str
    count: int = Field(validation_alias="score")


class Honours(Shape):
    name: str
    bests: int
    ranked: int


class Fall(Shape):
    puzzle: Label
    fell_at: Moment
    beaten: Solve
    best: Solve = Field(description="The puzzle's best now.")


class Hall(Shape):
    bests: list[Leader] = Field(description="Who holds the most bests.")
    ranked: list[Leader] = Field(description="Who stands in the most tables.")
    falls: list[Fall] = Field(description="The latest, one for each puzzle.")
    mine: Honours | None


class Lost(Shape):
    lost: list[Fall]


class Seeing(BaseModel):
    solves: list[Annotated[StrictInt, Field(ge=0, le=MAX_MS)]] = Field(
        max_length=hall.LOST_ROWS, description="The id of each beaten solve that was shown."
    )


@router.get("/hall/{game}")
def hall_of_records(game: GameName, store: StoreDep, player: PlayerDep) -> Hall:
    """A game's leading players, and its latest records to fall."""
    with store.reading() as db:
        return Hall.of(hall.of_game(db, player, game_named(game).name))


@router.get("/lost")
def lost_bests(store: StoreDep, player: PlayerDep) -> Lost:
    """This player's bests that have fallen since they last looked, newest first."""
    with store.reading() as db:
        return Lost.of(lost=hall.lost(db, player))


@router.post("/lost/seen")
def mark_seen(body: Seeing, store: StoreDep, player: PlayerDep) -> Lost:
    """Stops these falls being news. Returns those that still are."""
    with store.writing() as db:
        hall.mark_seen(db, player, body.solves)
    return lost_bests(store, player)
