"""How a player stands with the daily puzzles: each day's best and attempt, and streaks."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Annotated

from pydantic import Field
from sqlalchemy import Connection, select
from typing_extensions import TypedDict

from yakazu_web.atlas.references import FIRST_DAY, Daily, read_day, read_reference
from yakazu_web.engine.game import Game
from yakazu_web.engine.games import GAMES
from yakazu_web.records.attempts import queries
from yakazu_web.records.attempts.replies import OwnAttempt
from yakazu_web.records.days import (
    ONE_DAY,
    Streak,
    day_of,
    is_in_time,
    month_from,
    streak,
    until_tomorrow_ms,
)
from yakazu_web.records.players import THIS_PLAYER
from yakazu_web.records.puzzles.dailies import boards_of
from yakazu_web.records.puzzles.labels import Label, label_of
from yakazu_web.records.ranking import places
from yakazu_web.records.ranking.places import ListedSolve
from yakazu_web.records.storage.schema import attempts, dailies, solves
from yakazu_web.records.storage.store import Store

_FINISHES = (
    select(dailies.c.reference, attempts.c.started_at, solves.c.finished_at)
    .select_from(attempts.join(solves).join(dailies, dailies.c.puzzle_id == attempts.c.puzzle_id))
    .where(attempts.c.player_id == THIS_PLAYER)
)


class DailyPuzzle(TypedDict):
    puzzle: Label
    best: ListedSolve | None
    mine: OwnAttempt | None
    on_the_day: Annotated[bool, Field(description="Whether it was finished in time for a streak.")]


class Day(DailyPuzzle):
    small: Annotated[DailyPuzzle, Field(description="The day's easy one. Either keeps the streak.")]


class CurrentDay(Day):
    streak: Streak


class Dated(TypedDict):
    today: date
    next_in_ms: Annotated[int, Field(description="Until midnight UTC.")]


class Today(Dated):
    games: dict[str, CurrentDay]


class Calendar(Dated):
    month: str
    previous: str | None
    next: str | None
    streak: Streak
    days: Annotated[list[Day], Field(description="From the first of the month, as far as today.")]


def today(store: Store, key: str) -> Today:
    with store.reading() as db:
        now = store.now(db)
        days = _days(db, key, [Daily(game, day_of(now)) for game in GAMES.values()])
        streak_in = streaks(db, key, now)
    games: dict[str, CurrentDay] = {
        game: {**day, "streak": streak_in[game]} for game, day in zip(GAMES, days, strict=True)
    }
    return Today(today=day_of(now), next_in_ms=until_tomorrow_ms(now), games=games)


def calendar(store: Store, key: str, game: Game, month: str | None) -> Calendar:
    with store.reading() as db:
        now = store.now(db)
        month = month or f"{day_of(now):%Y-%m}"
        first = Daily(game, read_day(f"{month}-01"))
        first.check_due(day_of(now))
        dates = month_from(first.date, day_of(now))
        before, after = dates[0] - ONE_DAY, dates[-1] + ONE_DAY
        return Calendar(
            today=day_of(now),
            next_in_ms=until_tomorrow_ms(now),
            month=month,
            previous=f"{before:%Y-%m}" if before >= FIRST_DAY else None,
            next=f"{after:%Y-%m}" if after <= day_of(now) else None,
            streak=streaks(db, key, now)[game.name],
            days=_days(db, key, [Daily(game, day) for day in dates]),
        )


def streaks(db: Connection, key: str, now: int) -> dict[str, Streak]:
    """By the name of the game. Either of a day's puzzles keeps its streak."""
    in_time: dict[str, set[date]] = {name: set() for name in GAMES}
    for reference, started_at, finished_at in db.execute(_FINISHES, {"key": key}):
        daily = read_reference(reference)
        if isinstance(daily, Daily) and is_in_time(daily.date, started_at, finished_at):
            in_time[daily.game.name].add(daily.date)
    return {name: streak(dates, now) for name, dates in in_time.items()}


def _days(db: Connection, key: str, wanted: Sequence[Daily]) -> list[Day]:
    dealt = boards_of(db, [*wanted, *(replace(day, small=True) for day in wanted)])
    boards = list(dealt.values())
    bests = dict(zip(dealt, places.best_solves(db, boards), strict=True))
    played = dict(zip(dealt, queries.at_each(db, key, boards), strict=True))

    def puzzle(daily: Daily) -> DailyPuzzle:
        mine = played.get(daily)
        return DailyPuzzle(
            puzzle=label_of(daily),
            best=bests.get(daily),
            mine=mine.reply() if mine else None,
            on_the_day=bool(
                mine
                and mine.result
                and is_in_time(daily.date, mine.start.started_at, mine.result["finished_at"])
            ),
        )

    return [{**puzzle(day), "small": puzzle(replace(day, small=True))} for day in wanted]
