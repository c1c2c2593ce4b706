from itertools import islice

import pytest

from tests.engine.yakazu.boards import drawn, judged_boards, tiled
from yakazu_web.atlas.authoring.yakazu import COURSE
from yakazu_web.atlas.charts import chart_numbered, charts_of
from yakazu_web.engine.budget import Budget, TooHardError
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Level
from yakazu_web.engine.yakazu import YAKAZU
from yakazu_web.language.catalogue import text_of

EXAMPLES = {t.name: Puzzle(YAKAZU, YAKAZU.read_board(t.example)) for t in YAKAZU.techniques}


def assert_holds(step, solution):
    assert all(solution[cell] == number for cell, number in step.entries)
    assert all(solution[cell] != number for cell, number in step.strikes)
    assert all(solution[cell] in numbers for cell, numbers in step.notes)


def test_the_techniques_go_from_easy_to_expert():
    levels = [technique.level for technique in YAKAZU.techniques]
    assert levels == sorted(levels, key=lambda level: level.rank)
    assert set(levels) == set(Level)


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_opens_with_its_technique_and_is_no_chart(name):
    puzzle = EXAMPLES[name]
    proof = puzzle.explain()
    # A Y-wing cannot come first: other steps must narrow its pivot.
    assert [step.technique for step in proof].index(name) == (4 if name == "y_wing" else 0)
    COURSE.check_proof(puzzle.board, proof)
    assert {chart.puzzle.board for chart in charts_of(YAKAZU)}.isdisjoint(puzzle.board.symmetries())


def test_no_step_contradicts_any_solution():
    for board, solutions in judged_boards():
        proof = Puzzle(YAKAZU, board).explain()
        for solution in solutions:
            for step in proof:
                assert_holds(step, solution)
        if len(solutions) != 1:
            assert Puzzle(YAKAZU, board).grade(proof) is None


@pytest.mark.parametrize("name", EXAMPLES)
def test_steps_from_a_players_position_are_true_and_finish_the_board(name):
    puzzle = EXAMPLES[name]
    (solution,) = puzzle.solve()
    entries = [number if cell % 7 == 0 else 0 for cell, number in enumerate(solution)]
    for step in YAKAZU.steps(puzzle.board, tuple(entries), Budget()):
        assert_holds(step, solution)
        for cell, number in step.entries:
            assert not entries[cell]
            entries[cell] = number
    assert tuple(entries) == solution


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_strike_is_shown_among_its_cells_notes(name):
    for step in EXAMPLES[name].explain():
        notes = dict(step.notes)
        assert all(number in notes[cell] for cell, number in step.strikes)


def test_the_last_gap_is_told_plainly():
    (step,) = drawn("1.3").explain()
    assert text_of(step.where) == "Look at the run of 3 across row 1."
    assert (
        text_of(step.why)
        == "A run of 3 holds 1 to 3. Only the 2 is missing, so it goes in the last gap."
    )
    assert (step.because, step.entries) == ((0, 1, 2), ((1, 2),))


def test_two_like_runs_in_a_row_are_told_apart():
    assert [text_of(step.where) for step in drawn("1.#.1").explain()] == [
        "Look at the run of 2 across row 1, from column 1.",
        "Look at the run of 2 across row 1, from column 4.",
    ]


def test_run_length_points_at_the_runs_that_are_too_short():
    step = drawn("... ..#").explain()[0]
    assert (step.technique, step.entries, step.because) == (
        "run_length",
        ((2, 3),),
        (0, 1, 2, 3, 4),
    )


@pytest.mark.parametrize("picture", ["11.", "4..", "1. .2", "... ...", ".#."])
def test_nothing_is_deduced_on_a_broken_board_or_about_a_cell_in_no_run(picture):
    assert drawn(picture).explain() == []


def test_a_large_board_is_explained_lazily_and_within_the_budget():
    board = tiled(chart_numbered(YAKAZU, 120).puzzle.board, 9)
    assert len(list(islice(YAKAZU.steps(board, board.blank, Budget(150_000)), 3))) == 3
    with pytest.raises(TooHardError):
        Puzzle(YAKAZU, board).explain(Budget(150_000))
    assert Puzzle(YAKAZU, board).grade(Puzzle(YAKAZU, board).explain()) is Level.MEDIUM
