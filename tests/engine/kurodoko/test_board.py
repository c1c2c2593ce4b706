import pickle

import pytest

from tests.engine.kurodoko.boards import drawn, random_puzzle
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.game import Face
from yakazu_web.engine.kurodoko import KURODOKO


def test_an_id_lists_clues_and_gaps_in_reading_order():
    assert KURODOKO.read_board("4x2:3b2_0c") == drawn("3..2 0...")[0].board


def test_a_clue_may_have_two_digits_and_one_side_means_a_square():
    board = KURODOKO.read_board("7:13_1_3zt")
    assert board.givens[:4] == (13, 1, 3, None)
    assert KURODOKO.board_id(board) == "7x7:13_1_3zt"


def test_every_board_comes_back_from_its_id():
    for seed in range(100):
        board = random_puzzle(seed, longest_side=12).board
        assert KURODOKO.read_board(KURODOKO.board_id(board)) == board


@pytest.mark.parametrize(
    ("board_id", "cause"),
    [
        ("3x3:e6c", "The 6 at row 2, column 3 is too large"),
        ("3x3:e999999999c", "can see more than 5"),
        ("3x3:e" + "9" * 5000 + "c", "cannot hold “9” at character 6"),
        ("3x3:_3h", "cannot hold “_” at character 5"),
        ("3x3:3_h", "cannot hold “_” at character 6"),
        ("3x3:03h", "cannot hold “0” at character 5"),
        ("3x3:٣h", "cannot hold “٣”"),
        ("3x3:3g", "1 cell too short"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_id_is_refused_with_its_cause(board_id, cause):
    with pytest.raises(PuzzleError, match=cause):
        KURODOKO.read_board(board_id)


def test_a_puzzle_is_the_same_in_another_process():
    puzzle, _ = drawn("3. ..")
    assert pickle.loads(pickle.dumps(puzzle)) in {puzzle}


def test_cells_are_drawn_and_written_by_what_they_hold():
    puzzle, entries = drawn("30 #o ..")
    assert list(map(KURODOKO.face, puzzle.board.givens, entries))[:5] == [
        Face("3", ring=True),
        Face(ring=True),
        Face(dark=True),
        Face(dot=True),
        Face(),
    ]
    assert puzzle.rows(entries) == ["..", "#.", ".."]


def test_only_shading_has_to_be_filled_in():
    puzzle, solution = drawn("o#o o4o ooo")
    assert KURODOKO.cells_to_fill(puzzle.board, solution) == 1
