"""Screen readers and sight: axe on every page and dialog, and what a cell says."""

from playwright.sync_api import expect

from tests.browser.visitor import KURODOKO, YAKAZU

PAGES = ["", "about", "offline", "yakazu/rules", "kurodoko/rules"]
PAGES += ["yakazu/techniques", "yakazu/999", "fair-play"]
PAGES += ["open", "yakazu/editor", "kurodoko/print", "daily", "hall", "sets", "me"]
TOOLS = ["Instructions", "Controls", "Settings", "Share", "Size and level", "Enter game ID"]
TOOLS += ["Restart", "Watch how to play", "Fastest solves"]


def test_axe_finds_nothing_on_any_page(visit):
    player = visit("about", "phone")
    player.expects_failed_requests = True
    for path in PAGES:
        expect(player.go(path)[".loading:visible"]).to_have_count(0)
        # The volumes are all alike, and axe takes seconds over 160.
        player.page.evaluate(
            "document.querySelectorAll('.shelf li:nth-child(n+2)').forEach(e => e.remove())"
        )
        player.audit()
        assert player.page.title().endswith(" · Yakazu Web")
        assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path


def test_axe_finds_nothing_in_play_or_in_any_dialog(visit):
    player = visit(KURODOKO)
    player.enter(1, 1)
    player.audit()
    player.go(YAKAZU).enter(2, 2)
    player.audit()
    player.button("More").click()
    player.audit()
    player.keys("Escape")
    for tool in TOOLS:
        player.tool(tool)
        expect(player["dialog[open]:not(#tools-dialog)"]).to_be_visible()
        player.audit()
        player.keys("Escape")
    player.solve(YAKAZU)
    expect(player["#claim"]).to_be_visible()
    player.audit()


def test_each_cell_says_its_place_content_and_runs_or_sight(visit):
    player = visit(YAKAZU)
    player.keys("Shift+Digit1", "Shift+Digit2")
    player.enter(2, 2)
    said = {
        0: "Row 1, column 1: wall",
        1: "Row 1, column 2: empty, notes 1, run of 2 across, run of 3 down",
        5: "Row 2, column 3: fixed 2, run of 3 across, run of 2 down, "
        "error: A number stands twice in one run.",
    }
    for cell, name in said.items():
        expect(player.cell(cell)).to_have_accessible_name(name)
    assert (player["[role=grid]"].count(), player["[role=gridcell]"].count()) == (1, 9)
    player.go(KURODOKO).enter(2, 1)
    expect(player.cell(0)).to_have_accessible_name("Row 1, column 1: clue 2, sees 5")
    expect(player.cell(2)).to_have_accessible_name("Row 1, column 3: shaded")


def test_a_screen_readers_click_works_a_cell(visit):
    player = visit(KURODOKO)
    player.cell(6).evaluate("cell => cell.click()")
    assert player.flagged("dark") == [6]


def test_at_double_zoom_in_forced_colours_the_board_still_reads(visit):
    halved = {"width": 683, "height": 384}
    player = visit(KURODOKO, viewport=halved, forced_colors="active", color_scheme="dark")
    player.enter(2, 1)
    red = "cell => parseInt(getComputedStyle(cell).backgroundColor.slice(4))"
    assert player.cell(2).evaluate(red) < 64 < 192 < player.cell(3).evaluate(red)
    for part in ("#board", ".tools"):
        expect(player[part]).to_be_in_viewport(ratio=1)


def test_without_javascript_or_in_an_old_browser_the_page_says_so(visit):
    assert "need JavaScript" in visit("about", java_script_enabled=False)["body"].inner_text()
    expect(visit("about")[".too-old"]).to_be_hidden()
    expect(visit("about", script="CSS.supports = () => false")[".too-old"]).to_be_visible()
