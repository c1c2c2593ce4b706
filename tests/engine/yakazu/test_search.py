from collections import Counter

import pytest

from tests.engine.yakazu.boards import drawn, judged_boards, tiled
from yakazu_web.engine.budget import Budget, TooHardError
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.yakazu import YAKAZU, search

OPEN_NINE = drawn(" ".join(["." * 9] * 9))


def test_the_search_agrees_with_the_judge():
    counts = Counter()
    for board, judged in judged_boards():
        puzzle = Puzzle(YAKAZU, board)
        found = puzzle.solve()
        assert len(set(found)) == len(found) == len(judged), puzzle.reference
        assert all(puzzle.check(solution).solved for solution in found), puzzle.reference
        assert len(judged) == 2 or found == judged
        counts[len(judged)] += 1
    assert min(counts[0], counts[1], counts[2]) >= 20


def test_a_cell_in_no_run_takes_any_number():
    assert len(drawn(".#1.").solve()) == 2
    assert drawn("7#1.").solve() == [(0, 0, 0, 2)]


@pytest.mark.parametrize("picture", ["11", "3.", "... ...", "1. .2"])
def test_boards_without_a_solution(picture):
    assert drawn(picture).solve() == []


@pytest.mark.parametrize("board_id", ["9x8:zzt", "9x9:h00i0f0zd0w"])
def test_walls_that_cannot_be_filled_are_seen_through_quickly(board_id):
    assert YAKAZU.solutions(YAKAZU.read_board(board_id), Budget(10_000)) == []


def test_the_balance_check_agrees_with_the_judge_on_small_regions_too(monkeypatch):
    monkeypatch.setattr(search, "_SMALL_REGION", 1)
    for board, judged in judged_boards():
        assert len(Puzzle(YAKAZU, board).solve()) == len(judged)


def test_a_near_empty_board_of_the_largest_kind_is_settled():
    puzzle = Puzzle(YAKAZU, tiled(OPEN_NINE.board, 6))
    first, second = puzzle.solve()
    assert first != second
    assert puzzle.check(first).solved
    assert puzzle.check(second).solved


def test_the_search_stops_when_its_budget_is_spent():
    with pytest.raises(TooHardError):
        OPEN_NINE.solve(Budget(500))
