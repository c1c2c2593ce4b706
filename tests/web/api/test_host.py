"""What a signed-in host sees and does."""

import shutil
from types import SimpleNamespace

import pytest
from sqlalchemy import insert

from tests.cli.running import yakazu
from tests.records.playing import BOARD, OTHER_BOARD, contents, winning_moves
from tests.web.api.test_holds import CHART, RETYPED, play
from tests.web.hosts import listed_run, signed_in
from tests.web.racing import Race
from tests.web.site import fault
from yakazu_web.records.hosts import health
from yakazu_web.records.moderation.audit import audit
from yakazu_web.records.storage import engines, schema


@pytest.fixture
def host(site):
    return signed_in(site)


def waiting(host, **query):
    review = host.read("host/review", **query)
    return review["count"], [(it["name"], it["state"], it["reports"]) for it in review["solves"]]


def history(host):
    done = host.read("host/history")["actions"]
    return [(it["action"], it["via"], it["name"]) for it in reversed(done[:-1])]


def names(host, **query):
    return [it["name"] for it in host.read("host/names", **query)["players"]]


def test_the_reported_the_held_and_the_signed_wait_until_each_is_ruled_on(site, host):
    signed, attempt, _ = play(site, RETYPED)
    signed.claim(attempt, "Signed")
    site.browser().call("solution", puzzle=CHART)
    held, attempt, _ = play(site, RETYPED, 8000)
    held.claim(attempt, "Held")
    site.solve(9000, "Reported")
    signed.call("solves/3/report", note="<b>Rude</b>")
    held.call("solves/3/report")
    site.solve(9000, "Honest")
    queue = [("Reported", "listed", 2), ("Held", "held", 0), ("Signed", "listed", 0)]
    assert waiting(host) == (3, queue)
    assert waiting(host, limit=1) == (3, queue[:1])
    first, _, last = host.read("host/review")["solves"]
    assert first["notes"] == [{"name": "Signed", "note": "<b>Rude</b>"}]
    assert "no_thinking" in last["signs"]

    host.call("host/ban", name="Held")
    assert waiting(host) == (2, queue[::2])
    assert fault(host.post("/api/host/solves/2/restore")) == (409, "banned")
    host.call("host/unban", name="Held")
    for route in ("3/restore", "2/restore", "1/hide"):
        host.call(f"host/solves/{route}")
    assert waiting(host) == (0, [])
    assert host.table(CHART) == [("Held", 8000)]
    assert [it["name"] for it in host.read("host/hidden")["solves"]] == ["Signed"]
    host.call("host/solves/1/restore")
    assert host.table(CHART) == [("Held", 8000), ("Signed", 9000)]
    assert [(action, name) for action, _, name in history(host)] == [
        *(("ban", "Held"), ("unban", "Held"), ("uphold", "Reported")),
        *(("release", "Held"), ("hide", "Signed"), ("unhide", "Signed")),
    ]
    assert audit(site.store).faults == []


def test_watching_stores_nothing_and_the_host_can_still_rank(site, host):
    _, attempt = site.solve(9000)
    running = host.start()
    before = contents(site.store)
    replay = host.read("host/solves/1/replay")
    assert replay == {"board": BOARD, "moves": winning_moves(attempt["puzzle"])}
    assert contents(site.store) == before
    site.clock.advance(9000)
    assert host.finish(running)["ranked"]


def test_there_is_no_replay_of_an_unranked_solve_or_of_a_board_that_is_being_raced(site, host):
    site.solve(9000)
    ada = site.browser()
    ada.finish(ada.start(assisted=True))
    assert fault(host.get("/api/host/solves/2/replay")) == (409, "not_ranked")
    assert fault(host.get("/api/host/solves/3/replay")) == (404, "no_such_solve")
    Race(site, "Bo").begin()
    with site.store.writing() as db:
        db.execute(schema.rooms.update().values(board=BOARD))
    assert fault(host.get("/api/host/solves/1/replay")) == (409, "race_running")


def test_names_come_newest_first_and_are_searched_as_they_are_compared(site, host):
    first, second, third = (site.browser() for _ in range(3))
    for browser, name in ((first, "Ada"), (second, "Straße"), (third, "100%"), (first, "Rude")):
        browser.call("me/name", name=name)
    second.call("me/name", name="Straße")
    Race(site, "In a room only")
    assert names(host) == ["Rude", "100%", "Straße"]
    assert host.read("host/names", limit=2)["more"]
    for search, found in (("STRASS", ["Straße"]), ("%", ["100%"]), ("_", [])):
        assert names(host, search=search) == found
    assert host.refusal("host/rename", name="Rude", new_name="strasse") == (409, "name_taken")
    assert host.refusal("host/ban", name="Ada") == (404, "no_such_player")
    assert history(host) == []


def test_the_page_and_the_commands_share_one_history(site, host, database):
    bo, _ = site.solve(9000, "Bo")
    listed_run(site, bo)
    host.call("host/runs/1/hide")
    assert [it["hidden"] for it in host.read("host/results", name="bo")["runs"]] == [True]
    assert [it["name"] for it in host.read("host/hidden")["runs"]] == ["Bo"]
    for command in ("runs restore 1", "records hide 1", "records rename bo Bob", "records ban Bob"):
        assert yakazu(*command.split(), "--database", database).status == 0
    assert host.read("host/hidden")["players"] == [{"name": "Bob", "banned": True}]
    by_command = [(it, "command", "Bob") for it in ("unhide_run", "hide", "rename", "ban")]
    assert history(host) == [("hide_run", "page", "Bob"), *by_command]
    _, renamed, hid, *_ = host.read("host/history")["actions"]
    assert (renamed["old_name"], renamed["new_name"], hid["puzzle"]) == ("Bo", "Bob", "Yakazu 2×2")


def test_the_history_follows_a_merge_and_keeps_no_name_after_forget_me(site, host):
    keeper, _ = site.solve(9000, "Keeper", OTHER_BOARD)
    joiner, _ = site.solve(9000, "Zuleika")
    host.call("host/rename", name="Zuleika", new_name="Zebedee")
    host.call("host/solves/2/hide")
    joiner.call("me/recover", code=keeper.call("me/code")["code"], merge=True)
    assert history(host) == [("rename", "page", "Keeper"), ("hide", "page", "Keeper")]
    keeper.call("me/forget", confirm=True)
    assert history(host) == [("rename", "page", None), ("hide", "page", None)]
    assert [it["forgotten"] for it in host.read("host/history")["actions"]] == [True, True, False]
    assert [it for it in ("Zuleika", "Zebedee", "Keeper") if it in str(contents(site.store))] == []


def test_the_last_backup_is_shown_and_is_due_after_a_week(site, host, database, tmp_path):
    server = host.read("host/server")
    assert (server["backup"], server["backup_due"], server["bytes"] > 0) == (None, True, True)
    for name in ("monday", "tuesday"):
        assert yakazu("backup", tmp_path / name, "--database", database).status == 0
    assert yakazu("backup", tmp_path / "monday", "--database", database).status == 1
    backup, file = host.read("host/server")["backup"], tmp_path / "tuesday"
    assert (backup["file"], backup["bytes"]) == (str(file), file.stat().st_size)
    for age, is_due in ((health.BACKUP_DUE_MS - 1, False), (health.BACKUP_DUE_MS, True)):
        with site.store.writing() as db:
            db.execute(insert(schema.backups), backup | {"at": site.clock.now - age})
        assert host.read("host/server")["backup_due"] is is_due


def test_the_page_says_when_the_disk_is_nearly_full_or_nothing_can_be_saved(
    site, host, monkeypatch
):
    usage = SimpleNamespace(free=10**10)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert host.read("host/server")["status"] == "ok"
    if site.store.location.file:
        usage.free = 10**6
        assert host.read("host/server")["status"] == "little_space"
        monkeypatch.setattr(engines, "TIMEOUT_S", 0.01)
        with site.store.turn():
            assert host.read("host/server")["status"] == "unwritable"
