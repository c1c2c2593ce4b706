"""A player in a browser: what they can see and do, in the page's own words."""

import time
from functools import cache
from typing import NamedTuple

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from yakazu_web.atlas.references import puzzle_of, read_reference
from yakazu_web.records.play import QUICKEST_CELL_MS

LAN_HOST = "library.test"

THEMES = {"dark": "night", "light": "day"}

_TOUCH = {"has_touch": True, "is_mobile": True}
SCREENS = {
    "laptop": {"viewport": {"width": 1366, "height": 768}},
    "phone": {"viewport": {"width": 375, "height": 667}, **_TOUCH},
    "sideways": {"viewport": {"width": 667, "height": 375}, **_TOUCH},
}

#  # . .     # 2 1
#  . . 2     1 3 2
#  . . #     2 1 #
YAKAZU = "yakazu/3x3:0d2b0"

#  2 . . .     2 . # .
#  . . . .     # . . .
#  . 7 . .     . 7 . .
#  3 . . 4     3 . # 4
KURODOKO = "kurodoko/4x4:2h7b3b4"


class Answer(NamedTuple):
    width: int
    moves: list[tuple[int, int]]


@cache
def answer(reference):
    """The fewest entries that win: every number, or only the shaded cells."""
    puzzle = puzzle_of(read_reference(reference))
    [solution] = puzzle.solve()
    moves = [(cell, value) for cell, value in enumerate(solution) if value]
    needed = [move for move in moves if not puzzle.game.face(None, move[1]).dot]
    return Answer(puzzle.board.width, needed)


class Visitor:
    def __init__(self, context, logged=None):
        self.context = context
        self.page = context.new_page()
        self.expects_failed_requests = False
        self._logged = [] if logged is None else logged
        self.page.on("console", lambda message: self._logged.append(message.text))
        self.page.on("pageerror", lambda error: self._logged.append(error.stack or error.message))

    def complaints(self):
        excused = "Failed to load resource" if self.expects_failed_requests else None
        return [line for line in self._logged if not (excused and line.startswith(excused))]

    def new_tab(self, path, start=True):
        return Visitor(self.context, self._logged).go(path, start)

    def go(self, path, start=True):
        self.page.goto(f"./{path}")
        return self.ready() if start else self

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        """On a play page, presses Start if the puzzle is covered, and waits for the board."""
        if self.page.locator("#board").count():
            start = "#cover-position" if "#at=" in self.page.url else "#cover-start"
            grid, button = self.page.get_by_role("grid"), self[f"{start}:visible"]
            expect(grid.or_(button)).to_be_visible()
            button.evaluate_all("buttons => buttons[0]?.click()")
            expect(grid).to_be_visible()
        self._began = time.monotonic()
        return self

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def cell(self, index):
        return self["[role=gridcell]"].nth(index)

    @property
    def dialog(self):
        return self["dialog[open]"].last

    def button(self, name):
        """In the open dialog, if there is one."""
        within = self.dialog if self["dialog[open]"].count() else self.page
        return within.get_by_role("button", name=name, exact=True)

    def tool(self, name):
        self.button("More").click()
        self.button(name).click()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def marks(self):
        """The board as text: numbers, `#` for dark, `o` for a dot, notes in brackets."""
        return self["[role=gridcell]"].evaluate_all(
            """cells => cells.map(cell => cell.matches(".dark") ? "#" : cell.matches(".dot") ? "o"
                : cell.firstElementChild ? `(${cell.textContent})` : cell.textContent || ".")
                .join("")"""
        )

    def flagged(self, flag):
        return self["[role=gridcell]"].evaluate_all(
            "(cells, flag) => cells.flatMap((cell, at) => cell.classList.contains(flag) ? at : [])",
            flag,
        )

    def cursor(self):
        return self["[role=gridcell]"].evaluate_all(
            "cells => cells.findIndex(cell => cell.ariaSelected === 'true')"
        )

    def enter(self, cell, value):
        self.cell(cell).click()
        if self["#rail button"].count():
            self.keys(str(value))

    def think(self, reference):
        """Lets enough time pass for a finish to be believed."""
        needed = (len(answer(reference).moves) + 1) * QUICKEST_CELL_MS / 1000
        time.sleep(max(0, needed - (time.monotonic() - self._began)))

    def solve(self, reference):
        *moves, last = answer(reference).moves
        for move in moves:
            self.enter(*move)
        self.think(reference)
        self.enter(*last)
        expect(self["#finish-dialog"]).to_be_visible()

    def solve_at_once(self, reference):
        """As fast as may rank, however slow the machine: the page makes the presses itself."""
        self.think(reference)
        self.play(answer(reference).moves)

    def play(self, moves):
        self.page.evaluate(
            """moves => moves.forEach(([cell, number]) => {
              document.querySelectorAll("#board [role=gridcell]")[cell].click();
              document.querySelectorAll("#rail button")[number - 1]?.click();
            })""",
            moves,
        )

    def sleep(self, ms):
        """As a device does: its wall clock goes on, and its monotonic one stands still."""
        self.page.evaluate("ms => { const now = Date.now; Date.now = () => now() + ms; }", ms)

    def claim(self, name):
        self.page.get_by_label("Your name for the record").fill(name)
        self.button("Claim").click()
        expect(self["#finish-text"]).to_contain_text(name)

    def take_help(self):
        expect(self.dialog).to_contain_text("Take help?")
        self.button("Take help").click()

    def audit(self):
        """Fails on anything that axe finds, in either theme."""
        self.page.evaluate(Axe().axe_script)
        for theme in ("dark", "light"):
            self.page.emulate_media(color_scheme=theme, reduced_motion="reduce")
            expect(self["html"]).to_have_attribute("data-theme", THEMES[theme])
            results = Axe(axe_script="0").run(self.page)  # It is in the page already.
            assert not results.violations_count, f"{self.page.url}\n{results.generate_report()}"

    def change_setting(self, label):
        self.tool("Settings")
        self.dialog.get_by_label(label).click()
        self.keys("Escape")
