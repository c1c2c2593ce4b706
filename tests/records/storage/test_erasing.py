import random
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import insert, update

from tests.records.playing import contents
from tests.web.site import open_site
from yakazu_web.records import players
from yakazu_web.records.accounts.forgetting import forget
from yakazu_web.records.storage import erasing, schema
from yakazu_web.records.storage.upgrade import open_store

NAME = "Zuleika"


@pytest.fixture
def database_kind():
    return "sqlite"


def files_with(store, name=NAME):
    folder = store.location.file.parent
    return [it.name for it in folder.iterdir() if name.lower().encode() in it.read_bytes().lower()]


def test_a_name_leaves_the_files_while_another_worker_has_them_open(store):
    with closing(open_store(store.location)) as other, other.reading() as db:
        players.rename(other, "zu", NAME)
        assert players.profile(db, "zu").name == NAME
        assert files_with(store)
        forget(store, "zu")
        assert files_with(store) == []
        players.rename(other, "bo", "Bo")


def test_a_long_read_delays_that_only_until_the_next_sweep(store, monkeypatch):
    monkeypatch.setattr(erasing, "_CHECKPOINT_TRIES", 1)
    players.rename(store, "zu", NAME)
    with closing(sqlite3.connect(store.location.file, isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM players").fetchall()
        forget(store, "zu")
        assert "players" not in contents(store)
        assert files_with(store)
    with open_site(store.location.file):
        assert files_with(store) == []


def test_no_copy_of_a_name_is_left_behind_in_a_page_that_it_moved_from(store):
    chance, table = random.Random(1), schema.players
    names = {
        n: f"n{chance.getrandbits(48):012x}" + "z" * chance.randrange(10) for n in range(1, 3000)
    }
    with store.writing() as db:
        db.execute(insert(table), [{"id": n} for n in names])
        for n in chance.sample(list(names), len(names)):
            db.execute(
                update(table).where(table.c.id == n), {"name": names[n], "name_key": names[n]}
            )
    erasing.empty_log(store)
    stored = store.location.file.read_bytes()
    # A row and its index hold a name three times.
    copied = [n for n, name in names.items() if stored.count(name.encode()) > 3]
    assert copied
    with store.writing() as db:
        db.execute(insert(schema.browsers), {"key": "zu", "player_id": copied[0]})
    forget(store, "zu")
    assert files_with(store, names[copied[0]]) == []
    assert {it.id: it.name for it in contents(store)["players"]} == {
        n: name for n, name in names.items() if n != copied[0]
    }


def test_the_names_of_a_deleted_set_leave_the_files_at_the_next_sweep(site):
    maker = site.browser()
    club = maker.call("sets", title="Club", puzzles=["yakazu/1"])["id"]
    site.browser().call(f"sets/{club}/join", name=NAME)
    maker.call(f"sets/{club}/delete")
    assert files_with(site.store)
    with open_site(site.store.location.file):
        assert files_with(site.store) == []
