import pytest

from yakazu_web.atlas import lessons
from yakazu_web.atlas.charts import charts_of, is_chart
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.exercises import exercise_on, worked_example
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.puzzle import Puzzle

LESSONS = [(game, each) for game in GAMES.values() for each in game.techniques]
every_lesson = pytest.mark.parametrize(
    ("game", "technique"), LESSONS, ids=[f"{game.name}-{each.name}" for game, each in LESSONS]
)


def assert_teaches(found, technique):
    puzzle, (entries, struck, step) = found.puzzle, found.use
    assert step.technique == technique.name
    assert puzzle.solve() == [found.solution]
    made = [(cell, entry) for cell, entry in enumerate(entries) if entry]
    assert all(found.solution[c] == v for c, v in (*made, *step.entries, *found.other_entries))
    assert all(found.solution[c] != v for c, v in (*struck, *step.strikes, *found.other_strikes))
    assert not any(entries[cell] for cell, _ in (*step.entries, *found.other_entries))
    if struck:
        assert step.strikes
    else:
        assert next(puzzle.game.steps(puzzle.board, entries, Budget())).technique == technique.name


@every_lesson
def test_each_technique_has_an_example_and_other_positions(game, technique):
    example = worked_example(game, technique)
    found = lessons.exercise(game, technique.name, "1")
    assert_teaches(example, technique)
    assert_teaches(found, technique)
    assert found.puzzle != example.puzzle
    assert not is_chart(found.puzzle)


@pytest.mark.slow
@pytest.mark.parametrize("lesson", lessons.stock())
def test_every_stocked_board_still_holds_its_technique(lesson):
    game_name, name = lesson.split("/")
    game = GAMES[game_name]
    technique = lessons.technique_named(game, name)
    assert lessons.stock()[lesson]
    for board_id in lessons.stock()[lesson]:
        puzzle = Puzzle(game, game.read_board(board_id))
        assert_teaches(exercise_on(puzzle, technique, Budget()), technique)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_lesson_is_a_turned_chart_or_has_the_size_of_a_daily(game):
    assert all(map(is_chart, charts_of(game)[0].puzzle.symmetries()))
    stocked = (
        game.read_board(board_id).size
        for lesson, boards in lessons.stock().items()
        for board_id in boards
        if lesson.startswith(game.name)
    )
    sizes = {frozenset(size) for size in (*lessons.SIZES.values(), *stocked)}
    assert not sizes & {frozenset(size) for size, _ in game.week}


def test_when_the_work_runs_out_the_example_is_given():
    game, technique = LESSONS[0]
    assert lessons.exercise(game, technique.name, "1", work=1) == worked_example(game, technique)


def test_other_uses_of_the_technique_are_found_too():
    game, last_gap = LESSONS[0]
    found = exercise_on(Puzzle(game, game.read_board("2x2:1b1")), last_gap, Budget())
    assert {*found.use.step.entries, *found.other_entries} == {(1, 2), (2, 2)}
