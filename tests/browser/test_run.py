"""The run: from its cover to the table, across a reload and a gap, and on as practice."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PAD_SCRIPT, Pad
from tests.browser.visitor import answer
from tests.server import wait_for
from yakazu_web.records.runs.rules import LIMIT_MS


def boards_of(player, game):
    expect(player.page.get_by_role("grid")).to_be_visible()
    return player.page.request.get(f"./api/runs/{game}").json()["running"]["boards"]


def solve(live, player, board, done=0):
    live.clock.advance(5000)
    player.play(answer(board).moves[done:])


def test_a_run_outlasts_a_reload_and_a_gap_and_reaches_the_table(live, visit):
    ada = visit("yakazu/sprint", start=False)
    expect(ada.button("Start")).to_be_focused()
    ada.keys("Enter")
    first, second = boards_of(ada, "yakazu")
    ada.enter(*answer(first).moves[0])
    marks = ada.marks()
    ada.page.reload()
    expect(ada["[role=gridcell]:focus"]).to_be_visible()
    assert ada.marks() == marks
    for _ in range(2):
        ada.page.evaluate("history.back()")
        ada.button("Keep playing").click()

    ada.expects_failed_requests = True
    ada.context.set_offline(True)
    solve(live, ada, first, done=1)
    expect(ada["#heading"]).to_have_text("1 solved")
    expect(ada["#announcer"]).to_contain_text("1 solved,")
    solve(live, ada, second)
    expect(ada["#run-waiting"]).to_be_visible()
    ada.context.set_offline(False)
    expect(ada["[role=gridcell]:focus"]).to_be_visible()
    wait_for(lambda: not ada.unanswered())
    last = answer(boards_of(ada, "yakazu")[0]).moves
    ada.play(last[:1])
    marks = ada.marks()

    live.clock.advance(LIMIT_MS)
    ada.sleep(LIMIT_MS)
    ada.skip_to("#cover-title", "A new best!")
    expect(ada[".run-score"]).to_have_text("2 puzzles solved")
    expect(ada.button("Again")).to_be_focused()
    ada["#run-name"].fill("<b>Runner")
    ada.keys("Enter")
    expect(ada["#run-standings .you bdi"]).to_have_text("<b>Runner")
    ada.page.get_by_role("radio", name="Yours").check()
    expect(ada["#run-standings li:not(.you) .score"]).to_have_text("2")
    ada.skip()
    ada.button("Finish the board").click()
    expect(ada["[role=gridcell]:focus"]).to_be_visible()
    assert (ada.marks(), ada.cursor()) == (marks, last[0][0])
    ada.page.reload()
    expect(ada["[role=gridcell]:focus"]).to_be_visible()
    ada.play(last[1:])
    expect(ada["#message-bar"]).to_contain_text("Solved.")
    ada.keys("Escape")
    expect(ada[".run-score"]).to_have_text("2 puzzles solved")
    expect(ada.button("Walkthrough")).to_be_focused()
    ada.button("Again").click()
    expect(ada["#heading"]).to_have_text("0 solved")
    expect(ada["#detail"]).to_have_text("Your best: 2 puzzles")
    assert ada.page.evaluate("Object.keys(localStorage)") == []


@pytest.mark.slow
def test_a_controller_starts_ends_and_repeats_a_run_and_every_screen_is_accessible(live, visit):
    bo = visit("kurodoko/run", "phone", start=False, script=PAD_SCRIPT)
    pad = Pad(bo)
    bo.audit()
    pad.press("A")
    solve(live, bo, boards_of(bo, "kurodoko")[0])
    expect(bo["#heading"]).to_have_text("1 solved")
    bo.audit()
    pad.press("B")
    pad.steer_to(bo.button("End the sprint"))
    pad.press("A")
    expect(bo["#run-claim"]).to_be_visible()
    bo.audit()
    expect(bo.button("Again")).to_be_enabled()
    pad.press("A")
    expect(bo["[role=gridcell]:focus"]).to_be_visible()
