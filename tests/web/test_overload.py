"""Heavy work holds up nobody else, and a fault at the server never changes a time."""

import asyncio
import json
import time
from threading import Event

import pytest

from tests.records.playing import BOARD, TICKET, winning_moves
from tests.server import wait_for
from tests.web.racing import Race
from tests.web.site import fault, open_site
from yakazu_web.atlas.references import puzzle_of, read_reference
from yakazu_web.engine.messages import Message
from yakazu_web.formats import png
from yakazu_web.records.attempts import commands
from yakazu_web.records.errors import UnavailableError
from yakazu_web.records.storage import monotonic_guard
from yakazu_web.records.storage.store import Store
from yakazu_web.web import admission, limits
from yakazu_web.web.api import exports
from yakazu_web.web.costs import RequestCost
from yakazu_web.web.lanes import BusyError, Capacity, Lane, Sender, Share


def test_the_timed_routes_are_those_with_a_clock_running(site):
    costs = {route.path: admission.terms_of(route).cost for route in site.app.routes}
    timed = {it.path for it in site.app.routes if admission.terms_of(it).cost is RequestCost.TIMED}
    assert timed == {
        "/api/attempts",
        "/api/attempts/{id}/finish",
        "/api/ladders/{game}/{id}/start",
        "/api/rooms/{code}/moves",
        "/api/runs/{id}/solve",
    }
    assert costs["/{game_name:game}/patterns.json"] is RequestCost.HEAVY


def test_a_flood_of_pictures_is_refused_and_holds_up_nothing_else(site, monkeypatch):
    begun, free = Event(), Event()

    def draw(text):
        begun.set()
        assert text == "quick" or free.wait(60)
        return "<svg/>"

    monkeypatch.setattr(exports, "qr_svg", draw)
    flooder, classmate, stranger = site.browser(), site.browser(), site.browser("192.0.2.9")
    flooder.read("me")
    try:
        places = limits.LANES[RequestCost.HEAVY].player.places
        flood = [flooder.begin("GET", f"/qr.svg?text={n}") for n in range(places)]
        assert begun.wait(60)
        refused = flooder.get("/qr.svg?text=quick")
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "2")
        assert site.solve(5000, "Ada", browser=classmate)[0].table() == [("Ada", 5000)]
        assert stranger.get("/qr.svg?text=quick").status_code == 200
    finally:
        free.set()
    assert {it.result().status_code for it in flood} == {200}


@pytest.mark.slow
def test_a_class_with_thousands_of_moves_each_finishes_at_once(site):
    race = Race(site, *(f"Pupil {number}" for number in range(30)))
    race.begin()
    site.clock.advance(60_000)
    moves = [[0, race.solution[0][1], n % 2] for n in range(3000)] + race.solution
    path, body = f"/api/{race.path}/moves", {"round": 1, "moves": moves}
    replies = [racer.begin("POST", path, json=body) for racer in race.racers]
    assert all(it.result().json()["time_ms"] for it in replies)


def call_with(site, browser, path, receive):
    """Begins a request whose body and hanging up the test controls. Its future gives the status."""
    cookie = f"yakazu_player={browser.cookies['yakazu_player']}".encode()
    headers = [(b"cookie", cookie), (b"content-type", b"application/json")]
    scope = {"type": "http", "method": "POST", "scheme": "http", "path": path, "query_string": b""}

    async def call():
        sent = asyncio.Queue()
        await site.app(scope | {"headers": headers, "client": ("192.0.2.1", 1)}, receive, sent.put)
        return sent.get_nowait()["status"]

    return site.portal.start_task_soon(call)


def sending(body, more_body, hang_up):
    unread = [{"type": "http.request", "body": body, "more_body": more_body}]

    async def receive():
        if unread:
            return unread.pop()
        await hang_up.wait()
        return {"type": "http.disconnect"}

    return receive


def test_a_hint_whose_caller_has_gone_is_not_help(site):
    ada, hang_up = site.browser(), asyncio.Event()
    ada.start("yakazu/1")

    class Outlasting:
        async def run(self, *_):
            hang_up.set()
            await asyncio.Event().wait()

    site.app.state.pool = Outlasting()
    body = json.dumps({"puzzle": "yakazu/1", "moves": []}).encode()
    assert call_with(site, ada, "/api/hint", sending(body, False, hang_up)).result(60) == 503
    assert not ada.start("yakazu/1")["assisted"]


def test_bodies_that_never_end_hold_no_turn_and_only_a_few_long_ones_are_kept(site):
    ada, hang_up = site.browser(), asyncio.Event()
    attempt, long = ada.start(), b" " * (limits.LONG_BODY_BYTES + 1)
    path, kept = f"/api/attempts/{attempt['id']}/finish", limits.LONG_BODIES.player.places
    bodies = [b"{"] * 20 + [long] * (kept + 1)
    *slow, extra = [call_with(site, ada, path, sending(it, True, hang_up)) for it in bodies]
    assert extra.result(60) == 503
    site.clock.advance(5000)
    assert ada.finish(attempt)["ranked"]
    assert not any(it.done() for it in slow)
    site.portal.call(hang_up.set)
    wait_for(lambda: all(it.done() for it in slow))
    assert ada.call("check", puzzle=BOARD, moves=[[0, 1, 0]] * 20_000)["solved"] is False


def test_only_a_few_exports_are_in_memory_at_once(site, monkeypatch):
    def export(*_):
        free.wait(60)
        yield b"{}"

    ada, free = site.solve(9000)[0], Event()
    monkeypatch.setattr("yakazu_web.records.accounts.export.as_json", export)
    kept = limits.LONG_BODIES.player.places
    asked = [ada.begin("GET", "/api/me/export.json") for _ in range(kept + 1)]
    wait_for(lambda: any(it.done() for it in asked))
    free.set()
    assert sorted(it.result(60).status_code for it in asked) == [200] * kept + [503]


def test_work_that_waits_too_long_is_refused_and_leaves_no_turn_taken():
    async def crowd():
        lane = Lane(Capacity(Share(1, 9), Share(1, 9), Share(1, 9), timeout_s=0))
        first, late, last = (lane.enter(Sender(address, "ada")) for address in "abb")
        await first.take_first_turn()
        with pytest.raises(BusyError):
            await late.take_first_turn()
        first.close()
        await first.take_turn()
        await last.take_first_turn()
        return [place.has_turn for place in (first, late, last)]

    assert asyncio.run(crowd()) == [False, False, True]


@pytest.fixture
def real_time(database, pool):
    with open_site(database, pool=pool) as site:
        yield site


@pytest.fixture
def wait(monkeypatch):
    """Moves the machine's clocks on, as far as the records and the request path can tell."""
    passed_s, monotonic, now = [0], time.monotonic, Store.now
    monkeypatch.setattr(time, "monotonic", lambda: monotonic() + sum(passed_s))
    monkeypatch.setattr(admission, "monotonic", time.monotonic)
    monkeypatch.setattr(Store, "now", lambda store, db: now(store, db) + 1000 * sum(passed_s))
    return passed_s.append


@pytest.mark.parametrize("status", [503, 429])
def test_a_refused_finish_counts_from_its_first_try(real_time, wait, monkeypatch, status):
    def refuse(*_):
        if status == 503:
            raise UnavailableError(Message("host-database-busy", database="records"))
        raise admission.Refusal(429, "too_many_requests", Message("request-too-many"))

    ada, bo = real_time.browser(), real_time.browser()
    hers, his = ada.start(), bo.start()
    moves = [[0, 1, 0]] * 1000 + winning_moves(BOARD)
    wait(100)
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(
            *((commands, "finish_all") if status == 503 else (admission.RateLimit, "check")), refuse
        )
        for browser, attempt, sent in ((ada, hers, moves), (bo, his, [])):
            body = {"ticket": TICKET, "moves": sent}
            assert (
                fault(browser.post(f"/api/attempts/{attempt['id']}/finish", json=body))[0] == status
            )
    wait(100)
    assert ada.finish(hers, moves=moves)["time_ms"] // 100_000 == 1
    assert bo.finish(his, moves=moves)["time_ms"] // 100_000 == 2


@pytest.mark.parametrize("step_ms", [-8000, -400, 5000])
def test_a_clock_that_steps_never_shortens_a_solve_or_a_run(real_time, wait, monkeypatch, step_ms):
    ada = real_time.browser()
    run, attempt = ada.call("runs/yakazu"), ada.start()
    wait(6)
    true_now = Store.now
    monkeypatch.setattr(Store, "now", lambda store, db: true_now(store, db) + step_ms)
    result = ada.finish(attempt)
    assert result["ranked"]
    assert result["time_ms"] >= 5995
    ada.call(f"runs/{run['id']}/solve", number=1, moves=winning_moves(run["boards"][0]))
    assert ada.call(f"runs/{run['id']}/end")["result"]["time_ms"] >= 5995


def test_starts_on_a_database_that_is_away_are_refused_without_each_waiting(site, monkeypatch):
    tries, all_sent = [], Event()

    def start_all(_store, asked):
        tries.append(asked)
        assert all_sent.wait(60)
        raise UnavailableError(Message("host-database-busy", database="records"))

    monkeypatch.setattr(commands, "start_all", start_all)
    start = {"puzzle": "yakazu/1", "ticket": TICKET}
    starts = [site.browser().begin("POST", "/api/attempts", json=start) for _ in range(60)]
    all_sent.set()
    assert {fault(it.result()) for it in starts} == {(503, "unavailable")}
    assert len(tries) < 20


def test_a_mark_from_another_machine_or_an_earlier_boot_adds_nothing():
    machine, uptime_ms = monotonic_guard.new_mark().split()
    for mark in (None, "elsewhere 0", f"{machine} {int(uptime_ms) + 10**7}"):
        assert monotonic_guard.no_earlier(7000, time.monotonic(), 2000, mark) == 7000


def test_a_large_picture_is_drawn_outside_the_server(site, monkeypatch):
    board = "kurodoko/15x15#1"
    drawn_here = png.board_png(puzzle_of(read_reference(board)))
    monkeypatch.delattr(png, "_paint")
    reply = site.browser().post("/api/export", json={"puzzle": board, "format": "png"})
    assert reply.content == drawn_here


def test_after_a_long_heavy_turn_its_player_rests_and_a_classmate_goes_at_once():
    async def crowd():
        lane = Lane(limits.LANES[RequestCost.HEAVY])
        first, again, classmate = (lane.enter(Sender("", it)) for it in ("ada", "ada", "bo"))
        await first.take_turn()
        await asyncio.sleep(0.05)
        first.close()
        waiting = asyncio.create_task(again.take_turn())
        await asyncio.sleep(0)
        assert not again.has_turn
        await classmate.take_turn()
        classmate.close()
        await waiting
        assert again.has_turn

    asyncio.run(crowd())
