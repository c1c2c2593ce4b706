"""What the editor is told about a draft."""

from dataclasses import replace

import pytest

from yakazu_web.atlas.references import read_reference
from yakazu_web.engine.appraisal import appraise
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Level
from yakazu_web.language.catalogue import text_of

KURODOKO = read_reference("kurodoko/9x6:7_5e4d5g8l7g9d11e8_13")


def changed(puzzle, cell, given):
    givens = list(puzzle.board.givens)
    givens[cell] = given
    return Puzzle(puzzle.game, replace(puzzle.board, givens=tuple(givens)))


def test_a_puzzle_gets_its_grade():
    appraisal = appraise(read_reference("yakazu/3x2:0a2c"))
    assert (appraisal.kind, appraisal.grade, appraisal.spare) == ("one", Level.EASY, None)


def test_givens_that_break_a_rule_are_pointed_out():
    appraisal = appraise(read_reference("yakazu/2x2:11b"))
    assert (appraisal.kind, appraisal.cells) == ("none", (0, 1))


def test_a_deeper_contradiction_points_at_nothing():
    appraisal = appraise(read_reference("yakazu/2x2:1b2"))
    assert (appraisal.kind, appraisal.cells) == ("none", ())


def test_several_solutions_show_where_two_differ_and_a_clue_that_settles_it():
    appraisal = appraise(read_reference("yakazu/3x2:a0a20a"))
    assert (appraisal.kind, appraisal.cells) == ("several", (2, 5))
    assert appraisal.clue.settles
    assert appraisal.clue.cell in (2, 5)
    assert "would leave just one" in text_of(appraisal.message)


@pytest.mark.parametrize(
    "reference", ["yakazu/4x4:p", "yakazu/4x4:0n0", "kurodoko/3x3:i", "kurodoko/4x4:e4j"]
)
def test_taking_each_offered_clue_ends_in_a_puzzle_just_when_one_is_said_to_settle_it(reference):
    puzzle = read_reference(reference)
    while not (clue := appraise(puzzle).clue).settles:
        assert puzzle.board.givens[clue.cell] is None
        puzzle = changed(puzzle, clue.cell, clue.value)
        assert len(puzzle.solve()) == 2
    assert len(changed(puzzle, clue.cell, clue.value).solve()) == 1


def test_spare_clues_are_those_that_can_each_go_and_walls_are_not_clues():
    assert appraise(read_reference("yakazu/3x2:0120b"), spare=True).spare == (1, 2)
    needed = appraise(read_reference("yakazu/2x2:1c"), spare=True)
    assert (needed.spare, needed.spare_complete) == ((), True)


def test_the_budget_gives_an_honest_answer_wherever_it_runs_out():
    whole = appraise(KURODOKO, spare=True)
    seen = set()
    for work in (2**power for power in range(22)):
        appraisal = appraise(KURODOKO, spare=True, budget=Budget(work))
        assert set(appraisal.spare or ()) <= set(whole.spare)
        assert appraisal.grade in (None, whole.grade)
        seen.add((appraisal.kind, appraisal.spare_complete))
    assert seen == {("too_hard", False), ("one", False), ("one", True)}
