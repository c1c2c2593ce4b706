import csv

from tests.records.playing import BOARD, OTHER_BOARD, SEED, SEED_BOARD, contents, winning_moves
from yakazu_web.records.moderation import commands
from yakazu_web.records.moderation.audit import audit


def test_the_page_counts_progress_and_lists_each_first_solve(site):
    ada, _ = site.solve(9000, "Ada", "yakazu/1")
    site.solve(8000, None, SEED, ada)
    site.clock.advance(1)
    ada.finish(ada.start("yakazu/2", assisted=True))
    ada.start("yakazu/3")
    me = ada.read("me")
    counts = ("charts_solved", "solved", "ranked", "bests")
    assert {game: tuple(map(found.get, counts)) for game, found in me["games"].items()} == {
        "yakazu": (2, 2, 1, 1),
        "kurodoko": (0, 1, 1, 0),
    }
    assert [
        (each["puzzle"]["reference"], each["result"]["time_ms"], each["result"]["claimable"])
        for each in me["solves"]
    ] == [("yakazu/2", None, False), (SEED, 8000, True), ("yakazu/1", 9000, False)]


def test_a_new_name_shows_everywhere_unless_it_is_taken_or_its_player_banned(site):
    ada, _ = site.solve(9000, "Straße")
    bo, attempt = site.solve(9500)
    assert bo.refusal("me/name", name="STRASSE") == (409, "name_taken")
    assert bo.refusal("me/name", name=" ") == (422, "bad_name")
    assert ada.call("me/name", name=" Ada  L ") == {"name": "Ada L"}
    assert ada.table() == [("Ada L", 9000)]
    bo.call("me/name", name="STRASSE")
    commands.ban(site.store, "strasse")
    assert bo.refusal("me/name", name="Bo") == (409, "banned")
    assert bo.refusal(f"attempts/{attempt['id']}/claim", name="Bo") == (409, "banned")
    assert bo.read("me")["banned"]


def test_a_code_is_stored_hashed_brings_the_player_along_and_can_be_replaced(site):
    home, attempt = site.solve(9000, "Ada", "yakazu/1")
    old, code = (home.call("me/code")["code"] for _ in range(2))
    stored = str(contents(site.store))
    assert code not in stored
    assert code.replace("-", "") not in stored

    away, before = site.browser(), contents(site.store)
    for wrong in (old, "", code[:-1]):
        assert away.refusal("me/recover", code=wrong) == (404, "no_such_code")
    assert contents(site.store) == before
    site.solve(2000, "Away", "yakazu/1", away)
    away.start(SEED)
    club = away.call("sets", title="Club", name="Coach", puzzles=[BOARD])["id"]
    home.call(f"sets/{club}/join")
    typed = code.lower().replace("-", " ").replace("0", "o")
    reply = away.call("me/recover", code=typed, merge=True)
    running, solved = reply["cards"]
    assert (reply["name"], running["board"], running["result"]) == ("Ada", SEED_BOARD, None)
    assert (solved["attempt"], solved["chart"]) == (attempt["id"], attempt["chart"])
    assert (solved["result"]["time_ms"], solved["elapsed_ms"]) == (9000, 11_000)
    assert away.call("me/recover", code=code) == reply
    assert away.read("me") == home.read("me")
    found = home.read(f"sets/{club}")
    assert (found["is_maker"], found["maker"], len(found["standings"])) == (True, "Coach", 1)


def test_the_exports_hold_this_players_solves_and_no_formula(site):
    site.solve(1000, "Other")
    ada, _ = site.solve(9000, "=é()")
    ada.start(OTHER_BOARD)
    export = ada.read("me/export.json")
    assert (export["format"], export["version"]) == ("yakazu-web-player", 1)
    assert {each["board"]: each["moves"] for each in export["attempts"]} == {
        BOARD: winning_moves(BOARD),
        OTHER_BOARD: None,
    }
    reply = ada.get("/api/me/export.csv")
    assert reply.headers["content-disposition"].startswith("attachment")
    assert list(csv.reader(reply.content.decode("utf-8-sig").splitlines()))[1:] == [
        [
            *("2024-01-01T12:00:10Z", "yakazu", BOARD, "2x2", "", "9000", "true", ""),
            *("'=é()", "2", "20000", "gold"),
        ]
    ]


def test_forgetting_leaves_no_trace_and_the_next_best_moves_up(site):
    bo, _ = site.solve(9000, "Bo")
    before = contents(site.store)
    ada, _ = site.solve(5000, "Ada")
    ada.call("solves/1/report")
    ada.call("sets", title="Alone", puzzles=[BOARD])
    second = site.browser()
    second.call("me/recover", code=ada.call("me/code")["code"])
    assert ada.refusal("me/forget") == (422, "bad_request")
    for _ in range(2):
        assert ada.call("me/forget", confirm=True) == {"forgotten": True}
    after = contents(site.store)
    after["tallies"] = [row for row in after["tallies"] if row.ranked]
    assert after == before
    assert second.read("me")["name"] is None

    cy, _ = site.solve(4000, "Ada")
    club = cy.call("sets", title="Shared", puzzles=[BOARD])["id"]
    bo.call(f"sets/{club}/join")
    bo.call("solves/3/report")
    cy.call("me/forget", confirm=True)
    assert bo.read(f"sets/{club}")["maker"] is None
    assert audit(site.store).faults == []


def test_forgetting_one_player_of_a_shared_browser_leaves_the_others_waiting(site):
    desk, _ = site.solve(9000, "Ada")
    desk.call("me/code")
    desk.call("me/switch", player=None)
    site.solve(8000, "Bo", browser=desk)
    desk.call("me/forget", confirm=True)
    [ada] = desk.read("me/players")["waiting"]
    desk.call("me/switch", player=ada["id"])
    # Anyone at the desk could have chosen her from the list.
    assert desk.refusal("me/forget", confirm=True) == (403, "own_code_needed")
    assert desk.table() == [("Ada", 9000)]
