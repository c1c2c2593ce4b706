"""A room from its making to its expiry, through the API."""

import pytest

from tests.records.playing import contents
from tests.web.racing import DEAL, Race
from tests.web.site import fault, open_site
from yakazu_web.records.moderation.commands import ban
from yakazu_web.records.rooms import rules
from yakazu_web.records.rooms.room import AWAY_MS, IDLE_MS

IN_TIME = {"late": False, "too_fast": False}
SECOND_SEAT = {"id": 2, "racing": True, "stands_in": False, "late_ms": None}


def test_a_round_goes_from_waiting_to_a_podium_and_points_add_up(site):
    race = Race(site, "Bo", host_name="Ada")
    ada, [bo] = race.host, race.racers
    waiting = bo.read(f"rooms/{race.code.lower()}")
    assert (waiting["state"], waiting["round"], waiting["host"]) == ("waiting", 0, 1)
    assert waiting["you"] == SECOND_SEAT | {"is_host": False}
    assert race.refusal(bo, "start") == (403, "not_host")

    counting = ada.post(f"/api/{race.path}/start").json()
    assert (counting["state"], counting["starts_in_ms"]) == ("countdown", 3000)
    assert race.refusal(ada, "start") == (409, "round_running")
    site.clock.advance(2999)
    assert race.read()["puzzle"] is None
    assert race.refusal(bo, "moves", round=1, moves=[]) == (409, "wrong_round")
    race.call(ada, "end")

    race.begin()
    assert race.finish(bo, 7000) == {"progress": 1, "time_ms": 7000} | IN_TIME
    assert (race.read()["state"], race.column("place")) == ("playing", {"Ada": None, "Bo": 1})
    race.finish(ada, 2000)
    assert race.finish(bo, 500)["time_ms"] == 7000
    assert (race.read()["state"], race.read()["elapsed_ms"]) == ("finished", 9000)

    race.begin(deal="kurodoko/5x4-easy", limit_ms=60_000)
    assert race.puzzle.startswith("kurodoko/5x4:")
    assert (race.column("progress"), race.logs(bo)) == ({"Ada": 0, "Bo": 0}, {2: []})
    assert race.refusal(bo, "moves", round=2, moves=[]) == (409, "wrong_round")
    assert race.refusal(bo, "moves", round=4, moves=[]) == (409, "wrong_round")
    race.finish(bo)
    assert race.column("points") == {"Ada": 8, "Bo": 20}


def test_progress_counts_wrong_entries_and_a_late_short_log_undoes_nothing(site):
    race = Race(site, "Bo")
    [bo] = race.racers
    race.begin()
    wrong = [[ms, cell, value % 9 + 1] for ms, cell, value in race.solution]
    assert race.send(bo, wrong[:2]) == race.send(bo, race.solution[:2])
    assert race.send(bo, wrong) == {"progress": 0.99, "time_ms": None} | IN_TIME
    race.send(bo, wrong[:1])
    assert race.logs(bo) == {2: wrong}
    assert race.refusal(bo, "moves", round=1, moves=[[0, 999, 1]]) == (422, "bad_move")
    assert race.refusal(race.host, "moves", round=1, moves=[]) == (403, "not_racing")
    assert race.refusal(site.browser(), "moves", round=1, moves=[]) == (403, "not_racing")


def test_entries_are_shown_only_to_those_whom_they_cannot_help(site):
    race = Race(site, "Bo", "Cy")
    (bo, cy), stranger = race.racers, site.browser()
    race.begin()
    race.send(cy, race.solution[:1])
    race.finish(bo)
    everyone = {2: race.solution, 3: race.solution[:1]}
    assert race.logs(bo) == race.logs(race.host) == everyone
    assert (race.logs(cy), race.logs(stranger)) == ({3: race.solution[:1]}, {})
    race.call(race.host, "end")
    assert race.logs(cy) == race.logs(stranger) == everyone


def test_a_restart_loses_nothing_and_the_limit_passes_only_with_a_server(database, clock, pool):
    with open_site(database, clock, pool) as site:
        race = Race(site, "Bo")
        race.begin(limit_ms=60_000)
        race.finish(race.join("Late"), 5000)
        race.send(race.racers[0], race.solution[:3])
    clock.advance(55_000)
    with open_site(database, clock, pool) as site:
        bo = site.browser()
        bo.cookies = race.racers[0].cookies
        assert race.read(bo)["state"] == "playing"
        clock.advance(60_000)
        room = race.read(bo)
        assert (room["state"], room["you"]["id"]) == ("finished", 2)
        assert [player["time_ms"] for player in room["players"]] == [None, 5000]
        assert race.logs(bo)[2] == race.solution[:3]
        assert race.refusal(bo, "moves", round=1, moves=race.solution[:4]) == (409, "wrong_round")


def test_names_belong_to_the_room_and_its_door_says_why_it_is_shut(site, monkeypatch):
    race, other = Race(site, "Bo"), site.browser()
    [bo] = race.racers
    Race(site, "Bo")
    assert bo.read("me")["name"] is None
    assert race.refusal(other, "join", name=" BO ") == (409, "name_taken")
    assert race.refusal(other, "join", name=" ") == (422, "bad_name")
    assert race.refusal(bo, "lock", locked=True) == (403, "not_host")
    race.call(race.host, "lock", locked=True)
    assert race.refusal(other, "join", name="Cy") == (409, "room_locked")
    assert race.refusal(bo, "join", name="Bob") == (409, "name_fixed")
    race.call(race.host, "lock", locked=False)
    assert race.call(bo, "join", name="Bob")["players"][0]["name"] == "Bob"
    monkeypatch.setattr(rules, "MAX_PLAYERS", 1)
    assert race.refusal(other, "join", name="Cy") == (409, "room_full")


def test_a_removed_player_stays_out_and_is_not_waited_for(site):
    race = Race(site, "Bo", "Rude")
    bo, rude = race.racers
    race.begin()
    race.finish(bo)
    assert race.call(race.host, "remove", player=3)["state"] == "finished"
    race.call(rude, "leave")
    assert race.refusal(rude, "join", name="Nice") == (403, "removed")
    assert race.refusal(rude, "moves", round=1, moves=[]) == (403, "removed")
    assert (race.read(rude)["you"], race.read(rude)["removed"]) == (None, True)
    assert race.refusal(race.host, "remove", player=3) == (404, "no_such_player")


def test_a_room_outlives_its_host(site):
    race = Race(site, "Bo", "Cy")
    bo, cy = race.racers
    site.clock.advance(AWAY_MS)
    assert race.read(cy)["you"]["is_host"]
    assert race.refusal(cy, "host", player=3) == (403, "not_host")
    assert race.read()["you"]["is_host"]

    assert race.call(race.host, "host", player=2)["you"]["is_host"] is False
    assert race.call(bo, "leave")["host"] == 3
    assert race.read(cy)["you"]["stands_in"] is False
    assert race.call(cy, "leave")["host"] is None
    assert race.read(race.join("Di"))["you"]["is_host"]


def test_an_idle_room_expires_and_is_deleted_with_its_names(database, clock, pool):
    with open_site(database, clock, pool) as site:
        idle, busy = Race(site, "Bo"), Race(site)
        clock.advance(IDLE_MS - 1)
        idle.read(idle.racers[0])
        busy.join("Cy")
        clock.advance(1)
        reply = idle.host.get(f"/api/{idle.path}")
        assert fault(reply) == (404, "no_such_room")
        assert "expired" in reply.text
        assert idle.refusal(idle.racers[0], "moves", round=0, moves=[]) == (404, "no_such_room")
    with open_site(database, clock, pool) as site:
        stored = str(contents(site.store))
        assert ("'Bo'" in stored, "'Cy'" in stored) == (False, True)


def test_forgetting_a_host_removes_their_name_and_passes_the_room_on(site):
    race = Race(site, "Bo", host_name="Ada")
    race.host.call("me/forget", confirm=True)
    assert race.column("is_host") == {"Bo": True}
    assert "Ada" not in str(contents(site.store))


def test_a_ban_takes_a_name_out_of_a_room_even_after_a_removal(site):
    race = Race(site, "Rude")
    race.racers[0].call("me/name", name="Public")
    race.call(race.host, "remove", player=2)
    ban(site.store, "Public")
    assert "Rude" not in str(contents(site.store))
    assert race.refusal(race.racers[0], "join", name="Nice") == (409, "banned")


def test_a_recovery_code_brings_a_seat_and_two_seats_become_one(site):
    race, elsewhere = Race(site, "Phone"), Race(site)
    [phone] = race.racers
    elsewhere.call(phone, "join", name="Phone")
    race.begin()
    race.send(phone, race.solution[:2])
    phone.call("me/recover", code=race.host.call("me/code")["code"], merge=True)
    assert race.read()["you"] == SECOND_SEAT | {"is_host": True}
    assert race.logs(race.host) == {2: race.solution[:2]}
    assert elsewhere.read(race.host)["you"]["racing"]


@pytest.mark.slow
def test_guessing_is_limited_but_a_class_keeps_its_room(site):
    race = Race(site, "Bo")
    codes = (f"CCCC{a}{b}" for a in "CDFHJKMNPQRTVWXY" for b in "CDFHJKMNPQRTVWXY")
    guesser = site.browser()
    answers = [fault(guesser.get(f"/api/rooms/{next(codes)}"))[0] for _ in range(40)]
    assert (answers[:30], answers[-1]) == ([404] * 30, 429)
    assert 429 in (site.browser().get(f"/api/rooms/{code}").status_code for code in codes)
    assert race.read(race.join("Cy"))["you"]["racing"]
    assert site.browser("198.51.100.7").read(race.path)["deal"] == DEAL


@pytest.mark.parametrize("deal", ["yakazu/99x99", "chess/5x5", "yakazu/5x5#1", "yakazu/17"])
def test_a_deal_that_cannot_be_made_is_refused_and_no_room_is_left(site, deal):
    before = contents(site.store)
    assert site.browser().refusal("rooms", deal=deal)[0] in (404, 422)
    assert site.browser().refusal("rooms", deal=DEAL, name="") == (422, "bad_name")
    assert contents(site.store) == before
