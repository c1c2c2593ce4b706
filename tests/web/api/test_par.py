"""Par, medals and stalls, from the cover to the refit."""

import csv

import anyio
import pytest
from sqlalchemy import delete, update

from tests.cli.running import yakazu
from tests.records.playing import AMBIGUOUS, OTHER_TICKET, SEED, SEED_BOARD, contents, counted
from tests.web.site import fault
from yakazu_web.engine.games import GAMES
from yakazu_web.records.moderation import commands
from yakazu_web.records.par.refit import EVERY_MS, claim_if_due, refit
from yakazu_web.records.storage import schema
from yakazu_web.web.refitting import refit_if_due

CHART = "yakazu/1"
ESTIMATE = {"par_ms": 35_000, "source": "estimated"}


def solve(site, time_ms, puzzle=CHART, player=None, wait=lambda step: 300 + 170 * (step % 4)):
    """In the solver's order and at an uneven pace, so that it shows no sign of cheating."""
    player = player or site.browser()
    attempt, moves, ms = player.start(puzzle), [], 0
    steps = counted(attempt["puzzle"]).puzzle.explain()
    for number, step in enumerate(steps):
        for entry in step.entries:
            moves.append([ms := ms + wait(number), *entry])
    moves = [[at * time_ms // ms, *entry] for at, *entry in moves]
    site.clock.advance(time_ms)
    return player, player.finish(attempt, moves=moves)


def par(site, puzzle=CHART):
    return site.browser().read("par", puzzle=puzzle)


def medals(player):
    return [each["result"]["medal"] for each in player.read("me")["solves"]]


def test_every_board_has_a_par_and_asking_stores_nothing(site):
    assert par(site) == ESTIMATE
    assert par(site, "yakazu/160")["par_ms"] > 5 * ESTIMATE["par_ms"]
    assert par(site, SEED) == par(site, SEED_BOARD)
    for odd in (AMBIGUOUS, "yakazu/2x2:11b", "kurodoko/3x3:2_5g"):
        assert par(site, odd)["source"] == "estimated"
    assert contents(site.store) == {}
    assert fault(site.browser().get("/api/par?puzzle=yakazu/2099-01-01")) == (404, "no_such_day")


def test_only_a_ranked_solve_wins_a_medal_and_it_is_exported(site):
    ada, result = solve(site, 30_000)
    assert (result["medal"], result["par_ms"]) == ("silver", 35_000)
    assert ada.read("atlas/yakazu")["charts"][0]["mine"]["result"]["medal"] == "silver"
    assert ada.read("me/export.json")["attempts"][0]["result"]["medal"] == "silver"
    [row] = csv.DictReader(ada.get("/api/me/export.csv").text.splitlines())
    assert (row["par_ms"], row["medal"]) == ("35000", "silver")

    attempt = ada.start("yakazu/2")
    site.clock.advance(5000)
    reloaded = ada.finish(attempt, ticket=OTHER_TICKET)
    assert (reloaded["medal"], reloaded["par_ms"]) == (None, None)


def test_par_follows_the_solves_that_count_and_a_medal_is_kept(site):
    ada, _ = solve(site, 20_000)
    others = [solve(site, 10_000 + 500 * each)[0] for each in range(4)]
    assert par(site) == ESTIMATE
    refit(site.store, "yakazu")
    measured = par(site)
    assert measured["source"] == "measured"
    assert 10_000 < measured["par_ms"] < 30_000
    assert par(site, "yakazu/160")["source"] == "estimated"
    assert medals(ada) == ["gold"]

    others[0].call("me/name", name="Bo")
    commands.ban(site.store, "Bo")
    refit(site.store, "yakazu")
    assert par(site) == ESTIMATE
    late, result = solve(site, 12_000)
    refit(site.store, "yakazu")
    assert (result["par_ms"], par(site)["source"]) == (35_000, "measured")
    late.call("me/forget", confirm=True)
    refit(site.store, "yakazu")
    assert par(site) == ESTIMATE


def test_a_refit_gives_medals_to_solves_from_before_there_was_a_par(site, database):
    ada, _ = solve(site, 60_000)
    solve(site, 20_000, SEED, ada)
    with site.store.writing() as db:
        db.execute(update(schema.solves).values(par_ms=None, medal=None))
        db.execute(delete(schema.pars))
    said = yakazu("records", "calibrate", "--database", database).text
    assert "Yakazu: fitted 1 solve by 1 player." in said
    assert "Too few puzzles are measured" in said
    assert medals(ada) == ["gold", "bronze"]


def test_one_server_takes_each_turn_to_refit(site):
    assert not claim_if_due(site.store, "yakazu")
    solve(site, 20_000)
    assert [claim_if_due(site.store, "yakazu") for _ in range(2)] == [True, False]
    site.clock.advance(EVERY_MS)
    assert [claim_if_due(site.store, "yakazu") for _ in range(2)] == [True, False]


@pytest.mark.slow
def test_a_server_refits_in_a_process_of_its_own(site, database):
    for _ in range(5):
        solve(site, 15_000)
    anyio.run(refit_if_due, site.store, str(database))
    assert par(site)["source"] == "measured"


def test_a_refit_changes_nothing_on_a_players_page(site):
    ada = site.browser()
    for number in (1, 2, 3):
        solve(site, 30_000, f"yakazu/{number}", ada)
    for _ in range(5):
        solve(site, 10_000)
    before = ada.read("me")
    refit(site.store, "yakazu")
    assert par(site)["par_ms"] < ESTIMATE["par_ms"]
    assert ada.read("me") == before


def test_a_long_pause_is_put_down_to_the_technique_that_was_needed(site):
    steps = counted("yakazu/37").puzzle.explain()
    levels = {each.name: each.level for each in GAMES["yakazu"].techniques}
    hard = next(at for at, step in enumerate(steps) if levels[step.technique] == "medium")
    ends_it = next(at for at in range(hard, len(steps)) if steps[at].entries)
    ada, _ = solve(site, 90_000, "yakazu/37", wait=lambda at: 60_000 if at == ends_it else 1000)
    [stall] = ada.read("me/stalls/yakazu")["stalls"]
    assert (levels[stall["technique"]], stall["solves"]) == ("medium", 1)
    assert (
        ada.read("me/stalls/kurodoko") == site.browser().read("me/stalls/yakazu") == {"stalls": []}
    )
