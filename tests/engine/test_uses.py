"""`Game.uses` lists every step that a technique has open, which is what a lesson accepts."""

import pytest

from yakazu_web.atlas.charts import charts_of
from yakazu_web.engine.budget import unlimited
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.puzzle import Puzzle


def marks_of(steps):
    return {mark for step in steps for mark in (*step.entries, *step.strikes)}


@pytest.mark.parametrize("every", [160, pytest.param(7, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_uses_are_right_and_hold_the_step_that_the_solver_takes(game, every):
    named = {each.name: each for each in game.techniques}
    examples = [Puzzle(game, game.read_board(each.example)) for each in game.techniques]
    for puzzle in (*examples, *(chart.puzzle for chart in charts_of(game)[::every])):
        [solution] = puzzle.solve()
        entries, struck = list(puzzle.board.blank), []
        for step in puzzle.explain():
            technique = named[step.technique]
            found = list(game.uses(puzzle.board, tuple(entries), struck, technique, unlimited()))
            assert marks_of([step]) <= marks_of(found), (puzzle.reference, step.technique)
            for use in found:
                assert all(solution[c] == value and not entries[c] for c, value in use.entries)
                assert all(solution[c] != number for c, number in use.strikes)
            struck += step.strikes
            for cell, value in step.entries:
                entries[cell] = value
