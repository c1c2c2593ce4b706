"""A seeded simulation of the check for copying. No person's solve is in it.

    python -m benchmarks.copying [--solves 10000] [--copies 1200] [--seed check]

Honest players solve charts of every level, and none of their solves should be held. Copiers retype
the solutions of charts of medium level and up, and 95% should be held. The players are in
`copying_players.py`. The judge's weights were chosen on other seeds than the default, but its
smallest board for a random order was set after one honest solve of this seed had been held.
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random
from statistics import median, quantiles
from time import process_time
from typing import NamedTuple

from benchmarks.copying_players import ORDERS, honest_solve, retyped
from yakazu_web.atlas.charts import Chart, charts_of
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.copying import ENOUGH_EVIDENCE, FEWEST_CELLS, evidence
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.steps import Level

HONEST = "honest"
_SIZES = (FEWEST_CELLS, 12, 19)


class Trial(NamedTuple):
    chart: Chart
    cells: int
    player: str
    evidence: float
    ms: float

    @property
    def is_held(self) -> bool:
        return self.evidence >= ENOUGH_EVIDENCE


def trials(charts: Sequence[Chart], player: str, count: int, seed: str) -> Iterator[Trial]:
    """Goes round the charts, so that each has its share."""
    chance = Random(f"{seed} {player}")
    for chart in islice(cycle(chance.sample(charts, len(charts))), count):
        puzzle = chart.puzzle
        [solution] = puzzle.solve()
        if player == HONEST:
            moves = honest_solve(puzzle, solution, chance)
        else:
            moves = retyped(puzzle, solution, player, chance)
        if not puzzle.check(puzzle.replay(moves)).solved:
            raise SystemExit(f"A simulated player did not solve {chart.reference}.")
        start = process_time()
        found = evidence(puzzle, moves, Budget())
        ms = 1000 * (process_time() - start)
        yield Trial(chart, puzzle.game.cells_to_fill(puzzle.board, solution), player, found, ms)


def _rows(found: Sequence[Trial]) -> dict[str, list[Trial]]:
    rows = {level.value: [it for it in found if it.chart.grade is level] for level in Level}
    for least, most in zip((0, *_SIZES), (*_SIZES, None), strict=True):
        name = f"{least}-{most - 1} cells" if most else f"{least}+ cells"
        rows[name] = [it for it in found if least <= it.cells and (not most or it.cells < most)]
    return {**rows, "all": list(found)}


def _report(title: str, found: Sequence[Trial]) -> None:
    print(f"{title:<14}", *(f"{player:>16}" for player in (HONEST, *ORDERS)))
    for name, row in _rows(found).items():
        held = defaultdict(list)
        for trial in row:
            held[trial.player].append(trial.is_held)
        cells = [f"{sum(held[HONEST])} of {len(held[HONEST])}"]
        cells += [
            f"{sum(its) / len(its):.0%} of {len(its)}" if (its := held[order]) else ""
            for order in ORDERS
        ]
        print(f"{name:<14}", *(f"{cell:>16}" for cell in cells))
    worst = max((it for it in found if it.player == HONEST), key=lambda it: it.evidence)
    times = [it.ms for it in found]
    print(
        f"The most evidence against an honest solve was {worst.evidence:.1f}, on chart "
        f"{worst.chart.number}; {ENOUGH_EVIDENCE} holds. Judging took {median(times):.0f} ms at "
        f"the median, {quantiles(times, n=20)[-1]:.0f} ms at the 95th percentile and "
        f"{max(times):.0f} ms at worst.\n"
    )


def main() -> None:
    parser = ArgumentParser(description="The share of simulated solves that are held.")
    parser.add_argument("--solves", type=int, default=10_000, help="honest ones, in all")
    parser.add_argument("--copies", type=int, default=1200, help="retyped ones, in all")
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--seed", default="check")
    asked = parser.parse_args()
    games = [GAMES[asked.game]] if asked.game else list(GAMES.values())
    for game in games:
        charts = charts_of(game)
        found = list(trials(charts, HONEST, asked.solves // len(games), asked.seed))
        harder = [chart for chart in charts if chart.grade is not Level.EASY]
        for order in ORDERS:
            found += trials(harder, order, asked.copies // len(games) // len(ORDERS), asked.seed)
        _report(game.title, found)


if __name__ == "__main__":
    main()
