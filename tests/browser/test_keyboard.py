"""The whole journey by keyboard, on any layout."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import walk
from tests.browser.sweeps import sweep
from tests.browser.visitor import KURODOKO, YAKAZU, answer


@sweep("game", sample=["yakazu"], rest=["kurodoko"])
def test_from_the_atlas_to_the_next_chart_by_keyboard_only(visit, game):
    player = visit(game, reduced_motion="no-preference")
    for _ in range(15):
        if not player["#continue:focus"].count():
            player.keys("Tab")
    player.keys("Enter")
    player.page.wait_for_url(f"**/{game}/1")
    walls = player.ready().flagged("dark")
    width, moves = answer(f"{game}/1")
    for cell, value in moves:
        if cell == moves[-1][0]:
            player.think(f"{game}/1")
        player.keys(*(f"Arrow{way}" for way in walk(player, cell, width, walls)))
        player.keys(str(value) if game == "yakazu" else "Enter")
    player.see_result()
    expect(player["#claim-name"]).to_be_focused()
    player.page.keyboard.type(f"Keys {game}\n")
    expect(player.button("Next chart")).to_be_focused()
    player.keys("Enter")
    player.page.wait_for_url(f"**/{game}/2")


@pytest.mark.slow
def test_every_layout_enters_numbers_and_notes(visit):
    player = visit(YAKAZU)
    num_lock = {"modifierNumLock": True}
    presses = [
        ({"code": "Digit2", "key": "2"}, "2"),
        ({"code": "Digit2", "key": "@", "shiftKey": True}, "(2)"),
        ({"code": "Digit2", "key": '"', "shiftKey": True}, "(2)"),
        ({"code": "Digit2", "key": "2", "shiftKey": True}, "2"),  # AZERTY
        ({"code": "Digit2", "key": "é"}, "(2)"),
        ({"code": "Numpad2", "key": "2", **num_lock}, "2"),
        ({"code": "Numpad2", "key": "2", "shiftKey": True}, "(2)"),
        ({"code": "Numpad2", "key": "ArrowDown", **num_lock}, "(2)"),  # Shift, on Windows
        ({"code": "Digit2", "key": "2", "ctrlKey": True}, "."),
        ({"code": "Digit2", "key": "2", "isComposing": True}, "."),
        ({"code": "Digit2", "key": "۲"}, "2"),
        ({"code": "Digit6", "key": "-"}, "(6)"),  # AZERTY, where there is nothing to zoom
        ({"code": "Digit7", "key": "7"}, "."),
    ]
    for press, shown in presses:
        player.cell(1).dispatch_event("keydown", press)
        assert player.marks() == f"#{shown}...2..#", press
        player.keys("Delete")
    player.keys("1")
    player.cell(1).dispatch_event("keydown", {"code": "KeyY", "key": "z"})  # QWERTZ
    assert player.marks() == "#....2..#"

    player.go("kurodoko/30x30:" + "2y" * 34 + "p")
    player.cell(1).dispatch_event("keydown", {"code": "Digit1", "key": "+"})  # Czech
    expect(player["#stage"]).to_contain_class("zoomed")
    player.cell(1).dispatch_event("keydown", {"code": "Digit6", "key": "-"})
    expect(player["#stage"]).not_to_contain_class("zoomed")


def test_keys_select_several_cells_and_guesses_stay_guesses(visit):
    player = visit(YAKAZU)
    player.keys("Shift+ArrowDown", "Shift+ArrowDown", "1")
    assert (player.marks(), player.flagged("selected")) == ("#(1)..(1)2.(1)#", [1, 4, 7])
    expect(player["#announcer"]).to_have_text("3 cells selected.")
    assert player.cell(4).get_attribute("aria-label").endswith(", selected")
    player.keys("Delete", "Escape")
    assert (player.marks(), player.flagged("selected")) == ("#....2..#", [])

    player.keys("e", "c", "2", "e")
    expect(player["#rail .spent"]).to_have_text(["2", "3"])
    expect(player["#rail .spent"].first).to_have_accessible_description(
        "The runs here do not need this number"
    )
    player.keys("1", *"zzzyyy", "c", "e", "1")
    assert player.flagged("tentative") == [1, 2, 3]
    player.page.evaluate("document.querySelector('[data-do=restart]').click()")
    player.keys("Enter")
    expect(player["#board .tentative"]).to_have_count(0)
    player.keys("z")
    assert player.reload().flagged("tentative") == [1, 2, 3]
    player.button("To checkpoint").click()
    assert (player.marks(), player.flagged("tentative")) == ("#21..2..#", [1, 2])


def test_the_keys_of_yakazu_and_switching_the_single_ones_off(visit):
    player = visit(YAKAZU)
    steps = [("2", "2"), ("Backspace", "."), ("z", "2"), ("Control+z", "."), ("y", "2")]
    steps += [("Control+Shift+Z", "."), ("n", "."), ("1", "(1)"), ("3", "(13)"), ("1", "(3)")]
    for key, shown in steps:
        player.keys(key)
        assert player.marks() == f"#{shown}...2..#", key

    player.keys("n", "Delete")
    player.enter(1, 2)
    player.change_setting("Single-key shortcuts")
    player.keys("z", "1")
    expect(player.cell(1)).to_have_text("2")
    player.keys("Control+z")
    expect(player.cell(1)).to_have_text("")


@pytest.mark.slow
def test_the_rail_hands_the_focus_back_and_escape_does_the_first_thing_that_applies(visit):
    player = visit(YAKAZU)
    player.keys("Space", "ArrowRight", "Enter")
    expect(player.cell(1)).to_have_text("2")
    expect(player.cell(1)).to_be_focused()
    assert player["[role=grid] [tabindex='0']"].count() == 1

    player.keys("z")
    player.keys("Enter", "ArrowRight")
    expect(player["#rail button"].nth(1)).to_be_focused()
    player.keys("?")
    expect(player.dialog).to_contain_text("Controls")
    player.keys("1", "Escape")
    expect(player["#rail button"].nth(1)).to_be_focused()
    player.keys("Escape")
    expect(player.cell(1)).to_be_focused()
    player.cell(4).hover()
    player.page.mouse.down()
    player.keys("Escape")
    player.page.mouse.up()
    assert (player.cursor(), player.marks()) == (1, "#....2..#")
    player.keys("Escape")
    player.button("Leave").click()
    player.page.wait_for_url("**/yakazu")


def test_the_keys_of_kurodoko(visit):
    player = visit(KURODOKO)
    for key, row in [("Enter", "2#.."), ("Enter", "2o.."), ("Space", "2#.."), ("Delete", "2...")]:
        player.keys(key)
        assert player.marks()[:4] == row
    player.keys("Shift+ArrowRight", "Shift+ArrowRight", "ArrowDown", "n", "Enter")
    assert player.marks()[:8] == "2ooo...o"
    for key, cell in [("a", 6), ("Home", 4), ("l", 7), ("PageDown", 15), ("2", 13), ("i", 1)]:
        player.keys(key)
        assert player.cursor() == cell, key
    expect(player[".of-columns span"].last).to_be_visible()


@pytest.mark.slow
def test_notes_are_filled_in_and_colours_outlast_a_reload(visit):
    player = visit(YAKAZU)
    player.tool("Fill in all notes")
    assert player.marks() == "#(12)(1)(1)(13)2(12)(12)#"
    player.keys("z", "v", "2")
    player.tool("Colour cells")
    player.button("pink square").click()
    player.cell(4).click()
    player.button("Done").click()
    player.cell(6).click()
    assert [player.reload().flagged("colour-1"), player.flagged("colour-3")] == [[1], [4]]
    assert player.cell(4).get_attribute("aria-label").endswith(", pink square")
    player.keys("z")
    assert (player.flagged("colour-3"), player.marks()) == ([], "#2...2..#")
    expect(player["#standing"]).to_contain_text("reloaded")
