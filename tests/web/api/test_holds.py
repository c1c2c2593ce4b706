import time

import pytest

from tests.cli.running import yakazu
from tests.records.playing import TICKET, contents, counted, finish, winning_moves
from tests.web.site import open_site
from yakazu_web.records.attempts import commands
from yakazu_web.records.moderation import commands as host
from yakazu_web.records.moderation import holds
from yakazu_web.records.moderation.audit import audit
from yakazu_web.records.puzzles.helped_boards import RECENT_MS, delete_old_help, record_help
from yakazu_web.records.storage.tokens import digest
from yakazu_web.web.callers import COOKIE

CHART = "yakazu/120"
PUZZLE = counted(CHART).puzzle
RETYPED = winning_moves(CHART)
REASONED = [[0, *mark] for step in PUZZLE.explain() for mark in step.entries]
TURNED = PUZZLE.symmetries()[3].reference


def play(site, moves, time_ms=9000, player=None):
    player = player or site.browser()
    attempt = player.start(CHART)
    site.clock.advance(time_ms)
    return player, attempt, player.finish(attempt, moves=moves)


def finish_and_crash(site, moves):
    """A finish that is committed, and that no server goes on to judge."""
    player = site.browser()
    attempt = player.start(CHART)
    site.clock.advance(9000)
    key = digest(player.cookies[COOKIE])
    assert finish(site.store, key, attempt["id"], moves)["unchecked"]
    return player, attempt, key


def test_a_retyped_solution_is_held_until_the_host_releases_it(site, database):
    site.browser().call("solution", puzzle=CHART)
    ada, attempt, _ = play(site, REASONED, 60_000)
    assert ada.claim(attempt, "Ada")["held"] is False

    bo, attempt, finished = play(site, RETYPED)
    assert (finished["ranked"], finished["unchecked"]) == (True, True)
    claimed = bo.claim(attempt, "Bo")
    assert (claimed["held"], claimed["hidden"], claimed["unchecked"]) == (True, False, False)
    assert (claimed["time_ms"], claimed["place"], claimed["best"]["name"]) == (9000, None, "Ada")
    assert bo.table(CHART) == [("Ada", 60_000)]
    assert bo.read("records", puzzle=CHART)["ranked"] == 1
    assert ada.get(f"/api/solves/{claimed['solve']}").status_code == 404
    assert audit(site.store).faults == []

    def records(*arguments):
        return yakazu("records", *arguments, "--database", database).text

    play(site, REASONED)
    assert "held       unexplained order" in records("list").splitlines()[1]
    assert f"yakazu records release {claimed['solve']}" in records("show", claimed["solve"])
    records("release", claimed["solve"])
    assert bo.table(CHART) == [("Bo", 9000), ("Ada", 60_000)]
    assert audit(site.store).faults == []


HELP = {
    "solution": lambda site: site.browser().call("solution", puzzle=CHART),
    "turned": lambda site: site.browser().call("solution", puzzle=TURNED),
    "hint": lambda site: site.browser().call("hint", puzzle=CHART, moves=[]),
    "walkthrough": lambda site: site.browser().call("walkthrough", puzzle=CHART),
    "editor": lambda site: site.browser().call("appraise", puzzle=PUZZLE.reference),
    "booklet": lambda site: (
        site.browser()
        .post("/api/booklets", json={"puzzles": [CHART], "solutions": True})
        .raise_for_status()
    ),
    "replay": lambda site: site.browser().call("solves/1/replay"),
}


@pytest.mark.parametrize("route", HELP)
def test_each_kind_of_help_has_later_solves_judged(site, route):
    before, attempt, _ = play(site, RETYPED)
    assert before.claim(attempt, "Before")["held"] is False
    HELP[route](site)
    after, attempt, _ = play(site, RETYPED)
    assert after.claim(attempt, "After")["held"] is True


def test_help_counts_for_a_day_from_the_latest_and_is_then_swept(site):
    for wait_ms in (RECENT_MS // 2, RECENT_MS - 10_000):
        record_help(site.store, PUZZLE.reference)
        site.clock.advance(wait_ms)
    delete_old_help(site.store)
    assert play(site, RETYPED)[2]["unchecked"] is True
    assert play(site, RETYPED)[2]["unchecked"] is False
    delete_old_help(site.store)
    assert "helped_boards" not in contents(site.store)


@pytest.mark.parametrize(("moves", "listed"), [(RETYPED, 0), (REASONED, 1)])
@pytest.mark.parametrize("route", ["claim", "claim all", "look"])
def test_a_solve_that_a_crash_left_is_judged_when_it_is_next_needed(site, route, moves, listed):
    record_help(site.store, PUZZLE.reference)
    ada, attempt, key = finish_and_crash(site, moves)
    if route == "claim":
        assert ada.claim(attempt, "Ada")["held"] is not bool(listed)
    elif route == "claim all":
        assert ada.call("me/claim", name="Ada")["claimed"] == listed
    else:
        commands.claim(site.store, key, attempt["id"], "Ada")
        assert ada.table(CHART) == []
        assert ada.read("attempts", puzzle=CHART)["attempt"]["result"]["held"] is not bool(listed)
    assert len(ada.table(CHART)) == listed
    assert audit(site.store).faults == []
    host.restore(site.store, 1)
    assert ada.table(CHART) == [("Ada", 9000)]


def test_a_server_judges_what_is_left_when_it_starts(database, store, clock):
    record_help(store, PUZZLE.reference)
    attempt = commands.start(store, "ada", counted(CHART), TICKET)
    clock.advance(9000)
    finish(store, "ada", attempt.id, RETYPED)
    with open_site(database, clock):
        deadline = time.monotonic() + 60
        while holds.unchecked(store) and time.monotonic() < deadline:
            time.sleep(0.02)
    assert commands.claim(store, "ada", attempt.id, "Ada")["held"] is True


def test_a_ban_that_ends_lists_neither_an_unchecked_solve_nor_a_held_one(site):
    record_help(site.store, PUZZLE.reference)
    ada, attempt, key = finish_and_crash(site, RETYPED)
    commands.claim(site.store, key, attempt["id"], "Ada")
    host.ban(site.store, "Ada")
    host.lift_ban(site.store, "Ada")
    assert ada.table(CHART) == []
    host.ban(site.store, "Ada")
    holds.settle(site.store, 1, looks_copied=True)
    host.lift_ban(site.store, "Ada")
    assert ada.table(CHART) == []
    assert audit(site.store).faults == []


def test_a_late_verdict_does_not_undo_a_release(site):
    record_help(site.store, PUZZLE.reference)
    ada, attempt, key = finish_and_crash(site, RETYPED)
    commands.claim(site.store, key, attempt["id"], "Ada")
    host.restore(site.store, 1)
    holds.settle(site.store, 1, looks_copied=True)
    assert ada.table(CHART) == [("Ada", 9000)]


def test_in_a_set_only_the_maker_and_that_member_are_told(site):
    maker, ada, bo = (site.browser() for _ in range(3))
    route = f"sets/{maker.call('sets', title='Club', puzzles=[CHART], name='Maker')['id']}"
    maker.call(f"{route}/table", shown=True)
    ada.call(f"{route}/join", name="Ada")
    bo.call(f"{route}/join", name="Bo")
    site.browser().call("solution", puzzle=CHART)
    play(site, RETYPED, player=ada)

    def seen_by(reader):
        [row] = [row for row in reader.read(route)["standings"] if row["name"] == "Ada"]
        return row["states"], row["solved"], row["total_ms"]

    assert seen_by(maker) == seen_by(ada) == (["held"], 1, 0)
    assert seen_by(bo) == (["private"], 0, 0)
    host.restore(site.store, 1)
    assert seen_by(maker) == seen_by(bo) == (["ranked"], 1, 9000)
