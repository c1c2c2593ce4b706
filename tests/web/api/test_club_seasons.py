"""What a club is given, and what its season makes of it."""

import csv

from tests.records.playing import BOARD, OTHER_BOARD, winning_moves
from tests.web.racing import DEAL
from tests.web.site import fault
from tests.web.teaching import Club
from yakazu_web.records.days import DAY_MS
from yakazu_web.records.moderation import commands as host
from yakazu_web.records.rooms import commands as rooms
from yakazu_web.records.rooms.room import AWAY_MS, IDLE_MS

CHART = "yakazu/1"


def done(club):
    return {it["name"]: it["done"] for it in club.read()["members"]}


def test_members_are_in_a_set_without_joining_and_it_follows_the_roster(site):
    club = Club(site, "Ada", "Bo")
    homework, ada = club.give_set(), club.sit("Ada")
    seen = ada.read(homework)
    assert (seen["joined"], seen["name"], seen["club"]) == (True, "Ada", club.code)
    assert [it["name"] for it in seen["standings"]] == ["Ada"]
    assert ada.call(f"{homework}/join", name="Rude")["name"] == "Ada"
    club.call("members", members=["Cy"])
    club.call("rename", name="Ada", new_name="Ada L")
    club.call("remove", name="Bo")
    assert [it["name"] for it in club.teacher.read(homework)["standings"]] == ["Ada L", "Cy"]
    assert ada.refusal(f"{homework}/leave") == (409, "club_roster")
    for action, body in (("remove", {"name": "Cy"}), ("lock", {"locked": False}), ("code", {})):
        assert club.teacher.refusal(f"{homework}/{action}", **body) == (409, "club_roster")
    assert site.browser().refusal(f"{homework}/join", name="Eve") == (404, "club_only")


def test_only_a_teacher_gives_anything(site):
    club = Club(site, "Ada")
    for browser in (club.sit("Ada"), site.browser()):
        given = {"title": "Mine", "puzzles": [BOARD], "club": club.code}
        assert browser.refusal("sets", **given) == (403, "not_teacher")
        assert browser.refusal("rooms", deal=DEAL, club=club.code) == (403, "not_teacher")
    assert club.teacher.refusal("rooms", deal=DEAL, club="") == (404, "no_such_club")
    assert club.refusal("lessons", lesson="yakazu/none") == (404, "no_such_lesson")
    assert club.read()["assignments"] == []


def test_a_set_earns_points_for_own_work_in_time_and_counts_as_its_page_does(site):
    names = ("gold", "silver", "plain", "reloaded", "helped", "hidden", "stuck", "late", "idle")
    club = Club(site, *names)
    homework = club.give_set(CHART, deadline=site.clock.now + DAY_MS // 2)
    at = {name: club.sit(name) for name in names}
    par_ms = club.teacher.read("par", puzzle=CHART)["par_ms"]
    for name, share in (("gold", 0.5), ("silver", 1), ("plain", 3)):
        site.solve(int(par_ms * share), None, CHART, at[name])
    _, attempt = site.solve(par_ms, None, CHART, at["hidden"])
    host.hide(site.store, at["hidden"].finish(attempt)["solve"])
    begun = {name: at[name].start(CHART) for name in ("reloaded", "stuck", "late")}
    site.clock.advance(par_ms)
    at["reloaded"].finish(begun["reloaded"], ticket=None)
    at["helped"].finish(at["helped"].start(CHART, assisted=True))
    site.clock.advance(DAY_MS // 2)
    at["late"].finish(begun["late"])

    earned = {"gold": 5, "silver": 4, "plain": 2, "reloaded": 2}
    assert club.points() == dict.fromkeys(names, 0) | earned
    assert [it["place"] for it in club.read()["season"]] == [1, 2, 3, 3, 5, 5, 5, 5, 5]
    standings = club.teacher.read(homework)["standings"]
    assert done(club) == {it["name"]: [it["solved"]] for it in standings}
    for member in club.read()["members"]:
        [played] = club.teacher.read(f"{club.path}/members/{member['id']}")["sets"]
        [row] = [it for it in standings if it["name"] == member["name"]]
        assert [it["state"] for it in played["puzzles"]] == row["states"]


def test_a_race_seats_the_roster_waits_for_nobody_absent_and_outlasts_its_room(site):
    club = Club(site, "Ada", "Bo", "Cy")
    race, ada, bo = club.give_race(), club.sit("Ada"), club.sit("Bo")
    [given] = club.read(ada)["assignments"]
    assert (given["kind"], given["path"], given["is_open"]) == ("race", f"/r/{race.code}", True)
    assert (race.read(ada)["you"]["racing"], race.read(bo)["club"]) == (True, club.code)
    assert race.column("absent") == {"Ada": False, "Bo": False, "Cy": True}
    assert race.refusal(site.browser(), "join", name="Eve") == (404, "club_only")
    for _ in range(2):
        race.begin()
        race.finish(ada, 9000)
        assert not race.column("offline")["Cy"]
        race.finish(bo)
        assert race.read()["state"] == "finished"
        race.finish(ada)  # A repeat earns nothing.
    race.call(race.host, "match")
    race.begin()
    race.finish(bo)
    race.call(race.host, "end")
    race.finish(ada)
    expected = {"Bo": 8 + 8 + 10, "Ada": 10 + 10 + 1, "Cy": 0}
    assert club.points() == expected
    site.clock.advance(IDLE_MS)
    rooms.delete_idle(site.store)
    assert club.points() == expected
    assert [(it["path"], it["is_open"]) for it in club.read()["assignments"]] == [(None, False)]


def test_a_clubs_room_follows_the_roster_and_has_no_stand_in(site):
    club = Club(site, "Ada", "Bo")
    race, ada, bo = club.give_race(), club.sit("Ada"), club.sit("Bo")
    club.join("Cy")
    club.call("rename", name="Ada", new_name="Ada L")
    club.call("remove", name="Bo")
    assert race.call(ada, "join", name="Rude")["you"]["racing"]
    assert list(race.column("name")) == ["Ada L", "Cy"]
    assert fault(bo.get(f"/api/{race.path}")) == (404, "club_only")
    assert race.refusal(ada, "leave") == (409, "club_roster")
    assert race.refusal(race.host, "lock", locked=False) == (409, "club_roster")
    site.clock.advance(AWAY_MS)
    assert race.refusal(ada, "start") == (403, "not_host")
    club.call("restore", name="Bo")
    assert race.read(bo)["you"]["racing"]


def test_a_lesson_shows_each_members_steps_and_earns_nothing(site):
    club = Club(site, "Ada", "Bo")
    for _ in range(2):
        [given] = club.call("lessons", lesson="yakazu/last_gap")["assignments"]
    assert (given["path"], given["parts"]) == ("/yakazu/learn/last_gap", 3)
    club.sit("Ada").call("me/lessons", found={"yakazu/last_gap": 5, "yakazu/unknown": 1})
    kept = club.sit("Ada").call("me/lessons", found={"yakazu/last_gap": 1, "yakazu/rules": 1})
    assert kept["found"] == {"yakazu/last_gap": 5, "yakazu/rules": 1}
    assert (done(club), club.points()) == ({"Ada": [3], "Bo": [0]}, {"Ada": 0, "Bo": 0})
    club.sit("Ada").call("me/lessons", reset="yakazu")
    assert done(club) == {"Ada": [0], "Bo": [0]}


def test_a_new_season_keeps_the_roster_and_the_last_table(site):
    club = Club(site, "Ada", "Bo")
    club.give_set()
    site.solve(9000, browser=club.sit("Ada"))
    last = club.points()
    for _ in range(2):
        assert club.call("season")["season_number"] == 2
    site.solve(9000, browser=club.sit("Bo"))
    assert (club.points(), club.read()["assignments"]) == ({"Ada": 0, "Bo": 0}, [])
    assert club.points(season=1) == last
    assert last["Ada"] > last["Bo"] == 0
    assert fault(club.teacher.get(f"/api/{club.path}?season=3")) == (404, "no_such_season")


def test_a_closed_season_keeps_its_own_members_whoever_comes_or_goes(site):
    club = Club(site, "Ada", "Rude")
    ada, race = club.sit("Ada"), club.give_race()
    race.begin()
    race.finish(ada)
    club.call("season")
    assert race.refusal(race.host, "start") == (404, "no_such_room")
    club.call("move", members=["Ada"], to=Club(site, teacher=club.teacher).code)
    club.call("rename", name="Rude", new_name="Bo")
    newcomer = club.join("Cy")
    assert club.points(season=1) == {"Ada": 10, "Bo": 0}
    assert club.points(newcomer, season=1) == club.points(ada, season=1) == {}
    first = club.read(season=1)["members"][0]["id"]
    assert club.teacher.read(f"{club.path}/members/{first}", season=1)["name"] == "Ada"
    assert f"{club.code}/1" in [it["roster"] for it in ada.read("me/export.json")["clubs"]]


def test_someone_who_is_moved_keeps_what_they_had_earned_and_earns_no_more(site):
    club = Club(site, "Ada", "Bo", "Cy")
    club.give_set(BOARD, OTHER_BOARD)
    ada = club.sit("Ada")
    site.solve(9000, browser=ada)
    earned = club.points()["Ada"]
    club.call("move", members=["Ada", "Bo"], to=Club(site, teacher=club.teacher).code)
    site.solve(9000, None, OTHER_BOARD, ada)
    assert (club.points(), list(done(club))) == ({"Ada": earned, "Cy": 0}, ["Cy"])
    club.call("season")
    assert (club.points(season=1), club.points()) == ({"Ada": earned, "Cy": 0}, {"Cy": 0})
    assert f"1,Ada,{earned},1," in club.teacher.get(f"/api/{club.path}/export.csv?season=1").text


def test_a_race_is_active_for_as_long_as_a_teacher_has_it_open(site):
    club = Club(site, "Ada")
    race, made_at = club.give_race(), site.clock.now
    site.clock.advance(AWAY_MS)
    race.read(club.sit("Ada"))
    assert club.read()["assignments"][0]["active_at"] == made_at
    race.read()
    assert club.read()["assignments"][0]["active_at"] == site.clock.now


def test_a_merge_counts_a_race_once(site):
    club = Club(site)
    laptop, phone = club.join("Ada"), club.join("Ada phone")
    race = club.give_race()
    race.begin()
    race.finish(phone)
    phone.call("me/recover", code=laptop.call("me/code")["code"], merge=True)
    assert club.points() == {"Ada": 10}


def test_what_is_taken_back_goes_with_its_points(site):
    club = Club(site, "Ada")
    ada, first, second = club.sit("Ada"), club.give_set(), club.give_set(OTHER_BOARD)
    race = club.give_race()
    race.begin()
    race.finish(ada)
    site.solve(9000, browser=ada)
    club.teacher.call(f"{second}/delete")
    given = club.read()["assignments"]
    other = Club(site)
    assert other.refusal("take-back", assignment=given[0]["id"]) == (404, "no_such_assignment")
    for each in given:
        club.call("take-back", assignment=each["id"])
    assert (len(given), club.points()) == (2, {"Ada": 0})
    assert [fault(ada.get(f"/api/{it}"))[0] for it in (first, race.path)] == [404, 404]


def test_a_teacher_sees_where_a_pupil_stalls_but_only_in_the_clubs_puzzles(site):
    club = Club(site, "Ada")
    ada = club.sit("Ada")
    attempt = ada.start(CHART)
    site.clock.advance(90_000)
    steady = enumerate(winning_moves(attempt["puzzle"]))
    moves = [[ms + 60_000 * (number > 2), *move] for number, (ms, *move) in steady]
    ada.finish(attempt, moves=moves)
    path = f"{club.path}/members/{club.read(ada)['mine']['id']}"
    assert club.teacher.read(path) == {"name": "Ada", "sets": [], "stalls": []}
    club.give_set(CHART)
    seen = club.teacher.read(path)
    assert seen == ada.read(path)
    assert seen["sets"][0]["puzzles"][0]["time_ms"] == 90_000
    [stall] = ada.read("me/stalls/yakazu")["stalls"]
    assert seen["stalls"] == [stall | {"game": "yakazu"}]


def test_the_csv_adds_up_and_holds_names_as_text(site):
    club = Club(site, "=1+1", "Zoë")
    club.give_set(title="=Week")
    race = club.give_race()
    club.call("lessons", lesson="yakazu/rules")
    zoe = club.sit("Zoë")
    site.solve(9000, browser=zoe)
    race.begin()
    race.finish(zoe)
    text = club.teacher.get(f"/api/{club.path}/export.csv").content.decode("utf-8-sig")
    head, first, second = csv.reader(text.splitlines())
    assert [it.split(" ", 1)[1] for it in head[3:]] == [
        *("=Week: done, of 1", "=Week: points", "Race: points", "The rules: done, of 1")
    ]
    assert first[:4] == ["1", "Zoë", str(int(first[4]) + int(first[5])), "1"]
    assert second == ["", "'=1+1", "0", "0", "0", "0", "0"]
