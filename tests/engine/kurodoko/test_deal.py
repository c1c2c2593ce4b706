import json
import shutil
import subprocess
from pathlib import Path

import pytest

from yakazu_web.atlas.references import playable, read_fresh_deal
from yakazu_web.engine.board import Size, read_size
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.kurodoko import KURODOKO
from yakazu_web.engine.kurodoko.deal.dealer import can_deal
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Level

HERE = Path(__file__).parent
RANGE = shutil.which("sgt-range") or shutil.which("sgt-range", path="/usr/games")
RANGE_SEEDS = dict(
    line.split("\t")
    for line in (HERE.parents[1] / "data/range-seeds.tsv").read_text("utf-8").splitlines()
)
GOLDEN = json.loads((HERE / "golden_deals.json").read_text())


def dealt(reference):
    shape, _, seed = reference.partition("#")
    size, _, level = shape.partition("-")
    return KURODOKO.deal(read_size(size), Level(level) if level else None, seed)


@pytest.mark.parametrize("reference", RANGE_SEEDS)
def test_the_classic_deal_gives_the_boards_recorded_from_range(reference):
    assert KURODOKO.board_id(dealt(reference)) == RANGE_SEEDS[reference]


@pytest.mark.skipif(not RANGE, reason="sgt-range is not installed")
@pytest.mark.parametrize("size", ["1x3", "9x1", "2x3", "30x2", "3x3", "5x8", "9x6", "16x11"])
def test_the_classic_deal_gives_the_boards_that_range_gives(size):
    for reference in (f"{size}#lamp {number}" for number in range(4)):
        theirs = subprocess.check_output([RANGE, "--generate", "1", reference], text=True)
        assert KURODOKO.board_id(dealt(reference)) == theirs.strip()


@pytest.mark.parametrize(
    "reference",
    [
        pytest.param(name, marks=[pytest.mark.slow] * (name == "21x20-expert#abc"))
        for name in GOLDEN
    ],
)
def test_a_released_seed_deals_the_same_board_for_ever(reference):
    assert KURODOKO.board_id(dealt(reference)) == GOLDEN[reference]


@pytest.mark.parametrize(
    "sizes",
    [
        pytest.param([Size(w, h) for w in range(1, 7) for h in range(1, 7)], id="small"),
        pytest.param([Size(9, 6)], id="usual"),
        pytest.param([Size(12, 8), Size(15, 14)], id="large", marks=pytest.mark.slow),
    ],
)
@pytest.mark.parametrize("level", Level)
def test_a_deal_has_one_solution_and_the_techniques_grade_it_at_its_level(level, sizes):
    for size in sizes:
        if can_deal(size, level):
            puzzle = Puzzle(KURODOKO, KURODOKO.deal(size, level, "graded"))
            assert len(puzzle.solve()) == 1, size
            assert puzzle.grade(puzzle.explain()) == level, size


@pytest.mark.parametrize(
    ("reference", "code", "nearest"),
    [
        ("1x1", "bad_size", "The nearest is 3×2."),
        ("1x2", "bad_size", "The nearest is 2×3."),
        ("2x1", "bad_size", "The nearest is 3×2."),
        ("2x2", "bad_size", "The nearest is 3×2."),
        ("31x9", "bad_size", "The nearest is 30×9."),
        ("64x64-hard", "bad_size", "The nearest is 30×30 hard."),
        ("1x9-easy", "bad_size", "The nearest is 2×9 easy."),
        ("3x3-medium", "bad_level", "The nearest are 3×3 easy and 4×3 medium."),
        ("3x3-hard", "bad_level", "The nearest are 3×3 easy and 3×2 hard."),
        ("4x4-expert", "bad_level", "The nearest are 4×4 hard and 5×4 expert."),
        ("30x2-expert", "bad_level", "The nearest are 30×2 hard and 30×3 expert."),
    ],
)
def test_what_cannot_be_dealt_is_refused_with_the_nearest_that_can(reference, code, nearest):
    with pytest.raises(PuzzleError) as refusal:
        dealt(f"{reference}#1")
    assert refusal.value.code == code
    assert refusal.value.message.endswith(nearest)


@pytest.mark.parametrize("size", ["1x1", "1x2", "2x1", "2x2"])
def test_the_size_that_a_refusal_names_makes_a_new_game(size):
    with pytest.raises(PuzzleError) as refusal:
        read_fresh_deal(f"kurodoko/{size}")
    named = refusal.value.message.split()[-1].strip(".").replace("×", "x")
    assert playable(read_fresh_deal(f"kurodoko/{named}")).puzzle().needs_move
