"""Mouse and simulated touch."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import Fingers
from tests.browser.sweeps import sweep
from tests.browser.visitor import KURODOKO, SCREENS, YAKAZU, answer

LARGE = "kurodoko/16x11?seed=1"


@sweep("game", sample=["kurodoko"], rest=["yakazu"])
def test_from_the_atlas_to_the_next_chart_by_touch_only(visit, game):
    player = visit(game, "phone", reduced_motion="no-preference")
    player["#continue"].tap()
    player.page.wait_for_url(f"**/{game}/1")
    player.ready()
    moves = answer(f"{game}/1").moves
    for cell, value in moves:
        if cell == moves[-1][0]:
            player.think(f"{game}/1")
        player.cell(cell).tap()
        if game == "yakazu":
            player.button(str(value)).tap()
    player.see_result()
    player["#claim-name"].fill(f"Touch {game}")
    player.button("Claim").tap()
    expect(player["#finish-text"]).to_contain_text(f"Touch {game}")
    player.button("Next chart").tap()
    player.page.wait_for_url(f"**/{game}/2")


@pytest.mark.slow
@pytest.mark.parametrize("screen", SCREENS)
def test_a_six_by_six_fits_fingers_and_screen_and_nothing_covers_a_tall_board(visit, screen):
    player = visit("yakazu/101", screen)
    assert player.cell(0).bounding_box()["width"] >= 44
    assert player.page.evaluate(
        """() => {
          const { scrollWidth, scrollHeight } = document.documentElement;
          return [scrollWidth, scrollHeight];
        }"""
    ) == list(player.page.viewport_size.values())
    for part in ("#board", "#rail", ".tools", "#standing"):
        expect(player[part]).to_be_in_viewport(ratio=1)

    player.go("kurodoko/20x26:" + "2y" * 20)
    expect(player.button("Zoom")).to_be_visible()
    covered = player["[role=gridcell]"].evaluate_all(
        """cells => cells.filter((cell) => {
          const { x, y, width, height } = cell.getBoundingClientRect();
          return document.elementFromPoint(x + width / 2, y + height / 2) !== cell;
        }).length"""
    )
    assert covered == 0


def test_clicks_cycle_and_a_drag_is_one_move(visit):
    player = visit(KURODOKO)
    for button, row in [("left", "2#"), ("left", "2o"), ("left", "2."), ("right", "2o")]:
        player.cell(1).click(button=button)
        assert player.marks()[:2] == row
    player.cell(6).click()
    player.cell(4).hover()
    player.page.mouse.down(button="right")
    player.cell(7).hover()
    player.page.mouse.up(button="right")
    assert player.marks()[:8] == "2o..oo#o"
    player.button("Undo").click()
    assert player.marks()[:8] == "2o....#."

    player.cell(1).click(modifiers=["Shift"])
    player.cell(6).click(modifiers=["ControlOrMeta"])
    player.keys("Delete")
    assert player.marks()[:8] == "2......."


def test_a_click_with_no_pointer_counts_and_a_held_undo_repeats(visit):
    player = visit(KURODOKO)
    for cell in (2, 4, 7):
        player.cell(cell).dispatch_event("click", {"detail": 1})
    assert player.flagged("dark") == [2, 4, 7]
    player.button("Undo").hover()
    player.page.mouse.down()
    player.skip_to("#board:not(:has(.dark))")
    player.page.mouse.up()
    player.button("Redo").click()
    assert player.flagged("dark") == [2]


def test_a_long_game_is_saved_when_the_page_is_left_straight_after_a_move(visit):
    player = visit(KURODOKO)
    player.page.on("dialog", lambda dialog: dialog.accept())
    with player.page.expect_navigation():
        player.cell(1).evaluate(
            """(cell) => {
              setTimeout = () => 1;
              for (let click = 0; click < 211; click++) cell.click();
              location.reload();
            }"""
        )
    assert player.ready().flagged("dark") == [1]


@pytest.mark.slow
def test_the_dot_switch_serves_touch_and_sliding_off_the_board_cancels(visit):
    player = visit(KURODOKO, "phone")
    fingers = Fingers(player)
    player.button("Dot").tap()
    fingers.slide((fingers.centre(4), fingers.centre(7)))
    fingers.slide((fingers.centre(1), (180, 20)))
    assert player.marks()[:8] == "2...oooo"
    x, y = fingers.centre(13)
    fingers.slide(((x, y), (374, y)), steps=1)
    assert player.marks()[12:] == "3oo4"


@pytest.mark.slow
def test_a_slip_is_a_tap_a_drag_selects_and_a_number_can_be_chosen_first(visit):
    player = visit(YAKAZU, "phone")
    fingers = Fingers(player)
    box = player.cell(4).bounding_box()
    x, edge = box["x"] + 20, box["y"] + box["height"]
    fingers.slide(((x, edge - 6), (x, edge + 10)))
    assert (player.cursor(), player.flagged("selected")) == (4, [])
    fingers.slide((fingers.centre(4), fingers.centre(7)))
    player.button("Note 3").tap()
    assert player.marks() == "#...(3)2.(3)#"
    player.keys("z", "Escape")

    player.change_setting("Number first")
    player.button("1").tap()
    for cell in (2, 3, 6, 6):
        player.cell(cell).tap()
    player.button("Notes").tap()
    player.cell(7).tap()
    assert player.marks() == "#.11.2.(1)#"


@pytest.mark.slow
def test_a_large_board_pinches_pans_and_fits_without_a_move(visit):
    player = visit(LARGE, "phone")
    fingers, before = Fingers(player), player.marks()
    fitted = player.cell(0).bounding_box()
    x, y = fingers.centre(5 * 16 + 8)
    fingers.slide(((x - 30, y), (x - 75, y)), ((x + 30, y), (x + 75, y)))
    pinched = player.cell(0).bounding_box()
    assert pinched["width"] > 2 * fitted["width"]
    fingers.slide(((x, y), (x + 120, y)), steps=2)
    assert player.cell(0).bounding_box()["x"] > pinched["x"] + 50
    assert player.marks() == before
    player.button("Fit").tap()
    expect(player.button("Zoom")).to_be_visible()
    assert player.cell(0).bounding_box() == fitted
    player.button("Zoom").tap()
    expect(player.button("Fit")).to_be_visible()
    assert player.cell(0).bounding_box()["width"] >= 44
    player.cell(before.index(".")).tap()
    assert player.flagged("dark") == [before.index(".")]

    fingers.send("touchStart", [fingers.centre(before.index("."))])
    player.skip_to(".holding")
    fingers.send("touchEnd", [])
    expect(player[".holding"]).to_have_count(0)
    assert player.flagged("dot") == [before.index(".")]
