import pytest

from yakazu_web.atlas import lessons
from yakazu_web.atlas.authoring.yakazu.audit.grid import AuditGrid
from yakazu_web.atlas.charts import charts_of, is_chart
from yakazu_web.atlas.references import puzzle_of, read_reference
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.exercises import answers, exercise_on, worked_example
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.yakazu.board import runs_of

LESSONS = [(game, each) for game in GAMES.values() for each in game.techniques]
every_lesson = pytest.mark.parametrize(
    ("game", "technique"), LESSONS, ids=[f"{game.name}-{each.name}" for game, each in LESSONS]
)


def assert_teaches(found, technique):
    puzzle, (entries, struck, step) = found.puzzle, found.use
    assert step.technique == technique.name
    assert puzzle.solve() == [found.solution]
    made = [(cell, entry) for cell, entry in enumerate(entries) if entry]
    for use in answers(found):
        assert all(found.solution[c] == v for c, v in (*made, *use.entries))
        assert all(found.solution[c] != v for c, v in (*struck, *use.strikes))
        assert not any(entries[cell] for cell, _ in (*use.entries, *use.strikes))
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


def marks_of(steps):
    return {mark for step in steps for mark in step.entries}


def test_a_use_counts_wherever_it_is_and_whichever_right_move_opened_it():
    game, last_gap = LESSONS[0]
    found = exercise_on(Puzzle(game, game.read_board("2x2:1c")), last_gap, Budget())
    assert marks_of(answers(found)) == {(1, 2), (2, 2)}
    assert (3, 1) in marks_of(answers(found, [(1, 2), (3, 1)]))
    assert answers(found, [(1, 1), (3, 1), (0, 1), (99, 1)], [(99, 1)]) == answers(found)


@pytest.mark.parametrize("seed", "12345678")
def test_every_number_with_one_place_in_a_run_answers_the_lesson_on_it(seed):
    found = lessons.exercise(GAMES["yakazu"], "hidden_single", seed)
    grid = AuditGrid(found.puzzle.board)
    grid.written |= {cell: number for cell, number in enumerate(found.use.entries) if number}
    alone = set()
    for run in runs_of(found.puzzle.board):
        for number in range(1, len(run.cells) + 1):
            places = [cell for cell in grid.gaps(run.cells) if number in grid.allowed(cell)]
            if len(places) == 1:
                alone.add((places[0], number))
    assert marks_of(answers(found)) == alone


@every_lesson
def test_a_lesson_leads_to_a_puzzle_that_needs_its_technique(game, technique):
    other = puzzle_of(read_reference(lessons.puzzle_needing(game, technique)))
    numbers = lessons.charts_needing(game, technique)
    for puzzle in [charts_of(game)[number - 1].puzzle for number in numbers[:1]] or [other]:
        assert technique.name in {step.technique for step in puzzle.explain()}
