"""The daily's finish and calendar, and the ghost."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import answer
from tests.records.playing import TICKET, winning_moves
from yakazu_web.formats.reading import read_each

RIVALLED = "yakazu/4x4-easy#ghost"


def test_the_small_daily_keeps_the_streak_copies_a_card_and_leads_to_the_other_game(visit):
    player = visit("daily", "phone", permissions=["clipboard-read", "clipboard-write"])
    player["[data-game-name=yakazu]"].get_by_role("link", name="Small and easy").click()
    with player.page.expect_response("**/api/attempts") as started:
        player.page.get_by_role("button", name="Start", exact=True).click()
    player.ready().solve(started.value.json()["puzzle"])
    expect(player.dialog).to_contain_text("Streak: 1 day. New puzzles in")
    player.audit()

    player.button("Copy result").click()
    expect(player["#toast"]).to_contain_text("opied")
    card = player.page.evaluate("navigator.clipboard.readText()")
    heading, _, streak, link = card.split("\n")
    assert re.fullmatch(r"Yakazu small daily · .*20\d\d", heading)
    assert (streak, link) == ("🔥 Streak: 1 day", player.page.url)
    [found] = read_each(card)
    assert link.endswith(found.path)

    player.button("Today’s small Kurodoko").click()
    expect(player["#cover-title"]).to_have_text("Kurodoko small daily")
    player.go("daily")
    expect(player["#yakazu-days [aria-current]"]).to_have_class("small-solved on-the-day")


def test_pages_turn_over_at_midnight(visit):
    player = visit(None)
    player.page.clock.install()
    for path, shown, route in (
        ("daily", "#yakazu-days a", "**/api/daily/yakazu"),
        ("", "[data-daily][data-state]", "**/api/daily"),
    ):
        expect(player.go(path)[shown].first).to_be_visible()
        with player.page.expect_response(route) as asked:
            player.page.clock.fast_forward("24:00:01")
        assert asked.value.ok


@pytest.mark.slow
def test_a_ghost_runs_beside_the_player_until_it_is_turned_off(visit, live):
    rival = live.program()
    attempt = rival.start(RIVALLED, TICKET)
    player = visit("yakazu/4x4-easy?seed=ghost", "phone")
    board = player["#board"].bounding_box()
    player.think(RIVALLED)
    rival.finish(attempt, moves=winning_moves(attempt["puzzle"]))
    rival.claim(attempt, "Casper")

    player.sync()
    player.skip_to("#ghost[aria-label*='100%']")
    ghost = player.page.get_by_role("img", name="Casper had done")
    expect(ghost).to_have_accessible_name("You have done 0%. By this time, Casper had done 100%.")
    assert player["#board"].bounding_box() == board
    player.enter(*answer(RIVALLED).moves[0])
    player.skip()
    expect(ghost).to_have_accessible_name(re.compile(r"You have done [1-9]"))
    expect(player["#standing"]).to_have_class("ranks")
    player.audit()
    player.change_setting("Show how far along my rival was")
    expect(ghost).to_be_hidden()
