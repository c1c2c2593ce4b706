"""A player's public page, which shows only what they listed, and their own, which shows it all."""

import html
import logging
import re
from urllib.parse import quote

import pytest

from tests.records.playing import contents, winning_moves
from tests.web.api.test_runs import play
from tests.web.racing import DEAL, Race
from tests.web.site import fault
from yakazu_web.records.moderation import commands as host
from yakazu_web.records.rooms.commands import delete_idle
from yakazu_web.records.rooms.room import IDLE_MS


def shown(site, name="Ada"):
    return site.browser().read(f"players/{name}")["games"]["yakazu"]


def own(browser):
    return browser.read("me")["games"]["yakazu"]


def unfurled(page):
    found = re.findall(r'property="og:(?:title|description)" content="([^"]*)"', page.text)
    return list(map(html.unescape, found))


def solve_rated(site, browser, time_ms):
    attempt = browser.call("ladders/yakazu/easy/start")
    site.clock.advance(time_ms)
    browser.call(f"attempts/{attempt['id']}/finish", moves=winning_moves(attempt["puzzle"]))
    return attempt


def test_the_page_shows_what_is_listed_and_follows_a_lost_record(site):
    ada, _ = site.solve(30_000, "Ada", "yakazu/1")
    site.solve(31_000, "Ada", "yakazu/2", ada)
    site.solve(32_000, "Ada", browser=ada)
    site.solve(33_000, None, "yakazu/3", ada)
    play(site, 1, "Ada", ada)
    play(site, 2, browser=ada)
    site.solve(20_000, "Bo", "yakazu/1")

    page = shown(site)
    assert (page["listed"], page["records"], page["best_run"]["solved"]) == (3, 1, 1)
    [record] = page["latest_records"]
    assert (record["puzzle"]["reference"], record["time_ms"]) == ("yakazu/2", 31_000)
    assert own(ada)["achievements"]["best_run"]["solved"] == 2
    assert [run["solved"] for run in own(ada)["runs"]] == [2, 1]
    assert ada.read("players/Ada") == site.browser().read("players/Ada")
    assert unfurled(site.browser().get("/players/ada")) == [
        "Ada",
        "Yakazu · 1 record held · 1 solved in three minutes · 3 times in the tables.",
    ]


def test_a_rating_is_public_once_a_rated_solve_is_listed_and_other_times_are_not(site):
    ada, _ = site.solve(30_000, "Ada")
    solve_rated(site, ada, 20_000)
    slower = solve_rated(site, ada, 40_000)
    solve_rated(site, ada, 25_000)
    solve_rated(site, ada, 26_000)
    page, mine = shown(site), own(ada)["achievements"]
    assert (page["rating"], page["ratings"], page["ladders"]) == (None, [], [])
    assert (len(mine["ratings"]), mine["ladders"][0]["best_ms"]) == (4, 20_000)

    ada.claim(slower, "Ada")
    page = shown(site)
    assert page["rating"] == mine["rating"] == ada.read("ladders/yakazu")["rating"]
    assert page["ratings"] == [mine["ratings"][1], mine["ratings"][3]]
    [best] = page["ladders"]
    assert ada.table(best["puzzle"]["reference"]) == [("Ada", best["best_ms"])] == [("Ada", 40_000)]
    assert f"rating {page['rating']['rating']} " in unfurled(ada.get("/players/Ada"))[1]
    ada.call(f"attempts/{slower['id']}/withdraw")
    assert shown(site)["rating"] is None


def test_a_rated_solve_counts_towards_the_technique_to_practise(site):
    ada = site.browser()
    attempt = ada.call("ladders/yakazu/easy/start")
    moves = [[30_000 + ms, *entry] for ms, *entry in winning_moves(attempt["puzzle"])]
    site.clock.advance(50_000)
    ada.call(f"attempts/{attempt['id']}/finish", moves=moves)
    assert [it["solves"] for it in ada.read("me/stalls/yakazu")["stalls"]] == [1]


def test_a_player_with_nothing_listed_or_a_ban_looks_like_nobody(site):
    def seen():
        stranger = site.browser()
        page = stranger.get("/players/Ada")
        return page.status_code, page.text, stranger.get("/api/players/Ada").json()

    nobody = seen()
    assert (nobody[0], nobody[2]["error"]["code"]) == (404, "no_such_player")
    ada, attempt = site.solve(30_000)
    ada.call("me/name", name="Ada")
    assert (seen(), ada.read("me")["has_page"]) == (nobody, False)
    ada.claim(attempt, "Ada")
    assert (seen()[0], ada.read("me")["has_page"]) == (200, True)
    ada.call(f"attempts/{attempt['id']}/withdraw")
    assert seen() == nobody
    play(site, 1, "Ada", ada)
    assert seen()[0] == 200
    host.ban(site.store, "Ada")
    assert seen() == nobody


def test_any_name_has_a_page_and_none_reaches_the_log(site, caplog):
    ada, _ = site.solve(30_000, "Ada")
    names = ["a/../b", "/", "x/", "?a=1#b", "100%", "%2F", '"><b>', "Straße", "さくら", "..", "120"]
    caplog.set_level(logging.INFO, "yakazu.requests")
    for name in [*names, "yakazu"]:
        ada.call("me/name", name=name)
        segment = quote(f"{name} " if name == ".." else name.upper(), safe="")
        assert ada.read(f"players/{segment}")["name"] == name
        page = ada.get(f"/players/{segment}")
        assert (unfurled(page)[0], '"><b>' in page.text) == (name, False)
    paths = {it.args["path"] for it in caplog.records if it.name == "yakazu.requests"}
    assert {it for it in paths if it.startswith("/players")} == {"/players/{name}"}


@pytest.mark.parametrize("segment", ["", "%00", "%FF", "x" * 25])
def test_what_cannot_be_a_name_has_no_page(site, segment):
    assert fault(site.browser().get(f"/api/players/{segment}")) == (404, "no_such_player")


def test_a_race_outlasts_its_room_and_goes_with_its_player(site):
    race = Race(site, "Bo", "Cy", host_name="Ada")
    ada, (bo, cy) = race.host, race.racers
    race.begin()
    race.finish(ada, 7000)
    race.finish(bo, 2000)
    site.clock.advance(2 * IDLE_MS)
    delete_idle(site.store)

    [won] = own(ada)["races"]["latest"]
    assert (won["deal"], won["place"], won["racers"], won["time_ms"]) == (DEAL, 1, 3, 7000)
    assert [own(it)["races"]["won"] for it in (ada, bo, cy)] == [1, 0, 0]
    assert ada.read("me")["games"]["kurodoko"]["races"]["finished"] == 0
    assert ada.read("me/export.json")["races"] == [won]

    alone = Race(site, host_name="Di")
    alone.begin()
    alone.finish(alone.host, 7000)
    alone.host.call("me/recover", code=ada.call("me/code")["code"], merge=True)
    races = own(ada)["races"]
    assert (races["finished"], races["won"]) == (2, 1)
    ada.call("me/forget", confirm=True)
    assert [row.place for row in contents(site.store)["race_results"]] == [2]


def test_claiming_a_ladder_lists_its_best_and_nothing_else(site):
    ada, _ = site.solve(30_000)
    *_, latest = (solve_rated(site, ada, it) for it in (25_000, 20_000, 40_000))
    assert site.browser().call("me/claim", name="Bo", ladder_of=latest["id"])["claimed"] == 0
    assert ada.call("me/claim", name="Ada", ladder_of=latest["id"])["claimed"] == 3
    assert ([it["best_ms"] for it in shown(site)["ladders"]], ada.table()) == ([20_000], [])
