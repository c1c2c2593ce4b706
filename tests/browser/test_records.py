"""The clock and record rules, as a player meets them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.sweeps import sweep
from tests.browser.visitor import KURODOKO, LAN_HOST, RETRY_PAUSE_MS, YAKAZU, answer
from yakazu_web.atlas.references import path_of


@sweep("game", sample=["kurodoko"], rest=["yakazu"])
def test_a_stranger_sets_the_best_time_and_a_friend_sees_it(visit, game):
    reference, name = f"{game}/2", f"<i>é</i> {game}"
    stranger = visit(game, permissions=["clipboard-read", "clipboard-write"])
    stranger["[data-number='2'] a"].click()
    stranger.page.wait_for_url(f"**/{reference}")
    expect(stranger.ready()["#standing"]).to_have_text("Your time will be ranked.")
    stranger.think(reference)
    for move in answer(reference).moves:
        stranger.enter(*move)
    stranger.see_result()
    stranger.claim(name)
    time = stranger["#finish-time"].inner_text()
    stranger.button("Share").click()
    expect(stranger.dialog).to_contain_text(f"in {time}")
    stranger.button("Copy link").click()
    link = stranger.page.evaluate("navigator.clipboard.readText()")

    friend = visit(game)
    expect(friend["[data-number='2']"]).to_contain_text(f"Best {time} {name}")
    friend.page.goto(link)
    expect(friend["#cover-best"]).to_have_text(f"Your challenge: {time} by {name}")
    expect(friend.ready()["#best"]).to_have_text(f"Your challenge: {time} by {name}")
    expect(stranger.go(game)["[data-number='2']"]).to_contain_text(f"You {time}")


def test_a_seed_and_its_id_are_one_puzzle(visit):
    reference = "kurodoko/5x4#one puzzle"
    first = visit(path_of(reference)[1:])
    first.solve(reference)
    first.claim("Seed and ID")
    first.button("Share").click()
    first.dialog.get_by_label("By ID").click()
    link = first["#share-link"].input_value()
    assert "5x4:" in link
    second = visit(None)
    second.page.goto(link)
    expect(second["#cover-best"]).to_contain_text("Seed and ID")


def test_a_reload_keeps_entries_notes_undo_and_clock_but_not_the_rank(visit, live):
    player = visit(YAKAZU)
    player.enter(1, 2)
    player.cell(4).click()
    player.keys("Shift+Digit1", "Shift+Digit3")
    live.clock.advance(5000)
    player.sync()
    player.skip_to("#clock", re.compile("^(?!0:00)."))
    assert player.reload().marks() == "#2..(13)2..#"
    assert player["#clock"].inner_text() != "0:00"
    expect(player["#standing"]).to_have_text("Unranked: the page was left or reloaded.")
    player.keys("z", "z")
    assert player.marks() == "#2...2..#"
    player.solve(YAKAZU)
    expect(player["#finish-text"]).to_contain_text("kept as your own")
    expect(player["#claim"]).to_be_hidden()


@pytest.mark.slow
def test_a_first_time_outlasts_later_practice_and_the_loss_of_the_browsers_storage(visit):
    player = visit("kurodoko/3")
    player.solve("kurodoko/3")
    expect(player["#claim"]).to_be_visible()
    time = player["#finish-time"].inner_text()
    player.reload().button("Practise").click()
    expect(player["#standing"]).to_have_text(f"Solved in {time}. Playing again is practice.")
    expect(player["#clock"]).to_have_text("")
    player.solve("kurodoko/3")
    expect(player.dialog).to_contain_text("Solved again")
    expect(player["#finish-time"]).to_have_text(time)

    player.go("about").page.evaluate("localStorage.clear()")
    expect(player.go("kurodoko")["[data-number='3']"]).to_contain_text(time)
    expect(player.go("kurodoko/3")["#standing"]).to_contain_text(time)


@pytest.mark.slow
def test_a_refused_name_loses_nothing_and_the_solve_is_claimed_later(visit):
    player = visit(YAKAZU)
    player.expects_failed_requests = True
    player.solve(YAKAZU)
    player["#claim-name"].fill("\u3164")
    player.button("Claim").click()
    expect(player["#claim-error"]).not_to_be_empty()
    player.reload().button("Result").click()
    player.claim("Second thoughts")
    player.go(KURODOKO).solve(KURODOKO)
    expect(player["#finish-text"]).to_contain_text("Second thoughts")


def test_a_new_cookie_does_not_give_a_second_first_look(visit):
    player = visit(YAKAZU)
    player.context.clear_cookies()
    expect(player.reload()["#standing"]).to_contain_text("Unranked")


@pytest.mark.slow
@pytest.mark.parametrize("host", ["127.0.0.1", LAN_HOST])
def test_a_finish_in_a_network_gap_still_ranks_whatever_other_tabs_do(visit, live, host):
    player = visit(YAKAZU, url=live.url.replace("127.0.0.1", host))
    player.expects_failed_requests = True
    player.page.route("**/finish", lambda route: route.abort())
    player.solve(YAKAZU)
    expect(player["#finish-text"]).to_contain_text("Keep this page open")
    player.new_tab("yakazu").page.wait_for_timeout(800)
    player.page.unroute("**/finish")
    player.skip(RETRY_PAUSE_MS)
    expect(player["#finish-text"]).to_contain_text("is checked")


@sweep("hours", sample=[3], rest=[-3])
def test_setting_the_system_clock_does_not_move_the_first_clock(visit, hours):
    player = visit(YAKAZU)
    with player.page.expect_request_finished(lambda request: "attempts" in request.url):
        player.sleep(hours * 3_600_000)
        player.skip()
    player.solve(YAKAZU)
    expect(player["#finish-text"]).to_contain_text("is checked")
    expect(player["#finish-time"]).to_have_text(re.compile(r"^0:\d\d\.\d$"))


def test_the_clock_counts_a_sleep_that_stopped_the_steady_clock(visit):
    player = visit(YAKAZU)
    player.expects_failed_requests = True
    player.context.set_offline(True)
    player.sleep(3_600_000)
    player.skip_to("#clock", re.compile(r"^1:00:\d\d$"))


def test_a_page_holds_no_numbers_and_a_hidden_tab_starts_no_clock(visit):
    player = visit(
        None, script="Object.defineProperty(document, 'hidden', {get: () => !self.seen})"
    )
    started = []
    player.page.on("request", lambda request: started.append(request.method))
    player.page.goto("yakazu/1", wait_until="networkidle")
    assert "POST" not in started
    assert "4x4:" not in player.page.content()
    player.page.evaluate("self.seen = true; document.dispatchEvent(new Event('visibilitychange'))")
    assert len(player.ready().marks()) == answer("yakazu/1").width ** 2
