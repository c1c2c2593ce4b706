import pickle

import pytest

from tests.engine.yakazu.boards import drawn
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.game import Face
from yakazu_web.engine.yakazu import YAKAZU
from yakazu_web.engine.yakazu.board import runs_of


def test_zero_is_a_wall_and_each_digit_is_one_cell():
    assert YAKAZU.read_board("3x2:0a2c") == drawn("#.2 ...").board
    assert YAKAZU.read_board("3x1:120").givens == (1, 2, 0)


def test_walls_and_edges_end_runs_and_a_lone_cell_is_no_run():
    runs = runs_of(drawn("..#.. .#...").board)
    assert [list(run.cells) for run in runs if run.across] == [[0, 1], [3, 4], [7, 8, 9]]
    assert [list(run.cells) for run in runs if not run.across] == [[0, 5], [3, 8], [4, 9]]


@pytest.mark.parametrize(
    ("board_id", "named"),
    [
        ("11x1:0j", "run across from row 1, column 2 is 10 cells"),
        ("1x12:l", "run down from row 1, column 1 is 12 cells"),
    ],
)
def test_a_run_longer_than_nine_is_refused_by_name_and_place(board_id, named):
    with pytest.raises(PuzzleError, match=named) as refusal:
        YAKAZU.read_board(board_id)
    assert refusal.value.code == "run_too_long"


def test_a_long_row_is_fine_once_walls_break_it():
    assert YAKAZU.read_board("19x1:i0i").width == 19


def test_cells_are_drawn_and_spelt():
    cells = [(0, 0), (4, 0), (None, 2), (None, 0)]
    assert [YAKAZU.face(*cell) for cell in cells] == [Face(dark=True), Face("4"), Face("2"), Face()]
    assert [YAKAZU.symbol(*cell) for cell in cells] == ["#", "4", "2", "."]


def test_only_gaps_count_as_cells_to_fill():
    puzzle = drawn("#.2 ...")
    assert YAKAZU.cells_to_fill(puzzle.board, puzzle.solve()[0]) == 4


def test_a_puzzle_is_the_same_in_another_process():
    puzzle = drawn("#.2 ...")
    assert pickle.loads(pickle.dumps(puzzle)) in {puzzle}
