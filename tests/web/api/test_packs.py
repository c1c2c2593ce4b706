"""Practice boards, which a browser keeps with their solutions."""

from itertools import chain, repeat

import pytest

from tests.web.racing import Race
from yakazu_web.atlas.charts import charts_of
from yakazu_web.atlas.references import puzzle_of, read_reference
from yakazu_web.engine.games import GAMES
from yakazu_web.records.attempts.packs import add_to_pack
from yakazu_web.records.ladders import stock
from yakazu_web.web.solving import packs


def board_of(reference):
    return puzzle_of(read_reference(reference))


def turned(reference):
    return list(board_of(reference).symmetries())[-1]


@pytest.mark.parametrize("deal", ["kurodoko/6x5", "yakazu/5x4-easy"])
def test_a_practice_board_comes_with_the_help_that_the_server_would_give(site, deal):
    ada, bo = site.browser(), site.browser()
    packed = ada.call("packs", deal=deal, turned=True)
    puzzle = packed["puzzle"]
    assert packed["reference"].startswith(f"{deal}#")
    assert board_of(packed["reference"]).reference == puzzle
    assert packed["solution"] == bo.call("solution", puzzle=puzzle)["entries"]
    for field, transposed in [("steps", False), ("turned_steps", True)]:
        walk = bo.call("walkthrough", puzzle=puzzle, transposed=transposed)
        assert packed[field] == walk["steps"]
    assert ada.call("packs", deal=deal)["turned_steps"] is None
    assert ada.read("me/export.json")["attempts"] == []


def test_it_never_ranks_for_its_player_by_any_link_or_turn_however_late(site):
    ada, bo = site.browser(), site.browser()
    packed = ada.call("packs", deal="kurodoko/6x5")
    site.clock.advance(400 * 86_400_000)
    for link in (packed["reference"], packed["puzzle"], turned(packed["puzzle"]).reference):
        assert ada.read("attempts", puzzle=link)["cause"] == "packed"
        attempt = ada.start(link)
        site.clock.advance(60_000)
        result = ada.finish(attempt)
        assert (result["ranked"], result["cause"]) == (False, "packed")

    attempt = bo.start(packed["reference"])
    site.clock.advance(60_000)
    assert bo.finish(attempt)["ranked"]


def test_no_board_that_anyone_is_timed_on_goes_into_a_pack(site):
    ada = site.browser()
    race = Race(site, "Bo", "Cy")
    race.begin()
    day = ada.start("yakazu/2024-01-01")["puzzle"]
    rated = ada.call("ladders/yakazu/easy/start")["puzzle"]
    [in_run, _] = ada.call("runs/yakazu")["boards"]
    stocked = board_of("yakazu/6x6-easy#stocked").reference
    ladder = stock.ladders_of(GAMES["yakazu"])[0]
    stock.add(site.store, ladder, stock.RatedBoard(stocked, stock.Workload(1, 1)))
    chart = charts_of(GAMES["kurodoko"])[0].puzzle.reference
    for board in (chart, day, rated, stocked, race.puzzle, in_run):
        assert not add_to_pack(site.store, "stranger", turned(board)), board
    assert add_to_pack(site.store, "stranger", board_of("yakazu/6x6-easy#free"))


def test_a_seed_whose_board_is_spoken_for_is_passed_over(site, monkeypatch):
    ada = site.browser()
    site.browser().start("kurodoko/6x5#played")
    seeds = chain(["played"], repeat("new"))
    monkeypatch.setattr(packs, "fresh_seed", lambda: next(seeds))
    assert ada.call("packs", deal="kurodoko/6x5")["reference"] == "kurodoko/6x5#new"
    assert ada.refusal("packs", deal="kurodoko/6x5") == (422, "bad_size")


@pytest.mark.parametrize(
    "deal", ["kurodoko/30x30", "kurodoko/9x6#1", "kurodoko/17", "kurodoko/3x1"]
)
def test_the_caller_names_no_board_and_no_costly_size(site, deal):
    assert site.browser().refusal("packs", deal=deal) == (422, "bad_size")
