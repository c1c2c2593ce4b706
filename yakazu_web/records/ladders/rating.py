"""A player's rating in one game, from their times against par. Pure.

Each solve is a performance: 1500 at par, and 400 more for each halving of the time. A Kalman filter
follows the performances, so the rating comes with a deviation that says how sure it is.

A failed solve is the worst performance that there is, and a slower time never gives a higher
rating. So giving up is never better than finishing. Nothing here depends on the date, or on others.
"""

from math import log2, sqrt
from typing import NamedTuple

PARS_ALLOWED = 5
"""A solve fails once it has taken this many times its par."""
AT_PAR = 1500
PER_HALVING = 400
SURE_DEVIATION = 100

_NEWCOMERS_DEVIATION = 500
_LUCK = 200
"""The deviation of one performance about a player's strength: a factor of 1.4 in time."""
_DRIFT = 15
"""How far strength may move between two solves. It keeps an old rating able to follow."""


class Rating(NamedTuple):
    value: float = AT_PAR
    deviation: float = _NEWCOMERS_DEVIATION

    @property
    def is_provisional(self) -> bool:
        return self.deviation > SURE_DEVIATION


def performance(time_ms: int | None, par_ms: int) -> float:
    """`time_ms` is None for a failed solve."""
    pars = PARS_ALLOWED if time_ms is None else min(max(time_ms, 1) / par_ms, PARS_ALLOWED)
    return AT_PAR - PER_HALVING * log2(pars)


def after(before: Rating, time_ms: int | None, par_ms: int) -> Rating:
    variance = before.deviation**2 + _DRIFT**2
    gain = variance / (variance + _LUCK**2)
    value = before.value + gain * (performance(time_ms, par_ms) - before.value)
    return Rating(value, sqrt(variance * (1 - gain)))
