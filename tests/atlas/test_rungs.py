import pytest

from yakazu_web.atlas.rungs import TOP_RUNG, board_for, first_deal, work_of
from yakazu_web.engine.games import GAMES


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize(
    ("seeds", "top"), [(1, 13), pytest.param(3, TOP_RUNG, marks=pytest.mark.slow)]
)
def test_the_boards_get_harder_and_each_can_be_reasoned_out(game, seeds, top):
    for seed in range(seeds):
        rungs = range(1, top + 1, 3)
        boards = [board_for(first_deal(game, rung, f"{seed}r{rung}"), rung) for rung in rungs]
        for board in boards:
            assert board.needs_move
            assert len(board.solve()) == 1
            assert board.grade(board.explain())
        work = list(map(work_of, boards))
        assert work == sorted(work)
        assert work[0] < 12
