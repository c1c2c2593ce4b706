"""A real server and a real Chromium. Any test fails if its pages log an error or a warning."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.live import LiveSite
from tests.browser.visitor import LAN_HOST, SCREENS, Visitor
from tests.clocks import RunningClock
from tests.server import running_server

PATIENCE_MS = 30_000


@pytest.fixture(scope="package")
def playwright():
    """It holds this thread's event loop, so no other test may run while it is open."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    if not chromium.find(playwright):
        pytest.skip("There is no Chromium; `make test` installs one.")
    # Under any name but localhost, the browser treats the server as plain http on a LAN.
    return chromium.launch(playwright, f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("browser") / "library.sqlite3") as running:
        yield running
        assert "Traceback" not in running.log


@pytest.fixture
def live(tmp_path, monkeypatch, pool):
    """A server of the test's own. Ask for it before `visit`, so that it outlasts the pages."""
    with LiveSite(tmp_path / "library.sqlite3", RunningClock(monkeypatch), pool) as live:
        yield live


@pytest.fixture
def visit(browser, server):
    """Opens a path in a new browser, which is a new player."""
    visitors = []

    def arrive(
        path, screen="laptop", *, url=server.url, script=None, worker=False, start=True, **options
    ):
        # A click waits for its target to stop moving, so only the longest journeys are animated.
        options = {"reduced_motion": "reduce", **SCREENS[screen], **options}
        context = browser.new_context(base_url=url, **options)
        context.set_default_timeout(PATIENCE_MS)
        if not worker:
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        if script:
            context.add_init_script(script)
        visitors.append(Visitor(context))
        return visitors[-1] if path is None else visitors[-1].go(path, start)

    yield arrive
    complaints = [line for visitor in visitors for line in visitor.complaints()]
    for visitor in visitors:
        visitor.context.close()
    assert complaints == []
