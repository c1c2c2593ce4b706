"""The atlas, and the frame of every ordinary page."""

from playwright.sync_api import expect

from tests.browser.sweeps import sweep
from tests.browser.visitor import answer

PAGES = ["kurodoko", "daily", "hall", "open", "me", "sets", "about", "fair-play", "offline"]
PAGES += ["yakazu/rules", "kurodoko/techniques", "yakazu/print", "table?puzzle=yakazu/1"]

# The text and controls that lie outside the given margins, or that their own box cuts short.
OUT_OF_REACH = """margin => [...document.querySelectorAll(
    "body :is(h1, h2, h3, a, button, select, input, .chart-title)")]
  .filter(each => {
    const { left, right, width } = each.getBoundingClientRect();
    const isCut = each.matches(".chart-title") && (each.scrollWidth > each.clientWidth
      || each.offsetTop + each.scrollHeight > each.offsetParent.clientHeight);
    return width > 1 && (isCut || left < margin || right > innerWidth - margin);
  }).map(each => each.outerHTML.slice(0, 90))"""

COUNT_SHIFTS = """window.shifted = 0;
  new PerformanceObserver(list => list.getEntries().forEach(each => shifted += each.value))
    .observe({ type: "layout-shift", buffered: true });"""


def choose(player, **filters):
    for name, label in filters.items():
        player[f"#filters [name={name}]"].select_option(label=label)


def test_it_filters_by_size_level_and_state_and_offers_to_continue(visit):
    player = visit("yakazu/45").go("")
    shown = player["li[data-number]:visible"]
    expect(shown).to_have_count(160)
    expect(player["#continue"]).to_have_text("Continue chart 45")
    choose(player, size="5×5")
    expect(shown).to_have_count(60)
    choose(player, order="Most effort first")
    expect(player["#about-effort"]).to_contain_text("solver’s estimate")
    efforts = [int(text.split()[-1]) for text in player[".effort:visible"].all_inner_texts()]
    assert len(efforts) == 60
    assert efforts == sorted(efforts, reverse=True) != sorted(efforts)
    choose(player, order="By number")
    expect(shown.first).to_have_attribute("data-number", "41")
    choose(player, level="Hard")
    expect(shown).to_have_count(5)
    choose(player, level="All levels", state="In progress")
    expect(shown).to_have_count(1)
    choose(player, state="Solved")
    expect(player["#none-shown"]).to_be_visible()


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


def test_a_phones_first_screen_has_every_way_to_begin(visit):
    player = visit("", "phone")
    expect(player["[data-daily=kurodoko]"]).to_have_attribute("data-state", "new")
    ways = player[".welcome :is(a, button)"].all()
    assert len(ways) == 13
    for way in ways:
        expect(way).to_be_in_viewport(ratio=1)
    player["[data-daily=kurodoko]"].tap()
    player.page.wait_for_url("**/kurodoko/20*")


def test_a_game_that_is_put_away_comes_back_when_asked_for_or_opened(visit):
    player = visit("yakazu/45").go("")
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
    player.go("yakazu/45").go("")
    expect(main).to_have_text("Continue chart 45")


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
    expect(player.go("kurodoko")[".tally"].nth(1)).to_have_text("19 of 20 solved")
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
