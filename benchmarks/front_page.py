"""The front page in Chromium, from `yakazu serve`: presses to a first move, and layout shift.

python -m benchmarks.front_page
"""

import tempfile
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser import chromium
from tests.browser.clubs import card_path
from tests.browser.stillness import COUNT_SHIFTS
from tests.browser.test_front import CONTROLS_IN_SIGHT
from tests.browser.visitor import SCREENS
from tests.server import running_server
from tests.web.site import Browser as Program
from yakazu_web.language.current import languages

PAGES = ("/", "/yakazu", "/kurodoko", "/me")
MOST_PRESSES = 10
THINKING_S = 6
# On a slow network the page is painted before its scripts, fonts and replies arrive.
SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 90_000,
}
ENTERED = ".cell:not(.given, .dark):not(:empty)"


def open_page(browser: Browser, url: str, screen: str, language: str, player: Program) -> Page:
    options: Any = SCREENS[screen]
    context = browser.new_context(base_url=url, locale=language, service_workers="block", **options)
    context.add_cookies([{"name": k, "value": v, "url": url} for k, v in player.cookies.items()])
    context.add_init_script(COUNT_SHIFTS)
    return context.new_page()


def presses_to_first_move(page: Page) -> int:
    """A newcomer presses the main button, the cell that the page points at, and each number."""
    page.goto("/", wait_until="networkidle")
    page.locator("main .primary").click()
    page.locator("#board .reason:empty").click()
    for presses in range(3, MOST_PRESSES):
        page.locator("#rail button").nth(presses - 3).click()
        if page.locator(f"#board {ENTERED}").count():
            return presses
    raise RuntimeError("No move was made.")


def regular_at(url: str) -> Program:
    """They hold today's records, so every visitor sees one."""
    regular = Program(url)
    today = [each["puzzle"]["reference"] for each in regular.read("daily")["games"].values()]
    attempts = [regular.start(puzzle) for puzzle in (*today, "yakazu/45")]
    time.sleep(THINKING_S)
    for attempt in attempts:
        regular.finish(attempt)
        regular.claim(attempt, "Regular")
    return regular


def use_a_card(page: Page, url: str) -> None:
    club = Program(url).call("clubs", title="Class 4B", members=["Pupil"])
    page.goto(card_path(club["code"], club["members"][0]["key"]))
    page.locator("#playing-as", has_text="Pupil").wait_for()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def report_stillness(page: Page, who: str) -> None:
    page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", SLOW_NETWORK)
    figures = []
    for path in PAGES:
        page.goto(path, wait_until="networkidle")
        figures.append(f"{path} {page.evaluate('shifted'):.4f}")
        if path == "/":
            controls = len(page.evaluate(CONTROLS_IN_SIGHT))
            height = page.evaluate("document.documentElement.scrollHeight")
    print(f"{who}: {controls} controls in sight, {height} px tall; shift {', '.join(figures)}")
    page.context.close()


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(Path(folder, "library.sqlite3")) as server,
        sync_playwright() as playwright,
    ):
        browser, url = chromium.launch(playwright), server.url
        for screen in ("phone", "laptop"):
            page = open_page(browser, url, screen, "en", Program(url))
            print(f"To a first move on a {screen}: {presses_to_first_move(page)} presses")
        visitors = {"newcomer": Program(url), "regular": regular_at(url), "pupil": Program(url)}
        cases = [(who, screen, "en") for who in visitors for screen in ("phone", "laptop")]
        cases += [("regular", "phone", language) for language in languages()[1:]]
        for who, screen, language in cases:
            page = open_page(browser, url, screen, language, visitors[who])
            if who == "pupil":
                use_a_card(page, url)
            report_stillness(page, f"A {who} on a {screen}, in {language}")


if __name__ == "__main__":
    main()
