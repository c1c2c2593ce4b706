"""What the editor shows of a draft is true of every one of its solutions."""

import random
from dataclasses import replace

import pytest

from yakazu_web.atlas.references import read_reference
from yakazu_web.engine.appraisal import appraise
from yakazu_web.engine.puzzle import Puzzle


def with_given(puzzle, cell, given):
    givens = list(puzzle.board.givens)
    givens[cell] = given
    return Puzzle(puzzle.game, replace(puzzle.board, givens=tuple(givens)))


def with_fewer_clues(puzzle, count, seed):
    clues = [cell for cell, given in enumerate(puzzle.board.givens) if given]
    for cell in random.Random(seed).sample(clues, min(count, len(clues))):
        puzzle = with_given(puzzle, cell, None)
    return puzzle


@pytest.mark.parametrize("game", ["yakazu", "kurodoko"])
def test_a_forced_cell_is_the_same_in_every_solution_and_the_rest_are_open(game):
    forced_in_several = 0
    for number in range(5, 125, 8):
        whole = read_reference(f"{game}/{number}").puzzle
        draft = with_fewer_clues(whole, number % 3 + 1, number)
        found = appraise(draft, clue=False)
        forced, givens = found.outline.forced, draft.board.givens
        assert found.clue is None
        for solution in draft.solve():
            assert all(it in (0, wanted) for it, wanted in zip(forced, solution, strict=True))
        free = {cell for cell, given in enumerate(givens) if given is None}
        assert set(found.outline.open) == {cell for cell in free if not forced[cell]}
        assert set(found.cells) <= set(found.outline.open)
        forced_in_several += found.kind == "several" and any(forced)
    assert forced_in_several >= 5


def test_the_cells_beside_a_shaded_one_are_forced_though_no_clue_wants_more():
    #  5 . # 2
    #  . . . .
    #  . . . #
    #  . . . .
    found = appraise(read_reference("kurodoko/4x4:5b2l")).outline
    assert [cell for cell, entry in enumerate(found.forced) if entry == 1] == [2, 11]
    assert found.open == (5, 9, 13)


@pytest.mark.parametrize("chart", ["yakazu/1", "yakazu/150", "kurodoko/1", "kurodoko/110"])
def test_a_finished_puzzle_has_no_open_cell_and_its_hard_step_sets_its_grade(chart):
    chart = read_reference(chart)
    found, proof = appraise(chart.puzzle).outline, chart.puzzle.explain()
    assert (found.open, found.grade) == ((), chart.grade)
    assert found.techniques == tuple(step.technique for step in proof)
    if chart.grade == "easy":
        assert (found.hard_step, found.hard_cells) == (None, ())
        return
    step, levels = proof[found.hard_step], {it.name: it.level for it in chart.game.techniques}
    assert levels[step.technique] == chart.grade
    assert step.technique not in found.techniques[: found.hard_step]
    assert set(found.hard_cells) == {cell for cell, _ in step.entries or step.strikes}


def test_a_board_with_no_solution_has_no_outline():
    assert appraise(read_reference("yakazu/2x2:11b")).outline is None


@pytest.mark.parametrize("game", ["yakazu", "kurodoko"])
def test_a_mistyped_clue_is_among_the_suspects_and_each_of_them_would_do(game):
    mistyped = 0
    for number in range(1, 60, 4):
        whole = read_reference(f"{game}/{number}").puzzle
        cell = max(cell for cell, given in enumerate(whole.board.givens) if given)
        draft = with_given(whole, cell, whole.board.givens[cell] % 3 + 1)
        found = appraise(draft, clue=False)
        if found.kind == "none" and not found.cells:
            mistyped += 1
            assert cell in found.suspects
            assert all(with_given(draft, it, None).solve() for it in found.suspects)
    assert mistyped >= 3
