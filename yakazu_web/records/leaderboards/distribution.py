"""Where a time falls among all of a puzzle's ranked solves, named or not.

It is read from the tallies, so its cost does not grow with the table. Only a player's own band is
counted by row, and only while it is small; in a crowded band, times are taken to be even.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, func, select
from typing_extensions import TypedDict

from yakazu_web.records.puzzles.boards import THIS_PUZZLE
from yakazu_web.records.ranking.rulings import IS_TALLIED
from yakazu_web.records.ranking.tallies import band_after, band_of
from yakazu_web.records.storage.schema import solves, tallies
from yakazu_web.records.storage.tokens import digest

MAX_BARS = 24
CROWDED_BAND = 200

_TALLIES = select(*tallies.c["band", "ranked", "listed"]).where(
    tallies.c.puzzle_id == THIS_PUZZLE, tallies.c.ranked > 0
)
_BETWEEN = select(func.count()).where(
    solves.c.puzzle_id == THIS_PUZZLE,
    IS_TALLIED,
    solves.c.time_ms > bindparam("after"),
    solves.c.time_ms < bindparam("before"),
)


class Bar(TypedDict):
    from_ms: int
    to_ms: int
    count: int


@dataclass(frozen=True, slots=True)
class Distribution:
    by_band: Mapping[int, int]
    listed: int

    @property
    def ranked(self) -> int:
        return sum(self.by_band.values())

    def histogram(self) -> list[Bar]:
        """Each bar holds the same number of bands, so they are about even on a log scale."""
        if not self.by_band:
            return []
        band, slowest = min(self.by_band), max(self.by_band)
        bands = [band]
        while (band := band_after(band)) <= slowest:
            bands.append(band)
        width = math.ceil(len(bands) / MAX_BARS)
        while len(bands) % width:
            bands.append(band_after(bands[-1]))
        return [self._bar(bands[at : at + width]) for at in range(0, len(bands), width)]

    def _bar(self, bands: list[int]) -> Bar:
        count = sum(self.by_band.get(band, 0) for band in bands)
        return {"from_ms": bands[0], "to_ms": band_after(bands[-1]), "count": count}


def of_board(db: Connection, board: str) -> Distribution:
    rows = db.execute(_TALLIES, {"digest": digest(board)}).all()
    return Distribution({band: ranked for band, ranked, _ in rows}, sum(row[2] for row in rows))


def share_beaten(db: Connection, board: str, times: Distribution, time_ms: int) -> float | None:
    """Of the other ranked solves, by one that is among them. None if there are no others."""
    if times.ranked < 2:
        return None
    band = band_of(time_ms)
    end, neighbours = band_after(band), times.by_band.get(band, 1) - 1
    slower: float = sum(count for other, count in times.by_band.items() if other > band)
    if neighbours >= CROWDED_BAND:
        slower += neighbours * (end - 1 - time_ms) / (end - band)
    elif neighbours:
        span = {"digest": digest(board), "after": time_ms, "before": end}
        slower += db.execute(_BETWEEN, span).scalar_one()
    # A solve may have arrived between the two queries.
    return min(1, slower / (times.ranked - 1))
