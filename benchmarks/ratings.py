"""How well ratings order simulated players, and how little the deal decides. It is a simulation.

    python -m benchmarks.ratings [--players 200] [--solves 20] [--seeds 20] [--boards 20]

A player's usual time is lognormal about par, with a deviation of a factor of 1.8 between players.
One solve varies about that by a factor of 1.4. One in twenty is interrupted and takes three times
as long, one in fifty is given up, and one that passes five times par fails. No time is real.

Then it deals boards for each ladder, and gives the range of their pars.
"""

import argparse
import random
import statistics
import time
from math import exp, log

from yakazu_web.atlas.ladders import board_for, ladders_of
from yakazu_web.engine.games import GAMES
from yakazu_web.records.ladders.rating import PARS_ALLOWED, Rating, after
from yakazu_web.records.par.medals import estimate_ms

PAR_MS = 100_000


def rating_of(slowness: float, solves: int, draw: random.Random) -> Rating:
    rating = Rating()
    for _ in range(solves):
        pars = exp(draw.gauss(slowness, log(1.4))) * (3 if draw.random() < 0.05 else 1)
        has_failed = draw.random() < 0.02 or pars >= PARS_ALLOWED
        rating = after(rating, None if has_failed else round(pars * PAR_MS), PAR_MS)
    return rating


def ranks(values: list[float]) -> list[int]:
    in_order = sorted(values)
    return [in_order.index(value) for value in values]


def rank_correlation(players: int, solves: int, seed: int) -> float:
    draw = random.Random(seed)
    slownesses = [draw.gauss(0, log(1.8)) for _ in range(players)]
    ratings = [rating_of(slowness, solves, draw).value for slowness in slownesses]
    return -statistics.correlation(ranks(slownesses), ranks(ratings))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("players", 200), ("solves", 20), ("seeds", 20), ("boards", 20)):
        parser.add_argument(f"--{name}", type=int, default=default)
    chosen = parser.parse_args()
    found = [rank_correlation(chosen.players, chosen.solves, it) for it in range(chosen.seeds)]
    print(f"Rank correlation: median {statistics.median(found):.3f}, least {min(found):.3f}")
    for ladder in (it for game in GAMES.values() for it in ladders_of(game)):
        began = time.process_time()
        boards = [board_for(ladder, str(seed)) for seed in range(chosen.boards)]
        each_s = (time.process_time() - began) / len(boards)
        pars = [estimate_ms(board.workload) / 1000 for board in boards]
        print(f"{ladder.deal}: par {min(pars):.0f} to {max(pars):.0f} s, dealt in {each_s:.2f} s")


if __name__ == "__main__":
    main()
