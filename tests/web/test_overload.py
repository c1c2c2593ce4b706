"""Costly work holds up nobody else, and a fault at the server never changes a time."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event, Semaphore

import httpx
import pytest

from tests.records.playing import BOARD, TICKET, winning_moves
from tests.server import running_server, wait_for
from tests.web.site import Browser, open_site
from tests.web.test_outages import locked
from yakazu_web.records.storage import monotonic_guard
from yakazu_web.records.storage.store import Store
from yakazu_web.web import kinds
from yakazu_web.web.api import exports
from yakazu_web.web.kinds import Kind


@contextmanager
def stuck_pictures(monkeypatch):
    """Yields threads, and a semaphore that counts each QR code as its drawing begins."""
    begun, free = Semaphore(0), Event()

    def draw(text):
        begun.release()
        assert text == "quick" or free.wait(60)
        return "<svg/>"

    monkeypatch.setattr(exports, "qr_svg", draw)
    with ThreadPoolExecutor(80) as threads:
        try:
            yield threads, begun
        finally:
            free.set()


def test_a_flood_of_pictures_is_refused_and_holds_up_nothing_else(site, monkeypatch):
    flooder, classmate, stranger = site.browser(), site.browser(), site.browser("192.0.2.9")
    with stuck_pictures(monkeypatch) as (threads, begun):
        first = threads.submit(flooder.get, "/qr.svg?text=slow")
        assert begun.acquire(timeout=60)
        flood = [threads.submit(flooder.get, f"/qr.svg?text={n}") for n in range(70)]
        refusals = {(it.result().status_code, it.result().headers["Retry-After"]) for it in flood}
        assert refusals == {(503, "2")}
        assert site.solve(5000, "Ada", browser=classmate)[0].table() == [("Ada", 5000)]
        assert stranger.get("/qr.svg?text=quick").status_code == 200
    assert first.result().status_code == 200
    assert flooder.get("/qr.svg?text=quick").status_code == 200


def test_every_timed_route_has_a_lane_that_no_other_route_shares(site):
    def kind(method, path, size):
        headers = [(b"content-length", str(size).encode())]
        return kinds.kind_of({"method": method.upper(), "path": path, "headers": headers})

    routes = [(it, path) for path, methods in site.app.openapi()["paths"].items() for it in methods]
    for size, timed in ((100, Kind.TIMED), (10**6, Kind.LONG_TIMED)):
        assert {route for route in routes if kind(*route, size) is timed} == {
            ("post", "/api/attempts"),
            ("post", "/api/attempts/{id}/finish"),
            ("post", "/api/rooms/{code}/moves"),
            ("post", "/api/runs/{id}/solve"),
        }


def test_a_hint_whose_caller_has_gone_is_not_help(tmp_path):
    with running_server(tmp_path / "records") as server, Browser(server.url) as ada:
        ada.start("yakazu/1")
        solvers = server.family()
        ada.call("solution", puzzle="yakazu/2")
        [solver] = set(server.family()) - set(solvers)
        solver.suspend()
        with pytest.raises(httpx.ReadTimeout):
            ada.post("/api/hint", json={"puzzle": "yakazu/1", "moves": []}, timeout=0.5)
        wait_for(lambda: "/api/hint 503" in server.log)
        solver.resume()
        with Browser(server.url) as bo:
            bo.call("hint", puzzle="yakazu/1", moves=[])
        assert not ada.start("yakazu/1")["assisted"]


def test_a_body_that_never_arrives_holds_no_turn(tmp_path):
    head = b"POST /api/check HTTP/1.1\r\nHost: library\r\nContent-Length: 9000\r\n\r\n{"
    with (
        running_server(tmp_path / "records") as server,
        socket.create_connection(("127.0.0.1", server.port)) as slow,
        Browser(server.url) as ada,
    ):
        slow.sendall(head)
        assert ada.call("check", puzzle=BOARD, moves=[[0, 1, 0]] * 1000)["solved"] is False


@pytest.fixture
def real_time(database, pool, monkeypatch):
    monkeypatch.setattr("yakazu_web.records.storage.engines.PATIENCE_S", 1)
    with open_site(database, pool=pool) as site:
        yield site


def test_a_finish_counts_from_its_first_try_if_the_database_was_away(real_time):
    ada, bo = real_time.browser(), real_time.browser()
    began = time.monotonic()
    hers, his = ada.start(), bo.start()
    time.sleep(0.3)
    with locked(real_time.store.location), ThreadPoolExecutor(2) as threads:
        refused = [
            threads.submit(it.refusal, f"attempts/{its['id']}/finish", ticket=TICKET, moves=moves)
            for it, its, moves in ((ada, hers, winning_moves(BOARD)), (bo, his, []))
        ]
        assert refused[0].result() == (503, "unavailable")
    # The first try waited a second for the database.
    longest_ms = 1000 * (time.monotonic() - began - 1)
    assert 300 <= ada.finish(hers)["time_ms"] <= longest_ms
    assert bo.finish(his)["time_ms"] >= 1300


def test_starts_on_a_locked_database_are_refused_without_each_waiting_for_it(tmp_path, monkeypatch):
    monkeypatch.setattr("yakazu_web.records.storage.engines.PATIENCE_S", 1)
    with open_site(tmp_path / "records") as site, locked(site.store.location):
        with ThreadPoolExecutor(60) as threads:
            start = {"puzzle": "yakazu/1", "ticket": TICKET}
            refusals = threads.map(lambda _: site.browser().refusal("attempts", **start), range(60))
        assert set(refusals) == {(503, "unavailable"), (503, "busy")}


@pytest.mark.parametrize("step_ms", [-8000, -400, 5000])
def test_a_clock_that_steps_never_shortens_a_solve_or_a_run(real_time, monkeypatch, step_ms):
    ada = real_time.browser()
    run, attempt = ada.call("runs/yakazu"), ada.start()
    time.sleep(0.6)
    true_now = Store.now
    monkeypatch.setattr(Store, "now", lambda store, db: true_now(store, db) + step_ms)
    result = ada.finish(attempt)
    assert result["ranked"]
    assert result["time_ms"] >= 595
    ada.call(f"runs/{run['id']}/solve", number=1, moves=winning_moves(run["boards"][0]))
    assert ada.call(f"runs/{run['id']}/end")["result"]["time_ms"] >= 595


def test_a_mark_from_another_machine_or_an_earlier_boot_adds_nothing():
    machine, uptime_ms = monotonic_guard.new_mark().split()
    for mark in (None, "elsewhere 0", f"{machine} {int(uptime_ms) + 10**7}"):
        assert monotonic_guard.no_earlier(7000, time.monotonic(), 2000, mark) == 7000
