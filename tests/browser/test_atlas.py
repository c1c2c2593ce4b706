"""The atlas, and the frame of every ordinary page."""

import pytest
from playwright.sync_api import expect

from tests.browser.stillness import COUNT_SHIFTS
from tests.browser.sweeps import sweep
from tests.browser.visitor import answer

PAGES = ["yakazu", "kurodoko", "daily", "hall", "open", "me", "sets", "about", "fair-play"]
PAGES += ["offline", "yakazu/rules", "kurodoko/techniques", "yakazu/print", "table?puzzle=yakazu/1"]

# The text and controls that lie outside the given margins, or that their own box cuts short.
OUT_OF_REACH = """margin => [...document.querySelectorAll(
    "body :is(h1, h2, h3, a, button, select, input, .chart-title)")]
  .filter(each => {
    const { left, right, width } = each.getBoundingClientRect();
    const isCut = width && each.matches(".chart-title") && (each.scrollWidth > each.clientWidth
      || each.offsetTop + each.scrollHeight > each.offsetParent.clientHeight);
    return width > 1 && (isCut || left < margin || right > innerWidth - margin);
  }).map(each => each.outerHTML.slice(0, 90))"""


def choose(player, **filters):
    if player["#filters"].is_hidden():
        player.button("Filters").click()
    for name, label in filters.items():
        player[f"#filters [name={name}]"].select_option(label=label)


def test_it_opens_at_the_shelf_in_play_and_finds_a_chart_by_filter_title_or_number(visit):
    player = visit("yakazu/45").go("yakazu")
    shown = player["li[data-number]:visible"]
    expect(player["#continue"]).to_have_text("Continue chart 45")
    expect(shown).to_have_count(20)
    expect(shown.first).to_have_attribute("data-number", "41")
    choose(player, order="Most effort first")
    expect(player["#about-effort"]).to_contain_text("solver’s estimate")
    efforts = [int(text.split()[-1]) for text in player[".effort:visible"].all_inner_texts()]
    assert len(efforts) == 20
    assert efforts == sorted(efforts, reverse=True) != sorted(efforts)
    choose(player, order="By number")
    expect(shown.first).to_have_attribute("data-number", "41")
    choose(player, size="5×5")
    expect(shown).to_have_count(60)
    choose(player, level="Hard")
    expect(shown).to_have_count(5)
    choose(player, level="All levels", state="In progress")
    expect(shown).to_have_count(1)
    choose(player, state="Solved")
    expect(player["#none-shown"]).to_be_visible()
    player.page.get_by_role("radio", name="141–160").check()
    expect(shown).to_have_count(20)
    expect(shown.last).to_have_attribute("data-number", "160")
    player["#search"].fill("lamp")
    expect(shown.locator("b")).to_have_text(["1", "27", "160"])
    player.page.set_viewport_size({"width": 375, "height": 667})
    player.page.evaluate("scrollTo(0, 0)")
    player["#search"].fill("117")
    expect(shown).to_be_in_viewport(ratio=0.99)
    player.keys("Enter")
    player.page.wait_for_url("**/yakazu/117")


@pytest.mark.slow
def test_it_keeps_its_filter_scroll_and_focus_while_a_chart_is_played(visit):
    player = visit("yakazu")
    choose(player, size="6×6")
    volume = player["[data-number='150'] a"]
    volume.focus()
    player.keys("ArrowRight", "ArrowLeft")
    scroll = player.page.evaluate("scrollY")
    player.keys("Enter")
    player.page.wait_for_url("**/yakazu/150")
    player.ready().keys("Escape")
    player.button("Leave").click()
    expect(volume).to_be_focused()
    assert player.page.evaluate("scrollY") == scroll > 0
    expect(player["li[data-number]:visible"]).to_have_count(60)


@pytest.mark.slow
def test_a_game_that_is_put_away_comes_back_when_asked_for_or_opened(visit):
    player = visit("yakazu/45").go("yakazu")
    main = player["#continue"]
    player["[data-do=unfinished]"].click()
    player.button("Put away: Chart 45").click()
    expect(main).to_have_text("Begin with chart 1")
    expect(player.button("Bring back: Chart 45")).to_be_focused()
    player.keys("Enter")
    expect(main).to_have_text("Continue chart 45")
    player.keys("Enter")
    player.reload()
    expect(player["[data-number='45']"]).to_have_attribute("data-state", "begun")
    expect(main).to_have_text("Begin with chart 1")
    player.go("yakazu/45").go("yakazu")
    expect(main).to_have_text("Continue chart 45")


@pytest.mark.slow
def test_a_solved_cover_shows_its_pattern_and_the_way_to_claim_it(visit):
    player = visit("kurodoko/5", script=COUNT_SHIFTS)
    player.solve("kurodoko/5")
    expect(player["#claim"]).to_be_visible()
    width, moves = answer("kurodoko/5")
    pattern = "".join(f"M{cell % width} {cell // width}h1v1h-1z" for cell, _ in moves)
    cover = player["[data-number='5']"]
    asked = []
    player.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    for has_saved_game in (True, False):
        player.go("kurodoko")
        expect(cover.locator("path")).to_have_attribute("d", pattern)
        expect(cover.get_by_role("link", name="Unclaimed")).to_have_attribute("href", "/me")
        expect(player[".tally"].first).to_have_text("1 of 20 solved")
        assert ("patterns.json" not in asked) == has_saved_game
        assert player.page.evaluate("shifted") < 0.001
        player.page.evaluate("localStorage.clear()")


def test_a_shelf_lights_its_lamp_once_every_chart_on_it_is_solved(visit):
    player = visit(None)
    mine = {"result": {"time_ms": None, "claimable": False}}
    charts = [{"best": None, "mine": mine if number < 40 else None} for number in range(1, 161)]
    player.page.route("**/api/atlas/*", lambda route: route.fulfill(json={"charts": charts}))
    expect(player.go("kurodoko")[".tally:visible"]).to_have_text("19 of 20 solved")
    expect(player[".shelf.complete .tally"]).to_have_text(["All 20 solved"])


@sweep("paths", sample=[[""]], rest=[PAGES])
def test_nothing_lies_under_a_notch_or_off_a_small_screen_with_large_letters(visit, paths):
    player = visit(None)
    browser = player.context.new_cdp_session(player.page)
    faults = {}
    for path in paths:
        expect(player.go(path)[".loading:visible"]).to_have_count(0)
        for width, height, notch, font in [
            (844, 390, 47, 16),
            (320, 568, 0, 16),
            (320, 568, 0, 32),
        ]:
            player.page.set_viewport_size({"width": width, "height": height})
            insets = {"left": notch, "right": notch}
            browser.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
            browser.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
            if found := player.page.evaluate(OUT_OF_REACH, notch):
                faults[path, width, font] = found[:3]
    assert not faults, "\n".join(map(str, faults.items()))


@sweep(
    "removal",
    sample=["delete Element.prototype.ariaLabel"],
    rest=[
        "delete AbortSignal.timeout",
        *(
            f"CSS.supports = test => !test.includes('{feature}')"
            for feature in ("dvh", "cqw", ":has(", "clip")
        ),
    ],
)
def test_a_browser_that_lacks_one_feature_is_told_so(visit, removal):
    expect(visit("about", script=removal)[".too-old"]).to_be_visible()
