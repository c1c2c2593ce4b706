"""Whatever befalls the database, a finish is told to try again, and later succeeds."""

import sqlite3
import time
from contextlib import closing, contextmanager

import psutil
import pytest
from sqlalchemy import text

from tests.databases import KINDS, administer
from tests.records.playing import BOARD, TICKET, winning_moves
from tests.server import running_server
from tests.web.site import Browser, fault
from yakazu_web.records.storage.store import Store

UNAVAILABLE = (503, "unavailable")
FULL_FOR_STARTS = """
CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
CREATE TRIGGER no_room BEFORE INSERT ON attempts EXECUTE FUNCTION refuse()
"""


@contextmanager
def locked(location):
    if location.file:
        with closing(sqlite3.connect(location.file)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            yield
    else:
        with closing(Store(location)) as other, other.writing() as db:
            db.execute(text("LOCK TABLE solves, yakazu_version"))
            yield


@contextmanager
def read_only(location):
    if not location.file:
        with altered(location, "SET default_transaction_read_only = on", "RESET ALL"):
            yield
        return

    # Permissions would not stop root. SQLite also refuses to write to a format above 2.
    def mark(write_format):
        with location.file.open("r+b") as file:
            file.seek(18)
            file.write(bytes([write_format]))

    mark(3)
    yield
    mark(2)


@contextmanager
def away(location):
    if location.file:
        elsewhere = location.file.rename(f"{location.file}-unmounted")
        yield
        assert not location.file.exists()
        elsewhere.rename(location.file)
    else:
        with altered(location, "ALLOW_CONNECTIONS false", "ALLOW_CONNECTIONS true"):
            yield


@contextmanager
def altered(location, change, undoing):
    name = location.url.database
    administer(
        f"ALTER DATABASE {name} {change}",
        f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'",
    )
    yield
    administer(f"ALTER DATABASE {name} {undoing}")


def assert_told_to_retry(browser, attempt):
    body = {"ticket": TICKET, "moves": winning_moves(BOARD)}
    for _ in range(2):
        reply = browser.post(f"/api/attempts/{attempt['id']}/finish", json=body)
        assert fault(reply) == UNAVAILABLE
        assert int(reply.headers["Retry-After"]) > 0
        assert fault(browser.get("/healthz")) == UNAVAILABLE


@pytest.fixture
def impatient(monkeypatch, database_kind):
    timeout_s = 0.2 if database_kind == "sqlite" else 1  # PostgreSQL's is in whole seconds.
    monkeypatch.setattr("yakazu_web.records.storage.engines.TIMEOUT_S", timeout_s)


@pytest.mark.parametrize("outage", [locked, read_only, away])
def test_the_server_says_503_and_recovers_by_itself(impatient, site, outage, caplog):
    ada = site.browser()
    attempt = ada.start()
    site.clock.advance(5000)
    if site.store.location.file:
        site.store.close()  # A file that is open would not notice.
    with outage(site.store.location):
        assert_told_to_retry(ada, attempt)
        assert ada.get("/yakazu/1").status_code == 200
    assert f"Cannot use {site.store.location}: " in caplog.text
    assert ada.finish(attempt)["ranked"]
    assert ada.get("/healthz").status_code == 200


def test_the_first_request_works_after_every_connection_is_lost(site):
    ada, _ = site.solve(5000, "Ada")
    if site.store.location.file:
        site.store.close()
    else:
        with altered(site.store.location, "RESET ALL", "RESET ALL"):
            pass
    assert ada.start("yakazu/1")["reason"] is None


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's prlimit")
def test_a_disk_that_takes_no_more_gives_503_until_there_is_room(tmp_path):
    with running_server(tmp_path / "records") as server, Browser(server.url) as ada:
        attempt = ada.start()
        time.sleep(0.3)
        process = server.family()[0]
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, ((tmp_path / "records-wal").stat().st_size, usual[1]))
        assert_told_to_retry(ada, attempt)
        assert ada.table() == []
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert ada.finish(attempt)["ranked"]


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's prlimit")
def test_a_disk_with_room_for_one_page_is_unhealthy_at_the_first_ask(tmp_path):
    with running_server(tmp_path / "records") as server, Browser(server.url) as ada:
        ada.start()
        process, room = server.family()[0], (tmp_path / "records-wal").stat().st_size + 5000
        process.rlimit(psutil.RLIMIT_FSIZE, (room, psutil.RLIM_INFINITY))
        assert fault(ada.get("/healthz")) == UNAVAILABLE
        assert ada.refusal("attempts", puzzle="yakazu/2", ticket=TICKET) == UNAVAILABLE


@pytest.mark.skipif("postgres" not in KINDS, reason="needs PostgreSQL")
@pytest.mark.parametrize("database_kind", ["postgres"])
def test_a_postgres_that_has_just_said_its_disk_is_full_is_unhealthy(site):
    with site.store.writing() as db:
        db.exec_driver_sql(FULL_FOR_STARTS)
    assert site.browser().refusal("attempts", puzzle=BOARD, ticket=TICKET) == UNAVAILABLE
    assert fault(site.browser().get("/healthz")) == UNAVAILABLE
