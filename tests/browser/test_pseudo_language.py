"""All that a player reads comes from the catalogue.

The server here puts an accent on every letter of its catalogue, so a plain letter on a page came
from somewhere else. Buttons are found by id and action, since their words have changed.
"""

import re
import sys
from functools import cache

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import KURODOKO, YAKAZU, answer
from tests.language import pseudo
from tests.server import running
from yakazu_web.engine.games import GAMES

NAME = "Ада"

# Keeps every text that the page ever holds, hidden or shown, so that brief notices count too.
RECORDER = """
window.texts = new Set();
const UNWORDED = "kbd, noscript, script, style, [translate=no]";
const NAMES = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
function record(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  for (let node = root; node; node = walker.nextNode()) {
    if (node instanceof Element) recordNames(node);
    else if (node instanceof Text && !node.parentElement.closest(UNWORDED)) texts.add(node.data);
  }
}
function recordNames(element) {
  for (const name of NAMES) texts.add(element.getAttribute(name) ?? "");
  if (element.matches("meta[name=description]")) texts.add(element.content);
}
document.addEventListener("readystatechange", () => {
  record(document);
  const watched = { subtree: true, childList: true, characterData: true };
  new MutationObserver((changes) => changes.forEach(({ type, target, addedNodes }) => {
    if (type === "attributes") return recordNames(target);
    for (const node of type === "childList" ? addedNodes : [target])
      if (node.isConnected) record(node);
  })).observe(document, { ...watched, attributeFilter: [...NAMES, "content"] });
}, { once: true });
"""
BEHIND = dict.fromkeys(["hint", "findMistake", "walkthrough", "showSolution"], "help")
BEHIND |= {"enterId": "size", "enterSeed": "size", "controls": "rules"}


@cache
def untranslated():
    """Matches links, references, and the titles of games."""
    words = "|".join(game.title for game in GAMES.values())
    return re.compile(rf"http://\S+|(?:{'|'.join(GAMES)})/\S+|\d+x\d+\S*|\b(?:{words})(?!\w)")


class Reader:
    """A visitor who notes each text that holds a plain letter."""

    def __init__(self, player):
        self.player, self.bypasses = player, set()

    def read(self):
        for text in self.player.page.evaluate("[...texts]"):
            if re.search("[A-Za-z]", untranslated().sub("", text)):
                self.bypasses.add(text.strip())

    def go(self, path):
        self.read()
        expect(self.player.go(path)[".loading:visible"]).to_have_count(0)

    def press(self, selector, then=None):
        """Clicks, and waits for what should then be shown."""
        self.player[selector].filter(visible=True).last.click()
        if then:
            self.wait_for(then)

    def wait_for(self, selector):
        self.player[selector].filter(visible=True).first.wait_for()

    def tool(self, action, then=None):
        self.press("main [data-do=tools]")
        if way := BEHIND.get(action):
            self.press(f"#tools-dialog [data-do={way}]")
        self.press(f"dialog[open] [data-do={action}]", then)

    def close(self):
        self.player.keys("Escape")

    def follow_message(self):
        """Presses the message bar's main button, and waits for its text to change."""
        said = self.player["#message-bar-text"].inner_text()
        self.press("#message-bar-actions button")
        expect(self.player["#message-bar-text"]).not_to_have_text(said)

    def step_through_playback(self):
        self.wait_for("#playback-board .cell")
        self.player["#playback-place"].evaluate(
            """async (place) => {
              for (let at = 0; at <= place.max; at++) {
                place.value = at;
                await place.dispatchEvent(new Event("input"));
              }
            }"""
        )
        self.close()


@pytest.fixture(scope="module")
def accented_server(tmp_path_factory):
    database = tmp_path_factory.mktemp("pseudo") / "library.sqlite3"
    arguments = ["serve", "--database", str(database), "--port", "0"]
    with running([sys.executable, pseudo.__file__, *arguments]) as server:
        yield server
        assert "Traceback" not in server.log


@pytest.fixture
def reader(visit, accented_server):
    player = visit(None, url=accented_server.url, script=RECORDER)
    player.expects_failed_requests = True
    return Reader(player)


def assert_nothing_bypassed(reader):
    reader.read()
    assert not reader.bypasses, "\n".join(["Not from the catalogue:", *sorted(reader.bypasses)])


@pytest.mark.slow
def test_text_from_anywhere_else_is_caught(reader):
    reader.go("about")
    reader.player.page.evaluate(
        """async () => {
          const html = `<p title="tip" aria-label="label">Yakazu rules <kbd>Esc</kbd></p>
            <input placeholder="hint"><img alt="picture"><p hidden>2 šţéṕs</p>`;
          await document.querySelector("main").insertAdjacentHTML("beforeend", html);
          document.querySelector("main").replaceChildren();
          document.title = "Title";
          document.body.title = "later";
          document.querySelector("footer a").firstChild.data = "Edited";
        }"""
    )
    reader.read()
    planted = {"tip", "label", "Yakazu rules", "hint", "picture", "2 šţéṕs", "Title"}
    planted |= {"later", "Edited"}
    assert reader.bypasses == planted


@pytest.mark.slow
def test_the_pages_to_read_and_the_pages_of_errors(reader):
    for path in ["", "fair-play", "offline", "no/such/page", "yakazu/999", "kurodoko/3x3:a3"]:
        reader.go(path)
    for game in GAMES:
        reader.go(f"{game}/techniques")
        reader.go(f"{game}/learn")
        reader.go(f"{game}/learn/rules")
        reader.go(f"{game}/learn/{GAMES[game].techniques[0].name}")
        for _ in range(4):
            reader.follow_message()
        reader.go(f"{game}/rules")
        reader.press("[data-do=demo]")
        reader.step_through_playback()
    assert_nothing_bypassed(reader)


@pytest.mark.slow
@pytest.mark.parametrize("reference", ["yakazu/1", KURODOKO])
def test_a_ranked_solve_and_the_pages_that_show_it(reader, reference):
    player = reader.player
    reader.go(reference)
    cell, value = answer(reference).moves[0]
    player.enter(cell, value % 2 + 1)
    player.keys("z")
    player.solve(reference)
    player["#claim-name"].fill(f"{NAME} {len(reference)}")
    reader.press("#claim button")
    expect(player["#finish-text"]).to_contain_text(NAME)
    reader.press("#finish-dialog [data-do=review]", "#review .board")
    reader.close()
    reader.press("#finish-dialog [data-do=share]", "#share-link")
    for kind in player["#share-kinds label:visible"].all():
        kind.click()
    reader.close()
    reader.press("#finish-dialog [data-do=records]", "#records td.name")
    reader.press("#records tr.yours button")
    reader.step_through_playback()
    for path in [f"table?puzzle={reference}", "hall", "me", reference.partition("/")[0]]:
        reader.go(path)
    assert_nothing_bypassed(reader)


@pytest.mark.slow
@pytest.mark.parametrize("reference", [YAKAZU, KURODOKO])
def test_help_a_broken_rule_and_the_other_tools(reader, reference):
    player = reader.player
    reader.go(reference)
    player.keys("h")
    reader.press("#confirm-yes", "#board .reason")
    reader.follow_message()
    reader.follow_message()
    player.keys("z", "c")
    for cell in (1, 2):
        player.enter(cell, 1)
    reader.wait_for("#board .wrong")
    for action in ["hint", "findMistake"]:
        with player.page.expect_response("**/api/*"):
            reader.tool(action)
    reader.tool("walkthrough")
    reader.step_through_playback()
    for action in ["restart", "size", "enterSeed", "rules", "controls", "settings", "records"]:
        reader.tool(action, "dialog[open]:not(#tools-dialog)")
        reader.close()
    reader.tool("enterId", "#enter-text")
    player["#enter-text"].fill("3x3:1")
    reader.press("#enter button", "#enter-error:not(:empty)")
    reader.close()
    reader.go(reference.partition("/")[0])
    reader.press("[data-do=unfinished]", "#in-progress a")
    reader.go(reference)
    reader.tool("showSolution", "main.won")
    assert_nothing_bypassed(reader)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_editor_and_printing(reader, game):
    reader.go(f"{game}/editor")
    reader.press("main [data-do=resize]", "#resize")
    for side in ("width", "height"):
        reader.player[f"#resize [name={side}]"].fill("3")
    reader.press("#resize button")
    reader.player.keys("2", "ArrowDown", "ArrowRight", "n")
    with reader.player.page.expect_response("**/api/**"):
        reader.follow_message()
    reader.tool("share", "#share-link")
    reader.go(f"{game}/print?puzzle={game}/2")
    reader.press("[name=solutions]")
    reader.press("#download", "#confirm-dialog")
    assert_nothing_bypassed(reader)


@pytest.mark.slow
def test_refusals_in_open_and_a_set_and_the_daily(reader):
    player = reader.player
    for text in ["# . .\n. . 2 .\n. . #", "3 . .\n. . .\n. . .", "???", "4x4#1 4x4#2", "4x4#1"]:
        reader.go("open")
        # The list that was opened last outlasts the reload.
        if player["#found"].is_visible():
            reader.press("#found-again")
        player["#open-text"].fill(text)
        reader.press("#open-go", "#open-error:not(:empty), #found:not([hidden])")
    reader.go("sets")
    player["[name=heading]"].fill(NAME)
    reader.press("[data-do=add-fresh]")
    reader.press("#add-fresh .primary", "#chosen li:nth-child(3)")
    reader.press("#set-make", "#invite:not([hidden])")
    reader.press("[data-do=tools]")
    reader.press("#join-too")
    player["#join-name"].fill(NAME)
    reader.press("#join-form .primary", "#standings li")
    reader.press("#standings button")
    reader.go("daily")
    reader.go("kurodoko/2024-01-01")
    reader.go("kurodoko/5x5-easy?seed=1")
    assert_nothing_bypassed(reader)


@pytest.mark.slow
def test_a_club_from_its_cards_to_a_pupils_page(reader):
    player = reader.player
    reader.go("c")
    player["[name=heading]"].fill(NAME)
    player["#names"].fill(f"{NAME}\t7\n{NAME}\t8")
    reader.wait_for("#names-problems li")
    player["#names"].fill(NAME)
    reader.press("#new-club .primary", ".card-key")
    key = player[".card-key"].inner_text()
    code = player.page.url.rpartition("/")[2]
    reader.press("#sheets-done")
    reader.press("#confirm-yes", "#player-dialog")
    reader.go(f"c/{code}")
    reader.press("[data-do=give]")
    reader.press("[data-do=give-lesson]")
    reader.press("#give-lesson .primary", "#grid thead button")
    for opener in ("#grid thead button", "#grid tbody button", "[data-do=members]"):
        reader.press(opener, "dialog[open]")
        reader.close()
    reader.press("[name=view][value=season]")
    reader.press("[data-do=certificates]")
    reader.press("#certificates .primary", ".certificates li")
    reader.press("#sheets-done")
    reader.tool("player", "#next-key")
    player["#next-key"].fill(key)
    reader.press(".key-form button", "#player-dialog .actions")
    reader.read()
    player["#player-dialog .actions button"].first.click()
    reader.wait_for("#next-card")
    reader.press("[data-do=times]", "#pupil-season .tasks")
    reader.read()
    # Dates are the browser's own words.
    own = re.compile(rf"{'.?'.join(code)}|\d+ [A-Z][a-z]+ \d{{4}}")
    assert not [text for text in reader.bypasses if re.search("[A-Za-z]", own.sub("", text))]


def test_a_room_from_its_making_to_its_replay(reader):
    player = reader.player
    reader.go("r")
    reader.read()
    reader.press("#new-room .primary", "#race-too")
    code = player["#room"].get_attribute("data-code")
    reader.press("#race-too")
    player["#join-name"].fill(NAME)
    reader.press("#join-form .primary", "#standings li")
    reader.press("#start", "[role=gridcell]")
    player.keys("h")
    player.play(answer(player.page.request.get(f"./api/rooms/{code}").json()["puzzle"]).moves)
    player.skip_to("#replay")
    reader.press("#replay", "#replay-boards .cell")
    reader.read()
    address = re.compile(rf"{code}|:\d+/r$")
    assert not [text for text in reader.bypasses if re.search("[A-Za-z]", address.sub("", text))]


@pytest.mark.slow
def test_rated_play_from_its_cover_to_a_failure(reader):
    player = reader.player
    reader.go("yakazu/rated")
    player.keys("h")
    reader.press("[data-do=giveUp]")
    reader.press("#confirm-yes", "#result-changes")
    assert_nothing_bypassed(reader)
