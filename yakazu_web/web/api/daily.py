"""Today's puzzles and the calendar. Neither route deals a board or starts a clock."""

from typing import Annotated

from fastapi import Query

from yakazu_web.engine.games import game_named
from yakazu_web.records.leaderboards import daily
from yakazu_web.web.api import schemas
from yakazu_web.web.api.schemas import GameName
from yakazu_web.web.context import PlayerDep, StoreDep

router = schemas.api_router("daily")

Month = Annotated[str | None, Query(pattern=r"^[0-9]{4}-[0-9]{2}$", examples=["2024-01"])]


@router.get("/daily")
def today(store: StoreDep, player: PlayerDep) -> daily.Today:
    """Each game's puzzle of the day, and how this player stands with it."""
    return daily.today(store, player)


@router.get("/daily/{game}")
def calendar(
    game: GameName, store: StoreDep, player: PlayerDep, month: Month = None
) -> daily.Calendar:
    """A month of daily puzzles: this one, unless another is named."""
    return daily.calendar(store, player, game_named(game), month)
