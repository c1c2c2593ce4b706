"""A club's roster: seats and their keys, people who join as themselves, and teachers."""

import re
from itertools import product

import pytest

from tests.records.playing import BOARD, OTHER_BOARD, contents
from tests.web.site import fault, open_site
from tests.web.teaching import Club
from yakazu_web.records.clubs import rules
from yakazu_web.records.groups import ALPHABET
from yakazu_web.records.moderation.audit import audit


def solved(browser):
    return len(browser.read("me")["solves"])


def test_a_club_made_with_names_is_locked_and_stores_no_key(site):
    club = Club(site, "Ada", "Bo")
    assert all(re.fullmatch(f"[{ALPHABET}]{{8}}", key) for key in club.keys.values())
    assert not any(key in str(contents(site.store)) for key in club.keys.values())
    assert club.refusal("join", site.browser(), name="Cy") == (409, "club_locked")
    assert [(it["name"], it["is_seat"]) for it in club.read()["members"]] == [
        ("Ada", True),
        ("Bo", True),
    ]
    assert not Club(site).read()["locked"]


@pytest.mark.parametrize(
    ("names", "code", "culprit"),
    [(["Cy", "Di", "di"], "name_taken", "di"), (["Cy", "x" * 25], "bad_name", "xxx")],
)
def test_one_bad_name_is_named_and_nothing_is_stored(site, names, code, culprit):
    club = Club(site, "Ada")
    before = contents(site.store)
    for path, body in (("clubs", {"title": "New"}), (f"{club.path}/members", {})):
        reply = club.teacher.post(f"/api/{path}", json=body | {"members": names})
        assert fault(reply)[1] == code
        assert culprit in reply.json()["error"]["message"]
    assert club.refusal("members", members=["Cy", "ADA"]) == (409, "name_taken")
    assert contents(site.store) == before


def test_a_full_club_takes_nobody_more(site, monkeypatch):
    monkeypatch.setattr("yakazu_web.records.clubs.rows.MAX_MEMBERS", 2)
    club = Club(site, "Ada")
    assert club.refusal("members", members=["Bo", "Cy"]) == (409, "club_full")
    club.join("Bo")
    club.call("lock", locked=False)
    assert club.refusal("join", site.browser(), name="Cy") == (409, "club_full")


def test_a_key_gives_one_history_everywhere_and_none_of_the_last_players(site):
    club = Club(site, "Ada", "Bo")
    school, _ = site.solve(9000, None, "yakazu/1")
    site.solve(9000, None, BOARD, club.sit("Ada", school))
    assert solved(school) == 1
    assert solved(club.sit("Bo", school)) == 0
    home = club.sit("Ada")
    site.solve(9000, None, OTHER_BOARD, home)
    assert solved(club.sit("Ada", school)) == solved(home) == 2

    here = school.read("me/players")
    assert (here["playing"]["name"], here["playing"]["is_seat"]) == ("Ada", True)
    [first] = here["waiting"]  # Bo is not one press away.
    school.call("me/switch", player=first["id"])
    assert [it["puzzle"]["reference"] for it in school.read("me")["solves"]] == ["yakazu/1"]
    assert school.read("me/players")["waiting"] == []


def test_a_key_is_read_however_it_is_typed_and_only_in_its_own_club(site):
    club, other = Club(site, "Ada"), Club(site, "Bo")
    key = club.keys["Ada"]
    wide = "".join(chr(ord(it) + 0xFEE0) for it in key)
    for typed in (f" {key[:4].lower()}-{key[4:]}.", wide):
        assert site.browser().call(f"{club.path}/join", key=typed)["name"] == "Ada"
    for typed in (other.keys["Bo"], key[:7], "", "OOOOOOOO"):
        assert club.refusal("join", site.browser(), key=typed) == (404, "no_such_key")


def test_a_seat_never_becomes_one_with_a_player_of_its_own(site):
    club = Club(site, "Ada")
    own, _ = site.solve(9000)
    code = own.call("me/code")["code"]
    seat = club.sit("Ada")
    assert seat.refusal("me/code") == (409, "is_seat")
    assert seat.refusal("me/recover", code=code, merge=True) == (409, "is_seat")
    assert seat.refusal("clubs", title="Mine") == (409, "is_seat")
    other = Club(site)
    assert other.refusal("teach", seat, **other.call("invite")) == (409, "is_seat")
    preview = seat.call("me/recover/preview", code=code)
    assert (preview["merges"], preview["can_merge"]) == (False, False)
    seat.call("me/recover", code=code)
    assert (solved(seat), solved(club.sit("Ada"))) == (1, 0)


def test_a_seat_goes_public_only_under_a_nickname(site):
    ada, attempt = site.solve(9000, browser=Club(site, "Ada Lee").sit("Ada Lee"))
    for route in ("me/name", f"attempts/{attempt['id']}/claim"):
        assert ada.refusal(route, name="ada  lee") == (409, "nickname_needed")
    ada.claim(attempt, "Owl")
    assert ada.table() == [("Owl", 9000)]


def test_a_new_card_puts_out_whoever_has_the_old_and_disturbs_nobody_else(site):
    club = Club(site, "Ada", "Bo")
    finder, bo = club.sit("Ada"), club.sit("Bo")
    site.solve(9000, browser=finder)
    [card] = club.call("keys", members=["ada"])["members"]
    assert (club.read(finder)["joined"], solved(finder)) == (False, 0)
    assert club.refusal("join", finder, key=club.keys["Ada"]) == (404, "no_such_key")
    club.keys[card["name"]] = card["key"]
    assert solved(club.sit("Ada")) == 1
    assert club.read(bo)["name"] == club.read(club.sit("Bo"))["name"] == "Bo"


def test_a_teacher_gets_no_way_into_someone_who_joined_by_code(site):
    club, chess = Club(site, "Ada"), Club(site)
    club.join("Cy")
    assert club.refusal("keys", members=["Ada", "Cy"]) == (409, "not_a_seat")
    ada = club.sit("Ada")
    ada.call(f"{chess.path}/join", name="Ada L")
    assert chess.refusal("keys", members=["Ada L"]) == (409, "not_a_seat")
    third = Club(site, teacher=chess.teacher)
    chess.call("move", members=["Ada L"], to=third.code)
    assert third.refusal("keys", members=["Ada L"]) == (409, "not_a_seat")
    third.call("delete", confirm=True)
    assert club.read(ada)["name"] == "Ada"


def test_wrong_keys_are_limited_and_shut_no_classmate_out(database, clock):
    with open_site(database, clock) as site:
        club = Club(site, "Ada", "Bo")
        ada, guesser = club.keys["Ada"], site.browser()
        tails = ("".join(it) for it in product(ALPHABET, repeat=6))
        others = ["".join(it) for it in product(ALPHABET, repeat=2)]
        others = [it for it in others if it not in (ada[:2], club.keys["Bo"][:2])]

        def guess(browser, start):
            return club.refusal("join", browser, key=start + next(tails))[0]

        assert [guess(guesser, it) for it in others[:11]] == [404] * 10 + [429]
        assert club.refusal("join", guesser, key=ada)[0] == 429
        assert {guess(site.browser(), it) for it in others[:60]} == {404}
        shared = site.browser()
        assert [club.read(club.sit(it, shared))["name"] for it in ["Ada", "Bo"] * 8][-1] == "Bo"
        # New cookies do not help against one seat.
        assert [guess(site.browser(), ada[:2]) for _ in range(16)] == [404] * 15 + [429]
        assert club.read(club.sit("Ada", site.browser("192.0.2.99")))["joined"]


def test_a_removal_holds_until_it_is_undone_and_keeps_the_points(site):
    club = Club(site, "Ada")
    homework, ada = club.give_set(), club.sit("Ada")
    site.solve(9000, browser=ada)
    before = club.points()
    club.call("remove", name="Ada")
    assert club.refusal("join", site.browser(), key=club.keys["Ada"]) == (403, "removed")
    assert fault(ada.get(f"/api/{homework}")) == (404, "club_only")
    assert (club.points(), club.read(ada)["removed"]) == ({}, True)
    club.call("restore", name="Ada")
    assert club.points() == club.points(ada) == before != {"Ada": 0}


def test_a_member_can_leave_and_come_back_but_a_seat_cannot(site):
    club = Club(site, "Ada")
    cy = club.join("Cy")
    assert club.refusal("teach", cy, **club.call("invite")) == (409, "is_member")
    assert not cy.call(f"{club.path}/leave")["joined"]
    assert club.read()["absent"] == [{"name": "Cy", "removed": False, "is_seat": False}]
    assert club.refusal("leave", club.sit("Ada")) == (409, "is_seat")
    club.call("lock", locked=False)
    assert cy.call(f"{club.path}/join")["name"] == "Cy"
    assert club.refusal("join", cy, name="The next pupil") == (409, "name_fixed")


def test_a_pupils_code_in_a_teachers_browser_does_not_make_them_a_teacher(site):
    club, home = Club(site, "Ada"), site.browser()
    club.teacher.call("me/recover", code=home.call("me/code")["code"], is_absent=True)
    assert not club.read(home)["is_teacher"]


def test_a_number_too_large_for_the_database_is_refused(site):
    club = Club(site)
    assert club.refusal("dismiss", teacher=2**63)[0] == 422
    assert club.refusal("take-back", assignment=2**63)[0] == 422


def test_several_move_at_once_or_none_do_and_their_cards_outlast_the_old_club(site):
    club = Club(site, "Ada", "Bo", "Cy")
    own = club.join("Di")
    other = Club(site, "cy", teacher=club.teacher)
    assert club.refusal("move", members=["Ada"], to=Club(site).code) == (403, "not_teacher")
    assert club.refusal("move", members=["Ada", "Cy"], to=other.code) == (409, "name_taken")
    assert list(club.points()) == ["Ada", "Bo", "Cy", "Di"]
    club.call("move", members=["Ada", "Bo", "Di"], to=other.code)
    assert (list(club.points()), list(other.points())) == (["Cy"], ["Ada", "Bo", "cy", "Di"])
    assert other.read(own)["joined"]
    assert club.refusal("keys", members=["Ada"]) == (404, "no_such_player")
    club.call("delete", confirm=True)
    for path in (club.path, other.path):
        seen = site.browser().call(f"{path}/join", key=club.keys["Ada"])
        assert (seen["code"], seen["name"]) == (other.code, "Ada")
    assert len(other.call("keys", members=["Bo"])["members"]) == 1


def test_a_second_teacher_has_the_same_powers_by_a_link_that_works_once(site):
    club = Club(site, "Ada")
    homework, race = club.give_set(), club.give_race()
    invitation = club.call("invite")
    assert club.refusal("teach", **invitation) == (409, "is_teacher")
    first, second = club.teacher, site.browser()
    second.call(f"{club.path}/teach", **invitation, name="Mr B")
    assert club.refusal("teach", site.browser(), **invitation) == (404, "no_such_invitation")
    assert second.read(homework)["is_maker"]
    assert race.call(second, "start")["you"]["is_host"]

    club.teacher = second
    stale = first.call(f"{club.path}/invite")
    [hers, his] = club.read()["teachers"]
    assert (hers["name"], his["name"], his["yours"]) == (None, "Mr B", True)
    club.call("dismiss", teacher=hers["id"])
    assert club.refusal("teach", first, **stale) == (404, "no_such_invitation")
    assert race.refusal(first, "end") == (404, "club_only")
    assert race.call(second, "end")["state"] == "finished"
    assert club.refusal("dismiss", teacher=his["id"]) == (409, "last_teacher")

    late = club.call("invite")
    site.clock.advance(rules.INVITATION_MS + 1)
    assert club.refusal("teach", first, **late) == (404, "no_such_invitation")


def test_a_teacher_is_not_left_one_press_away_and_has_a_way_back(site):
    club = Club(site, "Ada")
    laptop = club.teacher
    assert club.refusal("join", key=club.keys["Ada"], is_absent=False) == (409, "code_needed")
    code = laptop.call("me/code")["code"]
    club.sit("Ada", laptop)
    assert laptop.read("me/players")["waiting"] == []
    laptop.call("me/recover", code=code)
    assert laptop.read("me")["clubs"] == [
        {"code": club.code, "title": "Form 4", "is_teacher": True, "name": None}
    ]


def test_forgetting_a_teacher_never_deletes_a_class(site):
    club = Club(site, "Ada")
    empty = Club(site, teacher=club.teacher)
    homework = club.give_set()
    assert club.teacher.refusal("me/forget", confirm=True) == (409, "teaches_club")
    assert empty.read()["is_teacher"]
    second = club.second_teacher()
    club.teacher.call("me/forget", confirm=True)
    assert [it["name"] for it in second.read(homework)["standings"]] == ["Ada"]
    assert fault(second.get(f"/api/{empty.path}")) == (404, "no_such_club")


def test_erasing_a_former_member_deletes_a_seat_but_not_a_player_of_their_own(site):
    club = Club(site, "Ada")
    ada, cy = club.sit("Ada"), club.join("Cy")
    assert club.refusal("erase", name="Ada") == (404, "no_such_player")
    club.give_set()
    club.call("season")
    race = club.give_race()
    for name, browser in (("Ada", ada), ("Cy", cy)):
        site.solve(9000, browser=browser)
        club.call("remove", name=name)
        club.call("erase", name=name)
    assert (solved(ada), solved(cy), club.read()["absent"]) == (0, 1, [])
    assert (club.points(season=1), race.read()["removed_players"]) == ({}, [])


def test_deleting_a_club_asks_first_and_leaves_nothing_of_it(site):
    words = ["Quernel Club", "Zuleika", "Xanthe", "Week Qz"]
    club = Club(site, "Zuleika", title="Quernel Club")
    seat, own = club.sit("Zuleika"), club.join("Xanthe")
    club.give_set(title="Week Qz")
    club.call("season")
    club.call("lessons", lesson="yakazu/rules")
    seat.call("me/lessons", found={"yakazu/rules": 1})
    site.solve(9000, "Public", browser=seat)
    site.solve(9000, browser=own)
    race = club.give_race()
    race.read(seat)
    race.begin()
    race.finish(seat)

    assert club.refusal("delete")[0] == 422
    club.call("delete", confirm=True)
    stored = contents(site.store)
    of_clubs = {"clubs", "members", "seat_keys", "assignments", "race_points", "lesson_steps"}
    assert not stored.keys() & {*of_clubs, "sets", "set_puzzles", "rooms", "seats", "race_results"}
    files = [str(stored).encode()]
    if file := site.store.location.file:
        files += [each.read_bytes() for each in file.parent.iterdir()]
    assert [word for word in words for it in files if word.encode() in it] == []
    assert (solved(seat), solved(own), own.table()) == (0, 1, [])
    assert audit(site.store).faults == []
