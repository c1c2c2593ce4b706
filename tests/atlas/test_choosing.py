from dataclasses import replace

import pytest

from yakazu_web.atlas.choosing import chosen, needs_choosing
from yakazu_web.atlas.references import read_reference
from yakazu_web.engine.budget import Budget, TooHardError
from yakazu_web.engine.pacing import shortfall, sticking_points
from yakazu_web.engine.steps import Deduction

TECHNIQUES = {".": "last_gap", "m": "hidden_single", "H": "naked_pair", "X": "chain"}


@pytest.mark.parametrize(
    ("chart", "steps", "points", "is_good"),
    [
        (160, "....H.....HX....", [1, 2], True),
        (160, "m...m.m...m", [1, 2, 1], True),
        (160, "m...H..H...m", [2], False),
        (160, "HHXHH.....H", [5, 1], False),
        (160, "H...H...H...H", [1, 1, 1, 1], False),
        (160, "......", [], False),
        (1, "..H...", [1], True),
    ],
)
def test_a_good_solve_sticks_two_or_three_times_and_never_for_long(chart, steps, points, is_good):
    puzzle = read_reference(f"yakazu/{chart}").puzzle
    proof = [Deduction(TECHNIQUES[step], ()) for step in steps]
    assert sticking_points(puzzle, proof) == points
    assert (shortfall(puzzle, proof) == 0) == is_good


@pytest.mark.parametrize("kind", ["yakazu/7x7-medium", "kurodoko/7x7-medium", "kurodoko/7x7-hard"])
def test_the_chosen_seed_is_a_good_solve_at_its_level_where_the_first_often_is_not(kind):
    fresh = [read_reference(f"{kind}#{seed}") for seed in range(4)]
    picks = list(map(chosen, fresh))
    assert picks != fresh
    assert picks[0] == chosen(fresh[0])
    for pick, deal in zip(picks, fresh, strict=True):
        puzzle = read_reference(pick.reference).puzzle()
        proof = puzzle.explain()
        assert replace(pick, seed=deal.seed) == deal
        assert (shortfall(puzzle, proof), puzzle.grade(proof)) == (0, deal.level)


@pytest.mark.parametrize("kind", ["yakazu/9x9-expert", "yakazu/10x14-hard", "kurodoko/9x9-expert"])
def test_a_budget_stops_a_deal_and_then_the_first_seed_stands(kind):
    deal = read_reference(f"{kind}#1")
    with pytest.raises(TooHardError):
        deal.game.deal(deal.size, deal.level, deal.seed, Budget(2000))
    with pytest.raises(TooHardError):
        deal.in_newest_style().puzzle(Budget(2000))
    assert chosen(deal, work=2000) == deal.in_newest_style()


@pytest.mark.parametrize("kind", ["yakazu/9x9-easy", "kurodoko/9x6", "kurodoko/30x30-expert"])
def test_easy_classic_and_huge_deals_are_not_chosen(kind):
    deal = read_reference(f"{kind}#1")
    assert not needs_choosing(deal)
    assert chosen(deal) is deal
