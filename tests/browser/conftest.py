"""A server for each test, and a real Chromium. A test fails if its pages log anything."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.live import LiveSite
from tests.browser.visitor import LAN_HOST, PATIENCE_MS, SCREENS, SKIPPABLE_TIMERS, Visitor
from tests.clocks import RunningClock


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
    return chromium.launch(
        playwright, f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1", *chromium.CHEAP
    )


@pytest.fixture
def live(tmp_path, monkeypatch, caplog, pool, template_of, compile_sql_once):
    """The test's own server, on an empty database."""
    database = shutil.copy(template_of("sqlite"), tmp_path / "library.sqlite3")
    with LiveSite(database, RunningClock(monkeypatch), pool) as live:
        yield live
    assert [record.getMessage() for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def visit(browser, live):
    """Opens a path in a new browser, which is a new player."""
    visitors = []

    def arrive(
        path, screen="laptop", *, url=live.url, script=None, worker=False, start=True, **options
    ):
        # A click waits for its target to stop moving, so only the longest journeys are animated.
        options = {"reduced_motion": "reduce", **SCREENS[screen], **options}
        context = browser.new_context(base_url=url, **options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(SKIPPABLE_TIMERS)
        if not worker:
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        if script:
            context.add_init_script(script)
        visitors.append(Visitor(context, live.clock))
        return visitors[-1] if path is None else visitors[-1].go(path, start)

    yield arrive
    complaints = [line for visitor in visitors for line in visitor.complaints()]
    for visitor in visitors:
        visitor.context.close()
    assert complaints == []
