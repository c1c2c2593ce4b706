"""How long the Open page takes to list a file of many puzzles, from choosing it to the last one.

python -m benchmarks.opening [COUNT]

The puzzles are the Kurodoko charts of up to 150 cells, turned and mirrored. The target is 1,000
within 2 s.
"""

import json
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.server import running_server
from yakazu_web.atlas.charts import charts_of
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.formats.grid import write_grid
from yakazu_web.formats.kurodoko.puzzlink import write_link


def as_json(puzzle: Puzzle) -> str:
    cells, width = [given or 0 for given in puzzle.board.givens], puzzle.size.width
    return json.dumps({"grid": [cells[at : at + width] for at in range(0, len(cells), width)]})


FORMS: dict[str, Callable[[Puzzle], str]] = {
    "references": lambda puzzle: puzzle.reference,
    "bare IDs": lambda puzzle: puzzle.reference.partition("/")[2],
    "puzz.link": lambda puzzle: write_link(puzzle, ()).strip(),
    "typed grids": lambda puzzle: write_grid(puzzle, ()),
    "untitled grids": lambda puzzle: write_grid(puzzle, ()).partition("\n")[2],
    "names and IDs": lambda puzzle: f"Puzzle,{puzzle.reference}",
    "JSON arrays": as_json,
}


def main(count: int = 1000) -> None:
    charts = [chart for chart in charts_of(GAMES["kurodoko"]) if chart.size.area <= 150]
    puzzles = list(
        dict.fromkeys(symmetry for chart in charts for symmetry in chart.puzzle.symmetries())
    )[:count]
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(Path(folder, "library.sqlite3")) as server,
        sync_playwright() as playwright,
    ):
        page = chromium.launch(playwright).new_page()
        for form, write in FORMS.items():
            data = "\n".join(map(write, puzzles)).encode()
            page.goto(f"{server.url}/open", wait_until="networkidle")
            began = time.perf_counter()
            page.set_input_files("#open-file", {"name": "a", "mimeType": "", "buffer": data})
            page.wait_for_selector("#found:not([hidden])")
            page.evaluate("new Promise(requestAnimationFrame)")
            seconds, listed = time.perf_counter() - began, page.locator("#found-puzzles a").count()
            assert listed == len(puzzles), listed
            print(f"{form:14} {listed} puzzles, {len(data) // 1024} kB: {seconds:.2f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
