from tests.records.playing import BOARD, SEED_BOARD, counted, winning_moves
from yakazu_web.engine.puzzle import Move
from yakazu_web.records.attempts.review import Mistake, Pause, review

SHADED, DOT = 1, 2
TWOS = [[8000, 1, 2], [9000, 2, 2]]


def reviewed(board, moves):
    return review(counted(board).puzzle, [Move(*move) for move in moves])


def test_each_wait_is_put_down_to_the_cells_that_ended_it():
    found = reviewed(BOARD, [[3000, 1, 2], [8000, 2, 2], [8000, 3, 1]])
    assert found.cell_ms == [0, 3000, 2500, 2500]
    assert found.pauses == [Pause(1, 2, 8000, 5000), Pause(0, 1, 3000, 3000)]
    assert (found.first_move_ms, found.last_move_ms, found.mistakes) == (3000, 8000, [])


def test_a_wrong_entry_is_fixed_only_when_its_cell_is_right():
    found = reviewed(BOARD, [[1000, 3, 2], [2000, 3, 3], [6000, 3, 0], [7000, 3, 1], *TWOS])
    assert found.solution == (0, 2, 2, 1)
    assert found.mistakes == [Mistake(0, 3, 2, 1000, 7000), Mistake(1, 3, 3, 2000, 7000)]


def test_a_wrong_number_is_a_mistake_however_soon_it_is_corrected():
    found = reviewed(BOARD, [[1000, 3, 2], [1100, 3, 1], *TWOS])
    assert (found.mistakes, found.passing_marks) == ([Mistake(0, 3, 2, 1000, 1100)], 0)


def test_tapping_through_shaded_to_a_dot_is_no_mistake_but_dotting_a_shaded_cell_is():
    moves = winning_moves(SEED_BOARD)
    shading = [[60_000, cell, value] for _, cell, value in moves if value == SHADED]
    dark, white = shading[0][1], next(cell for _, cell, value in moves if value != SHADED)
    opening = [[1000, white, SHADED], [1200, white, DOT], [2000, white, 0], [3000, dark, DOT]]
    found = reviewed(SEED_BOARD, opening + shading)
    assert (found.mistakes, found.passing_marks) == ([Mistake(3, dark, DOT, 3000, 60_000)], 1)

    undone = reviewed(SEED_BOARD, [[1000, white, SHADED], [1200, white, 0], *shading])
    assert undone.mistakes == [Mistake(0, white, SHADED, 1000, 1200)]

    # A setting dots the neighbours of the first tap, and the second takes those dots off.
    taps = [[1000, dark, DOT], [1000, white, SHADED], [1200, dark, 0], [1200, white, DOT]]
    found = reviewed(SEED_BOARD, taps + shading)
    assert (found.mistakes, found.passing_marks) == ([], 2)
    assert Pause(0, white, 1000, 1000) in found.pauses
