"""What a host stored with any release opens whole."""

import json
import shutil
from contextlib import closing

import pytest

from tests.cli.running import yakazu
from tests.records.playing import winning_moves
from tests.released.releases import EXPORT, as_far_as, each_release
from tests.web.hosts import signed_in
from tests.web.site import open_site
from yakazu_web.records.storage.backup import _fill, _snapshot, _tables_in
from yakazu_web.records.storage.location import locate
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.upgrade import revision_of, upgrade
from yakazu_web.web.callers import COOKIE
from yakazu_web.web.host_sessions import HOST_COOKIE

pytestmark = pytest.mark.usefixtures("another_machine")


def corrected(release, path, then):
    """The hall once counted every board. In 1.0.0's Kurodoko hall, one of Ada's two is a seed.

    A player's `pace` is no longer given, and that seed, which nobody else has solved, is no best.
    """
    if release.version not in ("1.0.0", "1.1.0"):
        return then
    if path == "/api/me":
        games = {
            game: {field: value for field, value in progress.items() if field != "pace"}
            for game, progress in then["games"].items()
        }
        games["kurodoko"]["bests"] -= 1
        return then | {"games": games}
    if path != "/api/hall/kurodoko" or then["mine"]["ranked"] != 2:
        return then
    leaders = [leader | {"count": 1} for leader in then["bests"]]
    mine = then["mine"] | {"bests": 1, "ranked": 1}
    return then | {"bests": leaders, "ranked": leaders, "mine": mine}


def check_others(site, others):
    """A rival, a teacher, a pupil and a setter; and a pupil who comes for the first time."""
    for account in others["accounts"]:
        player = site.browser()
        player.cookies[COOKIE] = account["cookie"]
        for path, then in account["replies"].items():
            assert as_far_as(then, player.get(path).json()) == then, path
    assert site.browser().get(f"/{others['withdrawn']}").status_code == 404
    card, pupil = others["card"], site.browser()
    pupil.call(f"clubs/{card['club']}/join", key=card["key"])
    assert {it["name"] for it in pupil.read("me/export.json")["clubs"]} == {card["name"]}


def check_host(site, held, is_restored):
    """A restore signs the host out, and signing in again is one more line of history."""
    host = site.browser()
    host.cookies[HOST_COOKIE] = held["cookie"]
    if is_restored:
        assert host.get("/api/host/history").status_code == 403
        host = signed_in(site)
        held["replies"]["/api/host/history"]["actions"].insert(0, {"action": "sign_in"})
    for path, then in held["replies"].items():
        assert as_far_as(then, host.get(path).json()) == then, path


def check_whole(database, clock, pool, release, is_restored=False):
    exported = yakazu(*EXPORT, "--database", database).text.splitlines()
    then, now = (
        list(map(json.loads, rows)) for rows in (release["commands"]["exported"], exported)
    )
    assert as_far_as(then, now) == then

    held = release["player"]
    clock.now = held["now"]
    with open_site(database, clock, pool) as site:
        ada, newcomer = site.browser(), site.browser()
        ada.cookies[COOKIE] = held["cookie"]
        for path, then in held["replies"].items():
            expected = corrected(release, path, then)
            assert as_far_as(expected, ada.get(path).json()) == expected, path
        if "others" in release:
            check_host(site, release["host"], is_restored)
            check_others(site, release["others"])
        replay = ada.call(f"solves/{held['challenge']}/replay")
        assert replay["moves"] == winning_moves(replay["board"])

        running = held["running"]
        attempt = {"id": running["attempt"], "puzzle": running["puzzle"]}
        assert ada.finish(attempt, ticket=running["ticket"])["ranked"]
        recovered = newcomer.call("me/recover", code=held["code"])
        assert recovered["name"] == held["replies"]["/api/me"]["name"]
    assert yakazu("records", "verify", "--database", database).status == 0


@each_release
def test_its_database_opens(release, tmp_path, clock, pool):
    database = shutil.copy(release.folder / "database.sqlite3", tmp_path)
    check_whole(database, clock, pool, release)


@each_release
def test_its_backup_restores_into_either_kind_of_database(release, blank_database, clock, pool):
    assert (
        yakazu("restore", release.folder / "backup.sqlite3", "--database", blank_database).status
        == 0
    )
    check_whole(blank_database, clock, pool, release, is_restored=True)


@pytest.mark.slow
@each_release
def test_its_records_are_migrated_in_place_on_either_kind_of_database(
    release, blank_database, tmp_path, clock, pool
):
    released = locate(shutil.copy(release.folder / "database.sqlite3", tmp_path))
    upgrade(locate(blank_database), revision_of(released))
    with (
        _snapshot(released) as saved,
        closing(Store(locate(blank_database))) as old,
        old.writing() as db,
    ):
        _fill(db, saved, _tables_in(db))
    check_whole(blank_database, clock, pool, release)
