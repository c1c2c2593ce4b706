import json
from pathlib import Path

import pytest

from yakazu_web.atlas.authoring.yakazu.plan import walls_of
from yakazu_web.engine.board import Size, read_size
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Level
from yakazu_web.engine.yakazu import YAKAZU
from yakazu_web.engine.yakazu.deal import dealer

GOLDEN = json.loads(Path(__file__).with_name("golden_deals.json").read_text("utf-8"))
"""Released seeds and their boards. Rows may be added, but never changed."""


def is_slow(name):
    """Few wall patterns four cells high allow an expert board, so those are slow too."""
    size = read_size(name.partition("-")[0])
    if max(size) not in dealer.SMALL_SIDES:
        return not name.startswith(("10x14-medium", "11x5"))
    return name.startswith(("7x4", "8x4", "9x4")) and "-expert" in name


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * is_slow(name)) for name in GOLDEN]
)
def test_a_seed_deals_the_same_board_for_ever_with_one_solution_at_its_level(name):
    kind, seed = name.split("#")
    size, level = kind.split("-")
    puzzle = Puzzle(YAKAZU, YAKAZU.deal(read_size(size), Level(level), seed))
    assert YAKAZU.board_id(puzzle.board) == GOLDEN[name]
    assert puzzle.board.size == read_size(size)
    assert YAKAZU.read_board(GOLDEN[name]) == puzzle.board, "no run is longer than nine"
    assert len(puzzle.solve()) == 1
    assert puzzle.grade(puzzle.explain()) == level
    assert min(puzzle.board.size) == 4 or len(set(walls_of(puzzle.board).symmetries())) < 8


def test_every_deal_ends_since_the_reserve_seed_is_dealt_at_every_small_size_and_level():
    wide = [Size(w, h) for w in dealer.SMALL_SIDES for h in dealer.SMALL_SIDES if w >= h]
    wanted = {f"{size}-{level}#{dealer.RESERVE_SEED}" for size in wide for level in Level}
    assert {name.split("#")[0] for name in wanted - GOLDEN.keys()} == {"4x4-hard", "4x4-expert"}


def test_a_seed_that_runs_out_of_patterns_gets_the_reserve_board(monkeypatch):
    monkeypatch.setattr(dealer, "_PATTERNS", 0)
    board = YAKAZU.deal(Size(6, 6), Level.MEDIUM, "unlucky")
    assert YAKAZU.board_id(board) == GOLDEN[f"6x6-medium#{dealer.RESERVE_SEED}"]


def test_no_level_means_medium():
    assert YAKAZU.deal(Size(5, 6), None, "a") == YAKAZU.deal(Size(5, 6), Level.MEDIUM, "a")


def test_different_seeds_deal_different_boards():
    assert len({YAKAZU.deal(Size(6, 6), Level.EASY, str(seed)) for seed in range(20)}) == 20


@pytest.mark.parametrize(
    ("size", "level", "code", "nearest"),
    [
        ((4, 4), Level.HARD, "bad_level", "4×4 medium and 5×4 hard"),
        ((4, 4), Level.EXPERT, "bad_level", "4×4 medium and 5×4 expert"),
        ((3, 3), None, "bad_size", "nearest is 4×4"),
        ((3, 3), Level.HARD, "bad_size", "nearest is 5×4"),
        ((64, 2), Level.EASY, "bad_size", "nearest is 14×4"),
        ((6, 15), Level.EXPERT, "bad_size", "nearest is 6×14"),
    ],
)
def test_what_cannot_be_dealt_is_refused_with_the_nearest_that_can(size, level, code, nearest):
    with pytest.raises(PuzzleError, match=nearest) as refusal:
        YAKAZU.deal(Size(*size), level, "a")
    assert refusal.value.code == code
