"""The limits that count by player and by address."""

import asyncio
import json

import pytest
from limits import RateLimitItemPerDay, RateLimitItemPerMinute
from starlette.responses import Response

from tests.records.playing import BOARD, TICKET, winning_moves
from tests.web.site import fault, open_site
from yakazu_web.records.storage.tokens import new_token
from yakazu_web.web import limits, rates
from yakazu_web.web.admission import Admission, Terms
from yakazu_web.web.callers import PLAYER_IN_SCOPE
from yakazu_web.web.costs import RequestCost
from yakazu_web.web.errors import Refusal


@pytest.fixture(autouse=True)
def rates_on_the_tests_clock(monkeypatch, clock):
    monkeypatch.setattr(rates, "monotonic", lambda: clock.now / 1000)


@pytest.fixture
def strict(monkeypatch):
    monkeypatch.setattr(limits, "PLAYER_REQUESTS", RateLimitItemPerMinute(3))
    monkeypatch.setattr(limits, "ADDRESS_REQUESTS", RateLimitItemPerMinute(5))


@pytest.fixture
def frugal(monkeypatch):
    monkeypatch.setattr(limits, "ADDRESS_STORED_BYTES", RateLimitItemPerDay(20_000))
    monkeypatch.setattr(limits, "ADDRESS_LOG_BYTES", RateLimitItemPerDay(50_000))
    monkeypatch.setattr(limits, "PLAYER_HEAVY_MS", RateLimitItemPerMinute(1))


def known(site, address="192.0.2.1"):
    browser = site.browser(address)
    browser.cookies.set("yakazu_player", new_token())
    return browser


def checks(browser, count, padding="", **options):
    body = {"puzzle": BOARD, "moves": [], "padding": padding}
    return [browser.post("/api/check", json=body, **options).status_code for _ in range(count)]


def test_a_player_has_a_limit_and_so_has_their_address(strict, site):
    ada, classmate = known(site), known(site)
    assert checks(ada, 4) == [200, 200, 200, 429]
    assert checks(classmate, 3) == [200, 200, 429]
    assert checks(known(site), 1, headers={"X-Forwarded-For": "192.0.2.9"}) == [429]
    assert checks(known(site, "192.0.2.9"), 1) == [200]

    site.clock.advance(20_000)
    refused = ada.post("/api/check")
    assert (fault(refused), refused.headers["Retry-After"]) == ((429, "too_many_requests"), "40")
    site.clock.advance(40_000)
    assert checks(ada, 4) == [200, 200, 200, 429]


def test_browsing_is_limited_wherever_it_leads_and_never_uses_up_a_finish(strict, site):
    ada, paths = known(site), ("/about", "/no/such/page", "/api/nothing", "/openapi.json")
    assert [ada.get(path).status_code for path in paths] == [200, 404, 404, 429]
    assert ada.finish(ada.start())["reason"] == "too_fast"


def test_a_large_body_counts_as_several_requests(strict, site):
    assert checks(known(site), 2, padding="x" * 4 * limits.BYTES_PER_REQUEST) == [200, 429]


def test_an_ipv6_network_is_one_address(strict, site):
    browsers = [known(site, f"2001:db8::{n}") for n in range(6)] + [known(site, "2001:db8:1::1")]
    assert [checks(browser, 1)[0] for browser in browsers] == [200] * 5 + [429, 200]


def test_the_limits_can_be_lifted(strict, database):
    with open_site(database, rate_limits=False) as site:
        assert checks(known(site), 7) == [200] * 7


def test_heavy_work_is_limited_by_its_time_and_uses_up_nothing_else(frugal, site):
    ada = known(site)
    assert [ada.get("/qr.svg?text=a").status_code for _ in range(2)] == [200, 429]
    assert checks(ada, 1, padding="x" * limits.LONG_BODY_BYTES) == [429]
    assert known(site).get("/qr.svg?text=a").status_code == 200
    assert site.solve(5000, "Ada", browser=ada)[0].table() == [("Ada", 5000)]


def test_an_address_that_has_stored_its_fill_can_still_finish_and_claim(frugal, site):
    ada, hoarder = site.browser(), site.browser()
    attempt = ada.start()
    hoarder.finish(hoarder.start(), moves=[[0, 1, 0]] * 20_000 + winning_moves(BOARD))
    assert site.browser().refusal("attempts", puzzle=BOARD, ticket=TICKET)[0] == 429
    assert site.browser("192.0.2.9").start()
    site.clock.advance(5000)
    assert ada.finish(attempt, moves=[[0, 1, 0]] * 3000 + winning_moves(BOARD))["ranked"]
    assert ada.call("me/claim", name="Ada")["claimed"] == 1


def test_move_logs_have_a_limit_of_their_own(frugal, site):
    ada, bo = site.browser(), site.browser()
    hers, his = ada.start(), bo.start()
    moves = [[0, 1, 0]] * 7000 + winning_moves(BOARD)
    ada.finish(hers, moves=moves)
    assert bo.refusal(f"attempts/{his['id']}/finish", ticket=TICKET, moves=moves)[0] == 429


def test_a_refused_request_is_not_counted_as_storage(frugal, site):
    ada = site.browser()
    for _ in range(3):
        assert ada.refusal("attempts", puzzle="x" * 19_000, ticket=TICKET)[0] == 422
    assert ada.start()


@pytest.mark.parametrize("limit", ["STORED_BYTES", "LOG_BYTES", "BODY_BYTES"])
def test_one_browser_cannot_use_up_what_its_address_may_send(limit, monkeypatch, database, clock):
    def use(browser):
        finish = f"attempts/{attempts[browser]['id']}/finish"
        body = {"puzzle": BOARD, "ticket": TICKET, "moves": winning_moves(BOARD)}
        path = finish if limit == "LOG_BYTES" else "attempts"
        return browser.post(f"/api/{path}", json=body | {"padding": "x" * 30_000}).status_code

    for name in (f"PLAYER_{limit}", f"ADDRESS_{limit}".replace("BODY_BYTES", "TIMED_REQUESTS")):
        monkeypatch.setattr(limits, name, RateLimitItemPerDay(getattr(limits, name).amount // 1000))
    with open_site(database, clock) as site:
        attempts = {it: it.start() for it in (known(site), known(site))}
        ada, classmate = attempts
        assert [use(ada) for _ in range(40)][-1] == 429
        assert use(classmate) == 200


def test_only_the_latest_senders_are_remembered(monkeypatch):
    monkeypatch.setattr(rates, "_REMEMBERED", 2)
    limit = rates.RateLimit(RateLimitItemPerMinute(1), is_on=True)
    for sender in "abc":
        limit.count(sender)
    limit.check("a")
    with pytest.raises(Refusal):
        limit.check("c")


def scaled_down(monkeypatch, by, *names):
    """The same windows with smaller amounts, so that a smaller class stands for a large one."""
    for name in names:
        rate = getattr(limits, name)
        monkeypatch.setattr(limits, name, type(rate)(rate.amount // by, rate.multiples))


def post_all(gate, terms, players, body):
    """Sends one request for each player, from one address, to a route that does nothing."""

    async def receive():
        return {"type": "http.request", "body": json.dumps(body).encode()}

    async def post():
        for player in players:
            scope = {"type": "http", "method": "POST", "path": "/", "client": ("192.0.2.1", 1)}
            scope |= {"headers": [], PLAYER_IN_SCOPE: str(player)}
            await gate.run(terms, Response(), scope, receive, asyncio.Queue().put)

    asyncio.run(post())


def test_a_full_room_behind_one_address_can_send_moves_for_ever(monkeypatch, clock):
    """Two racers under a hundredth of the limits stand for 200. No storage at all is allowed."""
    scaled_down(monkeypatch, 100, "ADDRESS_TIMED_REQUESTS")
    for name in ("ADDRESS_STORED_BYTES", "ADDRESS_LOG_BYTES"):
        monkeypatch.setattr(limits, name, RateLimitItemPerDay(1))
    gate, terms = Admission(is_limited=True), Terms(RequestCost.TIMED, 1000, True, True)
    move = {"round": 12, "after": 12_345, "moves": [[3_599_999, 899, 2]] * 2}
    for _minute in range(2):
        clock.advance(60_000)
        post_all(gate, terms, [*range(2)] * 5 * 60, move)
    with pytest.raises(Refusal):
        post_all(gate, terms, range(600), move)


def test_a_class_can_sync_both_atlases_at_once(monkeypatch):
    """One browser under a fortieth of the limits stands for 40."""
    scaled_down(
        monkeypatch, 40, "ADDRESS_TIMED_REQUESTS", "ADDRESS_REQUESTS", "ADDRESS_STORED_BYTES"
    )
    gate, start = Admission(is_limited=True), {"puzzle": "kurodoko/160", "ticket": TICKET}
    post_all(gate, Terms(RequestCost.TIMED, 1000, True), ["ada"] * 320, start)
    post_all(gate, Terms(RequestCost.TIMED, 4000, True, True), ["ada"] * 320, [[9, 9, 9]] * 200)
    post_all(gate, Terms(may_store=True), ["ada"] * 320, {})
    with pytest.raises(Refusal):
        post_all(gate, Terms(), range(320), {})
