import csv
import shutil

from tests.records.playing import (
    AMBIGUOUS,
    BOARD,
    OTHER_BOARD,
    SEED,
    SEED_BOARD,
    contents,
    winning_moves,
)
from tests.released.releases import each_release
from tests.web.site import fault, open_site
from yakazu_web.records.moderation import commands
from yakazu_web.records.sets import rules
from yakazu_web.web.callers import COOKIE

HOUR_MS = 3_600_000


def make(browser, puzzles=(BOARD, OTHER_BOARD), **more):
    return browser.call("sets", **{"title": "Club", "puzzles": puzzles, "name": "Maker"} | more)


def club(site, *names, **more):
    """The set's route, its maker, and a member for each name."""
    maker, members = site.browser(), [site.browser() for _ in names]
    route = f"sets/{make(maker, **more)['id']}"
    for member, name in zip(members, names, strict=True):
        member.call(f"{route}/join", name=name)
    return route, maker, *members


def standings(found):
    fields = ("place", "name", "ranked", "solved", "total_ms")
    return [tuple(map(row.get, fields)) for row in found["standings"]]


def states(found):
    return {row["name"]: row["states"][0] for row in found["standings"]}


def test_a_set_keeps_its_order_drops_repeats_and_starts_no_clock(site):
    maker = site.browser()
    made = make(maker, [SEED, "yakazu/1", SEED], title="  <b>Form</b>  4 ")
    assert [item["puzzle"]["reference"] for item in made["puzzles"]] == [SEED, "yakazu/1"]
    assert (made["title"], made["maker"], made["is_maker"]) == ("<b>Form</b> 4", "Maker", True)
    assert (made["joined"], made["standings"]) == (False, [])
    assert SEED_BOARD not in str(made)
    assert "attempts" not in contents(site.store)
    me = maker.read("me")
    assert (me["name"], [it["id"] for it in me["sets"]]) == (None, [made["id"]])
    seen = site.browser().read(f"sets/{made['code'].lower()}")
    assert seen == made | {"is_maker": False, "maker": None}


def test_a_sets_puzzles_keep_their_titles_as_text(site):
    puzzles, titles = [BOARD, OTHER_BOARD, BOARD], [" =1+1,  <b> ", None, "Again"]
    route, maker, member = club(site, "Bo", puzzles=puzzles, titles=titles)
    assert [it["title"] for it in member.read(route)["puzzles"]] == ["=1+1, <b>", None]
    columns = next(csv.reader(maker.get(f"/api/{route}/export.csv").text.splitlines()))
    assert columns[5] == "Puzzle 1: =1+1, <b>"
    assert maker.read("me/export.json")["sets_made"][0]["titles"] == ["=1+1, <b>", None]
    edit = {"title": "Club", "puzzles": [OTHER_BOARD]}
    assert maker.refusal(f"{route}/edit", **edit, titles=["a" * 61]) == (422, "bad_title")
    assert maker.call(f"{route}/edit", **edit, titles=["Late"])["puzzles"][0]["title"] == "Late"


def test_standings_hold_the_members_alone_by_most_ranked_then_least_time(site):
    early, _ = site.solve(2000)
    route, maker, slow, helped, _ = club(site, "Slow", "Helped", "Idle")
    site.solve(1000, "Outsider")
    site.solve(1000, "Teacher", BOARD, maker)
    early.call(f"{route}/join", name="Early")
    for board in (BOARD, OTHER_BOARD):
        site.solve(9000, None, board, slow)
    helped.finish(helped.start(assisted=True))
    assert slow.call(f"{route}/join")["name"] == "Slow"
    found = maker.read(route)
    assert standings(found) == [
        (1, "Slow", 2, 2, 18_000),
        (2, "Early", 1, 1, 2000),
        (3, "Helped", 0, 1, 0),
        (4, "Idle", 0, 0, 0),
    ]
    assert found["standings"][1]["times"] == [{"ranked": True, "time_ms": 2000}, None]

    commands.hide(site.store, 1)
    commands.ban(site.store, "Teacher")
    assert fault(slow.get(f"/api/{route}")) == (404, "no_such_set")
    commands.lift_ban(site.store, "Teacher")
    slow.call(f"{route}/leave")
    assert standings(maker.read(route))[:2] == [(1, "Early", 0, 1, 0), (1, "Helped", 0, 1, 0)]


def test_standings_tell_each_state_apart_and_a_late_solve_does_not_count(site):
    names = ("ranked", "helped", "reloaded", "unranked", "stuck", "late", "playing", "not_begun")
    route, maker, *members = club(site, *names, deadline=site.clock.now + HOUR_MS)
    ranked, helped, reloaded, unranked, stuck, late, playing, _ = members
    site.solve(9000, None, BOARD, ranked)
    helped.finish(helped.start(assisted=True))
    reloaded.finish(reloaded.start(), ticket=None)
    unranked.finish(unranked.start())
    stuck.start()
    assert not maker.read(route)["is_over"]
    site.solve(HOUR_MS, None, BOARD, late)
    playing.start()
    found = maker.read(route)
    assert states(found) == {name: name for name in names}
    assert found["is_over"]
    assert (5, "late", 0, 0, 0) in standings(found)

    longer = maker.call(f"{route}/edit", title="Club", puzzles=[BOARD], deadline=None)
    assert states(longer)["late"] == "ranked"


def test_joining_publishes_nothing_and_renames_nothing(site):
    ada, _ = site.solve(5000, "Ada")
    route, maker, namesake = club(site, "Ada")
    assert ada.refusal(f"{route}/join") == (409, "name_taken")
    assert ada.call(f"{route}/join", name="Ada Lovelace")["name"] == "Ada Lovelace"
    site.solve(2000, None, BOARD, namesake)
    assert ada.table() == [("Ada", 5000)]
    assert [it.read("me")["name"] for it in (ada, namesake)] == ["Ada", None]
    assert list(states(maker.read(route))) == ["Ada", "Ada Lovelace"]


def test_a_second_pupil_at_one_computer_cannot_take_the_first_ones_times(site):
    route, maker, desk = club(site, "Emam")
    desk.call(f"{route}/join", name="Emma")
    site.solve(9000, None, BOARD, desk)
    assert desk.refusal(f"{route}/join", name="Finn") == (409, "played_as_another")
    assert desk.call(f"{route}/leave")["standings"] == desk.read("me")["sets"] == []
    assert desk.refusal(f"{route}/join", name="Finn") == (409, "played_as_another")
    desk.call(f"{route}/join", name="EMMA")
    desk.call("me/code")
    desk.call("me/part")
    desk.call(f"{route}/join", name="Finn")
    assert states(maker.read(route)) == {"EMMA": "ranked", "Finn": "not_begun"}


def test_a_name_that_has_played_keeps_its_history_after_its_member_leaves(site):
    route, maker, ada, idle = club(site, "Ada", "Idle")
    ada.finish(ada.start(assisted=True))
    for member in (ada, idle):
        member.call(f"{route}/leave")
    assert maker.read(route)["absent"] == [{"name": "Ada", "removed": False}]
    assert site.browser().refusal(f"{route}/join", name="ada") == (409, "name_taken")
    for action in ("remove", "restore"):
        assert maker.refusal(f"{route}/{action}", name="Ada") == (404, "no_such_player")
    site.browser().call(f"{route}/join", name="Idle")
    ada.call(f"{route}/join")
    assert states(maker.read(route)) == {"Ada": "helped", "Idle": "not_begun"}


def test_a_removal_holds_until_the_maker_undoes_it(site):
    route, maker, ada = club(site, "Ada")
    site.solve(9000, None, BOARD, ada)
    assert maker.call(f"{route}/remove", name="Ada")["absent"] == [{"name": "Ada", "removed": True}]
    assert ada.call(f"{route}/leave")["removed"]
    for name in ("Ada", "Another", None):
        assert ada.refusal(f"{route}/join", name=name) == (403, "removed")
    assert site.browser().refusal(f"{route}/join", name="Ada") == (409, "name_taken")
    assert ada.read("me")["sets"] == []
    maker.call(f"{route}/lock", locked=True)
    assert standings(maker.call(f"{route}/restore", name="ada")) == [(1, "Ada", 1, 1, 9000)]
    assert ada.read(route).items() >= {"joined": True, "removed": False}.items()
    assert maker.refusal(f"{route}/restore", name="Ada") == (404, "no_such_player")


def test_a_merge_undoes_no_removal(site):
    route, maker, *players = club(site, "Ada", "Ada again", "Bo", "Bo again")
    for name in ("Ada", "Bo again"):
        maker.call(f"{route}/remove", name=name)
    for keeper, joiner in (players[:2], players[2:]):
        joiner.call("me/recover", **keeper.call("me/code"), merge=True)
        assert joiner.read(route)["removed"]
    assert maker.read(route)["standings"] == []


def test_an_imported_solve_does_not_count(site):
    route, maker, ada = club(site, "Ada")
    finish = {"finished_at": site.clock.now, "time_ms": 5000, "moves": winning_moves(BOARD)}
    ada.call("me/import", attempts=[{"board": BOARD, "started_at": 0, "finish": finish}])
    found = maker.read(route)
    assert (states(found), standings(found)) == ({"Ada": "imported"}, [(1, "Ada", 0, 0, 0)])


def test_a_lock_or_the_deadline_keeps_newcomers_out_until_the_maker_unlocks(site):
    route, maker, ada = club(site, "Ada", deadline=site.clock.now + HOUR_MS)
    newcomer = site.browser()
    assert maker.call(f"{route}/lock", locked=True)["locked"]
    assert newcomer.refusal(f"{route}/join", name="Ada") == (409, "set_locked")
    assert ada.refusal(f"{route}/join", name="Rude") == (409, "name_fixed")
    assert ada.call(f"{route}/join")["joined"]
    assert maker.call(f"{route}/join", name="Teacher")["joined"]
    assert not maker.call(f"{route}/lock", locked=False)["locked"]

    site.clock.advance(HOUR_MS + 1)
    assert newcomer.read(route)["locked"]
    assert newcomer.refusal(f"{route}/join", name="Bo") == (409, "set_locked")
    maker.call(f"{route}/lock", locked=False)
    assert newcomer.call(f"{route}/join", name="Bo")["joined"]
    maker.call(f"{route}/edit", title="Club", puzzles=[BOARD], deadline=site.clock.now + HOUR_MS)
    site.clock.advance(HOUR_MS + 1)
    assert site.browser().refusal(f"{route}/join", name="Cy") == (409, "set_locked")


def test_a_new_code_ends_the_old_code_and_link_for_all_but_members(site):
    route, maker, ada, removed = club(site, "Ada", "Bo")
    maker.call(f"{route}/remove", name="Bo")
    old, stranger = maker.read(route), site.browser()
    assert old["path"] == f"/{route}"
    new = maker.call(f"sets/{old['code']}/code")
    assert new["path"] == f"/sets/{new['code']}" != f"/sets/{old['code']}"
    for way_in in (route, f"sets/{old['code']}"):
        assert fault(stranger.get(f"/api/{way_in}")) == (404, "no_such_set")
        assert stranger.refusal(f"{way_in}/join", name="Cy") == (404, "no_such_set")
    assert ada.read(route)["code"] == new["code"]
    assert new["code"] not in removed.get(f"/api/{route}").text
    assert new["code"] not in ada.post(f"/api/{route}/leave").text
    stranger.call(f"sets/{new['code']}/join", name="Cy")
    assert stranger.read(route)["joined"]


def test_a_name_that_the_maker_gives_stays(site):
    route, maker, rude, _ = club(site, "Rude", "Bo")
    assert maker.refusal(f"{route}/rename", name="Rude", new_name="BO") == (409, "name_taken")
    assert maker.refusal(f"{route}/rename", name="Rude", new_name=" ") == (422, "bad_name")
    assert list(states(maker.call(f"{route}/rename", name="rude", new_name="Al"))) == ["Al", "Bo"]
    assert rude.refusal(f"{route}/join", name="Rude") == (409, "name_fixed")
    assert rude.refusal(f"{route}/join", name="AL") == (409, "name_fixed")
    rude.call(f"{route}/leave")
    assert rude.refusal(f"{route}/join", name="Rude") == (409, "name_fixed")
    assert rude.call(f"{route}/join")["name"] == "Al"
    assert rude.read("me")["name"] is None


def test_a_maker_who_gives_no_name_shows_none(site):
    maker, _ = site.solve(5000, "Public Name")
    made = make(maker, name=None)
    assert made["maker"] is None
    assert "Public Name" not in str(site.browser().call(f"sets/{made['id']}/join", name="Bo"))


def test_a_row_of_the_export_adds_up(site):
    route, maker, ada = club(site, "Ada")
    for board in (BOARD, OTHER_BOARD):
        site.solve(9900, None, board, ada)
    _, row = csv.reader(maker.get(f"/api/{route}/export.csv").text.splitlines())
    assert row[4:] == ["0:00:18", "Timed", "0:00:09", "Timed", "0:00:09"]


def test_only_the_maker_edits_removes_exports_and_deletes(site):
    route, maker, ada, _ = club(site, "=Zoë", "Bo")
    site.solve(69_500, None, OTHER_BOARD, ada)
    edit = {"title": "New", "puzzles": [OTHER_BOARD, "yakazu/1"]}
    for action, body in (("edit", edit), ("remove", {"name": "Bo"}), ("delete", {})):
        assert ada.refusal(f"{route}/{action}", **body) == (403, "not_maker")
    assert fault(ada.get(f"/api/{route}/export.csv")) == (403, "not_maker")

    code = maker.read(route)["code"]
    assert maker.call(f"{route}/edit", **edit).items() >= {"title": "New", "code": code}.items()
    data = maker.get(f"/api/{route}/export.csv").content
    assert data.startswith(b"\xef\xbb\xbfPlace,Name,")
    head, *rows = csv.reader(data.decode().splitlines())
    assert head[-2:] == ["Puzzle 2: Yakazu 1 · The First Lamp", "Time 2"]
    assert rows == [
        ["1", "'=Zoë", "1", "1", "0:01:09", "Timed", "0:01:09", "Not started", ""],
        ["", "Bo", "0", "0", "", "Not started", "", "Not started", ""],
    ]
    assert list(states(maker.call(f"{route}/remove", name="bo"))) == ["=Zoë"]
    assert maker.refusal(f"{route}/remove", name="Bo") == (404, "no_such_player")
    maker.call(f"{route}/delete")
    assert fault(ada.get(f"/api/{route}")) == (404, "no_such_set")
    assert not contents(site.store).keys() & {"sets", "set_puzzles", "members"}
    assert len(ada.read("me")["solves"]) == 1


def test_names_follow_a_merge_and_go_with_forget_me(site):
    route, maker, home, phone, left = club(site, "Home", "Phone", "Left")
    left.start()
    left.call(f"{route}/leave")
    phone.call("me/recover", code=home.call("me/code")["code"], merge=True)
    assert states(maker.read(route)) == {"Home": "not_begun"}
    home.call("me/recover", code=left.call("me/code")["code"], merge=True)
    assert states(maker.read(route)) == {"Home": "playing"}
    maker.call("me/forget", confirm=True)
    assert "Maker" not in str(contents(site.store))
    assert left.read(route)["name"] == "Home"
    phone.call("me/forget", confirm=True)
    assert "members" not in contents(site.store)


def test_guessing_codes_is_limited_and_a_link_still_opens(database, clock, pool):
    with open_site(database, clock, pool, rate_limits=True) as site:
        made, guesser = make(site.browser()), site.browser()
        guesser.read("me")
        codes = (f"CCCC{a}{b}{c}" for a in "CDFH" for b in "CDFH" for c in "CDFH")
        statuses = [guesser.get(f"/api/sets/{code}").status_code for code in codes]
        assert (statuses[0], statuses[-1]) == (404, 429)
        assert guesser.read(f"sets/{made['id']}")["code"] == made["code"]


@each_release
def test_a_released_set_gains_a_code_and_its_members_keep_their_names_in_private(
    release, tmp_path, pool
):
    database = shutil.copy(release.folder / "database.sqlite3", tmp_path)
    route = f"sets/{release['player']['set']}"
    then = [row["name"] for row in release["player"]["replies"][f"/api/{route}"]["standings"]]
    with open_site(database, pool=pool) as site:
        newcomer = site.browser()
        route = f"sets/{newcomer.read(route)['code']}"
        assert newcomer.refusal(f"{route}/join", name=then[-1].upper()) == (409, "name_taken")
        assert newcomer.read(route)["standings"] == []
        assert list(states(newcomer.call(f"{route}/join", name="Cy"))) == ["Cy"]
        maker = site.browser()
        maker.cookies[COOKIE] = release["player"]["cookie"]
        assert list(states(maker.read(route))) == [*then, "Cy"]


def test_a_refused_set_or_member_leaves_nothing_behind(site, monkeypatch):
    route, maker, _ = club(site, "Ada")
    stranger, before = site.browser(), contents(site.store)
    sound = {"title": "Club", "puzzles": [BOARD], "name": "Bo"}
    for change, refusal in (
        ({"title": "\u202eClub"}, (422, "bad_title")),
        ({"title": "x" * 61}, (422, "bad_title")),
        ({"title": "  "}, (422, "bad_title")),
        ({"name": " "}, (422, "bad_name")),
        ({"deadline": 1}, (422, "past_deadline")),
        ({"puzzles": []}, (422, "bad_request")),
        ({"puzzles": [BOARD] * 21}, (422, "bad_request")),
        ({"puzzles": [BOARD, AMBIGUOUS]}, (422, "unproven")),
        ({"puzzles": ["yakazu/9999"]}, (422, "no_such_chart")),
    ):
        assert stranger.refusal("sets", **sound | change) == refusal
    assert stranger.refusal(f"{route}/join") == (409, "name_needed")
    assert stranger.refusal("sets/%00/join", name="Bo") == (404, "no_such_set")
    monkeypatch.setattr(rules, "MAX_MEMBERS", 1)
    monkeypatch.setattr(rules, "MAX_SETS_MADE", 1)
    assert stranger.refusal(f"{route}/join", name="Bo") == (409, "set_full")
    assert maker.refusal("sets", **sound) == (409, "too_many_sets")
    assert contents(site.store) == before
