"""The whole journey by a simulated standard controller."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PAD_SCRIPT, Pad, walk
from tests.browser.sweeps import sweep
from tests.browser.visitor import KURODOKO, YAKAZU, answer


@pytest.mark.slow
@sweep("game, name", sample=[("yakazu", "Abl")], rest=[("kurodoko", "Akl")])
def test_from_the_atlas_to_the_next_chart_by_pad_only(visit, game, name):
    player = visit(game, script=PAD_SCRIPT, reduced_motion="no-preference")
    pad = Pad(player)
    pad.press("Down")
    pad.steer_to(player["[data-number='3'] a"])
    pad.leave_by("A")
    walls = player.flagged("dark")
    width, moves = answer(f"{game}/3")
    for cell, value in moves:
        if cell == moves[-1][0]:
            player.think(f"{game}/3")
        pad.press(*walk(player, cell, width, walls), "A")
        if game == "yakazu":
            pad.steer_to(player["#rail button"].nth(value - 1))
            pad.press("A")
    player.see_result()
    expect(player["#claim-name"]).to_be_focused()
    pad.press("A")
    expect(player.dialog).to_have_accessible_name("On-screen keyboard")
    for letter in name:
        pad.steer_to(player.button(letter))
        pad.press("A")
    expect(player.dialog.get_by_label("So far")).to_have_css("opacity", "1")
    pad.press("A", "Y", "Start", "Right", "A")
    expect(player["#finish-text"]).to_contain_text(f", {name}.")
    pad.leave_by("A")
    assert player.page.url.endswith(f"{game}/4")


def test_the_buttons_of_the_mapping(visit):
    player = visit(YAKAZU, script=PAD_SCRIPT)
    pad = Pad(player)
    for buttons, shown in [("A A", "1"), ("Y", "."), ("LB", "1"), ("RB", "."), ("X A A B", "(1)")]:
        pad.press(*buttons.split())
        assert player.marks() == f"#{shown}...2..#", buttons
    for button, title in [("Back", "How to play Yakazu"), ("Start", "Tools")]:
        pad.press(button)
        expect(player.dialog).to_have_accessible_name(title)
        pad.press("Y", "B")
        expect(player.cell(1)).to_be_focused()
    assert player.marks() == "#(1)...2..#"
    pad.press("B")
    pad.steer_to(player.button("Leave"))
    pad.leave_by("A")
    assert player.page.url.endswith("/yakazu")


@pytest.mark.slow
def test_a_pad_is_polled_only_while_there_and_its_stick_has_a_dead_zone_and_repeats(visit):
    player = visit(KURODOKO, script=PAD_SCRIPT)
    pad = Pad(player)
    expect(player[".pad-hints"]).to_contain_text("Change")
    pad.plug(False)
    expect(player[".pad-hints"]).to_be_hidden()
    polls = player.page.evaluate(
        """async () => {
          const real = navigator.getGamepads;
          let polls = 0;
          navigator.getGamepads = () => (polls++, real());
          await nextPoll().then(nextPoll);
          return polls;
        }"""
    )
    assert polls == 0
    pad.plug(True)
    pad.press("A")
    expect(player[".pad-hints"]).to_be_visible()
    assert player.flagged("dark") == [1]

    pad.lean(0.3, 0.3)
    assert player.cursor() == 1
    pad.lean(0.1, 0.9)
    expect(player.cell(13)).to_be_focused()
    pad.lean(0, 0)
    pad.press("X")
    assert player.flagged("dot") == [13]


@pytest.mark.slow
def test_the_right_stick_finds_an_empty_cell_and_a_held_shoulder_keeps_undoing(visit):
    player = visit(KURODOKO, script=PAD_SCRIPT)
    pad = Pad(player)
    pad.press("X", "RS", "X", "RS", "X", "RS")
    assert (player.flagged("dot"), player.cursor()) == ([1, 2, 3], 4)
    pad.hold("LB")
    expect(player["#board .dot"]).to_have_count(0)
