"""Solves published Kuromasu side by side with puzzlekit (OR-Tools CP-SAT), in CPU time.

    python -m benchmarks.kurodoko_published PUZZLES.jsonl PYTHON

Each line of PUZZLES has a `problem` and a `solution` as puzzlekit-dataset writes them. PYTHON is an
interpreter that has puzzlekit installed. The two take each puzzle in turn, starting from its text.
The engine must find the published solution and prove it the only one; puzzlekit need only find one,
with one worker. Neither side's imports are timed. Target: 15× faster in total.
"""

import json
import subprocess
from argparse import ArgumentParser
from pathlib import Path
from time import process_time

from yakazu_web.engine.board import Board
from yakazu_web.engine.kurodoko import KURODOKO
from yakazu_web.engine.kurodoko.board import SHADED
from yakazu_web.engine.puzzle import Puzzle

PEER = """
import json, sys, time
import puzzlekit

def solve(text):
    return puzzlekit.solve(text, "kuromasu", solver_options={"num_search_workers": 1})

solve("1 2\\n2 -")
for line in sys.stdin:
    start = time.process_time()
    status = solve(json.loads(line)).solution_data["status"]
    print(json.dumps([status, time.process_time() - start]), flush=True)
"""


def read_problem(text: str) -> Board:
    height, width, *cells = text.split()
    givens = (None if cell == "-" else int(cell) if cell.isdigit() else 0 for cell in cells)
    return Board(int(width), int(height), tuple(givens))


def engine_time(row: dict[str, str]) -> float:
    start = process_time()
    found = Puzzle(KURODOKO, read_problem(row["problem"])).solve()
    seconds = process_time() - start
    published = [cell == "x" for cell in row["solution"].split()[2:]]
    if [[entry == SHADED for entry in solution] for solution in found] != [published]:
        raise SystemExit(f"{row['name']}: the engine does not find just the published solution.")
    return seconds


def main() -> None:
    parser = ArgumentParser(description="Solves published Kuromasu beside puzzlekit.")
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("python", help="an interpreter that has puzzlekit")
    arguments = parser.parse_args()
    rows = [json.loads(line) for line in arguments.puzzles.read_text("utf-8").splitlines()]
    ours, theirs, unsolved = [], [], 0
    command = [arguments.python, "-c", PEER]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as peer:
        assert peer.stdin is not None
        assert peer.stdout is not None
        for row in rows:
            print(json.dumps(row["problem"]), file=peer.stdin, flush=True)
            status, seconds = json.loads(peer.stdout.readline())
            unsolved += status not in ("Optimal", "Feasible")
            theirs.append(seconds)
            ours.append(engine_time(row))
    print(f"{len(rows)} puzzles, all right and proved unique; puzzlekit left {unsolved} unsolved.")
    for name, times in (("puzzlekit", theirs), ("engine", ours)):
        print(f"{name:10} total {sum(times):6.2f} s   slowest {1000 * max(times):6.0f} ms")
    print(f"{sum(theirs) / sum(ours):.1f}× faster (target: 15×)")


if __name__ == "__main__":
    main()
