import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import Engine, event

from tests.databases import KINDS, empty_database
from tests.records.playing import BOARD, OTHER_BOARD, TICKET, best, contents, counted, solve
from yakazu_web.records.attempts import commands
from yakazu_web.records.errors import DatabaseError
from yakazu_web.records.storage import backup, files
from yakazu_web.records.storage.backup import back_up, restore
from yakazu_web.records.storage.files import drafting
from yakazu_web.records.storage.location import locate
from yakazu_web.records.storage.upgrade import latest_revision, open_store, revision_of, upgrade


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup"


@pytest.mark.parametrize("kind", KINDS)
def test_a_backup_of_either_kind_restores_into_either_and_play_goes_on(store, clock, file, kind):
    solve(store, clock, "ada", 5000, "Ada")
    commands.start(store, "bo", counted(BOARD), TICKET)
    back_up(store.location, file)

    with empty_database(kind, file.parent) as database:
        restore(file, locate(database))
        with closing(open_store(locate(database), clock)) as restored:
            assert contents(restored) == contents(store)
            solve(restored, clock, "bo", 4000, "Bo")
            solve(restored, clock, "cy", 3000, "Cy", OTHER_BOARD)
            assert [best(restored, board)["name"] for board in (BOARD, OTHER_BOARD)] == ["Bo", "Cy"]


def test_a_backup_is_of_one_moment_while_solves_keep_coming(store, clock, file):
    solve(store, clock, "ada", 5000, "Ada")
    before = contents(store)
    pending = ["bo"]

    def meanwhile(_db, _cursor, statement, *_):
        if "ORDER BY attempts.id" in statement and pending:
            solve(store, clock, pending.pop(), 4000, "Bo")

    if store.location.file:
        # SQLite copies pages, not tables: what must not show is a write that is half done.
        with store.writing() as db:
            db.exec_driver_sql("DELETE FROM solves")
            back_up(store.location, file)
    else:
        event.listen(Engine, "before_cursor_execute", meanwhile)
        back_up(store.location, file)
        event.remove(Engine, "before_cursor_execute", meanwhile)
        assert not pending
    with closing(open_store(locate(file))) as copy:
        assert contents(copy) == before


def test_a_backup_from_the_first_release_is_migrated_on_the_way_in(blank_database, file):
    upgrade(locate(blank_database), "0001")
    back_up(locate(blank_database), file)
    assert revision_of(locate(blank_database)) == revision_of(locate(file)) == "0001"
    saved = file.read_bytes()
    restore(file, locate(blank_database))
    assert revision_of(locate(blank_database)) == latest_revision()
    assert file.read_bytes() == saved


@pytest.mark.parametrize("harm", ["cut short", "overwritten", "rows missing"])
def test_a_damaged_backup_replaces_nothing_even_when_forced(store, clock, file, harm):
    solve(store, clock, "ada", 5000, "Ada")
    back_up(store.location, file)
    whole = file.read_bytes()
    if harm == "rows missing":
        with closing(sqlite3.connect(file)) as db, db:
            db.execute("DELETE FROM attempts")
    else:
        kept = whole[: len(whole) // 2]
        file.write_bytes(kept if harm == "cut short" else kept.ljust(len(whole), b"\xff"))
    before = contents(store)
    with pytest.raises(DatabaseError, match=r"damaged|malformed"):
        restore(file, store.location, replace=True)
    assert contents(store) == before


def test_what_each_restore_replaces_is_kept(store, clock, file, tmp_path):
    back_up(store.location, file)
    kept = []
    for name in ("Ada", "Bo"):
        solve(store, clock, name, 5000, name)
        kept.append(restore(file, store.location, replace=True, folder=tmp_path / "new"))
        assert best(store, BOARD) is None
    assert [it.suffix for it in kept] == [".before-restore", ".before-restore-2"]
    for name, copy in zip(("Ada", "Bo"), kept, strict=True):
        restore(copy, store.location, replace=True, folder=tmp_path)
        assert best(store, BOARD)["name"] == name


def test_nothing_is_replaced_if_it_cannot_be_kept(store, clock, file, tmp_path, monkeypatch):
    def refuse(path, **_):
        if ".before-restore" in path.name:
            raise OSError(28, "No space left on device")
        return drafting(path)

    back_up(store.location, file)
    solve(store, clock, "ada", 5000, "Ada")
    for module in (backup, files):
        monkeypatch.setattr(module, "drafting", refuse)
    with pytest.raises(DatabaseError, match="No space"):
        restore(file, store.location, replace=True, folder=tmp_path)
    assert best(store, BOARD)["name"] == "Ada"


def test_a_file_is_never_its_own_backup(tmp_path):
    upgrade(live := locate(tmp_path / "live"))
    with pytest.raises(DatabaseError, match="the database itself"):
        back_up(live, tmp_path / "." / "live", replace=True)
