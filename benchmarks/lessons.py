"""Times the positions of lessons in CPU time, or counts how often each technique turns up.

    python -m benchmarks.lessons [--seeds N]
    python -m benchmarks.lessons --survey GAME/SIZE-LEVEL ... [--seeds N] [--first N] [--stock]

With --stock, the boards that hold a rare technique are added to yakazu_web/atlas/lesson_stock.json.
"""

import json
from argparse import ArgumentParser
from collections import Counter
from statistics import median
from time import process_time

from yakazu_web.atlas import lessons
from yakazu_web.atlas.charts import is_chart
from yakazu_web.atlas.references import read_fresh_deal
from yakazu_web.engine.budget import unlimited
from yakazu_web.engine.exercises import uses
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.puzzle import Puzzle

MOST_STOCKED = 40


def time_lessons(seeds: range) -> None:
    for game in GAMES.values():
        for technique in game.techniques:
            times, boards, examples = [], set(), 0
            for seed in seeds:
                start = process_time()
                board = lessons.exercise(game, technique.name, str(seed)).puzzle.board
                times.append(1000 * (process_time() - start))
                boards.add(board)
                examples += game.board_id(board) == technique.example
            lesson = f"{game.name}/{technique.name}"
            print(
                f"{lesson:24} {len(lessons.stock().get(lesson, [])):3} in stock"
                f"  median {median(times):4.0f} ms  worst {max(times):4.0f} ms"
                f"  {len(boards)} boards  {examples} fell back on the example",
                flush=True,
            )


def survey(kind: str, seeds: range, stocks: bool) -> None:
    """A technique is rare if it has a list in the stock, even an empty one."""
    deal, found, start = read_fresh_deal(kind), Counter[str](), process_time()
    game, stock = deal.game, lessons.stock()
    for seed in seeds:
        puzzle = Puzzle(game, game.deal(deal.size, deal.level, f"lesson-{seed}"))
        names = {use.step.technique for use in uses(puzzle, unlimited())}
        found.update(names)
        board_id = game.board_id(puzzle.board)
        for name in names if stocks and not is_chart(puzzle) else ():
            boards = stock.get(f"{game.name}/{name}")
            if boards is not None and len(boards) < MOST_STOCKED and board_id not in boards:
                boards.append(board_id)
                lessons.STOCK_PATH.write_text(json.dumps(stock, indent=1) + "\n", encoding="utf-8")
    shares = ", ".join(f"{each.name} {found[each.name]}" for each in game.techniques)
    cost = 1000 * (process_time() - start) / len(seeds)
    print(f"{kind}: {cost:.0f} ms a deal. Of {len(seeds)}: {shares}", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--survey", nargs="+", default=[], metavar="GAME/SIZE-LEVEL")
    parser.add_argument("--seeds", type=int, default=50)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--stock", action="store_true")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.seeds)
    for kind in options.survey:
        survey(kind, seeds, options.stock)
    if not options.survey:
        time_lessons(seeds)


if __name__ == "__main__":
    main()
