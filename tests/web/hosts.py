"""A signed-in host, and what to send to each of the host's routes."""

from unittest.mock import patch

from tests.web.api.test_runs import play
from tests.web.setters import hand_made, sign
from yakazu_web.records.hosts import access

SIGNED = "kurodoko/7x6-by-cccccccc"

HOST_ROUTES = {
    "GET /api/host/review": {},
    "GET /api/host/names": {"search": "b"},
    "GET /api/host/results": {"name": "Bo"},
    "GET /api/host/solves/{id}/replay": {},
    "POST /api/host/solves/{id}/hide": {},
    "POST /api/host/runs/{id}/hide": {},
    "POST /api/host/puzzles/hide": {"puzzle": SIGNED},
    "GET /api/host/hidden": {},
    "POST /api/host/puzzles/restore": {"puzzle": SIGNED},
    "POST /api/host/solves/{id}/restore": {},
    "POST /api/host/runs/{id}/restore": {},
    "POST /api/host/ban": {"name": "Bo"},
    "POST /api/host/unban": {"name": "Bo"},
    "POST /api/host/rename": {"name": "Bo", "new_name": "BO"},
    "GET /api/host/history": {},
    "GET /api/host/server": {},
    "POST /api/host/sign-out": {},
}
"""In this order, each succeeds given a player called Bo, a solve 1, a run 1 and SIGNED."""


def new_link(site):
    return f"/host?token={access.new_link(site.store)}"


def signed_in(site, browser=None):
    browser = browser or site.browser()
    assert browser.get(new_link(site)).status_code == 303
    return browser


def ask(browser, label, **options):
    verb, path = label.format(id=1).split()
    sends = {"params" if verb == "GET" else "json": HOST_ROUTES[label]}
    return browser.request(verb, path, **sends, **options)


def listed_run(site, browser):
    play(site, 2, browser=browser)
    browser.call("runs/yakazu/claim")


def signed_puzzle(browser):
    with patch("yakazu_web.records.setters.commands.new_code", return_value="CCCCCCCC"):
        assert sign(browser, *hand_made(1)) == SIGNED
