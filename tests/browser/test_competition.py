"""Tables, replays, challenges and the daily puzzle."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import answer


@pytest.mark.slow
def test_a_friend_beats_a_challenge_and_the_sender_watches_how(visit, live):
    chart = "yakazu/6"
    sender = visit(chart)
    sender.enter(answer(chart).moves[0][0], 6)
    friend = visit(None)
    live.clock.advance(10_000)
    sender.sync()
    sender.skip_to("#clock", re.compile("^0:[1-5]"))
    live.clock.advance(40_000)
    sender.solve(chart)
    sender.claim("Ada")
    sender.button("Review").click()
    expect(sender.dialog).to_contain_text(re.compile(r"column \d: 6 at 0:\d\d, fixed at"))
    sender.audit()
    sender.keys("Escape")
    sender.button("Share").click()
    expect(sender["#share-link"]).to_have_value(re.compile(r"/yakazu/6\?beat=\d+$"))

    friend.page.goto(sender["#share-link"].input_value())
    expect(friend.ready()["#best"]).to_have_text(re.compile(r"Your challenge: [\d:.]+ by Ada"))
    friend.solve(chart)
    expect(friend["#finish-duel"]).to_contain_text(re.compile(r"You.*Ada.*seconds faster"))
    friend.claim("<b>Bo</b>")
    friend.page.reload()
    expect(friend["#finish-duel"]).to_be_visible()

    expect(sender.go("")["#news"]).to_contain_text("<b>Bo</b> has beaten your best on Yakazu 6")
    sender.page.get_by_role("link", name="Fastest solves").click()
    expect(sender["#records td.name"]).to_have_text(["<b>Bo</b>", "Ada"])
    expect(sender["#records tr.yours"]).to_contain_text("Ada")
    expect(sender["#news"]).to_be_empty()
    sender.audit()
    sender.button("Watch the solve by <b>Bo</b>").click()
    sender["#playback-speed"].select_option("16")
    expect(sender.button("Done")).to_be_visible()
    expect(sender["#playback-board .cell:empty:not(.dark)"]).to_have_count(0)
    sender.button("Done").click()
    sender.button("Report the solve by <b>Bo</b>").click()
    sender.button("Send the report").click()
    expect(sender["#toast"]).to_contain_text("Thank you")
    expect(sender.go("hall")["main"]).to_contain_text("taken from Ada")
    sender.audit()


def test_watching_a_replay_before_ones_own_finish_is_help(visit):
    holder = visit("kurodoko/6")
    holder.solve("kurodoko/6")
    holder.claim("Holder")
    watcher = visit("kurodoko/6")
    watcher.tool("Fastest solves")
    watcher.button("Watch the solve by Holder").click()
    watcher.take_help()
    expect(watcher["#playback-board"]).to_be_visible()
    expect(watcher["#standing"]).to_have_text("Unranked: you took help.")


@pytest.mark.slow
def test_todays_puzzle_begins_a_streak_and_tomorrows_is_refused(visit):
    player = visit("daily")
    player.expects_failed_requests = True
    panel = player["[data-game-name=kurodoko]"]

    def as_yesterday(route):
        reply = route.fetch().json()
        reply["days"][-1]["puzzle"]["path"] = "/yesterday"
        route.fulfill(json={**reply, "next_in_ms": 60_000})

    expect(player[".loading:visible"]).to_have_count(0)
    player.page.clock.install()
    player.page.route("**/api/daily/*", as_yesterday)
    expect(player.reload()[".today [href='/yesterday']"]).to_have_count(2)
    # Not `times=2`: the first handler to end would let go of the other's request.
    player.page.unroute_all(behavior="wait")
    player.page.clock.fast_forward(61_000)
    expect(player[".today [href='/yesterday']"]).to_have_count(0)
    panel.get_by_role("link", name="Play today’s").click()
    expect(player["#cover-title"]).to_have_text("Kurodoko daily")
    player.ready().tool("Show solution")
    with player.page.expect_response("**/finish"):
        player.take_help()
    player.go("daily")
    expect(panel).to_contain_text("Your streak is 1 day")
    expect(panel.locator(".solved.on-the-day")).to_have_count(1)
    month = panel.locator("h3").inner_text()
    panel.get_by_label("The month before").click()
    expect(panel.locator("h3")).not_to_have_text(month)
    assert player.page.goto(f"kurodoko/{time.gmtime().tm_year + 1}-12-31").status == 404
