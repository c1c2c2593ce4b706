"""Days and weeks, in UTC. Pure functions: no storage and no clock."""

from collections.abc import Collection
from datetime import date, timedelta

from typing_extensions import TypedDict

DAY_MS = 24 * 60 * 60 * 1000
ONE_DAY = timedelta(days=1)
LATE_MS = 60 * 60 * 1000
"""How long after midnight a day stays open for a play that was begun on it."""
WEEK_MS = 7 * DAY_MS
WEEK_ZERO = -10 * DAY_MS
"""A Monday so early that no moment is in its week."""

_EPOCH = date(1970, 1, 1)


class Streak(TypedDict):
    """Days whose puzzle was begun on that UTC day, and finished within an hour of its end."""

    current: int
    longest: int


def day_of(moment: int) -> date:
    return _EPOCH + timedelta(days=moment // DAY_MS)


def week_of(moment: int) -> int:
    return (moment - WEEK_ZERO) // WEEK_MS


def start_of_week(week: int) -> int:
    return WEEK_ZERO + week * WEEK_MS


def is_in_time(day: date, started_at: int, now: int) -> bool:
    return day_of(started_at) <= day and day_of(now - LATE_MS) <= day


def until_tomorrow_ms(now: int) -> int:
    return DAY_MS - now % DAY_MS


def month_from(first: date, today: date) -> list[date]:
    """This day and those after it in its month, as far as today."""
    days = (first + offset * ONE_DAY for offset in range(31))
    return [day for day in days if day.month == first.month and day <= today]


def streak(solved_in_time: Collection[date], now: int) -> Streak:
    """A streak is not broken until today has ended."""
    run_to: dict[date, int] = {}
    for day in sorted(solved_in_time):
        run_to[day] = run_to.get(day - ONE_DAY, 0) + 1
    current = run_to.get(day_of(now)) or run_to.get(day_of(now) - ONE_DAY, 0)
    return Streak(current=current, longest=max(run_to.values(), default=0))
