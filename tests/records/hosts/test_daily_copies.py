import os
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.cli.running import yakazu
from tests.databases import KINDS
from tests.records.playing import BOARD, best, solve
from tests.server import running_server, wait_for
from tests.web.site import Browser
from yakazu_web.records.accounts.forgetting import forget
from yakazu_web.records.days import DAY_MS
from yakazu_web.records.hosts import health
from yakazu_web.records.hosts.daily_copies import look
from yakazu_web.records.storage.backup import back_up, restore
from yakazu_web.records.storage.location import locate
from yakazu_web.records.storage.upgrade import open_store

NAME = "Zuleika"


@pytest.fixture
def database_kind(compile_sql_once):
    return "sqlite"


@pytest.fixture
def folder(store, clock, tmp_path):
    solve(store, clock, "zu", 5000, NAME)
    return tmp_path / "backups"


def days_in(folder):
    return sorted(it.name[12:17] for it in folder.glob("yakazu-2*"))


def age(path, days):
    os.utime(path, (time.time() - days * 86_400,) * 2)


def holding_the_name(folder):
    return [it for it in folder.rglob("*") if it.is_file() and NAME.encode() in it.read_bytes()]


def test_each_day_gets_one_copy_and_a_forgotten_name_is_gone_in_a_week(store, clock, folder):
    with ThreadPoolExecutor(4) as servers:
        list(servers.map(look, [store] * 4, [folder] * 4))
    [first] = folder.iterdir()
    shown = health.check(store)
    assert (shown["backup"]["file"], shown["backup_fault"]) == (str(first), None)
    forget(store, "zu")
    for _ in range(7):
        assert holding_the_name(folder.parent) == [first]
        clock.advance(DAY_MS)
        look(store, folder)
        look(store, folder)
    assert days_in(folder) == [f"01-0{day}" for day in range(2, 9)]
    assert holding_the_name(folder.parent) == []


def test_an_empty_database_needs_no_copy_and_stays_empty_for_a_restore(store, tmp_path):
    look(store, tmp_path / "backups")
    assert (days_in(tmp_path / "backups"), health.check(store)["backup"]) == ([], None)


@pytest.mark.parametrize("days", [30, -30])
def test_after_a_month_off_or_a_wrong_clock_only_a_fresh_copy_is_left(store, clock, folder, days):
    look(store, folder)
    clock.advance(days * DAY_MS)
    look(store, folder)
    assert days_in(folder) == ["01-31" if days > 0 else "12-02"]


def test_a_damaged_database_keeps_its_old_copies_and_is_restored_from_one(store, clock, folder):
    look(store, folder)
    file = store.location.file
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("DELETE FROM attempts")
    clock.advance(30 * DAY_MS)
    look(store, folder)
    [copy] = folder.iterdir()
    assert days_in(folder) == ["01-01"]
    assert "is damaged" in health.check(store)["backup_fault"]

    store.close()
    file.rename(f"{file}.damaged")
    assert yakazu("restore", copy, "--database", file).status == 0
    with closing(open_store(store.location, clock)) as restored:
        assert best(restored, BOARD)["name"] == NAME
        look(restored, folder)
        assert (days_in(folder), health.check(restored)["backup_fault"]) == (["01-31"], None)


def test_other_files_and_another_databases_copies_are_left_alone(store, clock, folder, tmp_path):
    with closing(open_store(locate(tmp_path / "other"), clock)) as other:
        solve(other, clock, "bo", 5000, "Bo")
        look(other, folder)
    back_up(store.location, folder / "yakazu-2024-01-01.sqlite3")
    (folder / ".yakazu-holidays").mkdir()
    others = set(folder.iterdir())
    look(store, folder)
    [ours] = set(folder.iterdir()) - others
    others.add(ours.rename(folder / f"keep-{ours.name}"))
    for path in others:
        age(path, 99)
    clock.advance(30 * DAY_MS)
    look(store, None)
    assert set(folder.iterdir()) == others


def test_copies_still_expire_after_an_older_backup_is_restored_or_with_copying_off(
    store, clock, folder, tmp_path
):
    back_up(store.location, tmp_path / "monday")
    look(store, folder)
    restore(tmp_path / "monday", store.location, replace=True)
    clock.advance(7 * DAY_MS)
    look(store, None)
    assert days_in(folder) == []


def test_a_copy_that_is_being_served_never_deletes_itself(store, clock, folder):
    look(store, folder)
    [copy] = folder.iterdir()
    clock.advance(30 * DAY_MS)
    with closing(open_store(locate(copy), clock)) as served:
        look(served, folder)
    assert copy.exists()


def test_a_disk_that_is_away_is_shown_and_the_usual_folder_stands_in(store, clock, folder, caplog):
    stick = folder.parent / "stick" / "yakazu"
    look(store, stick)
    assert days_in(folder) == ["01-01"]
    assert f"could not be made in {stick}: No such" in health.check(store)["backup_fault"]
    assert str(stick) in caplog.text

    stick.parent.mkdir()
    clock.advance(7 * DAY_MS)
    look(store, stick)
    assert (days_in(folder), days_in(stick)) == ([], ["01-08"])
    assert health.check(store)["backup_fault"] is None


@pytest.mark.parametrize("database_kind", KINDS)
def test_copies_from_before_a_change_and_half_made_ones_expire_too(store, folder, tmp_path):
    back_up(store.location, tmp_path / "monday")
    kept = restore(tmp_path / "monday", store.location, replace=True, folder=folder)
    ages = {"0009": 8, "restore": 8, "restore-2": 8, "0010": 6, "exams": 8, "restore.bak": 8}
    for ending, days in ages.items():
        (copy := kept.with_suffix(f".before-{ending}")).touch()
        age(copy, days)
    for name, days in ((".yakazu-killed_1", 2), (".yakazu-busy_now", 0)):
        (kept.parent / name).mkdir()
        (kept.parent / name / "draft").touch()
        age(kept.parent / name, days)
    look(store, folder)
    left = {it.name.partition(".before-")[2] for it in kept.parent.glob("*.before-*")}
    assert left == {"0010", "exams", "restore.bak"}
    assert [it.name for it in kept.parent.glob(".yakazu-*")] == [".yakazu-busy_now"]


@pytest.mark.slow
def test_a_server_copies_by_default_and_points_to_the_copy_when_its_file_has_gone(store, folder):
    file, usual = store.location.file, {"YAKAZU_BACKUPS": ""}
    store.close()
    with running_server(file, env=usual):
        wait_for(lambda: days_in(folder))
    [copy] = folder.iterdir()
    file.unlink()
    with running_server(file, "--backups", str(file.parent / "away" / "stick")) as server:
        assert f"`yakazu restore --force` on {copy}." in server.log
        wait_for(lambda: "could not be made" in server.log)
        with Browser(server.url) as ada:
            assert ada.start()
    assert yakazu("restore", "--force", copy, "--database", file).status == 0
    with closing(open_store(store.location)) as restored:
        assert best(restored, BOARD)["name"] == NAME
