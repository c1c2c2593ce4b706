"""No text is cut off or overlaps, on any screen, in any language, on a phone held either way.

A tour reaches each of its screens once, and turns the phone there. Buttons are found by id and
action, since their words differ.
"""

import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.clubs import make_club, put_cards_away, type_key
from tests.browser.sweeps import sweep
from tests.browser.visitor import KURODOKO, LAN_HOST, YAKAZU, answer
from tests.language.sources import Contents
from tests.web.hosts import new_link
from tests.web.test_languages import said
from yakazu_web.atlas.references import puzzle_of, read_reference
from yakazu_web.engine.games import GAMES
from yakazu_web.language.current import languages
from yakazu_web.records.days import DAY_MS
from yakazu_web.records.runs.rules import LIMIT_MS

PHONE = ((360, 640), (640, 360))
SMALLEST_PHONE = ((320, 568),)
NAME, OTHER_NAME = "Wilhelmina Mowbray", "Maximiliano Gómez"
TITLE = "Wednesday afternoon puzzles, year seven"
LONGEST_TITLE = "The Wednesday afternoon lighthouse, with tea for my year 7s"
FILLED_LATER = ["share-dialog", "replay-dialog", "playback-dialog"]
"""These get their content and styles as they open, so a tour has to open them itself."""
MISFITS = f"{{{Path(__file__).with_name('misfits.js').read_text('utf-8')}}}"

_LOOK = """async ([width, skipped]) => {
  await document.fonts.ready;
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const found = misfits(width);
  for (const dialog of skipped ? document.querySelectorAll("dialog[id]:not([open])") : []) {
    if (skipped.includes(dialog.id)) continue;
    dialog.showModal();
    found.push(...misfits(width).map((each) => `#${dialog.id}: ${each}`));
    dialog.close();
  }
  return found;
}"""


class Tourist:
    """A visitor who notes the misfits of each screen."""

    def __init__(self, visit, live, language, sizes=PHONE):
        # Only an address that other devices can reach gets QR codes beside its text.
        self._live, url = live, live.url.replace("127.0.0.1", LAN_HOST)
        self.player = visit(None, "phone", url=url, locale=language, script=MISFITS)
        self.player.expects_failed_requests = True
        self.page, self.language, self.faults = self.player.page, language, {}
        self._sizes, self._dialogs_seen = list(sizes), list(FILLED_LATER)
        self._turn()

    def _turn(self):
        self._sizes.reverse()
        width, height = self._sizes[0]
        self.page.set_viewport_size({"width": width, "height": height})

    def look(self, name, dialogs=False):
        """With `dialogs`, it also opens each dialog of the page that it has not yet seen."""
        expect(self.player[".loading:visible"]).to_have_count(0)
        for turns in range(len(self._sizes)):
            if turns:
                self._turn()
            width = self._sizes[0][0]
            skipped = self._dialogs_seen if dialogs else None
            for fault in self.page.evaluate(_LOOK, [width, skipped]):
                self.faults.setdefault(fault, f"{name}, {width} px")
        if dialogs:
            self._dialogs_seen += self.page.evaluate(
                "[...document.querySelectorAll('dialog')].map((each) => each.id)"
            )

    def go(self, path, shown="main"):
        self.player.go(path, start=False)
        self.wait_for(shown)
        expect(self.player[".loading:visible"]).to_have_count(0)
        self.page.evaluate("document.querySelectorAll('details').forEach((it) => it.open = true)")
        self.look(f"/{path}", dialogs=True)

    def wait_for(self, selector):
        self.player[selector].filter(visible=True).first.wait_for()

    def press(self, selector, shown):
        self.player[selector].filter(visible=True).last.dispatch_event("click")
        self.wait_for(shown)
        self.look(f"{self.page.url.split('/', 3)[3]} after {selector}")

    def do(self, action, shown="dialog[open]"):
        """As a button for this action would, whichever menu holds it."""
        self.page.evaluate(
            """(action) => {
              const button = document.body.appendChild(document.createElement("button"));
              button.dataset.do = action;
              button.click();
              button.remove();
            }""",
            action,
        )
        self.wait_for(shown)
        self.look(f"{self.page.url.split('/', 3)[3]} after {action}")

    def peek(self, action, shown="dialog[open]"):
        self.do(action, shown)
        self.player.keys("Escape")

    @property
    def api(self):
        return self._live.program(self.player.context.cookies())


def solve_and_claim(live, program, name, *puzzles):
    attempts = [program.start(puzzle) for puzzle in puzzles]
    live.clock.advance(754_000)
    for attempt in attempts:
        program.finish(attempt)
    program.call("me/claim", name=name)


def front(tourist, live):
    tourist.go("", ".record small")
    tourist.player.go(
        live.program().read("daily")["games"]["yakazu"]["small"]["puzzle"]["reference"]
    )
    tourist.go("", "#continue[href*=small]")
    tourist.go("yakazu")
    tourist.press("#show-filters", "#filters")


def guides(tourist, live):
    for path in ["about", "fair-play", "offline", "no/such/page", "open", "hall", "me", "daily"]:
        tourist.go(path)
    for game in GAMES:
        for path in ["rules", "techniques", "learn", "print"]:
            tourist.go(f"{game}/{path}")
        tourist.go(f"{game}/editor", "[role=grid]")
        tourist.go(game)
        tourist.page.evaluate(
            "document.querySelectorAll('.shelf').forEach(it => it.hidden = false)"
        )
        tourist.look(f"every shelf of {game}")
    tourist.go("open")
    tourist.player["#open-text"].fill("kurodoko/4x4#1 kurodoko/4x4#2")
    tourist.press("#open-go", "#found")


def lessons(tourist, live):
    for game in GAMES.values():
        tourist.go(f"{game.name}/learn/rules", "#message-bar-text:not(:empty)")
        tourist.go(f"{game.name}/learn/{game.techniques[-2].name}", "#message-bar-actions button")
        for _ in range(3):
            before = tourist.player["#message-bar-text"].inner_text()
            tourist.player["#message-bar-actions button"].last.click()
            expect(tourist.player["#message-bar-text"]).not_to_have_text(before)
            tourist.look(f"a lesson in {game.name}")


def records(tourist, live):
    player = tourist.player
    today = [it["puzzle"]["reference"] for it in live.program().read("daily")["games"].values()]
    tourist.go("about")
    solve_and_claim(live, tourist.api, NAME, "yakazu/1", *today)
    rival = live.program()
    attempt = rival.start("yakazu/1")
    live.clock.advance(61_000)
    rival.finish(attempt)
    rival.claim(attempt, OTHER_NAME)
    tourist.go("about", "#news p")
    tourist.go("", ".record b:not(:empty)")
    tourist.go("yakazu", ".best bdi")
    for path in ["daily", "hall", "table?puzzle=yakazu/1", f"players/{NAME}", "me"]:
        tourist.go(path)
    tourist.peek("player")
    tourist.peek("recover")
    tourist.press("#forget", "#confirm-dialog")
    player.keys("Escape")
    tourist.press("#make-code", "dialog .code")


def play(tourist, live):
    player = tourist.player
    for reference in ("yakazu/1", KURODOKO):
        tourist.go(reference, "#cover-start")
        tourist.press("#cover-start", "[role=grid]")
        tourist.peek("tools")
        tourist.look(reference, dialogs=True)
        player.solve(reference)
        tourist.wait_for("#finish-time:not(:empty)")
        if reference != KURODOKO:
            tourist.wait_for("#claim")
            tourist.look("a time to claim")
            player["#claim-name"].fill(NAME)
            player.keys("Enter")
        expect(player["#finish-text"]).to_contain_text(NAME)
        tourist.look(f"{reference}, claimed")
        for action, shown in [("share", "#share-link"), ("records", "#records td")]:
            tourist.peek(action, shown)
        tourist.peek("review", "#review > *")
    reasons = Contents("attempt-reason").variants["reason"]
    standings = [said(tourist.language, "attempt-unranked", reason=each) for each in reasons]
    longest_standing = max(sorted(standings), key=len)
    for reference in ("yakazu/9x9-easy?seed=1", "kurodoko/150"):
        tourist.go(reference, "#cover-start")
        player.ready()
        moves = answer(reference.replace("?seed=", "#")).moves
        player.play(moves[:1])
        tourist.do("checkpoint", "main")
        player.play(moves[1:2])
        tourist.wait_for("#board .tentative")
        player.cell(moves[-1][0]).click()
        tourist.look(f"{reference}, beside a checkpoint")
        player.page.reload()
        player.ready()
        tourist.look(f"{reference}, reloaded")
        player["#standing"].evaluate("(line, text) => line.textContent = text", longest_standing)
        tourist.look(f"{reference}, unranked")
        tourist.do("hint", "#confirm-dialog")
        tourist.press("#confirm-yes", "#message-bar-actions button")
        tourist.press("#message-bar-actions button", "#message-bar-actions button")
        tourist.peek("walkthrough", "#playback-board .cell")


def against_the_clock(tourist, live):
    player = tourist.player
    tourist.go("yakazu/rated", "#ladder-table > *")
    tourist.press("#cover-start", "[role=grid]")
    board = tourist.api.call("ladders/yakazu/easy/start")["puzzle"]
    live.clock.advance(75_000)
    player.play(answer(board).moves)
    player.skip_to("#result-changes")
    tourist.look("a rated result")
    tourist.go("kurodoko/sprint", "#cover-start")
    tourist.press("#cover-start", "[role=grid]")
    [board, _] = tourist.api.read("runs/kurodoko")["running"]["boards"]
    live.clock.advance(5000)
    with tourist.page.expect_response("**/solve"):
        player.play(answer(board).moves)
    live.clock.advance(LIMIT_MS)
    player.sleep(LIMIT_MS)
    player.skip_to("#run-name")
    tourist.look("a sprint's result")
    tourist.go("me", ".game-card")


def rooms(tourist, live):
    player = tourist.player
    tourist.go("r")
    tourist.go("r?code=wrong")
    tourist.page.locator("#new-room [name=player]").fill(NAME)
    tourist.press("#new-room .primary", "#standings li")
    code = player["#room"].get_attribute("data-code")
    live.program().call(f"rooms/{code}/join", name=OTHER_NAME)
    tourist.wait_for("#standings li:nth-child(2)")
    tourist.look("a room", dialogs=True)
    tourist.press("#start", "[role=gridcell]")
    puzzle = tourist.api.read(f"rooms/{code}")["puzzle"]
    player.think(puzzle)
    player.play(answer(puzzle).moves)
    player.skip_to("#watching bdi")
    tourist.look("watching a race")
    tourist.do("end", "#confirm-dialog")
    tourist.press("#confirm-yes", "#replay")
    tourist.press("#replay", "#replay-boards .cell")
    tourist.go(f"r/{code}?projector", "#standings li")
    player.context.clear_cookies()
    tourist.go(f"r/{code}", "#join-name")


def sets(tourist, live):
    player, pupil = tourist.player, live.program()
    tourist.go("sets")
    made = tourist.api.call(
        "sets", title=TITLE, name=NAME, puzzles=[YAKAZU, KURODOKO, "yakazu/150"]
    )
    pupil.call(f"sets/{made['id']}/join", name=OTHER_NAME)
    solve_and_claim(live, pupil, OTHER_NAME, YAKAZU)
    pupil.start(KURODOKO)
    tourist.go(f"sets/{made['id']}", "#standings li")
    tourist.press("#standings button", "dialog[open]")
    tourist.go(f"sets/{made['id']}/edit", "#chosen li")
    player.context.clear_cookies()
    tourist.go(f"sets/{made['id']}", "#join-name")
    player["#join-name"].fill(NAME[:-1])
    tourist.press("#join-form .primary", "a[href*='set=']")
    tourist.go("")
    tourist.go(f"{YAKAZU}?set={made['id']}", "#cover .set-place")


def clubs(tourist, live):
    player = tourist.player
    tourist.go("c")
    code, keys = make_club(player, TITLE, f"{NAME}\n{OTHER_NAME}")
    tourist.look("a club's cards")
    teacher, pupil = tourist.api, live.program()
    teacher.call("sets", title=TITLE, puzzles=[YAKAZU, KURODOKO], club=code)
    pupil.call(f"clubs/{code}/join", key=keys[OTHER_NAME])
    attempt = pupil.start(YAKAZU)
    live.clock.advance(75_000)
    pupil.finish(attempt)
    put_cards_away(player)
    tourist.wait_for("#player-dialog")
    tourist.look("a new club")
    tourist.go(f"c/{code}", "#grid-body tr")
    for action in ["members", "teachers", "give-race", "give-lesson", "invite"]:
        tourist.peek(action)
    for opener in ["#grid-body button", "#grid-head button"]:
        tourist.press(opener, "dialog[open]")
        player.keys("Escape")
    tourist.go("c", "#own-clubs a")
    player.context.clear_cookies()
    tourist.go(f"c/{code}", "#key")
    type_key(player, keys[NAME])
    tourist.wait_for("#next")
    tourist.look("a member's club")
    tourist.peek("player")
    tourist.go("", "#club.own")
    tourist.go("me", "#clubs-fold")


def host(tourist, live):
    solve_and_claim(live, live.program(), NAME, "yakazu/1")
    reporter = live.program()
    solve_and_claim(live, reporter, OTHER_NAME, "yakazu/1")
    reporter.call("solves/1/report", note=TITLE)
    tourist.go("host")
    tourist.go(new_link(live.site)[1:], ".case")
    tourist.press("#views [href='#names']", "#view .line a")
    tourist.press("#view .line a", ".player h2")
    tourist.press("#views [href='#history']", "#view .line")


def setters(tourist, live):
    hard, other = "kurodoko/9x6-hard#1", "yakazu/6x6-hard#1"
    for seed in (other, hard):
        game, board = puzzle_of(read_reference(seed)).reference.split("/")
        tourist.go(f"{game}/editor#board={board}&title={LONGEST_TITLE}", ".cell.hardest")
        tourist.peek("outline")
    tourist.do("publish", "#publish-name")
    tourist.player["#publish-name"].fill(NAME)
    tourist.press("#publish .primary", "#share-link")
    path = tourist.player["#share-link"].input_value().split("/", 3)[3]
    # The editor showed its solution today, so a solve in reading order would be held.
    live.clock.advance(2 * DAY_MS)
    solve_and_claim(live, live.program(), OTHER_NAME, path)
    tourist.go(path, "[role=grid]")
    tourist.go("me/puzzles", "#drafts li")
    tourist.go(f"table?puzzle={path}", "#records table")
    tourist.page.context.clear_cookies()
    tourist.page.evaluate("localStorage.clear()")
    tourist.go(path, "#cover-report")


TOURS = [
    front,
    guides,
    lessons,
    records,
    play,
    against_the_clock,
    rooms,
    sets,
    clubs,
    host,
    setters,
]
CASES = [(tour, language, PHONE) for tour in TOURS for language in languages()]
CASES += [(tour, it, SMALLEST_PHONE) for tour in (front, guides, play) for it in ("de", "ja")]
SAMPLE = (front, "de", PHONE)


def has_a_font_for(language):
    """Without one, Chromium gives Japanese letters no width, and they fit anywhere."""
    asking = ["fc-list", f":lang={language}"]
    return not shutil.which(asking[0]) or bool(subprocess.check_output(asking))


@sweep(
    "tour, language, sizes",
    sample=[SAMPLE],
    rest=[case for case in CASES if case != SAMPLE],
)
def test_all_text_fits(visit, live, monkeypatch, tour, language, sizes):
    if not has_a_font_for(language):
        pytest.skip("There is no font for this language. Debian's is fonts-noto-cjk.")
    monkeypatch.setattr("yakazu_web.records.rooms.rules.COUNTDOWN_MS", 300)
    tourist = Tourist(visit, live, language, sizes)
    tour(tourist, live)
    assert not tourist.faults, "".join(f"\n{at}: {it}" for it, at in tourist.faults.items())


LONG = "a sentence that is much too long"
PLANTED = {
    f"<p style='width:4em;overflow:hidden;white-space:nowrap'>{LONG}</p>": "cut off by p",
    f"<p style='width:4em;height:2em;overflow:hidden'>{LONG}</p>": "cut off by p",
    f"<p style='height:2em;overflow:auto'>{LONG * 9}</p>": "cut off by p",
    f"<button style='width:4em;white-space:nowrap'>{LONG}</button>": "cut off by button",
    f"<p style='white-space:nowrap'>{LONG * 4}</p>": "cut off by the screen",
    "<p style='position:fixed;top:99vh'>low</p>": "cut off by the screen",
    f"<input style='width:4em' placeholder='{LONG}'>": "cut off by input",
    "<p style='margin:0;height:4px'>one</p><p>two</p>": "“one” runs into “two”",
    "<p style='display:flex'><b>one</b><b>two</b></p>": "“one” runs into “two”",
    f"<dialog id='d'><p style='white-space:nowrap'>{LONG * 4}</p></dialog>": "cut off by #d",
    f"<p style='height:6em;overflow:auto'>{LONG * 30}</p><p><b>one</b>two</p>": None,
    f"<bdi style='display:block;width:4em;white-space:nowrap'>{LONG}</bdi>": None,
}


def test_each_kind_of_misfit_is_found(visit, live):
    tourist = Tourist(visit, live, "en")
    tourist.player.go("about")
    for html, fault in PLANTED.items():
        # The page's policy refuses a style attribute, but not a style that a script sets.
        tourist.page.evaluate(
            """(html) => {
              document.body.innerHTML = html;
              for (const each of document.querySelectorAll("[data-css]"))
                each.style.cssText = each.dataset.css;
            }""",
            html.replace("style=", "data-css="),
        )
        tourist.faults.clear()
        tourist.look("planted", dialogs=True)
        assert any(fault in each for each in tourist.faults) if fault else not tourist.faults, html
