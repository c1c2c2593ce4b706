"""How often Kurodoko proofs fall back on a what-if. Target: under 120 steps over the charts.

    python -m benchmarks.kurodoko_what_ifs [PUZZLES.jsonl]

PUZZLES holds published Kuromasu, as for `kurodoko_published`. A named pattern is not a what-if.
"""

import json
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from benchmarks.kurodoko_published import read_problem
from yakazu_web.atlas.charts import charts_of
from yakazu_web.engine.effort import ADVANCED
from yakazu_web.engine.kurodoko import KURODOKO
from yakazu_web.engine.puzzle import Puzzle


def report(name: str, puzzles: Sequence[Puzzle]) -> None:
    uses = [Counter(step.technique for step in puzzle.explain()) for puzzle in puzzles]
    what_ifs = [each["what_if"] + each["long_what_if"] for each in uses]
    total = sum(uses, Counter[str]())
    advanced = (each.name for each in KURODOKO.techniques if each.level in ADVANCED)
    print(
        f"{name}: {sum(what_ifs)} what-ifs, in {sum(map(bool, what_ifs))} of {len(puzzles)} "
        f"puzzles, and at most {max(what_ifs)} in one."
    )
    print("  " + ", ".join(f"{each} {total[each]}" for each in advanced))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path, nargs="?")
    path = parser.parse_args().puzzles
    report("Charts", [chart.puzzle for chart in charts_of(KURODOKO)])
    if path:
        rows = map(json.loads, path.read_text("utf-8").splitlines())
        report("Published", [Puzzle(KURODOKO, read_problem(row["problem"])) for row in rows])


if __name__ == "__main__":
    main()
