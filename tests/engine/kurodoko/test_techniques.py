from collections import Counter
from random import Random

import pytest

from tests.engine.kurodoko.boards import drawn, random_puzzle
from yakazu_web.atlas.authoring.kurodoko import COURSE
from yakazu_web.atlas.authoring.kurodoko.audit.proof import step_fault
from yakazu_web.engine.board import Board, Size
from yakazu_web.engine.budget import Budget, TooHardError
from yakazu_web.engine.kurodoko import KURODOKO
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Level
from yakazu_web.language.catalogue import text_of


def first_step(picture):
    puzzle, entries = drawn(picture)
    return next(KURODOKO.steps(puzzle.board, entries, Budget()), None)


def example(name):
    technique = next(each for each in KURODOKO.techniques if each.name == name)
    puzzle = Puzzle(KURODOKO, KURODOKO.read_board(technique.example))
    return next(step for step in puzzle.explain() if step.technique == name)


def test_a_satisfied_clue_is_shut_in():
    step = first_step("3o.. o... .... ....")
    assert (step.technique, step.because, step.entries) == (
        "satisfied",
        (0, 1, 4),
        ((2, 1), (8, 1)),
    )
    assert text_of(step.where) == "Look at the 3 at row 1, column 1."
    assert text_of(step.why).startswith("The 3 already sees 3 white cells, counting itself.")


def test_a_cell_that_would_show_too_many_is_shaded():
    step = first_step("3.oo .... .... ....")
    assert (step.technique, step.because, step.entries) == ("overshoot", (0, 2, 3), ((1, 1),))
    assert text_of(step.why).startswith(
        "The 3 would see 4 cells if the first empty cell to its right"
    )


def test_what_three_directions_cannot_give_must_lie_in_the_fourth():
    step = first_step("4... .... #... ....")
    assert (step.technique, step.because, step.entries) == ("reach", (0, 4), ((1, 2), (2, 2)))
    assert text_of(step.why) == (
        "The 4 needs the first 2 cells to its right, so they stay white. "
        "In the other directions it can see only 2 cells, counting itself."
    )


def test_a_clue_with_nothing_to_spare_takes_all_in_one_step():
    step = first_step("5... .... #... ...3")
    assert (step.technique, step.because) == ("reach", (0, 1, 2, 3, 4))
    assert step.entries == ((1, 2), (2, 2), (3, 2), (4, 2))


def test_the_neighbours_of_a_shaded_cell_are_dotted():
    step = first_step("3... .... .... ...#")
    assert (step.technique, step.because, step.entries) == ("neighbours", (15,), ((11, 2), (14, 2)))


def test_a_cut_shows_the_fence_without_its_loose_ends():
    step = first_step("3..o... ..o#o.. .o#o#o. ..o.o#o .....o. .......")
    assert (step.technique, step.because, step.entries) == ("cut", (10, 16, 18), ((24, 2),))
    assert "a ring" in text_of(step.why)


def test_a_what_if_shows_its_contradiction():
    step = example("what_if")
    assert (step.trial, step.clash) == (((11, 1), (10, 2), (3, 2), (14, 2)), (2,))
    assert text_of(step.why) == (
        "Try shading row 3, column 4, and follow the numbered cells in order. The 4 at row 1, "
        "column 3 ends up seeing 5 cells, which is too many. So the first cell stays white."
    )


def test_the_corners_of_a_2_are_white():
    step = first_step("..... ..... ..2.. ..... .....")
    assert (step.technique, step.clash, step.entries) == ("corner", (12,), ((6, 2),))
    assert "the 2 at its corner would see 3 cells" in text_of(step.why)


@pytest.mark.parametrize("picture", [".#. .4. ...", "##.. .... .... ...3", ".#. .5. ..."])
def test_there_is_no_step_once_the_board_is_won_or_a_rule_is_broken(picture):
    assert first_step(picture) is None


@pytest.mark.parametrize("technique", KURODOKO.techniques, ids=lambda each: each.name)
def test_an_example_is_a_puzzle_that_needs_its_technique_early(technique):
    puzzle = Puzzle(KURODOKO, KURODOKO.read_board(technique.example))
    proof = puzzle.explain()
    assert len(puzzle.solve()) == 1
    assert technique.name in [step.technique for step in proof[:6]]
    assert puzzle.grade(proof) == technique.level
    COURSE.check_proof(puzzle.board, proof)


@pytest.mark.slow
def test_no_step_contradicts_a_solution_from_any_sound_position():
    dealt = [KURODOKO.deal(Size(8, 7), level, str(n)) for level in Level for n in range(4)]
    puzzles = [*map(random_puzzle, range(400)), *(Puzzle(KURODOKO, board) for board in dealt)]
    examples = [KURODOKO.read_board(each.example) for each in KURODOKO.techniques]
    # Each comes twice, so that it is solved both from a blank board and from scattered entries.
    puzzles += [Puzzle(KURODOKO, board) for board in examples for _ in range(2)]
    used = Counter()
    for seed, puzzle in enumerate(puzzles):
        solutions, random = puzzle.solve(), Random(seed)
        if not solutions:
            assert puzzle.grade(puzzle.explain()) is None, seed
            continue
        shared = [
            values[0] if len(set(values)) == 1 else 0 for values in zip(*solutions, strict=True)
        ]
        entries = [value if random.random() < 0.1 * (seed % 2) else 0 for value in shared]
        for step in KURODOKO.steps(puzzle.board, tuple(entries), Budget()):
            assert step_fault(puzzle.board, tuple(entries), step, 1) is None, seed
            for cell, value in step.entries:
                assert shared[cell] == value, seed
                entries[cell] = value
            used[step.technique] += 1
    assert set(used) >= {each.name for each in KURODOKO.techniques}


def test_a_hint_costs_only_its_own_step():
    board = KURODOKO.deal(Size(12, 8), Level.HARD, "lazy")
    steps = KURODOKO.steps(board, board.blank, Budget(1500))
    assert next(steps).entries
    with pytest.raises(TooHardError):
        list(steps)


def test_a_board_that_nothing_decides_yields_no_guess():
    givens = [None] * 144
    givens[65] = 9
    assert Puzzle(KURODOKO, Board(12, 12, tuple(givens))).explain() == []
