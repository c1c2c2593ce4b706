"""Who gets into the host's page."""

import logging

import pytest

from tests.records.playing import contents
from tests.web.hosts import HOST_ROUTES, ask, listed_run, new_link, signed_in, signed_puzzle
from tests.web.site import fault, open_site
from yakazu_web.records.hosts.access import LINK_MS, SESSION_MS
from yakazu_web.records.storage.backup import back_up, restore
from yakazu_web.web.callers import COOKIE
from yakazu_web.web.host_sessions import HOST_COOKIE


def holding(site, session):
    browser = site.browser()
    browser.cookies[HOST_COOKIE] = session
    return browser


def is_in(browser):
    return {200: True, 403: False}[browser.get("/host").status_code]


def test_the_table_holds_every_route(site):
    served = {
        f"{verb} {it.path_format}"
        for it in site.app.routes
        for verb in it.methods
        if it.path.startswith(("/host", "/api/host")) or it.endpoint.__module__.endswith(".host")
    }
    assert served == {*HOST_ROUTES, "GET /host"}


def test_every_route_refuses_all_but_the_host_and_changes_nothing(site):
    bo, _ = site.solve(9000, "Bo")
    listed_run(site, bo)
    signed_puzzle(bo)
    expired = signed_in(site).cookies[HOST_COOKIE]
    site.clock.advance(SESSION_MS)
    link, host, late, leaver = new_link(site), site.browser(), site.browser(), signed_in(site)
    host.get(link)
    assert late.get(link).status_code == 403
    ended = leaver.cookies[HOST_COOKIE]
    leaver.call("host/sign-out")
    assert HOST_COOKIE not in leaver.cookies
    local = site.browser("127.0.0.1", "http://localhost")
    local.headers.update({"X-Forwarded-For": "127.0.0.1", "X-Real-IP": "127.0.0.1"})
    others = {
        "a stranger": site.browser(),
        "a player": bo,
        "a player's cookie as the host's": holding(site, bo.cookies[COOKIE]),
        "the server's own machine": local,
        "a spent link": late,
        "an unspent link as a cookie": holding(site, new_link(site).partition("=")[2]),
        "an expired cookie": holding(site, expired),
        "a cookie that was signed out": holding(site, ended),
    }
    before = contents(site.store)
    for who, browser in others.items():
        page = browser.get("/host")
        assert (page.status_code, "yakazu host-link" in page.text) == (403, True), who
        for label in HOST_ROUTES:
            assert fault(ask(browser, label)) == (403, "not_signed_in"), (who, label)
    for label in (it for it in HOST_ROUTES if it.startswith("POST")):
        for headers in ({"Sec-Fetch-Site": "same-site"}, {"Origin": "http://library.test:81"}):
            assert fault(ask(host, label, headers=headers)) == (403, "cross_site"), label
    assert contents(site.store) == before

    replies = [host.get("/host"), *(ask(host, label) for label in HOST_ROUTES)]
    assert {(it.status_code, it.headers["cache-control"]) for it in replies} == {(200, "no-store")}


def test_an_expired_session_is_refused_while_it_is_still_stored(site):
    host = holding(site, signed_in(site).cookies[HOST_COOKIE])
    site.clock.advance(SESSION_MS - 1)
    assert is_in(host)
    site.clock.advance(1)
    assert not is_in(host)


def test_a_link_lasts_ten_minutes_and_head_does_not_spend_it(site):
    first, second, host = new_link(site), new_link(site), site.browser()
    assert (host.head(first).status_code, is_in(host)) == (303, False)
    site.clock.advance(LINK_MS - 1)
    assert (host.get(first).headers["location"], is_in(host)) == ("/host", True)
    assert host.get(first).headers["location"] == "/host"  # A second click, by the host.
    session_as_link = f"/host?token={host.cookies[HOST_COOKIE]}"
    site.clock.advance(1)
    for link in (second, session_as_link, "/host?token=%00%ff"):
        page = site.browser().get(link)
        assert (page.status_code, "each works once" in page.text) == (403, True)


def test_of_many_who_open_one_link_at_once_on_two_servers_one_gets_in(site, database, pool):
    with open_site(database, site.clock, pool) as other:
        link = new_link(site)
        asked = [each.browser().begin("GET", link) for each in (site, other) * 4]
        assert sorted(it.result().status_code for it in asked) == [303] + [403] * 7


def test_no_token_is_stored_logged_or_passed_on(site, caplog):
    caplog.set_level(logging.INFO, "yakazu")
    link, host = new_link(site), site.browser()
    token, stored = link.partition("=")[2], str(contents(site.store))
    for reply in (host.post(link), host.get(link), site.browser().get(link)):
        assert reply.headers["referrer-policy"] == "no-referrer"
        assert reply.headers["cache-control"] == "no-store"
    log = "".join(it.getMessage() for it in caplog.records if it.name.startswith("yakazu"))
    assert "GET /host 303" in log
    for secret in (token, host.cookies[HOST_COOKIE]):
        assert secret not in log + stored + str(contents(site.store))


@pytest.mark.parametrize(("scheme", "prefix"), [("http", ""), ("https", "/puzzles")])
def test_the_cookie_is_its_own_and_keeps_to_the_site(database, clock, pool, scheme, prefix):
    with open_site(database, clock, pool, root_path=prefix) as site:
        reply = site.browser(url=f"{scheme}://library.test").get(prefix + new_link(site))
    assert reply.headers["location"] == f"{prefix}/host"
    cookie, *attributes = reply.headers["set-cookie"].split("; ")
    assert cookie.startswith(f"{HOST_COOKIE}=")
    secure = {"Secure"} if scheme == "https" else set()
    usual = {"HttpOnly", "Max-Age=28800", f"Path={prefix or '/'}", "SameSite=lax"}
    assert set(attributes) == usual | secure


def test_a_restore_revives_no_session_and_no_link(site, tmp_path):
    host, link = signed_in(site), new_link(site)
    session = host.cookies[HOST_COOKIE]
    back_up(site.store.location, tmp_path / "backup")
    host.call("host/sign-out")
    site.browser().get(link)
    restore(tmp_path / "backup", site.store.location, replace=True, folder=tmp_path)
    assert not is_in(holding(site, session))
    assert site.browser().get(link).status_code == 403
