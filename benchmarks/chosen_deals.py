"""How fresh deals solve, unchosen and chosen, as the solver's techniques see them.

    python -m benchmarks.chosen_deals [--deals N] [--work UNITS] [GAME/SIZE-LEVEL ...]

Advanced steps are hard or expert ones, and a named pattern is not a what-if. Counts are medians.
A good solve has two or three sticking points and no grind. Times are CPU time to choose the seed
and deal it. A daily is chosen with `--work 4000000`. Both rows use the newest style, so an expert
Kurodoko is a crux. Target for kurodoko/12x8-expert: 70% good with at most two what-ifs, in 2 s.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import replace
from statistics import mean, median
from time import process_time

from yakazu_web.atlas.choosing import QUICK_WORK, chosen
from yakazu_web.atlas.references import Deal, read_fresh_deal
from yakazu_web.engine.effort import ADVANCED
from yakazu_web.engine.pacing import LONGEST_POINT, shortfall, sticking_points
from yakazu_web.engine.steps import Level
from yakazu_web.engine.walkthrough import technique_of

KINDS = [f"{size}-{level}" for size in ("yakazu/9x9", "kurodoko/9x6") for level in Level]


def figures(deals: list[Deal], pick: Callable[[Deal], Deal]) -> str:
    seconds, advanced, what_ifs, points, good = [], [], [], [], []
    for deal in deals:
        start = process_time()
        puzzle = pick(deal).puzzle()
        seconds.append(process_time() - start)
        proof = puzzle.explain()
        advanced.append(sum(technique_of(deal.game, step).level in ADVANCED for step in proof))
        what_ifs.append(sum(step.technique.endswith("what_if") for step in proof))
        points.append(sticking_points(puzzle, proof))
        good.append(shortfall(puzzle, proof) == 0)
    grinds = mean(max(each, default=0) > LONGEST_POINT for each in points)
    clean = mean(is_good and count <= 2 for is_good, count in zip(good, what_ifs, strict=True))
    return (
        f"advanced {median(advanced):4.1f}  just one {advanced.count(1) / len(deals):4.0%}  "
        f"what-ifs {median(what_ifs):4.1f}  sticking points {median(map(len, points)):3.1f}  "
        f"grind {grinds:4.0%}  good {mean(good):4.0%}  with at most two what-ifs {clean:4.0%}  "
        f"median {median(seconds):.2f} s  worst {max(seconds):.2f} s"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=KINDS, metavar="GAME/SIZE-LEVEL")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--work", type=int, default=QUICK_WORK)
    options = parser.parse_args()
    picks: dict[str, Callable[[Deal], Deal]] = {
        "unchosen": Deal.in_newest_style,
        "chosen": lambda deal: chosen(deal, options.work),
    }
    for kind in options.kinds:
        deals = [replace(read_fresh_deal(kind), seed=str(seed)) for seed in range(options.deals)]
        for name, pick in picks.items():
            print(f"{kind:22}{name:10}{figures(deals, pick)}", flush=True)


if __name__ == "__main__":
    main()
