import pytest

from benchmarks.copying import HONEST, trials
from yakazu_web.atlas.charts import chart_numbered, charts_of
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.copying import FEWEST_CELLS, looks_copied
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.puzzle import Move

each_large_chart = pytest.mark.parametrize(
    "puzzle",
    [
        chart_numbered(GAMES[game], number).puzzle
        for game, number in (("yakazu", 120), ("kurodoko", 127))
    ],
    ids=["yakazu", "kurodoko"],
)


def log(marks):
    return [Move(2000 * at, cell, value) for at, (cell, value) in enumerate(marks)]


def by_rows(puzzle):
    return [(cell, value) for cell, value in enumerate(puzzle.solve()[0]) if value]


def by_reasoning(puzzle):
    return [mark for step in puzzle.explain() for mark in step.entries]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "count"), [("yakazu", 160), ("kurodoko", 20)])
def test_no_simulated_honest_solve_is_held(game, count):
    found = trials(charts_of(GAMES[game]), HONEST, count, "test")
    assert [trial.chart.number for trial in found if trial.is_held] == []


@pytest.mark.parametrize(("order", "share"), [("rows", 0.95), ("columns", 0.95), ("random", 0.6)])
@pytest.mark.parametrize(("game", "first", "count"), [("yakazu", 119, 40), ("kurodoko", 125, 3)])
def test_retyped_solutions_of_large_charts_are_held(game, first, count, order, share):
    charts = [it for it in charts_of(GAMES[game])[first - 1 : 140] if it.grade != "easy"]
    assert sum(trial.is_held for trial in trials(charts, order, count, "test")) >= share * count


@each_large_chart
def test_a_typing_slip_does_not_hide_a_copy(puzzle):
    marks = by_rows(puzzle)
    cell, value = marks[5]
    assert looks_copied(puzzle, log([*marks[:5], (cell, value % 2 + 1), *marks[6:], marks[5]]))


@each_large_chart
def test_typing_again_after_a_restart_is_not_copying(puzzle):
    first = by_reasoning(puzzle)[:-1]
    assert not looks_copied(puzzle, log([*first, *((c, 0) for c, _ in first), *by_rows(puzzle)]))


def test_a_player_need_not_dot():
    puzzle = chart_numbered(GAMES["kurodoko"], 139).puzzle
    assert not looks_copied(puzzle, log(mark for mark in by_reasoning(puzzle) if mark[1] == 1))


@pytest.mark.parametrize(
    ("number", "cells"),
    [
        (74, "20 6 24 8 0 36 9 38 18 27 45 2 11 29 47 21 4 31 49 14 32 41 15 33 43 26"),
        (77, "13 46 5 17 23 19 20 18 34 37 3 2 0 8 50 35 26 38 39 47 49"),
    ],
)
def test_hard_steps_where_no_easier_one_is_open_are_not_copying(number, cells):
    """Simulated players who needed three what-ifs. The first looks down the columns."""
    puzzle = chart_numbered(GAMES["kurodoko"], number).puzzle
    [solution] = puzzle.solve()
    assert not looks_copied(puzzle, log((it, solution[it]) for it in map(int, cells.split())))


@each_large_chart
def test_nothing_is_held_when_the_budget_runs_out(puzzle):
    moves, budget = log(by_rows(puzzle)), Budget(10**9)
    assert looks_copied(puzzle, moves, budget)
    assert not looks_copied(puzzle, moves, Budget(10**9 - budget.left - 1))


def test_nothing_is_held_on_a_board_that_is_too_small_to_tell():
    puzzles = [chart.puzzle for chart in charts_of(GAMES["kurodoko"])[:20]]
    small = [it for it in puzzles if it.solve()[0].count(1) < FEWEST_CELLS]
    assert len(small) > 10
    assert not any(looks_copied(it, log(by_rows(it))) for it in small)
