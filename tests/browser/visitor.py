"""A player in a browser: what they can see and do, in the page's own words."""

import time
from functools import cache
from typing import NamedTuple

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from yakazu_web.atlas.references import puzzle_of, read_reference
from yakazu_web.records.play import QUICKEST_CELL_MS

LAN_HOST = "library.test"
PATIENCE_MS = 30_000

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

BEHIND = {
    **dict.fromkeys(["Hint", "Find mistake", "Walkthrough", "Show solution"], "Help"),
    **dict.fromkeys(["Enter game ID", "Enter random seed"], "New game"),
    **dict.fromkeys(["Controls", "Watch how to play"], "Instructions"),
}

SKIPPABLE_TIMERS = """{
  const [set, clear, pending] = [setTimeout, clearTimeout, new Map()];
  self.clearTimeout = (id) => (pending.delete(id), clear(id));
  self.setTimeout = (callback, ms, ...given) => {
    const run = () => pending.delete(id) && callback(...given);
    const id = set(run, ms);
    pending.set(id, { run, ms });
    return id;
  };
  self.skipPauses = (longest) => pending.forEach(({ run, ms }) => ms <= longest && set(run));
}"""
BRIEF_PAUSE_MS = 1800
"""Covers the pause before a result and the first retries, but no toast or watch on a stream."""
RETRY_PAUSE_MS = 2000
"""Covers every retry and poll. A page may then take its stream for stuck, and poll instead."""

_CELLS = "[...document.querySelectorAll('[role=gridcell]')]"
_UNCOVER = """async (timeout) => {
  const shown = (selector) => [...document.querySelectorAll(selector)].find((it) =>
    it.checkVisibility({ visibilityProperty: true }) && it.offsetHeight);
  const deadline = performance.now() + timeout;
  async function until(condition) {
    while (!condition()) {
      if (performance.now() > deadline) throw Error(`No board: ${document.body.innerText}`);
      await new Promise((later) => setTimeout(later, 10));
    }
  }
  await until(() => document.readyState !== "loading");
  if (!document.querySelector("#board")) return;
  const start = location.hash.startsWith("#at=") ? "#cover-position" : "#cover-start";
  await until(() => shown(`[role=grid], ${start}`));
  shown(start)?.click();
  await until(() => shown("[role=grid]"));
}"""

# A theme changes only colours, so the second needs only the rules about them.
_AXE_RULES = {"dark": {}, "light": {"runOnly": ["color-contrast", "link-in-text-block"]}}
_RUN_AXE = """async (rules) => {
  const { violations } = await axe.run({ ...rules, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""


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


def thinking_ms(reference):
    """How long a solve must take to be believed."""
    return (len(answer(reference).moves) + 1) * QUICKEST_CELL_MS


class Visitor:
    def __init__(self, context, server_clock=None, logged=None):
        self.context, self._server_clock = context, server_clock
        self.page = context.new_page()
        self.expects_failed_requests = False
        self._logged = [] if logged is None else logged
        self.page.on("console", lambda message: self._logged.append(message.text))
        self.page.on("pageerror", lambda error: self._logged.append(error.stack or error.message))

    def complaints(self):
        excused = "Failed to load resource" if self.expects_failed_requests else None
        return [line for line in self._logged if not (excused and line.startswith(excused))]

    def new_tab(self, path, start=True):
        return Visitor(self.context, self._server_clock, self._logged).go(path, start)

    def go(self, path, start=True):
        self.page.goto(f"./{path}")
        return self.ready() if start else self

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        """On a play page, presses Start if the puzzle is covered, and waits for the board."""
        self.page.evaluate(_UNCOVER, PATIENCE_MS)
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
        within = self["xpath=(/html/body | //dialog[@open])[last()]"]
        return within.get_by_role("button", name=name, exact=True)

    def tool(self, name):
        """By the menu, and on the play page through whichever of its dialogs holds it."""
        self.button("More").click()
        if name in BEHIND and self["#help-dialog"].count():
            self["#tools-dialog"].get_by_role("button", name=BEHIND[name], exact=True).click()
            self["dialog[open]:not(#tools-dialog, #finish-dialog)"].wait_for()
        self.button(name).click()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def marks(self):
        """The board as text: numbers, `#` for dark, `o` for a dot, notes in brackets."""
        return self.page.evaluate(
            _CELLS
            + """.map(cell => cell.matches(".dark") ? "#" : cell.matches(".dot") ? "o"
                : cell.firstElementChild ? `(${cell.textContent})` : cell.textContent || ".")
                .join("")"""
        )

    def flagged(self, flag):
        return self.page.evaluate(
            f"flag => {_CELLS}.flatMap((cell, at) => cell.classList.contains(flag) ? at : [])", flag
        )

    def cursor(self):
        return self.page.evaluate(f"{_CELLS}.findIndex(cell => cell.ariaSelected === 'true')")

    def enter(self, cell, value):
        """With a real click and a real key."""
        self.cell(cell).click()
        if self["#rail button"].count():
            self.keys(str(value))

    def think(self, reference):
        """Moves the server's clock on, far enough for a finish to be believed."""
        self._server_clock.advance(thinking_ms(reference))

    def skip(self, longest_ms=BRIEF_PAUSE_MS):
        """Ends now each pause in the page that was to last no longer than this."""
        self.page.evaluate("ms => skipPauses(ms)", longest_ms)

    def skip_to(self, selector, text=None, longest_ms=BRIEF_PAUSE_MS):
        """Skips such pauses until this is shown, and holds this text."""
        wanted, deadline = self[selector], time.monotonic() + PATIENCE_MS / 1000
        while not wanted.filter(has_text=text).is_visible():
            assert time.monotonic() < deadline, (
                f"No {selector} shows {text}: {wanted.all_inner_texts()}"
            )
            self.skip(longest_ms)
            time.sleep(0.02)

    def solve(self, reference):
        self.think(reference)
        self.play(answer(reference).moves)
        self.see_result()

    def see_result(self):
        self.skip_to("#finish-dialog")

    def play(self, moves):
        """The page makes the presses itself, which is far cheaper than `enter`."""
        self.page.evaluate(
            """moves => moves.forEach(([cell, number]) => {
              document.querySelectorAll("#board [role=gridcell]")[cell].click();
              document.querySelectorAll("#rail button")[number - 1]?.click();
            })""",
            moves,
        )

    def sync(self):
        """Has the page ask the server again, as it does when the network returns."""
        self.page.evaluate("dispatchEvent(new Event('online'))")

    def unanswered(self):
        """How many finishes of races and runs are in the outbox."""
        return self.page.evaluate("Object.keys(localStorage).join()").count(".outbox.")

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
        if not self.page.evaluate("'axe' in self"):
            self.page.evaluate(Axe().axe_script)
        # The atlas's volumes are all alike, and axe takes seconds over 160.
        self.page.evaluate(
            "document.querySelectorAll('.shelf li:nth-child(n+2)').forEach(it => it.remove())"
        )
        for theme, rules in _AXE_RULES.items():
            self.page.emulate_media(color_scheme=theme, reduced_motion="reduce")
            expect(self["html"]).to_have_attribute("data-theme", THEMES[theme])
            faults = self.page.evaluate(_RUN_AXE, rules)
            assert not faults, "\n".join([self.page.url, theme, *faults])

    def change_setting(self, label):
        self.tool("Settings")
        self.dialog.get_by_label(label).click()
        self.keys("Escape")
