"""Several players take turns at one browser."""

import pytest

from tests.records.playing import BOARD, OTHER_BOARD, contents
from yakazu_web.records.accounts import sharing
from yakazu_web.records.rooms.room import IDLE_MS
from yakazu_web.records.storage import tidying

DEAL = "yakazu/4x4-easy"
WORK = ("attempts", "solves", "members", "sets", "seats", "runs")


def who(browser):
    found = browser.read("me/players")
    return found["playing"]["name"], [each["name"] for each in found["waiting"]]


def switch(browser, name=None, **more):
    ids = {each["name"]: each["id"] for each in browser.read("me/players")["waiting"]}
    return browser.call("me/switch", player=ids[name] if name else None, **more)


def work(site):
    stored = contents(site.store)
    return {table: stored.get(table) for table in WORK}


def make_set(browser, **more):
    return "sets/" + browser.call("sets", title="7B", puzzles=[BOARD], **more)["id"]


def make_room(browser, **more):
    return "rooms/" + browser.call("rooms", deal=DEAL, **more)["code"]


def test_a_teacher_who_left_with_no_code_and_a_pupil_who_hosts_stay_in_the_list(site):
    desk = site.browser()
    make_set(desk)
    assert desk.refusal("me/switch", player=None) == (409, "code_needed")
    desk.call("me/switch", player=None, is_absent=True)
    make_room(desk, name="Gus")
    waiting = desk.call("me/switch", player=None)["waiting"]
    assert [it["name"] for it in waiting] == ["Gus", "Player 1"]
    desk.call("me/switch", player=waiting[1]["id"])
    desk.call("me/code")
    waiting = desk.call("me/switch", player=None, is_absent=True)["waiting"]
    assert [it["name"] for it in waiting] == ["Gus"]


def test_a_player_is_known_through_a_merge_until_they_are_forgotten(site):
    (phone, attempt), home, desk = site.solve(5000), site.browser(), site.browser()
    player = phone.read("me/players")["playing"]["id"]
    assert desk.call("me/known", player=player, attempts=[])["known"]
    phone.call("me/recover", **home.call("me/code"))
    assert desk.call("me/known", player=player, attempts=[attempt["id"]])["known"]
    home.call("me/forget", confirm=True)
    assert not desk.call("me/known", player=player, attempts=[attempt["id"]])["known"]


def test_pupils_take_turns_and_each_keeps_their_own(site):
    club, desk = make_set(site.browser()), site.browser()
    desk.call(f"{club}/join", name="Emma")
    site.solve(9000, None, BOARD, desk)
    emmas = desk.read("me"), desk.read("me/cards")["cards"][0]["attempt"]
    switch(desk)
    assert (who(desk), desk.read("me")["solves"]) == (("Player 1", ["Emma"]), [])
    desk.call(f"{club}/join", name="Finn")
    site.solve(5000, None, BOARD, desk)
    before = work(site)
    assert switch(desk, "Emma") == desk.read("me/players")
    assert who(desk) == ("Emma", ["Finn"])
    assert (desk.read("me"), desk.read("me/cards")["cards"][0]["attempt"]) == emmas
    assert work(site) == before


def test_only_a_player_who_waits_at_this_browser_can_be_chosen(site):
    desk, _ = site.solve(9000, "Ada")
    ada = desk.read("me/players")["playing"]["id"]
    assert desk.call("me/switch", player=ada)["waiting"] == []
    switch(desk)
    assert site.browser().refusal("me/switch", player=ada) == (404, "no_such_player")
    for bad in ({}, {"player": 2**63}, {"player": None, "has_played": "yes"}):
        assert desk.refusal("me/switch", **bad) == (422, "bad_request")


@pytest.mark.parametrize("has", ["nothing", "a start", "a run", "a seat", "lessons", "a code"])
def test_anything_at_all_counts_as_having_played(site, has):
    desk = site.browser()
    {
        "a start": desk.start,
        "a run": lambda: desk.call("runs/yakazu"),
        "a seat": lambda: desk.call(f"{make_room(site.browser())}/join", name="Player 1"),
        "a code": lambda: desk.call("me/code"),
    }.get(has, list)()
    switch(desk, has_played=has == "lessons")
    tidying.delete_unused(site.store)
    assert who(desk) == (("Player 1", []) if has == "nothing" else ("Player 2", ["Player 1"]))


def test_a_sweep_leaves_a_shared_browsers_new_player_alone(site):
    desk, _ = site.solve(9000, "Ada")
    new = switch(desk)
    tidying.delete_unused(site.store)
    assert new["playing"]["id"]
    assert desk.read("me/players") == new


def test_a_player_goes_by_their_public_name_or_their_latest_in_a_group(site):
    desk, teacher = site.browser(), site.browser()
    desk.call(f"{make_set(teacher)}/join", name="In a set")
    site.clock.advance(1000)
    desk.call(f"{make_room(teacher)}/join", name="Emma")
    assert who(desk) == ("Emma", [])
    switch(desk)
    desk.call("me/name", name="Emma")
    desk.call(f"{make_set(teacher)}/join", name="Second")
    assert who(desk) == ("Emma (2)", ["Emma"])


def test_a_number_stays_with_its_player(site):
    desk = site.browser()
    for _ in range(3):
        switch(desk, has_played=True)
    switch(desk, "Player 1")
    desk.call("me/forget", confirm=True)
    switch(desk, "Player 3")
    assert who(desk) == ("Player 3", ["Player 2"])


@pytest.mark.parametrize("make", [make_set, make_room])
def test_a_teacher_is_given_a_code_and_is_never_one_press_away(site, make):
    desk, _ = site.solve(9000, "Ms Oak")
    make(desk)
    teacher, pupil = desk.read("me/players")["playing"], site.browser().call("me/code")
    assert not teacher["can_wait"]
    before = contents(site.store)
    assert desk.refusal("me/switch", player=None) == (409, "code_needed")
    assert desk.refusal("me/recover", **pupil, merge=False) == (409, "code_needed")
    assert contents(site.store) == before
    code = desk.call("me/code")
    assert switch(desk)["waiting"] == []
    assert desk.refusal("me/switch", player=teacher["id"]) == (404, "no_such_player")
    assert desk.call("me/recover", **code)["name"] == "Ms Oak"


def test_someone_who_takes_charge_elsewhere_leaves_the_list_meanwhile(site):
    desk, _ = site.solve(9000, "Ada")
    ada, home = desk.read("me/players")["playing"]["id"], site.browser()
    home.call("me/recover", **desk.call("me/code"))
    switch(desk)
    make_room(home)
    assert who(desk)[1] == []
    assert desk.refusal("me/switch", player=ada) == (404, "no_such_player")
    site.clock.advance(IDLE_MS)
    assert who(desk)[1] == ["Ada"]


def test_a_full_list_drops_only_someone_who_has_a_code(site, monkeypatch):
    monkeypatch.setattr(sharing, "MAX_WAITING", 2)
    desk, codes = site.browser(), {}
    for name in ("A", "B", "C"):
        desk.call("me/name", name=name)
        if name == "B":
            codes[name] = desk.call("me/code")
        switch(desk)
    desk.call("me/name", name="D")
    assert who(desk) == ("D", ["A", "C"])
    assert desk.refusal("me/switch", player=None) == (409, "code_needed")
    switch(desk, "A")
    assert who(desk) == ("A", ["C", "D"])
    assert site.browser().call("me/recover", **codes["B"])["name"] == "B"


def test_a_code_typed_at_a_shared_computer_deletes_nobody(site):
    club, desk = make_set(site.browser()), site.browser()
    desk.call(f"{club}/join", name="Emma")
    code = desk.call("me/code")
    desk.call("me/part")
    desk.call(f"{club}/join", name="Finn")
    site.solve(5000, None, BOARD, desk)
    before, seen = work(site), desk.call("me/recover/preview", **code)
    assert (seen["goes_by"], seen["here_goes_by"], seen["merges"]) == ("Emma", "Finn", False)
    assert seen["groups"] == [{"kind": "set", "title": "7B", "names": ["Emma", "Finn"]}]
    assert desk.call("me/recover", **code)["cards"] == []
    assert (who(desk), work(site)) == (("Emma", ["Finn"]), before)


SIGNS_OF_TWO = {
    "none": lambda site, home, away: None,
    "a public name": lambda site, home, away: away.call("me/name", name="Bo"),
    "a name in a set": lambda site, home, away: away.call(
        f"{make_set(site.browser())}/join", name="Bo"
    ),
    "a name in a room": lambda site, home, away: away.call(
        f"{make_room(site.browser())}/join", name="Bo"
    ),
    "a maker's name": lambda site, home, away: make_set(away, name="Bo"),
    "one room": lambda site, home, away: home.call(f"{make_room(away)}/join", name="Ada"),
    "one set": lambda site, home, away: home.call(f"{make_set(away)}/join", name="Ada"),
    "a shared browser": lambda site, home, away: switch(away, has_played=True),
}


@pytest.mark.parametrize("sign", SIGNS_OF_TWO)
def test_a_code_merges_by_default_only_what_is_plainly_one_person(site, sign):
    (home, _), away = site.solve(9000, "Ada"), site.browser()
    SIGNS_OF_TWO[sign](site, home, away)
    away.start(OTHER_BOARD)
    away.call("me/code")
    code, merges = home.call("me/code"), sign == "none"
    assert away.call("me/recover/preview", **code)["merges"] == merges
    assert len(away.call("me/recover", **code)["cards"]) == (2 if merges else 1)


@pytest.mark.parametrize(("name", "merge"), [(None, False), ("Bo", True)])
def test_merge_overrides_the_default(site, name, merge):
    (home, _), (away, _) = site.solve(9000, "Ada"), site.solve(9000, name, OTHER_BOARD)
    cards = away.call("me/recover", **home.call("me/code"), merge=merge)["cards"]
    assert (len(cards), who(away)[1]) == ((2, []) if merge else (1, ["Player 1"]))


def test_a_merged_player_still_waits_where_either_did(site):
    (home, _), (desk, _) = site.solve(9000, "Ada"), site.solve(9000, "At school", OTHER_BOARD)
    phone = site.browser()
    phone.call("me/recover", **desk.call("me/code"))
    switch(desk)
    phone.call("me/recover", **home.call("me/code"), merge=True)
    assert who(desk)[1] == ["Ada"]


def test_a_classmate_cannot_destroy_or_take_over_a_player_who_has_a_code(site):
    desk, _ = site.solve(9000, "Ada")
    adas = desk.call("me/code")
    switch(desk)
    classmates = desk.call("me/code")
    switch(desk, "Ada")
    before = contents(site.store)
    assert desk.refusal("me/code") == (403, "own_code_needed")
    assert desk.refusal("me/recover", **classmates, merge=True) == (403, "own_code_needed")
    assert contents(site.store) == before
    desk.call("me/recover", **adas)
    assert desk.call("me/code") != adas
    assert who(desk) == ("Ada", ["Player 1"])


def test_a_player_takes_themselves_off_a_shared_computer(site):
    desk, _ = site.solve(9000, "Ada")
    switch(desk)
    desk.call("me/name", name="Bo")
    switch(desk, "Ada")
    assert desk.refusal("me/part") == (409, "code_needed")
    desk.call("me/code")
    desk.call("me/part")
    assert who(desk) == ("Player 1", ["Bo"])


def test_a_request_meant_for_the_last_player_is_refused(site):
    desk, _ = site.solve(9000, "Ada")
    ada = {"Yakazu-Player": str(desk.read("me/players")["playing"]["id"])}
    assert desk.get("/api/me", headers=ada).json()["name"] == "Ada"
    switch(desk)
    before, start = contents(site.store), {"puzzle": OTHER_BOARD, "ticket": "a-ticket-for-a-test"}
    for reply in (
        desk.get("/api/me", headers=ada),
        desk.post("/api/attempts", json=start, headers=ada),
    ):
        assert (reply.status_code, reply.json()["error"]["code"]) == (409, "player_changed")
    assert contents(site.store) == before


def test_a_code_is_read_however_it_is_typed(site):
    home, _ = site.solve(9000, "Ada")
    code = home.call("me/code")["code"]
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code.lower())
    for typed in (wide, f"“{code.lower()}”.", code.replace("-", "\u3000")):
        assert site.browser().call("me/recover", code=typed)["name"] == "Ada"
