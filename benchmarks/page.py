"""The play page in Chromium, from `yakazu serve`: its weight, its stillness, and input to paint.

python -m benchmarks.page
"""

import json
import statistics
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser import chromium
from tests.browser.visitor import LAN_HOST, SCREENS, Visitor, answer, thinking_ms
from tests.server import running_server
from yakazu_web.atlas.references import path_of

PUZZLES = {
    "phone": ("yakazu/101", "yakazu/102"),
    "laptop": ("kurodoko/16x11#1", "kurodoko/16x11#2"),
}
LARGE = "kurodoko/30x30-easy?seed=1"
HISTORY, PRESSES = 1000, 200
IDLE_MS, SETTLE_MS = 3000, 1000
CPU_SLOWDOWN = 4

Received = tuple[str, int]
"""The kind of a response, and its bytes with their headers."""

# The service worker's store is weighed apart: it is fetched after the page is ready to play.
NO_WORKER = "delete Navigator.prototype.serviceWorker"
WATCH = """
self.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value)))
  .observe({ type: "layout-shift", buffered: true });
"""
# Presses are made just before a frame, so that the time is work, and not the wait for the screen.
# A message posted from a frame's callback arrives once that frame is styled, laid out and painted.
TIME_PRESSES = """async (count) => {
  const times = [];
  for (let press = 0; press < count; press++) {
    await new Promise(requestAnimationFrame);
    const key = ["Enter", "ArrowRight", "Enter", "ArrowDown", "z", "ArrowLeft"][press % 6];
    const start = performance.now();
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    const { port1, port2 } = new MessageChannel();
    await new Promise((painted) => ((port1.onmessage = painted), port2.postMessage(0)));
    times.push(performance.now() - start);
  }
  return times;
}"""
PLAY = """async (count) => {
  const cells = [...document.querySelectorAll("[role=gridcell]:not(.given)")];
  for (let move = 0; move < count; move++) cells[(move * 7) % cells.length].click();
  // A long game is saved just after its move is painted.
  await new Promise((saved) => setTimeout(saved, 200));
  const saved = Object.keys(localStorage).find((key) => key.includes(".game."));
  return JSON.parse(localStorage[saved]).moves.length;
}"""


def new_player(browser: Browser, screen: str) -> Visitor:
    options: Any = SCREENS[screen]
    context = browser.new_context(**options)
    context.add_init_script(f"{NO_WORKER};{WATCH}")
    return Visitor(context)


def start(page: Page) -> None:
    page.locator("#cover-start").click(timeout=120_000)
    page.get_by_role("grid").wait_for(timeout=120_000)


def first_solve(player: Visitor, url: str, puzzle: str) -> Iterator[tuple[str, list[Received]]]:
    """All that has arrived by each stage. Later scripts are held back, so it cannot need them."""
    page = player.page
    session = page.context.new_cdp_session(page)
    kinds: dict[str, str] = {}
    sizes: dict[str, int] = {}
    session.on("Network.requestWillBeSent", lambda e: kinds.update({e["requestId"]: e["type"]}))
    session.on(
        "Network.loadingFinished", lambda e: sizes.update({e["requestId"]: e["encodedDataLength"]})
    )
    session.send("Network.enable")
    # Playwright's own routes would switch the cache off.
    session.send("Fetch.enable", {"patterns": [{"urlPattern": "*/rest*.js"}]})

    def received() -> list[Received]:
        """What comes from the cache weighs nothing."""
        page.wait_for_timeout(SETTLE_MS)
        return [(kinds[request], size) for request, size in sizes.items() if size]

    page.goto(url + path_of(puzzle), wait_until="networkidle")
    start(page)
    yield f"to a playable board, with a layout shift of {page.evaluate('shift'):.4f}", received()
    player.keys("ArrowRight")
    page.wait_for_timeout(thinking_ms(puzzle))
    player.play(answer(puzzle).moves)
    page.locator("#finish-dialog").wait_for()
    yield f"to the finish panel, with a layout shift of {page.evaluate('shift'):.4f}", received()
    session.send("Fetch.disable")
    yield "with the tools, which the first move fetches ahead", received()
    session.detach()


def summary(responses: list[Received]) -> str:
    kinds: Counter[str] = Counter()
    for kind, size in responses:
        kinds[kind] += size
    return f"{kinds.total() / 1000:.1f} KB in {len(responses)} requests {json.dumps(kinds)}"


def report_weight(browser: Browser, url: str) -> None:
    # Browsers take Brotli only over https and from localhost.
    for encoding, site in (("Brotli", url), ("gzip", url.replace("127.0.0.1", LAN_HOST))):
        for screen, puzzles in PUZZLES.items():
            player = new_player(browser, screen)
            for visit, puzzle in zip(("cold", "warm"), puzzles, strict=True):
                print(f"{puzzle} on a {screen}, {visit}, with {encoding}:")
                for stage, responses in first_solve(player, site, puzzle):
                    print(f"  {stage}: {summary(responses)}")
            player.context.close()


def report_idleness(page: Page) -> None:
    page.evaluate(
        """() => {
          self.calls = { fetch: 0, requestAnimationFrame: 0, setTimeout: 0 };
          for (const name in calls) {
            const real = self[name];
            self[name] = (...given) => (calls[name]++, real(...given));
          }
        }"""
    )
    page.wait_for_timeout(IDLE_MS)
    seen = page.evaluate("({ ...calls, animations: document.getAnimations().length })")
    print(f"Idle for {IDLE_MS // 1000} s with the clock shown: {seen}")


def report_latency(browser: Browser, url: str) -> None:
    page = new_player(browser, "laptop").page
    page.goto(f"{url}/{LARGE}")
    start(page)
    moves = page.evaluate(PLAY, HISTORY)
    session = page.context.new_cdp_session(page)
    for rate in (1, CPU_SLOWDOWN):
        session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
        times = page.evaluate(TIME_PRESSES, PRESSES)
        print(
            f"Input to paint on 30×30 after {moves} moves, at 1/{rate} speed: "
            f"median {statistics.median(times):.1f} ms, "
            f"95th percentile {statistics.quantiles(times, n=20)[-1]:.1f} ms"
        )
    report_idleness(page)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(Path(folder, "library.sqlite3")) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright, f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1")
        report_weight(browser, server.url)
        report_latency(browser, server.url)


if __name__ == "__main__":
    main()
