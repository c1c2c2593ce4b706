"""Races and runs on networks that drop out, hold streams back, or run short of connections."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import RETRY_PAUSE_MS, answer
from tests.server import wait_for
from yakazu_web.records.rooms.room import OFFLINE_MS
from yakazu_web.records.rooms.rules import COUNTDOWN_MS
from yakazu_web.records.runs.rules import GRACE_MS, LIMIT_MS

DEAL = "yakazu/5x5-easy"
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def joined(live, player):
    """The host, who is a program, and the route of a room that this player has joined."""
    host, player.expects_failed_requests = live.program(), True
    route = f"rooms/{host.call('rooms', deal=DEAL)['code']}"
    player.page.request.post(f"api/{route}/join", data={"name": "Bo"})
    return host, route


def start(live, host, route):
    host.call(f"{route}/start")
    live.clock.advance(COUNTDOWN_MS + 5000)
    return answer(host.read(route)["puzzle"]).moves


def page_of(route):
    return route.replace("rooms", "r")


def test_the_host_sees_who_is_offline_and_their_finish_arrives_late_for_a_point(live, visit):
    bo, teacher = (visit(None) for _ in range(2))
    host, route = joined(live, bo)
    teacher.context.add_cookies(
        [{"name": n, "value": v, "url": live.url} for n, v in host.cookies.items()]
    )
    moves = start(live, host, route)
    sent = []
    bo.page.on("request", lambda it: it.post_data and sent.append(it.post_data_json))
    expect(bo.go(page_of(route), start=False)["[role=grid]"]).to_be_visible()
    for count in (1, 2):
        bo.play(moves[count - 1 : count])
        wait_for(lambda count=count: host.read(route)["players"][0]["move_count"] == count)
    bo.context.set_offline(True)
    assert [(it["after"], len(it["moves"])) for it in sent if it["moves"]] == [(0, 1), (1, 1)]
    bo.play(moves[2:])
    live.clock.advance(OFFLINE_MS)

    expect(teacher.go(page_of(route), start=False)["#standings .detail"]).to_have_text("Offline")
    teacher.tool("End the round")
    expect(teacher.dialog).to_contain_text("Offline now: \u2068Bo")
    teacher.button("End the round").click()
    expect(teacher["#overview-title"]).to_have_text("Nobody finished")
    bo.context.set_offline(False)
    bo.skip_to("#overview-detail", "after the round had ended. It earns 1 point.")
    expect(teacher["#standings li"]).to_have_text("1Bo1⋯")
    teacher.button("Normal view").click()
    expect(teacher["#standings li"]).to_have_text("1BoLate1⋯")


@pytest.mark.slow
def test_a_page_reloaded_with_no_server_comes_back_and_its_finish_is_sent(live, visit):
    bo = visit(None, worker=True)
    host, route = joined(live, bo)
    moves = start(live, host, route)
    expect(bo.go(page_of(route), start=False)["[role=grid]"]).to_be_visible()
    bo.page.wait_for_function("() => navigator.serviceWorker.controller")
    live.stop()
    bo.play(moves)
    bo.page.reload()
    expect(bo["h1"]).to_have_text("No connection")
    expect(bo["#offline-finish"]).to_be_visible()
    bo.skip()
    live.start()
    expect(bo["#overview-title"]).to_have_text("You win!")


def test_the_board_comes_on_time_through_a_proxy_that_holds_streams_back(live, visit, monkeypatch):
    # Long enough for a slow machine to see it.
    monkeypatch.setattr("yakazu_web.records.rooms.rules.COUNTDOWN_MS", 20_000)
    bo, live.buffers_streams = visit(None), True
    host, route = joined(live, bo)
    expect(bo.go(page_of(route), start=False)["#overview-title"]).to_have_text("You are in!")
    host.call(f"{route}/start")
    bo.skip_to("#countdown-title", longest_ms=RETRY_PAUSE_MS)
    live.clock.advance(20_000)
    bo.skip_to("[role=grid]", longest_ms=RETRY_PAUSE_MS)


@pytest.mark.slow
def test_tabs_give_up_their_streams_when_hidden_or_many(live, visit):
    bo = visit(None)
    host, route = joined(live, bo)
    bo.go(page_of(route), start=False)
    wait_for(lambda: live.streams == 1)
    bo.page.evaluate(HIDE, True)
    wait_for(lambda: live.streams == 0)
    host.call(f"{route}/join", name="Ada")
    bo.page.evaluate(HIDE, False)
    expect(bo["#standings bdi"]).to_have_text(["Ada", "Bo"])
    for _ in range(6):
        expect(bo.new_tab(page_of(route), start=False)["#standings bdi"]).to_have_count(2)
    wait_for(lambda: live.streams <= 3)
    host.call(f"{route}/join", name="Ida")
    bo.skip_to("#standings bdi", "Ida", RETRY_PAUSE_MS)
    expect(bo["#standings bdi"]).to_have_text(["Ida", "Bo"])


@pytest.mark.slow
def test_a_run_gets_an_outage_back_and_says_what_came_too_late(live, visit):
    ada = visit(None)
    ada.expects_failed_requests = True
    boards = ada.page.request.post("api/runs/yakazu").json()["boards"]
    live.clock.advance(LIMIT_MS - 60_000)
    expect(ada.go("yakazu/run", start=False)["[role=grid]"]).to_be_visible()
    live.stop()
    ada.play(answer(boards[0]).moves)
    live.clock.advance(90_000)
    ada.sleep(90_000)
    expect(ada["#cover-title"]).to_have_text("Time is up")
    expect(ada["#cover-status"]).to_contain_text("Not yet with the server: 1.")
    live.start()
    ada.skip_to("#toast", "still has time left", RETRY_PAUSE_MS)
    expect(ada["#heading"]).to_have_text("1 solved")

    live.trouble = "refused"
    ada.play(answer(boards[1]).moves)
    ada.page.goto("about:blank")
    live.clock.advance(60_000 + GRACE_MS)
    live.trouble = None
    ada.go("yakazu/run", start=False)
    expect(ada["#toast"]).to_have_text(
        "Puzzle 2 of your sprint reached the server too late to count."
    )
    expect(ada[".run-score"]).to_have_text("1 puzzle solved")


def test_news_of_a_finish_outlasts_a_page_that_closes_at_once(visit):
    ada = visit("about")
    ada.page.evaluate(
        "news => localStorage['yakazu.news'] = news", '{"version":1,"sentences":["Hi."]}'
    )
    for path in ("about", "hall"):
        expect(ada.go(path)["#toast"]).to_have_text("Hi.")
