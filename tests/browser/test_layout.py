"""The play page fits every screen, and its dialogs say what is in play."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.sweeps import sweep
from tests.browser.visitor import KURODOKO

OUT_OF_REACH = """() => [...document.querySelectorAll("main :is(button, a)")].filter((button) => {
  const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
  const onTop = button.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  const inside = left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
  return width && !(inside && onTop && Math.min(width, height) >= 24);
}).map((button) => button.textContent)"""
SPILLING = """() => [...document.querySelectorAll(
  ".standing, #standing, #message-bar, #message-bar-text, #message-bar button, .tool"
)].filter((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 2)
  .map((it) => it.textContent.trim())"""
SCREENS = [(320, 568), (360, 560), (375, 667), (667, 375), (740, 320), (1366, 768), (1920, 1080)]


@pytest.mark.slow
@sweep("path,font_px", sample=[("kurodoko/150", 32)], rest=[("yakazu/150", 32), ("yakazu/150", 16)])
def test_the_board_stays_playable_and_still_on_any_screen_at_any_font(visit, path, font_px):
    player = visit("about")
    session = player.context.new_cdp_session(player.page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": font_px}})
    player.go(path).keys("h")
    player.take_help()
    for width, height in SCREENS:
        expect(player.button("Why?")).to_be_visible()
        player.keys("Escape")
        player.page.set_viewport_size({"width": width, "height": height})
        stage = player["#stage"].bounding_box()
        assert min(stage["width"], stage["height"]) >= 0.7 * min(width, height), (width, height)
        assert player.page.evaluate(OUT_OF_REACH) == [], (width, height)
        player.keys("h")
        player.button("Why?").click()
        expect(player.button("Make the move")).to_be_in_viewport(ratio=1)
        assert player["#stage"].bounding_box() == stage
        player.keys("Escape", "h")


def test_the_result_leaves_the_solved_board_in_view_and_the_screen_may_then_sleep(visit):
    awake = """Object.defineProperty(navigator, "wakeLock", { value: {
      request: async () => ((self.awake = true), { release: () => (self.awake = false) }) } })"""
    player = visit(KURODOKO, "phone", script=awake)
    assert player.page.evaluate("self.awake")
    player.solve(KURODOKO)
    expect(player["#claim"]).to_be_visible()
    board, result = player["#board"].bounding_box(), player["#finish-dialog"].bounding_box()
    assert board["y"] + board["height"] <= result["y"]
    assert board["height"] > 250
    assert player.page.evaluate("self.awake") is False


@pytest.mark.slow
def test_the_dialogs_show_what_is_in_play_and_take_what_is_typed(visit):
    player = visit("kurodoko/5x5?seed=abc")
    player.expects_failed_requests = True
    player.tool("Enter game ID")
    expect(player["#enter-text"]).to_have_value(re.compile("^5x5:"))
    player.keys("Escape")

    player.button("Size").click()
    width = player.dialog.get_by_label("Width")
    for typed in ("", "-3", "0", "7.5", "31"):
        width.fill(typed)
        assert not player["#deal"].evaluate("form => form.checkValidity()"), typed
    player.dialog.get_by_label("9×6").check()
    assert player["#deal"].evaluate("form => form.checkValidity()")
    player.keys("Escape")

    player.tool("Enter random seed")
    expect(player["#enter-text"]).to_have_value("5x5#abc")
    player["#enter-text"].fill("abc.")
    player.keys("Enter")
    player.button("Leave").click()
    player.page.wait_for_url("**/5x5?seed=abc%2E")

    player.ready().tool("Enter random seed")
    player["#enter-text"].fill(KURODOKO.partition("/")[2])
    player.keys("Enter")
    player.button("Leave").click()
    player.page.wait_for_url(f"**/{KURODOKO}")


@pytest.mark.slow
def test_kurodoko_has_one_bar_which_on_a_laptop_holds_all_of_ranges(visit, live):
    player = visit("kurodoko/5x5?seed=abc", permissions=["clipboard-read", "clipboard-write"])
    tools = player[".controls button:visible"]
    for_a_move = ["Shade", "Dot", "Undo", "Redo", "Hint"]
    ranges = ["New game", "Size", "Restart", "Show solution", "Instructions", "Enter game ID"]
    ranges += ["Enter random seed", "Link by ID", "Link by seed"]
    expect(tools).to_have_text([*for_a_move, *ranges, "More"])
    assert len(set(tools.evaluate_all("all => all.map((it) => it.offsetTop)"))) == 1
    for kind, path in [("seed", "kurodoko/5x5?seed=abc"), ("ID", "kurodoko/5x5:")]:
        player["#toast"].evaluate("toast => toast.replaceChildren()")
        player.button(f"Link by {kind}").click()
        expect(player["#toast"]).to_have_text("Link copied.")
        copied = player.page.evaluate("navigator.clipboard.readText()")
        assert copied.startswith(f"{live.url}/{path}")
    by_seed = player.go("kurodoko/1").button("Link by seed")
    expect(by_seed).to_be_disabled()
    expect(by_seed).to_have_accessible_description(re.compile("not made from a seed"))
    player.button("New game").click()
    player.button("Leave").click()
    expect(by_seed).to_be_enabled()
    player.page.set_viewport_size({"width": 360, "height": 640})
    expect(tools).to_have_text([*for_a_move, "More"])


def test_on_a_sideways_phone_the_way_on_is_in_view(visit):
    player = visit("yakazu/1", "sideways", viewport={"width": 640, "height": 280}, locale="de")
    player.solve("yakazu/1")
    expect(player["#claim"]).to_be_visible()
    expect(player["#finish-next"]).to_be_in_viewport(ratio=1)


@sweep("language", sample=["de"], rest=["es", "fr", "ja"])
def test_the_lines_around_the_board_are_whole_at_360_px(visit, language):
    open_runs = "yakazu/9x9:" + "z" * 3 + "c"
    player = visit(open_runs, "phone", viewport={"width": 360, "height": 640}, locale=language)
    for keys in ([], ["c"], ["d"], ["1", "d", "1"], ["m", "Escape"]):
        player.keys(*keys)
        assert player.page.evaluate(SPILLING) == [], keys
    player.keys("m")
    player["[data-do=brush1]"].click()
    expect(player[".swatch"]).to_have_count(3)
    assert player.page.evaluate(SPILLING) == []
