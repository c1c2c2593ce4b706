"""What a file says can be forged, so an import is personal history and nothing more."""

import pytest

from tests.records.playing import BOARD, OTHER_BOARD, SEED, SEED_BOARD, contents, winning_moves
from tests.web.api.test_runs import best, play, table
from tests.web.importing import import_file
from yakazu_web.records.days import DAY_MS
from yakazu_web.records.runs import commands, importing


def solved(board=BOARD, started_at=0, **finish):
    finish = {"finished_at": 9000, "time_ms": 9000, "moves": winning_moves(board)} | finish
    return {"board": board, "started_at": started_at, "finish": finish}


def run_of(count, started_at):
    board = {"board": BOARD, "time_ms": 1000, "moves": winning_moves(BOARD)}
    return {"started_at": started_at, "boards": [board] * count, "listed": True}


def test_an_imported_solve_cannot_be_claimed_and_counts_nowhere(site):
    eve = site.browser()
    eve.call("me/listing", lists_solves=True)
    eve.call("me/import", attempts=[solved(ranked=True, reason=None, name="Eve")])
    [solve] = eve.read("me")["solves"]
    assert (solve["cause"], solve["result"]["ranked"]) == ("restored", False)
    assert eve.refusal(f"attempts/{solve['attempt']}/claim", name="Eve") == (409, "not_ranked")
    assert eve.call("me/claim", name="Eve")["claimed"] == 0
    assert eve.read("records", puzzle=BOARD)["ranked"] == 0
    [row] = contents(site.store)["solves"]
    assert (row.band, row.imported_at) == (None, site.clock.now)


def test_an_imported_run_is_a_personal_best_and_never_todays(site):
    eve = site.browser()
    eve.call("me/import", runs=[run_of(9, site.clock.now - 60_000)])
    assert eve.read("runs/yakazu")["claimable"] is None
    assert eve.refusal("runs/yakazu/claim", name="Eve") == (409, "no_run_today")
    play(site, 1, "Eve", eve)
    assert (best(eve), table(site)) == (9, [("Eve", 1)])
    site.clock.advance(30 * DAY_MS)
    commands.delete_old(site.store)
    assert sorted(run.solved for run in contents(site.store)["runs"]) == [1, 9]


def test_no_date_is_in_the_future_and_no_time_is_changed_for_it(site):
    eve, now = site.browser(), site.clock.now
    later = now + DAY_MS
    unfinished = {"board": OTHER_BOARD, "started_at": later}
    eve.call("me/import", attempts=[solved(started_at=later, finished_at=later), unfinished])
    found = {it["board"]: it for it in eve.read("me/export.json")["attempts"]}
    result = found[BOARD]["result"]
    assert (result["finished_at"], result["time_ms"]) == (now, 9000)
    assert (found[BOARD]["started_at"], found[OTHER_BOARD]["started_at"]) == (now - 9000, now)


def test_it_leaves_alone_what_the_player_has(site):
    ada, _ = site.solve(5000, "Ada", OTHER_BOARD)
    running = ada.start(BOARD)
    play(site, 1, browser=ada)
    before = contents(site.store)
    assert import_file(ada, ada.read("me/export.json")) == {"attempts": 0, "runs": 0}
    assert ada.call("me/import", attempts=[solved(), solved(OTHER_BOARD)])["attempts"] == 0
    assert contents(site.store) == before
    assert ada.finish(running)["ranked"]


def test_a_seed_is_believed_only_if_it_deals_the_board(site):
    eve = site.browser()
    eve.call("me/import", attempts=[solved(SEED_BOARD) | {"seed": "kurodoko/9x6#other"}])
    assert "deals" not in contents(site.store)
    site.browser().call("me/import", attempts=[solved(SEED_BOARD) | {"seed": SEED}])
    assert [deal.reference for deal in contents(site.store)["deals"]] == [SEED]


@pytest.mark.parametrize(
    ("attempt", "run", "code"),
    [
        (solved(OTHER_BOARD, moves=[]), run_of(1, 0), "not_solved"),
        ({"board": "yakazu/2024-01-01", "started_at": 0}, run_of(1, 0), "bad_reference"),
        (solved(OTHER_BOARD), run_of(1, 2**50), "bad_run"),
        (solved(OTHER_BOARD), run_of(0, 0), "bad_request"),
    ],
)
def test_a_bad_part_is_refused_with_all_of_its_request(site, attempt, run, code):
    before = contents(site.store)
    assert site.browser().refusal("me/import", attempts=[solved(), attempt], runs=[run]) == (
        422,
        code,
    )
    assert contents(site.store) == before


def test_imported_runs_are_limited(site, monkeypatch):
    monkeypatch.setattr(importing, "MAX_IMPORTED", 2)
    eve, runs = site.browser(), [run_of(1, at) for at in range(3)]
    assert eve.call("me/import", runs=runs[:2])["runs"] == 2
    assert eve.call("me/import", runs=runs[:2])["runs"] == 0
    assert eve.refusal("me/import", runs=runs) == (422, "too_many_runs")
