import pytest

from yakazu_web.atlas.ladders import BAND, board_for, ladders_of
from yakazu_web.atlas.references import puzzle_of, read_reference
from yakazu_web.atlas.rungs import work_of
from yakazu_web.engine.games import GAMES


@pytest.mark.parametrize(
    "ladder",
    [
        pytest.param(it, id=it.deal, marks=[pytest.mark.slow] if number > 1 else [])
        for game in GAMES.values()
        for number, it in enumerate(ladders_of(game))
    ],
)
def test_a_ladders_boards_differ_and_have_one_solution_its_level_and_its_work(ladder):
    boards = {puzzle_of(read_reference(board_for(ladder, seed).reference)) for seed in "abc"}
    assert len(boards) == 3
    for puzzle in boards:
        assert (puzzle.size, len(puzzle.solve())) == (ladder.size, 1)
        assert puzzle.grade(puzzle.explain()) is ladder.level
        assert work_of(puzzle) == pytest.approx(ladder.work, rel=BAND)
