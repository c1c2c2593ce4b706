"""How long the editor takes to answer a change to a 16×11 Kurodoko, in Chromium.

A setter is played from an empty board to a finished one: the clues of a dealt puzzle are typed in a
random order, and one in five is first typed wrongly. Each time is from the key to the frame that
shows the solver's answer.

python -m benchmarks.editor
"""

import random
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.server import running_server
from yakazu_web.atlas.references import puzzle_of, read_reference

DEALS = [f"kurodoko/16x11{level}#{seed}" for level in ("", "-hard", "-crux") for seed in (1, 2)]

TYPE_CLUE = """async ([cell, clue]) => {
  const board = document.querySelector("#board");
  board.querySelectorAll("[role=gridcell]")[cell].click();
  const start = performance.now();
  for (const digit of String(clue)) {
    const key = { key: digit, code: `Digit${digit}`, bubbles: true };
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", key));
  }
  if (board.ariaBusy !== "true") throw Error(`The change at ${cell} asked nothing.`);
  while (board.ariaBusy === "true") await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def changes(deal: str) -> Iterator[tuple[int, int]]:
    draw, givens = random.Random(deal), puzzle_of(read_reference(deal)).board.givens
    clues = [(cell, clue) for cell, clue in enumerate(givens) if clue]
    for cell, clue in draw.sample(clues, len(clues)):
        if draw.random() < 0.2:
            yield cell, clue + 1
        yield cell, clue


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(Path(folder, "library.sqlite3")) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        times: list[float] = []
        for deal in DEALS:
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            page.goto(f"{server.url}/kurodoko/editor#board=16x11:zzzzzzt")
            page.wait_for_selector("#board[aria-busy=false] .open")
            times += [page.evaluate(TYPE_CLUE, change) for change in changes(deal)]
            print(deal, page.inner_text("#message-bar-text"))
            page.context.close()
    print(
        f"{len(times)} changes: median {statistics.median(times):.0f} ms, "
        f"95th percentile {statistics.quantiles(times, n=20)[-1]:.0f} ms, worst {max(times):.0f} ms"
    )


if __name__ == "__main__":
    main()
