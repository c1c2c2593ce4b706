import sys
import time
from contextlib import closing

import pytest
from sqlalchemy import URL, insert, text
from sqlalchemy.exc import IntegrityError

from tests.databases import KINDS, administer
from tests.records.playing import contents
from yakazu_web.records.storage.location import Location, locate
from yakazu_web.records.storage.schema import browsers, players
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.upgrade import open_store


def test_a_commit_waits_for_the_disk(store):
    question, answer = (
        ("PRAGMA synchronous", 2) if store.location.file else ("SHOW synchronous_commit", "on")
    )
    with store.writing() as db:
        assert db.scalar(text(question)) == answer


def test_a_write_that_breaks_a_foreign_key_is_undone_whole(store):
    def write():
        with store.writing() as db:
            db.execute(insert(players).values(id=1))
            db.execute(insert(browsers).values(key="ada", player_id=2))

    with pytest.raises(IntegrityError):
        write()
    assert contents(store) == {}


def test_a_database_server_keeps_the_time_and_a_file_leaves_it_to_the_host(store, monkeypatch):
    true_ms = time.time_ns() // 10**6
    monkeypatch.setattr(time, "time_ns", lambda: 0)
    with closing(Store(store.location)) as on_a_wrong_clock, on_a_wrong_clock.reading() as db:
        now = on_a_wrong_clock.now(db)
    assert now == (0 if store.location.file else pytest.approx(true_ms, abs=600_000))


def test_a_writer_waits_beyond_its_timeout_while_the_queue_moves(store, monkeypatch):
    class SlowQueue:
        """Lets the writer in at its third ask. Another writer gets in during each wait."""

        def __init__(self, turns):
            self.turns, self.waits_left = turns, 2
            self.release = turns.release

        def acquire(self, timeout):
            if not self.waits_left:
                return self.turns.acquire()
            left, self.waits_left = self.waits_left - 1, 0
            with store.writing() as db:
                db.execute(insert(players))
            self.waits_left = left
            return False

    monkeypatch.setattr(store, "_turns", SlowQueue(store._turns))
    with store.writing() as db:
        db.execute(insert(players))
    assert len(contents(store)["players"]) == 3


@pytest.mark.parametrize("lend", [Store.reading, Store.writing])
def test_a_connection_in_use_at_the_close_is_closed_when_it_comes_back(store, lend):
    with lend(store) as db:
        connection = db.connection.driver_connection
        store.close()
        assert db.scalar(text("SELECT 1")) == 1
    with pytest.raises(Exception, match="closed"):
        connection.execute("SELECT 1")


@pytest.mark.skipif("postgres" not in KINDS, reason="needs PostgreSQL")
@pytest.mark.parametrize("database_kind", ["postgres"])
def test_postgres_waits_for_its_disk_and_looks_for_a_lost_server_whatever_its_settings(database):
    location = locate(database)
    administer(f"ALTER DATABASE {location.url.database} SET synchronous_commit = off")
    with closing(Store(location)) as store, store.writing() as db:
        assert db.scalar(text("SHOW synchronous_commit")) == "on"
        assert db.scalar(text("SHOW tcp_keepalives_idle")) == "5"
        assert db.connection.driver_connection.info.get_parameters()["keepalives_idle"] == "5"


@pytest.mark.skipif(sys.platform == "win32", reason="There these are real places.")
@pytest.mark.parametrize(
    "path", [r"\\school\staff\a.sqlite3", r"\\?\UNC\school\a", r"C:\Users\José 100%\a#1?.db"]
)
def test_sqlite_is_given_a_windows_path_just_as_it_is(tmp_path, monkeypatch, path):
    monkeypatch.chdir(tmp_path)
    with closing(open_store(Location(URL.create("sqlite", database=path)))):
        assert (tmp_path / path).stat().st_size


@pytest.mark.skipif(sys.platform == "win32", reason="There it is a real share.")
def test_a_path_that_begins_with_two_slashes_names_no_host(tmp_path):
    with closing(open_store(Location(URL.create("sqlite", database=f"/{tmp_path}/a")))):
        assert (tmp_path / "a").stat().st_size
