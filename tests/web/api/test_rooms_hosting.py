"""What a room's host can do, and what everyone else is shown of it."""

import csv
from io import StringIO

import pytest
from sqlalchemy import update

from tests.records.playing import contents
from tests.server import running_server
from tests.web.racing import Race, following
from tests.web.site import Browser, fault, open_site
from yakazu_web.records.rooms import rows, rules
from yakazu_web.records.rooms.room import AWAY_MS
from yakazu_web.records.storage.schema import rounds, seats

HOSTS_ALONE = {
    "lock": {"locked": False},
    "remove": {"player": 3},
    "restore": {"player": 4},
    "rename": {"player": 3, "name": "Silly"},
    "host": {"player": 2},
    "code": {},
    "match": {},
}


def exported(race):
    reply = race.host.get(f"/api/{race.path}/export.csv")
    return list(csv.reader(StringIO(reply.content.decode("utf-8-sig"))))


def play(race, *finishers):
    race.begin()
    for finisher in finishers:
        race.finish(finisher)
    race.call(race.host, "end")


def sees_nothing(room):
    return room["hidden"] and not (room["players"] or room["removed_players"] or room["puzzle"])


def test_a_locked_room_shows_nothing_to_strangers_leavers_and_the_removed(site):
    race, stranger = Race(site, "Bo", "Cy", "Di"), site.browser()
    bo, cy, di = race.racers
    play(race, bo, cy)
    race.call(race.host, "remove", player=3)
    assert sees_nothing(race.read(cy))
    assert sees_nothing(race.call(cy, "leave"))
    assert (race.logs(cy), race.logs(stranger).keys()) == ({}, {2, 4})
    assert race.read(bo)["removed_players"] == race.read(stranger)["removed_players"] == []

    race.call(race.host, "lock", locked=True)
    assert sees_nothing(race.read(stranger))
    assert sees_nothing(race.call(stranger, "leave"))
    assert sees_nothing(race.call(di, "leave"))
    assert race.logs(stranger) == race.logs(di) == {}
    assert race.refusal(stranger, "join", name="Bo") == (409, "room_locked")
    assert [it["name"] for it in race.read(bo)["players"]] == ["Bo"]


def test_an_open_stream_follows_a_lock_a_removal_and_a_new_code(database, pool):
    with (
        open_site(database, pool=pool) as site,
        running_server(database) as server,
        Browser(server.url, timeout=25) as bo,
        Browser(server.url, timeout=25) as stranger,
    ):
        race = Race(site, "Cy")
        race.call(bo, "join", name="Bo")
        with following(bo, race.path) as bos, following(stranger, race.path) as strangers:
            assert bos()["players"] == strangers()["players"] != []
            race.call(race.host, "lock", locked=True)
            assert sees_nothing(strangers(locked=True))
            assert bos(locked=True)["players"]
            race.call(race.host, "lock", locked=False)
            assert strangers(locked=False)["players"]
            new = race.call(race.host, "code")["new_code"]
            assert sees_nothing(strangers(hidden=True, new_code=None))
            assert bos(new_code=new)["players"]
            race.call(race.host, "remove", player=3)
            assert sees_nothing(bos(removed=True, new_code=None))
            race.call(race.host, "restore", player=3)
            assert bos(removed=False)["you"]["racing"]


def test_a_late_finish_is_told_only_to_the_host_and_that_racer(site):
    race = Race(site, "Bo", "Cy")
    bo, cy = race.racers
    play(race, bo)
    race.finish(cy)
    assert race.column("late") == {"Bo": False, "Cy": True}
    assert (race.read(cy)["you"]["late_ms"], race.read(bo)["you"]["late_ms"]) == (6000, None)
    for reader in (bo, site.browser()):
        shown = race.read(reader)["players"][1]
        assert (shown["late"], shown["time_ms"], shown["progress"]) == (False, None, 0.99)


@pytest.mark.parametrize("absence", ["away", "left", "forgotten"])
def test_a_stand_in_starts_and_ends_rounds_and_no_more(site, absence):
    race = Race(site, "Bo", "Cy", "Di")
    bo = race.racers[0]
    race.call(race.host, "remove", player=4)
    race.call(race.host, "lock", locked=True)
    if absence == "away":
        site.clock.advance(AWAY_MS)
    elif absence == "left":
        race.call(race.host, "leave")
    else:
        race.host.call("me/forget", confirm=True)
    room = race.read(bo)
    assert (room["you"]["is_host"], room["you"]["stands_in"]) == (True, True)
    assert (room["locked"], room["removed_players"]) == (True, [])
    for action, body in HOSTS_ALONE.items():
        assert race.refusal(bo, action, **body) == (403, "not_host"), action
    assert fault(bo.get(f"/api/{race.path}/export.csv")) == (403, "not_host")
    assert race.call(bo, "start")["state"] == "countdown"
    assert race.call(bo, "end")["state"] == "finished"


def test_someone_removed_never_stands_in_or_inherits_and_a_newcomer_only_stands_in(site):
    race = Race(site, "Rude", host_name="Ada")
    [rude] = race.racers
    race.call(race.host, "remove", player=2)
    site.clock.advance(AWAY_MS)
    assert race.refusal(rude, "start") == (403, "not_host")
    race.call(race.host, "leave")
    assert race.refusal(rude, "restore", player=2) == (403, "not_host")
    newcomers = race.read(race.join("Di"))
    assert (newcomers["you"]["stands_in"], newcomers["removed_players"]) == (True, [])


def test_a_removal_is_undone_with_the_points_and_moves_nobody_else(site, monkeypatch):
    race = Race(site, "Bo", "Cy")
    bo, cy = race.racers
    play(race, bo, cy)
    removed = race.call(race.host, "remove", player=2)
    assert removed["removed_players"] == [{"id": 2, "name": "Bo", "points": 10}]
    assert (race.column("place"), removed["departed"]) == ({"Cy": 2}, 1)
    assert race.refusal(site.browser(), "join", name="BO") == (409, "name_taken")
    play(race, cy)
    assert [row[1] for row in exported(race)[1:]] == ["Cy"]

    race.call(race.host, "lock", locked=True)
    with monkeypatch.context() as patch:
        patch.setattr(rules, "MAX_PLAYERS", 1)
        assert race.refusal(race.host, "restore", player=2) == (409, "room_full")
    race.call(race.host, "restore", player=2)
    assert race.read(bo)["you"]["racing"]
    assert race.column("points") == {"Bo": 10, "Cy": 18}
    assert exported(race)[2] == ["2", "Bo", "10", "0:00:03", "10", "", "0"]
    assert race.refusal(race.host, "restore", player=9) == (404, "no_such_player")


def test_a_removed_player_who_is_forgotten_leaves_no_name(site):
    race = Race(site, "Rude")
    race.call(race.host, "remove", player=2)
    race.racers[0].call("me/forget", confirm=True)
    assert "Rude" not in str(contents(site.store))


def test_a_seat_that_was_removed_without_its_name_is_let_back_in_to_choose_one(site):
    race = Race(site, "Bo")
    with site.store.writing() as db:
        db.execute(update(seats).where(seats.c.id == 2).values(name=None, name_key=None))
        db.execute(update(seats).where(seats.c.id == 2).values(removed=True))
    locked = race.call(race.host, "lock", locked=True)
    assert locked["removed_players"] == [{"id": 2, "name": None, "points": 0}]
    race.call(race.host, "restore", player=2)
    assert race.call(race.racers[0], "join", name="Bo")["you"]["racing"]


def test_a_name_that_the_host_gave_holds(site):
    race = Race(site, "Rude", "Cy")
    rude, cy = race.racers
    assert race.refusal(race.host, "rename", player=2, name="CY") == (409, "name_taken")
    assert race.refusal(race.host, "rename", player=2, name=" ") == (422, "bad_name")
    race.call(race.host, "rename", player=2, name="Bo")
    assert race.refusal(rude, "join", name="Rude") == (409, "name_fixed")
    assert race.refusal(cy, "join", name="BO") == (409, "name_taken")
    race.call(rude, "join", name="Bo")
    assert race.refusal(rude, "join", name="Rude") == (409, "name_fixed")
    race.call(cy, "join", name="Cyril")
    assert list(race.column("id")) == ["Bo", "Cyril"]


def test_a_new_code_shuts_out_strangers_and_nobody_who_has_joined(site):
    race, stranger = Race(site, "Bo", "Rude"), site.browser()
    bo, rude = race.racers
    race.call(race.host, "remove", player=3)
    earlier, new = (race.call(race.host, "code")["new_code"] for _ in range(2))
    for code in (race.code, earlier):
        for path in ("", "/moves", "/events", "/export.csv"):
            assert fault(stranger.get(f"/api/rooms/{code}{path}")) == (404, "no_such_room")
        others = {"join": {"name": "Di"}, "moves": {"round": 0, "moves": []}}
        for action, body in (HOSTS_ALONE | others | {"start": {}, "end": {}, "leave": {}}).items():
            assert stranger.refusal(f"rooms/{code}/{action}", **body) == (404, "no_such_room")
    assert (race.read(bo)["code"], race.read(bo)["new_code"]) == (race.code, new)
    assert race.read(rude)["removed"]
    assert new not in str(race.read(rude))

    race.begin()
    race.send(bo, race.solution[:1])
    race.path = f"rooms/{new}"
    di = race.join("Di")
    race.send(di, race.solution[:2])
    assert race.logs(race.host) == {2: race.solution[:1], 4: race.solution[:2]}
    assert race.finish(di)["time_ms"] == 3000
    assert exported(race)[1][:3] == ["1", "Di", "10"]
    left = di.call(f"rooms/{race.code}/leave")
    assert sees_nothing(left)
    assert new not in str(left)


def test_a_new_match_starts_from_no_points_and_old_finishes_earn_nothing(site):
    race = Race(site, "Bo", "Cy")
    bo, cy = race.racers
    play(race, bo)
    race.begin()
    assert race.refusal(race.host, "match") == (409, "round_running")
    race.finish(bo)
    race.call(race.host, "end")
    room, old = race.call(race.host, "match"), {"round": 2, "moves": race.solution}
    assert (room["state"], room["match_round"], room["puzzle"]) == ("waiting", 0, None)
    assert race.logs(bo) == {2: []}
    assert race.refusal(cy, "moves", **old) == (409, "wrong_round")
    play(race, bo)
    assert race.refusal(cy, "moves", **old) == (409, "wrong_round")
    assert (race.read()["round"], race.read()["match_round"]) == (3, 1)
    assert exported(race) == [
        ["Place", "Name", "Total points", "Round 1 time", "Round 1 points"],
        ["1", "Bo", "10", "0:00:03", "10"],
        ["", "Cy", "0", "", "0"],
    ]


@pytest.mark.slow
def test_the_export_has_every_round_and_each_row_adds_up(site, monkeypatch):
    race = Race(site, "=Bo", "Cy", "Gone")
    bo, cy, gone = race.racers
    play(race, gone, cy)
    race.call(gone, "leave")
    late = {"round": 1, "moves": race.solution}
    for _ in range(11):
        play(race, bo, cy)
    race.call(bo, "moves", **late)
    columns, first, second = exported(race)
    assert (len(columns), columns[-1]) == (3 + 2 * 12, "Round 12 points")
    assert (first[:3], first[4]) == (["1", "'=Bo", "111"], "1")
    assert second[:5] == ["2", "Cy", "96", "0:00:06", "8"]
    assert [sum(map(int, row[4::2])) for row in (first, second)] == [111, 96]

    # Neither a round that is no longer kept, nor one without its places, loses its points.
    monkeypatch.setattr(rows, "ROUNDS_KEPT", 2)
    play(race, bo, cy)
    with site.store.writing() as db:
        db.execute(update(rounds).where(rounds.c.number == 11).values(place=None))
    columns, first, _ = exported(race)
    assert (columns[3], columns[-1]) == ("Round 11 time", "Points from earlier rounds")
    assert first[2:] == ["121", "0:00:03", "", "0:00:03", "10", "0:00:03", "10", "101"]


def test_a_round_needs_a_racer(site):
    race = Race(site)
    assert race.refusal(race.host, "start") == (409, "no_racers")
    race.join("Bo")
    race.call(race.host, "remove", player=2)
    assert race.refusal(race.host, "start", deal="kurodoko/5x4-easy") == (409, "no_racers")
    assert race.read()["round"] == 0


def test_a_merge_undoes_no_removal(site):
    race = Race(site, "Rude", "Again")
    removed, again = race.racers
    race.call(race.host, "remove", player=2)
    removed.call("me/recover", **again.call("me/code"), merge=True)
    assert (race.read(again)["removed"], race.read()["players"]) == (True, [])


def test_a_removed_racer_is_given_no_board_or_point_from_a_round_that_they_missed(site):
    race = Race(site, "Rude", "Ann")
    race.call(race.host, "remove", player=2)
    race.begin()
    missed = {"round": race.round, "moves": race.solution}
    board = race.puzzle
    race.call(race.host, "end")
    race.begin()
    assert board not in race.racers[0].get("/api/me/export.json").text
    race.call(race.host, "restore", player=2)
    assert race.refusal(race.racers[0], "moves", **missed) == (409, "wrong_round")


def test_a_stand_in_changes_no_setting(site):
    race = Race(site, "Ada")
    site.clock.advance(AWAY_MS)
    for setting in ({"deal": "kurodoko/5x5"}, {"limit_ms": 1000}):
        assert race.refusal(race.racers[0], "start", **setting) == (403, "not_host")
    assert race.call(race.racers[0], "start")["state"] == "countdown"
