"""The play page in Chromium, from `yakazu serve`: its weight, its stillness, and input to paint.

python -m benchmarks.page
"""

import json
import statistics
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser import chromium
from tests.browser.visitor import SCREENS
from tests.server import running_server

PUZZLES = ("yakazu/101", "kurodoko/16x11?seed=1")
LARGE = "kurodoko/30x30-easy?seed=1"
HISTORY, PRESSES = 1000, 200
IDLE_MS = 3000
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


def open_page(browser: Browser, screen: str) -> Page:
    options: Any = SCREENS[screen]
    context = browser.new_context(**options)
    context.add_init_script(f"{NO_WORKER};{WATCH}")
    return context.new_page()


def start(page: Page) -> None:
    """Presses Start, if the puzzle is covered, with an event that fetches none of the tools."""
    board, button = page.get_by_role("grid"), page.locator("#cover-start:visible")
    board.or_(button).wait_for(timeout=120_000)
    button.evaluate_all("buttons => buttons[0]?.click()")
    board.wait_for(timeout=120_000)


def load(page: Page, url: str) -> tuple[list[Received], list[Received]]:
    """What is asked for up to the request for the board, and what the open board then asks for."""
    session = page.context.new_cdp_session(page)
    asked: list[dict[str, Any]] = []
    sizes: dict[str, int] = {}
    session.on("Network.requestWillBeSent", lambda e: asked.append(e))
    session.on(
        "Network.loadingFinished", lambda e: sizes.update({e["requestId"]: e["encodedDataLength"]})
    )
    session.send("Network.enable")
    page.goto(url, wait_until="networkidle")
    start(page)
    page.wait_for_timeout(1000)
    session.detach()
    cut = 1 + max(at for at, each in enumerate(asked) if "/api/attempts" in each["request"]["url"])
    # What comes from the cache weighs nothing.
    before, after = (
        [(each["type"], size) for each in part if (size := sizes.get(each["requestId"]))]
        for part in (asked[:cut], asked[cut:])
    )
    return before, after


def summary(responses: list[Received]) -> str:
    kinds: Counter[str] = Counter()
    for kind, size in responses:
        kinds[kind] += size
    return f"{kinds.total() / 1000:.1f} KB in {len(responses)} requests {json.dumps(kinds)}"


def report_weight(browser: Browser, url: str) -> None:
    for puzzle in PUZZLES:
        for screen in ("phone", "laptop"):
            page = open_page(browser, screen)
            # Leaving a solve that could rank asks first.
            page.on("dialog", lambda dialog: dialog.accept())
            for visit in ("cold", "warm"):
                page.goto("about:blank")
                before, after = load(page, f"{url}/{puzzle}")
                print(
                    f"{puzzle} on a {screen}, {visit}: {summary(before)}, "
                    f"layout shift {page.evaluate('shift'):.4f}; once playable, {summary(after)}"
                )
            page.context.close()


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
    page = open_page(browser, "laptop")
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
        browser = chromium.launch(playwright)
        report_weight(browser, server.url)
        report_latency(browser, server.url)


if __name__ == "__main__":
    main()
