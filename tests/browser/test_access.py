"""Screen readers and sight: axe on every page and dialog, and what a cell says."""

import pytest
from playwright.sync_api import expect

from tests.browser.sweeps import sweep
from tests.browser.visitor import KURODOKO, YAKAZU

OTHER_PAGES = ["yakazu", "about", "offline", "yakazu/rules", "kurodoko/rules"]
OTHER_PAGES += ["yakazu/techniques", "yakazu/999", "fair-play"]
OTHER_PAGES += ["yakazu/editor", "kurodoko/print", "daily", "hall", "sets", "me", "r", "c"]
OTHER_PAGES += ["me/puzzles"]
OTHER_PAGES += ["kurodoko/learn", "kurodoko/learn/rules", "yakazu/learn/naked_pair", "yakazu/rated"]
OTHER_TOOLS = ["More", "Instructions", "Controls", "Share", "New game", "Help", "Enter game ID"]
OTHER_TOOLS += ["Restart", "Watch how to play", "Fastest solves"]


@pytest.mark.slow
@sweep("paths", sample=[["", "open"]], rest=[OTHER_PAGES])
def test_axe_finds_nothing_on_any_page(visit, paths):
    player = visit(None, "phone")
    player.expects_failed_requests = True
    for path in paths:
        expect(player.go(path)[".loading:visible"]).to_have_count(0)
        player.audit()
        assert player.page.title().endswith(" · Yakazu Web")
        assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path


@sweep("reference, move", sample=[(YAKAZU, (2, 2))], rest=[(KURODOKO, (1, 1))])
def test_axe_finds_nothing_in_play_or_at_the_finish(visit, reference, move):
    player = visit(reference)
    player.enter(*move)
    player.audit()
    player.keys("z")
    player.solve(reference)
    expect(player["#claim"]).to_be_visible()
    player.audit()


@pytest.mark.slow
@sweep("tools", sample=[["Settings"]], rest=[OTHER_TOOLS])
def test_axe_finds_nothing_in_any_dialog(visit, tools):
    player = visit(YAKAZU)
    player.enter(2, 2)
    for tool in tools:
        if tool == "More":
            player.button("More").click()
        else:
            player.tool(tool)
            expect(player["dialog[open]:not(#tools-dialog)"]).to_be_visible()
        player.audit()
        player.keys("Escape")


def test_a_screen_reader_hears_each_cell_and_can_click_it(visit):
    player = visit(YAKAZU)
    player.keys("Shift+Digit1", "Shift+Digit2")
    player.enter(2, 2)
    said = {
        0: "Row 1, column 1: wall",
        1: "Row 1, column 2: empty, notes 1, run of 2 across, run of 3 down",
        5: "Row 2, column 3: fixed 2, run of 3 across, run of 2 down, "
        "error: A number is in one run twice.",
    }
    for cell, name in said.items():
        expect(player.cell(cell)).to_have_accessible_name(name)
    assert (player["[role=grid]"].count(), player["[role=gridcell]"].count()) == (1, 9)
    player.go(KURODOKO).enter(2, 1)
    expect(player.cell(0)).to_have_accessible_name("Row 1, column 1: clue 2, sees 5")
    expect(player.cell(2)).to_have_accessible_name("Row 1, column 3: shaded")
    player.keys("z")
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
