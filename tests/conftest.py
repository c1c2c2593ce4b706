"""Fixtures for anything that stores or serves, and the rule that CI skips nothing.

The server is imported only where a fixture needs it, so that the engine's tests start quickly.
"""

import gc
import os
from contextlib import ExitStack, closing
from functools import cache

import pytest

from tests.databases import KINDS, CompiledStatements, empty_database

pytest.register_assert_rewrite("tests.records.playing", "tests.server", "tests.web.site")

# At the default threshold, a seventh of a run goes on searching long-lived objects for garbage.
gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.collect()
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _failed_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _failed_if_skipped((yield))


def _failed_if_skipped(report):
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI. {report.longrepr[-1]}"
    return report


class Clock:
    """Stands still until a test moves it. It starts at noon UTC on Monday 1 January 2024."""

    def __init__(self):
        self.now = 1_704_110_400_000

    def __call__(self):
        return self.now

    def advance(self, ms):
        self.now += ms


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def another_machine(monkeypatch):
    """So that a timer which was frozen on this machine is not guarded by its monotonic clock."""
    monkeypatch.setattr("yakazu_web.records.storage.monotonic_guard._machine", lambda: "another")


@pytest.fixture(scope="session")
def compile_sql_once():
    from sqlalchemy import Engine, event

    statements = CompiledStatements()
    event.listen(
        Engine, "engine_connect", lambda db: db.execution_options(compiled_cache=statements)
    )


@pytest.fixture(params=KINDS)
def database_kind(request, compile_sql_once):
    return request.param


@pytest.fixture(scope="session")
def template_of(tmp_path_factory):
    """Migrates one database of each kind, since copying it is far cheaper than migrating."""
    from yakazu_web.records.storage.location import locate
    from yakazu_web.records.storage.upgrade import upgrade

    @cache
    def template_of(kind):
        template = made.enter_context(empty_database(kind, tmp_path_factory.mktemp("template")))
        upgrade(locate(template))
        return template

    with ExitStack() as made:
        yield template_of


@pytest.fixture
def database(database_kind, template_of, tmp_path):
    """A database of each kind, as `--database` takes it, with every table and no rows."""
    with empty_database(database_kind, tmp_path, template_of(database_kind)) as database:
        yield database


@pytest.fixture
def blank_database(database_kind, tmp_path):
    """Like `database`, but never migrated."""
    with empty_database(database_kind, tmp_path) as database:
        yield database


@pytest.fixture
def store(database, clock):
    from yakazu_web.records.storage.location import locate
    from yakazu_web.records.storage.upgrade import open_store

    with closing(open_store(locate(database), clock)) as store:
        yield store


@pytest.fixture(scope="session")
def pool():
    """Shared, since starting a solver process costs more than most tests."""
    from yakazu_web.web.solving.pool import Pool

    with closing(Pool(processes=2, queue=100)) as pool:
        yield pool


@pytest.fixture
def site(database, clock, pool):
    """The whole app, in this process, on each kind of database."""
    from tests.web.site import open_site

    with open_site(database, clock, pool) as site:
        yield site
