"""The daily puzzle's calendar. Pure functions: no storage and no clock.

`yakazu/2026-12-25` names the Yakazu of that UTC day. Its size and level follow from the weekday;
its board does not follow from anything public (see `dailies`).
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from yakazu_web.engine.board import Size
from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.game import Game
from yakazu_web.engine.games import game_named
from yakazu_web.engine.steps import Level

FIRST_DAY = date(2024, 1, 1)
DAY_MS = 24 * 60 * 60 * 1000

_EPOCH = date(1970, 1, 1)
_ONE_DAY = timedelta(days=1)
_REFERENCE = re.compile(r"([^/]*)/([0-9]{4}-[0-9]{2}-[0-9]{2})")


@dataclass(frozen=True, slots=True)
class Daily:
    game: Game
    date: date

    @property
    def size(self) -> Size:
        return self.game.week[self.date.weekday()][0]

    @property
    def level(self) -> Level:
        return self.game.week[self.date.weekday()][1]

    @property
    def reference(self) -> str:
        return f"{self.game.name}/{self.date}"

    @property
    def caption(self) -> str:
        return f"{self.game.title} daily · {_in_words(self.date)}"

    def check_due(self, now: int) -> None:
        if self.date > today(now):
            raise PuzzleError(
                "no_such_day",
                f"The puzzle for {_in_words(self.date)} is not out yet. "
                "Each day begins at midnight UTC.",
            )


class Streak(NamedTuple):
    current: int
    longest: int


def read_daily(reference: str) -> Daily | None:
    """None if this is some other kind of reference."""
    if not (parts := _REFERENCE.fullmatch(reference)):
        return None
    game = game_named(parts[1])
    try:
        day = date.fromisoformat(parts[2])
    except ValueError:
        raise PuzzleError(
            "bad_date", f"{quoted(parts[2])} is not a date. Write the year, month and day."
        ) from None
    if day < FIRST_DAY:
        raise PuzzleError("no_such_day", f"The daily puzzles begin on {_in_words(FIRST_DAY)}.")
    return Daily(game, day)


def today(now: int) -> date:
    return _EPOCH + timedelta(days=now // DAY_MS)


def until_tomorrow_ms(now: int) -> int:
    return DAY_MS - now % DAY_MS


def month_from(first: Daily, now: int) -> list[Daily]:
    """This day and those after it in its month, as far as today."""
    first.check_due(now)
    days = (first.date + offset * _ONE_DAY for offset in range(31))
    return [
        Daily(first.game, day)
        for day in days
        if day.month == first.date.month and day <= today(now)
    ]


def streak(kept: Collection[date], now: int) -> Streak:
    """From the days that were solved on the day. A run is not broken until today has ended."""
    run_to: dict[date, int] = {}
    for day in sorted(kept):
        run_to[day] = run_to.get(day - _ONE_DAY, 0) + 1
    current = run_to.get(today(now)) or run_to.get(today(now) - _ONE_DAY, 0)
    return Streak(current, max(run_to.values(), default=0))


def _in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
