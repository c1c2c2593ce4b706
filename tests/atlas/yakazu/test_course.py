from hashlib import sha256
from itertools import groupby, pairwise

import pytest

from tests.engine.yakazu.boards import drawn
from yakazu_web.atlas.authoring.proofs import proof_path, read_proof
from yakazu_web.atlas.authoring.yakazu import COURSE
from yakazu_web.atlas.authoring.yakazu.plan import effort, walls_of
from yakazu_web.atlas.charts import charts_of
from yakazu_web.engine.steps import Level
from yakazu_web.engine.yakazu import YAKAZU
from yakazu_web.language.catalogue import text_of
from yakazu_web.resources import folder

CHARTS = charts_of(YAKAZU)


def stored_proof(chart):
    return read_proof(proof_path(YAKAZU, folder("charts"), chart.number))


def pattern(chart):
    return frozenset(walls_of(chart.puzzle.board).symmetries())


def test_chart_numbers_are_permanent():
    references = "\n".join(chart.puzzle.reference for chart in CHARTS)
    assert sha256(references.encode()).hexdigest()[:16] == "aaa682e7e95ad3d7"


def test_the_charts_come_in_three_sizes():
    sizes = [chart.puzzle.board.size for chart in CHARTS]
    assert sizes == [(4, 4)] * 40 + [(5, 5)] * 60 + [(6, 6)] * 60


def test_grade_and_effort_climb_within_each_size():
    for _, same_size in groupby(CHARTS, key=lambda chart: chart.puzzle.board.size):
        marks = [(chart.grade.rank, effort(stored_proof(chart))) for chart in same_size]
        assert all(a[0] <= b[0] and a[1] <= b[1] for a, b in pairwise(marks))


def test_the_first_charts_bring_in_one_idea_at_a_time():
    used = [{step.technique for step in stored_proof(chart)} for chart in CHARTS[:7]]
    assert used[:6] == [{"last_gap"}] * 2 + [{"last_gap", "run_length"}] * 4
    assert used[6] - used[5] == {"crossing"}


def test_the_last_twenty_do_not_fall_to_singles():
    assert {chart.grade for chart in CHARTS[140:]} == {Level.HARD, Level.EXPERT}


def test_wall_patterns_vary():
    assert all(pattern(chart) != pattern(after) for chart, after in pairwise(CHARTS))
    assert len(set(map(pattern, CHARTS))) >= 120


@pytest.mark.parametrize(
    ("number", "board", "fault"),
    [
        (41, CHARTS[0].puzzle.board, "wants 5×5"),
        (141, CHARTS[139].puzzle.board, "hardest technique is hidden_single"),
        (7, CHARTS[32].puzzle.board, "takes an effort"),
        (1, CHARTS[1].puzzle.board, "has a one-cell run"),
        (2, CHARTS[0].puzzle.board, "does not show that a one-cell run"),
        (9, drawn("..## ..## ##.. ##..").board, "not all joined"),
        (9, drawn(".#.. #... .... ....").board, "not all joined"),
        (9, drawn(".#.. .... .... ....").board, "no symmetry"),
    ],
)
def test_a_board_can_be_unfit_for_its_place(number, board, fault):
    assert fault in " ".join(map(text_of, COURSE.faults(number, board)))
