"""The ladders of rated play, and their boards.

A ladder is one size at one level. Its boards lie in a narrow band of work, so that the deal does
not decide its tables. Times are stored under a ladder's id, so its size and work must not change.
"""

from dataclasses import dataclass
from typing import NamedTuple

from yakazu_web.atlas.charts import is_chart
from yakazu_web.atlas.references import Deal, fresh_seed
from yakazu_web.atlas.rungs import work_in
from yakazu_web.atlas.workload import Workload, workload_of
from yakazu_web.engine.board import Size
from yakazu_web.engine.game import Game
from yakazu_web.engine.seeded_random import SeededRandom
from yakazu_web.engine.steps import Level

BAND = 0.08
"""How far a board's work may be from its ladder's, as a share of it."""


@dataclass(frozen=True, slots=True)
class Ladder:
    game: Game
    level: Level
    size: Size
    work: float

    @property
    def id(self) -> str:
        return self.level.value

    @property
    def deal(self) -> str:
        return f"{self.game.name}/{self.size.width}x{self.size.height}-{self.id}"


class RatedBoard(NamedTuple):
    reference: str
    workload: Workload


def ladders_of(game: Game) -> list[Ladder]:
    """Easiest first."""
    return [Ladder(game, level, *it) for level, it in zip(Level, game.ladders, strict=True)]


def ladder_at(game: Game, level: Level) -> Ladder:
    return next(it for it in ladders_of(game) if it.level is level)


def board_for(ladder: Ladder, seed: str) -> RatedBoard:
    """The first board within the band, among this seed's and those that follow from it."""
    rng = SeededRandom(seed)
    while True:
        deal = Deal(ladder.game, ladder.size, ladder.level, fresh_seed(rng.below))
        puzzle = deal.in_newest_style().puzzle()
        workload = workload_of(puzzle)
        if abs(work_in(workload) / ladder.work - 1) <= BAND and not is_chart(puzzle):
            return RatedBoard(puzzle.reference, workload)
