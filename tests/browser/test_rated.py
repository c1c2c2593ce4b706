"""Rated play: a solve and its listing, the next board, and each way of failing one."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PAD_SCRIPT, Pad
from tests.browser.visitor import SCREENS, answer

READY = "#cover-start:not([aria-disabled])"


def board_of(player, game):
    """A start resumes the live board."""
    expect(player["[role=gridcell]:focus"]).to_be_visible()
    return player.page.request.post(f"./api/ladders/{game}/easy/start").json()


def test_a_solve_is_listed_and_paces_the_next_and_a_failure_leads_to_practice(live, visit):
    ada = visit("yakazu/rated", "phone", start=False)
    expect(ada["#ladder-table"]).to_contain_text("Nobody is here yet")
    expect(ada["[role=gridcell]"]).to_have_count(0)
    ada.keys("Enter")
    first = board_of(ada, "yakazu")["puzzle"]
    expect(ada["#pacers bdi"]).to_have_text(["You", "Par"])
    ada.keys("h")
    expect(ada["#toast"]).to_contain_text("no hints")
    ada.page.evaluate("history.back()")
    expect(ada.dialog).to_contain_text("The clock runs on")
    ada.button("Keep playing").click()
    live.clock.advance(20_000)
    ada.play(answer(first).moves)
    ada.keys("Enter")
    ada.skip_to(READY, "Next board")
    expect(ada["#result-time"]).to_have_text(re.compile(r"0:\d\d\.\d"))
    assert ada.page.request.get("./api/ladders/yakazu").json()["live"] is None
    time = ada["#result-time"].inner_text()
    expect(ada["#result-five li"]).to_have_text([time, "", "", "", ""])
    ada["#claim-name"].fill("<b>Ada")
    ada.keys("Enter")
    expect(ada["#ladder-table .yours"]).to_have_text(f"1<b>Ada{time}")
    expect(ada["#ladder-table a"]).to_have_attribute("href", "/players/%3Cb%3EAda")
    expect(ada["#result-listing a"]).to_have_attribute("href", "/players/%3Cb%3EAda")
    ada.page.set_viewport_size(SCREENS["sideways"]["viewport"])
    expect(ada[READY]).to_be_in_viewport(ratio=1)
    ada["#way-out"].click(trial=True)
    ada.page.set_viewport_size(SCREENS["phone"]["viewport"])
    ada.button("Share").click()
    expect(ada["#share-link"]).to_have_value(re.compile(r"/yakazu/5x5.*\?beat=\d+$"))
    ada.keys("Escape")

    ada.button("Next board").click()
    second = board_of(ada, "yakazu")
    expect(ada["#pacers"]).to_contain_text(f"Your best{time}")
    assert ada.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    ada.play(answer(second["puzzle"]).moves[:1])
    marks, limit_ms = ada.marks(), second["rated"]["limit_ms"]
    # Only the server's clock ends a board.
    ada.sleep(limit_ms)
    live.clock.advance(limit_ms - 25_000)
    ada.skip_to("#detail", re.compile(r"[12]\d seconds left"))
    live.clock.advance(25_000)
    ada.sleep(25_000)
    ada.skip_to(READY, "Next board")
    expect(ada["#result-title"]).to_have_text("Out of time")
    expect(ada["#result-change"]).to_contain_text("−")
    ada.button("Finish the board").click()
    expect(ada["[role=gridcell]:focus"]).to_be_visible()
    assert ada.marks() == marks
    expect(ada.go(first)["#standing"]).to_contain_text(time)


@pytest.mark.slow
def test_a_controller_resumes_from_the_other_game_gives_up_and_every_screen_is_accessible(
    live, visit
):
    bo = visit("kurodoko/rated?ladder=hard", "phone", start=False, script=PAD_SCRIPT)
    bo.audit()
    Pad(bo).press("A")
    puzzle = board_of(bo, "kurodoko")["puzzle"]
    bo.audit()
    bo.go("yakazu/rated", start=False).button("Resume").click()
    expect(bo["#heading"]).to_have_text("Hard 8×8")
    live.clock.advance(30_000)
    bo.play(answer(puzzle).moves)
    bo.skip_to(READY, "Next board")
    bo.audit()
    bo.button("Review").click()
    expect(bo["#review .cell"].first).to_be_visible()
    bo.keys("Escape")
    bo.button("Next board").focus()
    Pad(bo).press("A")
    bo.button("Give up").click()
    expect(bo.dialog).to_contain_text("five times par")
    bo.button("Give up").click()
    bo.skip_to("#result-title", "Given up")
    bo.page.reload()
    expect(bo["#result-five li"].nth(1)).to_have_text("Failed")
    bo.audit()
