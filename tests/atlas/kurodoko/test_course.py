from itertools import groupby

import pytest

from yakazu_web.atlas.authoring.kurodoko import COURSE
from yakazu_web.atlas.authoring.kurodoko.compose import effort
from yakazu_web.atlas.authoring.kurodoko.plan import SLOTS
from yakazu_web.atlas.authoring.proofs import proof_path, read_proof
from yakazu_web.atlas.charts import charts_of
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.kurodoko import KURODOKO
from yakazu_web.engine.kurodoko.techniques.solver import plain_steps
from yakazu_web.resources import folder

CHARTS = charts_of(KURODOKO)


def proof_of(chart):
    return read_proof(proof_path(KURODOKO, folder("charts"), chart.number))


def test_the_atlas_follows_the_plan():
    assert len(CHARTS) == 160
    assert [(chart.puzzle.board.size, chart.grade) for chart in CHARTS] == [
        (slot.size, slot.level) for slot in SLOTS
    ]


def test_the_first_five_bring_in_one_idea_each():
    known = set()
    for chart, technique in zip(CHARTS[:5], KURODOKO.techniques, strict=False):
        used = {step.technique for step in proof_of(chart)}
        assert used - known == {technique.name}
        known |= used


@pytest.mark.parametrize("count", [80, pytest.param(160, marks=pytest.mark.slow)])
def test_difficulty_climbs_within_each_size(count):
    for _, same_size in groupby(CHARTS[:count], key=lambda chart: chart.puzzle.board.size):
        efforts = [effort(list(plain_steps(it.puzzle.board, Budget()))) for it in same_size]
        assert efforts == sorted(efforts)
        assert efforts[-1] > 4 * efforts[0]


def test_every_what_if_is_short_enough_to_follow():
    assert max(len(step.trial) for chart in CHARTS for step in proof_of(chart)) <= 12


def test_most_of_the_advanced_steps_are_named_patterns():
    trials = [step.technique for chart in CHARTS for step in proof_of(chart) if step.trial]
    assert sum("what_if" in name for name in trials) <= len(trials) / 4


@pytest.mark.parametrize("every", [20, pytest.param(1, marks=pytest.mark.slow)])
def test_the_stored_proofs_are_those_of_the_techniques(every):
    for chart in CHARTS[18::every] if every > 1 else CHARTS:
        stored, fresh = proof_of(chart), chart.puzzle.explain()
        assert [step.facts() for step in stored] == [step.facts() for step in fresh], chart.number


def test_no_example_in_the_guide_gives_a_chart_away():
    examples = {KURODOKO.read_board(technique.example) for technique in KURODOKO.techniques}
    assert examples.isdisjoint(
        symmetry for chart in CHARTS for symmetry in chart.puzzle.board.symmetries()
    )


@pytest.mark.slow
def test_composing_again_begins_with_the_stored_chart():
    assert next(COURSE.boards()) == CHARTS[0].puzzle.board
