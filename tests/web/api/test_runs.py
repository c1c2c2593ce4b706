"""The run, through the API, on a clock that the test moves."""

import pytest

from tests.cli.running import yakazu
from tests.records.playing import contents, counted, winning_moves
from tests.web.site import fault
from yakazu_web.records.days import DAY_MS, LATE_MS
from yakazu_web.records.moderation import commands as host
from yakazu_web.records.runs import commands
from yakazu_web.records.runs.rules import BOARDS_AHEAD, BOARDS_HELD, GRACE_MS, LIMIT_MS, Period


@pytest.fixture
def no_dealing_ahead(monkeypatch):
    """For tests about ended runs, which would never see those boards."""
    monkeypatch.setattr("yakazu_web.records.runs.rules.BOARDS_AHEAD", 0)


def solve(browser, run):
    moves = winning_moves(run["boards"][0])
    return browser.call(f"runs/{run['id']}/solve", number=run["solved"] + 1, moves=moves)


def play(site, count, name=None, browser=None, each_ms=5000):
    """A whole run, by a new player unless one is given."""
    browser = browser or site.browser()
    run = browser.call("runs/yakazu")
    for _ in range(count):
        site.clock.advance(each_ms)
        run = solve(browser, run)
    browser.call(f"runs/{run['id']}/end")
    if name:
        browser.call("runs/yakazu/claim", name=name)
    return browser


def table(site):
    return [(line["name"], line["solved"]) for line in site.browser().read("runs/yakazu")["today"]]


def rows(browser, period):
    lines = browser.read("runs/yakazu", period=period)["rows"]
    return [(line["name"], line["solved"]) for line in lines]


def go_to_next_week(site, less_ms=0):
    now = site.clock.now
    site.clock.advance(Period.WEEK.start(now) + 7 * DAY_MS - less_ms - now)


def best(browser):
    return (browser.read("runs/yakazu")["best"] or {}).get("solved")


@pytest.mark.parametrize("game", ["yakazu", "kurodoko"])
def test_each_solve_earns_one_more_board_and_counts_once(site, game):
    ada = site.browser()
    first = ada.call(f"runs/{game}")
    assert (first["left_ms"], len(set(first["boards"]))) == (LIMIT_MS, 2)
    site.clock.advance(4000)
    second = solve(ada, first)
    assert (second["solved"], second["left_ms"]) == (1, LIMIT_MS - 4000)
    assert second["boards"][0] == first["boards"][1]
    assert second["boards"][1] not in first["boards"]
    assert solve(ada, first) == second == ada.read(f"runs/{game}")["running"]
    assert ada.read(f"runs/{game}")["best"] is None

    site.clock.advance(LIMIT_MS + GRACE_MS)
    after = ada.read(f"runs/{game}")
    assert (after["running"], after["today"]) == (None, [])
    assert after["best"] == {"id": first["id"], "solved": 1, "time_ms": 4000, "too_fast": False}


def test_a_solve_must_be_ones_own_in_turn_right_and_in_time(site):
    ada = site.browser()
    run = ada.call("runs/yakazu")
    route, (now, ahead) = f"runs/{run['id']}/solve", map(winning_moves, run["boards"])
    site.clock.advance(LIMIT_MS + GRACE_MS - 1)
    assert site.browser().refusal(route, number=1, moves=now) == (404, "no_such_run")
    assert site.browser().refusal(f"runs/{run['id']}/end") == (404, "no_such_run")
    assert ada.refusal(route, number=2, moves=ahead) == (409, "wrong_board")
    assert ada.refusal(route, number=1, moves=now[1:])[1] == "not_solved"
    assert fault(ada.get("/api/runs/chess"))[1] == "unknown_game"
    assert solve(ada, run)["time_ms"] == LIMIT_MS
    site.clock.advance(1)
    assert ada.refusal(route, number=2, moves=ahead) == (409, "run_over")
    assert solve(ada, run)["boards"] == []


def test_two_solves_may_arrive_together_but_an_impossible_speed_counts_nowhere(site):
    ada = site.browser()
    run = ada.call("runs/yakazu")
    site.clock.advance(60_000)
    run = solve(ada, solve(ada, run))
    assert not run["too_fast"]
    run = solve(ada, run)
    site.clock.advance(60_000)
    ended = ada.call(f"runs/{solve(ada, run)['id']}/end")
    assert (ended["result"]["too_fast"], ended["best"], ended["claimable"]) == (True, None, None)
    assert ada.refusal("runs/yakazu/claim", name="Ada") == (409, "no_run_today")


def test_its_boards_get_no_help_while_it_lasts_and_never_rank_for_its_player(site):
    ada, other = site.browser(), site.browser()
    run = ada.call("runs/yakazu")
    turned = [counted(board).puzzle.symmetries()[-1].reference for board in run["boards"]]
    for board in (*run["boards"], *turned):
        assert other.refusal("solution", puzzle=board) == (409, "race_running")
        assert ada.refusal("hint", puzzle=board, moves=[]) == (409, "race_running")
    ada.call(f"runs/{run['id']}/end")
    site.clock.advance(DAY_MS)
    commands.delete_old(site.store)

    for board in (run["boards"][0], turned[1]):
        assert ada.read("attempts", puzzle=board)["cause"] == "raced"
        for browser, ranks in ((ada, False), (other, True)):
            attempt = browser.start(board)
            site.clock.advance(9000)
            assert browser.finish(attempt)["ranked"] is ranks
        ada.call("solution", puzzle=board)


@pytest.mark.usefixtures("no_dealing_ahead")
def test_the_table_holds_each_players_best_chosen_run_of_the_day(site):
    ada = play(site, 1, "Ada")
    play(site, 1, "Bo", each_ms=4000)
    play(site, 3)
    play(site, 2, browser=ada)
    assert table(site) == [("Bo", 1), ("Ada", 1)]
    assert ada.read("runs/yakazu")["claimable"]["solved"] == 2
    claimed = ada.call("runs/yakazu/claim")
    assert [line["is_you"] for line in claimed["today"]] == [True, False]
    assert (table(site), claimed["claimable"]) == ([("Ada", 2), ("Bo", 1)], None)
    assert ada.read("runs/kurodoko")["today"] == []
    ada.call("runs/yakazu/withdraw")
    assert table(site) == [("Bo", 1)]
    site.clock.advance(DAY_MS // 2)
    assert (table(site), best(ada)) == ([], 2)


@pytest.mark.usefixtures("no_dealing_ahead")
def test_a_player_below_the_leaders_is_shown_their_own_place(site, monkeypatch):
    monkeypatch.setattr("yakazu_web.records.runs.tables.TABLE_ROWS", 1)
    *_, cy = (play(site, 1, name) for name in ("Ada", "Bo", "Cy"))
    lines = cy.read("runs/yakazu")["today"]
    assert [(line["place"], line["name"]) for line in lines] == [(1, "Ada"), (3, "Cy")]


@pytest.mark.usefixtures("no_dealing_ahead")
def test_the_host_can_ban_a_player_and_hide_a_run(site, database):
    ada = play(site, 1, "Ada")
    host.ban(site.store, "Ada")
    assert (table(site), best(ada)) == ([], 1)
    assert ada.refusal("runs/yakazu/claim") == (409, "banned")
    host.lift_ban(site.store, "Ada")
    yakazu("runs", "hide", 1, "--database", database)
    assert (table(site), best(ada)) == ([], None)
    yakazu("runs", "restore", 1, "--database", database)
    assert table(site) == [("Ada", 1)]


@pytest.mark.usefixtures("no_dealing_ahead")
def test_runs_are_merged_exported_and_forgotten_with_their_player(site):
    ada, phone = play(site, 1, "Ada"), play(site, 2, "Phone")
    phone.call("me/recover", code=ada.call("me/code")["code"], merge=True)
    assert (table(site), best(ada)) == ([("Ada", 2)], 2)
    exported = ada.read("me/export.json")["runs"]
    assert [len(run["boards"]) for run in exported] == [1, 2]
    last = exported[1]["boards"][1]
    assert (last["moves"], last["time_ms"]) == (winning_moves(last["board"]), 10_000)
    assert ada.read("attempts", puzzle=last["board"])["cause"] == "raced"
    ada.call("runs/yakazu")
    ada.call("me/forget", confirm=True)
    assert contents(site.store).keys() <= {"changes", "calibrations"}


def test_abandoned_runs_go_and_old_ones_keep_only_their_score_but_for_the_best(site):
    def kept():
        commands.delete_old(site.store)
        return sorted(row.solved for row in contents(site.store)["runs"])

    ada = play(site, 1)
    play(site, 2, browser=ada)
    play(site, 1, browser=ada)
    ada.call("runs/yakazu")
    ada.call("runs/yakazu")
    assert kept() == [0, 1, 1, 2]
    assert not contents(site.store).keys() & {"attempts", "puzzles"}
    site.clock.advance(2 * LIMIT_MS)
    assert kept() == [1, 1, 2]
    site.clock.advance(commands.BOARDS_KEPT_MS)
    assert (kept(), best(ada)) == ([1, 1, 2], 2)
    assert len(contents(site.store)["run_boards"]) == 2 + BOARDS_HELD + BOARDS_AHEAD


@pytest.mark.usefixtures("no_dealing_ahead")
def test_old_runs_can_be_exported_and_imported_and_then_enter_no_table(site):
    ada, elsewhere = play(site, 1), site.browser()
    play(site, 2, browser=ada)
    site.clock.advance(commands.BOARDS_KEPT_MS + 1)
    commands.delete_old(site.store)
    exported = ada.read("me/export.json")["runs"]
    assert [len(run["boards"]) for run in exported] == [0, 2]
    assert elsewhere.refusal("me/import", runs=exported)[1] == "bad_request"
    elsewhere.call("me/import", runs=[{**run, "score": run} for run in exported])
    assert elsewhere.read("runs/yakazu")["history"] == ada.read("runs/yakazu")["history"]
    assert elsewhere.refusal("runs/yakazu/claim?period=all", name="Bo") == (409, "no_run_today")


@pytest.mark.usefixtures("no_dealing_ahead")
def test_a_long_history_loses_its_oldest_runs_but_no_best_and_none_that_is_listed(
    site, monkeypatch
):
    monkeypatch.setattr(commands, "RUNS_KEPT", 2)
    ada = play(site, 1, "Ada")
    for count, each_ms in ((2, 5000), (1, 6000), (1, 7000), (1, 8000)):
        play(site, count, browser=ada, each_ms=each_ms)
    history = ada.read("runs/yakazu")["history"]
    assert [run["time_ms"] for run in history] == [8000, 7000, 10_000, 5000]


@pytest.mark.usefixtures("no_dealing_ahead")
def test_the_week_begins_on_monday_and_an_earlier_best_can_be_listed_for_its_period(site, database):
    go_to_next_week(site, less_ms=-DAY_MS)
    go_to_next_week(site, less_ms=DAY_MS // 2)
    ada, cy = play(site, 3, "Ada"), play(site, 4)
    go_to_next_week(site, less_ms=-LATE_MS)
    play(site, 1, "Ada", ada)
    play(site, 2, "Bo")
    site.clock.advance(6 * DAY_MS)
    assert rows(cy, "today") == []
    assert rows(cy, "week") == [("Bo", 2), ("Ada", 1)]
    assert rows(cy, "all") == [("Ada", 3), ("Bo", 2)]
    assert cy.read("runs/yakazu", period="week")["claimable"] is None
    assert cy.call("runs/yakazu/claim?period=all", name="Cy")["rows"][0]["is_you"]
    assert (
        yakazu("runs", "list", "--period", "all", "--database", database).text.count("Sprint ") == 4
    )
    ada.call("runs/yakazu/withdraw")
    assert rows(cy, "all") == [("Cy", 4), ("Bo", 2)]
    assert cy.get("/api/runs/yakazu?period=year").status_code == 422


@pytest.mark.usefixtures("no_dealing_ahead")
def test_a_run_across_midnight_is_listed_for_the_day_on_which_it_began(site):
    go_to_next_week(site, less_ms=-DAY_MS)
    go_to_next_week(site, less_ms=DAY_MS + 7000)
    ada = play(site, 2)
    assert ada.read("runs/yakazu")["claimable"]["solved"] == 2
    claimed = ada.call("runs/yakazu/claim", name="Ada")
    assert (claimed["today"], claimed["claimable"]) == ([], None)
    assert rows(ada, "week") == [("Ada", 2)]
    site.clock.advance(LATE_MS)
    assert ada.refusal("runs/yakazu/claim") == (409, "no_run_today")
