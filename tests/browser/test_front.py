"""The front page, for a newcomer, a regular and a pupil."""

import pytest
from playwright.sync_api import expect

from tests.browser.clubs import card_path, expect_pupil
from tests.browser.stillness import COUNT_SHIFTS
from tests.records.playing import TICKET

PHONES = [(360, 640), (375, 667), (390, 844), (430, 932)]
MOST_CONTROLS = 8
CONTROLS_IN_SIGHT = """() => [...document.querySelectorAll(
    "a[href]:not(.skip), button, input, select, summary")].filter((each) =>
      each.checkVisibility({ visibilityProperty: true }) &&
      each.getBoundingClientRect().top < innerHeight)
  .map((each) => each.ariaLabel ?? each.innerText)"""


def assert_calm(player, *in_sight):
    """Nothing has moved, and each phone shows these among its few controls."""
    assert player.page.evaluate("shifted") == 0
    for width, height in PHONES:
        player.page.set_viewport_size({"width": width, "height": height})
        controls = player.page.evaluate(CONTROLS_IN_SIGHT)
        assert len(controls) <= MOST_CONTROLS, (width, controls)
        for selector in ("#continue", ".record >> nth=0", ".to-atlas >> nth=1", *in_sight):
            expect(player[selector]).to_be_in_viewport(ratio=1)


def test_a_newcomer_makes_a_move_in_three_presses_and_is_then_led_to_the_first_chart(visit):
    player = visit("", "phone", script=COUNT_SHIFTS)
    expect(player[".record"]).to_contain_text(["No record yet today"] * 2)
    assert_calm(player, ".code-box")
    player["#continue"].tap()
    player.cell(1).tap()
    player["#rail button"].first.tap()
    expect(player.cell(1)).to_have_text("1")
    for step, move in enumerate([(3, 1), (4, 2), (7, 3)], 2):
        expect(player["#pips .lit"]).to_have_count(step - 1)
        player.play([move])
    expect(player["#pips .lit"]).to_have_count(4)
    expect(player.go("")["#continue"]).to_have_text("Begin with chart 1 Yakazu")


@pytest.mark.slow
def test_a_regular_sees_a_record_and_goes_on_where_they_were_on_any_device(visit, live):
    rival, regular = live.program(), live.program()
    today = rival.read("daily")["games"]["yakazu"]["puzzle"]["reference"]
    played = [(who, who.start(it, TICKET)) for who, it in [(rival, today), (regular, "kurodoko/7")]]
    live.clock.advance(61_000)
    for (who, attempt), name in zip(played, ["<b>" + "W" * 17, "Ada"], strict=True):
        who.finish(attempt)
        who.claim(attempt, name)

    player = visit(None, "phone", script=COUNT_SHIFTS)
    player.context.add_cookies(
        [{"name": name, "value": value, "url": live.url} for name, value in regular.cookies.items()]
    )
    expect(player.go("")["#continue"]).to_have_text("Go on to chart 8 Kurodoko")
    expect(player[".record"]).to_contain_text(["Fastest today <b>WWW", "Most records Ada 1"])
    expect(player[".record b"].first).to_contain_text("1:0")
    expect(player[".to-atlas"]).to_contain_text(["160 charts", "1 of 160"])
    assert_calm(player)
    player["[data-daily=yakazu]"].tap()
    player.page.wait_for_url(f"**/{today}")
    player.ready()
    expect(player.go("")["#continue"]).to_contain_text("Continue the daily of")
    expect(player["[data-daily=yakazu] .state"]).to_have_text("In progress")
    assert_calm(player)

    player.button("Menu").tap()
    rated = player.dialog.get_by_role("link", name="Rated play")
    expect(rated).to_have_attribute("href", "/yakazu/rated")
    player.dialog.get_by_role("link", name="Your page").tap()
    expect(player[".game-card h2"]).to_be_in_viewport()
    expect(player["#export-json"]).to_be_hidden()
    assert player.page.evaluate("shifted") == 0


@pytest.mark.slow
def test_a_pupil_with_a_club_sees_it_at_once_and_has_a_card_in_place_of_a_code(visit, live):
    club = live.program().call("clubs", title="<i>Class</i> 4B", members=["Emma"])
    player = visit(
        card_path(club["code"], club["members"][0]["key"]),
        "phone",
        script=COUNT_SHIFTS,
        start=False,
    )
    expect_pupil(player, "Emma")
    expect(player.go("")["#club"]).to_contain_text("<i>Class</i> 4B")
    expect(player["#club"]).to_have_attribute("href", f"/c/{club['code']}")
    assert_calm(player, "#club", ".who button")
    player.go("me")["#data-fold summary"].tap()
    expect(player["#seat-about"]).to_be_visible()
    expect(player["#make-code"]).to_be_hidden()
    expect(player["#clubs-fold a"]).to_have_text("<i>Class</i> 4B")
