"""How a rated board can fail, and the average of five. Pure."""

from collections.abc import Sequence
from enum import StrEnum

IN_AVERAGE = 5


class Failure(StrEnum):
    GAVE_UP = "gave_up"
    OUT_OF_TIME = "out_of_time"
    TOO_FAST = "too_fast"
    ASSISTED = "assisted"


def average_of(times: Sequence[int | None]) -> int | None:
    """Of five in a row, without the fastest and the slowest. A failure is None, and the slowest."""
    solved = sorted(time_ms for time_ms in times if time_ms is not None)
    if len(times) != IN_AVERAGE or len(solved) < IN_AVERAGE - 1:
        return None
    middle = solved[1 : IN_AVERAGE - 1]
    return round(sum(middle) / len(middle))
