"""Today's puzzles and the calendar. Neither route deals a board or starts a clock."""

import datetime
from typing import Annotated

from fastapi import Query
from pydantic import Field

from yakazu_web.engine.games import GAMES, game_named
from yakazu_web.records.competition import dailies, days
from yakazu_web.records.competition.days import Daily
from yakazu_web.web.api.schemas import api_router
from yakazu_web.web.api.shapes import GameName, Label, Own, Shape, Solve, Streak
from yakazu_web.web.context import PlayerDep, StoreDep

router = api_router("daily")

Month = Annotated[str | None, Query(pattern=r"^[0-9]{4}-[0-9]{2}$", examples=["2024-01"])]


class Day(Shape):
    puzzle: Label
    best: Solve | None
    mine: Own | None
    on_the_day: bool = Field(description="Whether it was finished in time for the streak.")


class CurrentDay(Day):
    streak: Streak


class Dated(Shape):
    today: datetime.date
    next_in_ms: int = Field(description="Until midnight UTC.")


class Today(Dated):
    games: dict[str, CurrentDay]


class Calendar(Dated):
    month: str
    previous: str | None
    next: str | None
    streak: Streak
    days: list[Day] = Field(description="From the first of the month, as far as today.")


@router.get("/daily")
def today(store: StoreDep, player: PlayerDep) -> Today:
    """Each game's puzzle of the day, and how this player stands with it."""
    with store.reading() as db:
        now = store.now(db)
        wanted = [Daily(game, days.today(now)) for game in GAMES.values()]
        states, streaks = dailies.states(db, player, wanted), dailies.streaks(db, player, now)
    games = {day.puzzle.game: CurrentDay.of(day, streak=streaks[day.puzzle.game]) for day in states}
    return Today(today=days.today(now), next_in_ms=days.until_tomorrow_ms(now), games=games)


@router.get("/daily/{game}")
def calendar(game: GameName, store: StoreDep, player: PlayerDep, month: Month = None) -> Calendar:
    """A month of daily puzzles: this one, unless another is named."""
    with store.reading() as db:
        now = store.now(db)
        month = month or f"{days.today(now):%Y-%m}"
        first = days.read_daily(f"{game_named(game).name}/{month}-01")
        assert first
        wanted = days.month_from(first, now)
        states, streaks = dailies.states(db, player, wanted), dailies.streaks(db, player, now)
    before = wanted[0].date - datetime.timedelta(days=1)
    after = wanted[-1].date + datetime.timedelta(days=1)
    return Calendar.of(
        today=days.today(now),
        next_in_ms=days.until_tomorrow_ms(now),
        month=month,
        previous=f"{before:%Y-%m}" if before >= days.FIRST_DAY else None,
        next=f"{after:%Y-%m}" if after <= days.today(now) else None,
        streak=streaks[game],
        days=states,
    )
