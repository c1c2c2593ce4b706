import json
from pathlib import Path

import pytest

import yakazu_web
from tests.cli.running import yakazu
from yakazu_web.atlas.choosing import chosen
from yakazu_web.atlas.references import playable, read_fresh_deal, read_reference
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.pacing import shortfall
from yakazu_web.engine.steps import Level

GOLDEN = json.loads(Path(__file__).with_name("golden_cruxes.json").read_text())
QUICK = ("9x6-crux#abc", "8x8-crux#12345")


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name not in QUICK)) for name in GOLDEN]
)
def test_a_seed_deals_the_same_board_for_ever(name):
    assert yakazu_web.read(f"kurodoko/{name}").reference == f"kurodoko/{GOLDEN[name]}"


@pytest.mark.parametrize("name", GOLDEN)
def test_a_board_is_symmetric_and_expert_and_has_one_solution(name):
    puzzle = read_reference(f"kurodoko/{GOLDEN[name]}")
    circles = [given is not None for given in puzzle.board.givens]
    assert circles == circles[::-1]
    assert len(puzzle.solve()) == 1
    assert puzzle.grade(puzzle.explain()) is Level.EXPERT


@pytest.mark.slow
def test_most_boards_are_good_solves_with_no_choosing():
    good = 0
    for seed in range(20):
        puzzle = read_reference(f"kurodoko/9x6-crux#{seed}").puzzle()
        proof = puzzle.explain()
        assert (len(puzzle.solve()), puzzle.grade(proof)) == (1, Level.EXPERT), seed
        what_ifs = sum(step.technique.endswith("what_if") for step in proof)
        good += shortfall(puzzle, proof) == 0 and what_ifs <= 2
    assert good >= 14


def test_the_command_deals_it_by_name():
    printed = yakazu("generate", "kurodoko", "9x6-crux", "--seed", "abc").text
    assert printed.strip() == f"kurodoko/{GOLDEN['9x6-crux#abc']}"


@pytest.mark.parametrize(
    ("asked", "dealt"),
    [
        ("kurodoko/12x8-expert", "kurodoko/12x8-crux"),
        ("kurodoko/12x8-crux", "kurodoko/12x8-crux"),
        ("kurodoko/12x8-hard", "kurodoko/12x8-hard"),
        ("kurodoko/12x5-expert", "kurodoko/12x5-expert"),
        ("kurodoko/15x14-expert", "kurodoko/15x14-expert"),
        ("yakazu/9x9-expert", "yakazu/9x9-expert"),
    ],
)
def test_a_fresh_expert_deal_is_a_crux_where_the_size_suits(asked, dealt):
    fresh = read_fresh_deal(asked)
    for deal in (playable(fresh), chosen(fresh, work=1)):
        assert deal.reference == f"{dealt}#{fresh.seed}"
        assert read_reference(deal.reference) == deal


@pytest.mark.parametrize("size", ["5x9", "17x6", "15x14", "64x64"])
def test_another_size_is_refused_at_once(size):
    with pytest.raises(PuzzleError, match="write expert in place of crux"):
        read_reference(f"kurodoko/{size}-crux#1")


def test_a_game_without_the_style_refuses_its_name():
    with pytest.raises(PuzzleError, match="is not a level"):
        read_reference("yakazu/9x9-crux#1")
