"""A signed-in host, and what to send to each of the host's routes."""

from tests.web.api.test_runs import play
from yakazu_web.records.hosts import access

HOST_ROUTES = {
    "GET /api/host/review": {},
    "GET /api/host/names": {"search": "b"},
    "GET /api/host/results": {"name": "Bo"},
    "GET /api/host/solves/{id}/replay": {},
    "POST /api/host/solves/{id}/hide": {},
    "POST /api/host/runs/{id}/hide": {},
    "GET /api/host/hidden": {},
    "POST /api/host/solves/{id}/restore": {},
    "POST /api/host/runs/{id}/restore": {},
    "POST /api/host/ban": {"name": "Bo"},
    "POST /api/host/unban": {"name": "Bo"},
    "POST /api/host/rename": {"name": "Bo", "new_name": "BO"},
    "GET /api/host/history": {},
    "GET /api/host/server": {},
    "POST /api/host/sign-out": {},
}
"""In this order, each succeeds where there are a player called Bo, a solve 1 and a run 1."""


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
