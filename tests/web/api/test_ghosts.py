"""A ghost tells how far along a claimed solve was, and nothing else."""

from tests.records.playing import BOARD, contents, winning_moves
from tests.web.site import fault
from yakazu_web.engine.puzzle import Move
from yakazu_web.records.leaderboards.solves import ghost_of
from yakazu_web.records.puzzles.boards import puzzle_from

#  # . .     # 2 1
#  . . 2     1 3 2
#  . . #     2 1 #
YAKAZU = puzzle_from("yakazu/3x3:0d2b0")


def test_a_ghost_follows_the_board_whether_its_entries_were_right_or_wrong():
    def ghost(first, second):
        moves = [Move(500, 1, first), Move(1500, 2, second), Move(2500, 2, 0), Move(9999, 3, 1)]
        return ghost_of(YAKAZU, moves, 4000)

    assert ghost(2, 1) == ghost(1, 2)
    assert ghost(2, 1)[::10] == [(0, 0), (1000, 0.15), (2000, 0.3), (3000, 0.15), (4000, 1)]


def test_asking_for_a_ghost_is_not_help_and_starts_no_clock(site):
    ada, bo = site.browser(), site.browser()
    attempt = ada.start()
    site.clock.advance(40_000)
    ada.finish(attempt, moves=[[20_500, *move[1:]] for move in winning_moves(BOARD)])
    assert fault(bo.get("/api/solves/1/ghost")) == (404, "no_such_solve")

    ada.claim(attempt, "Ada")
    before = contents(site.store)
    ghost = bo.read("solves/1/ghost")
    assert contents(site.store) == before
    assert ghost.keys() == {"solve", "name", "time_ms", "finished_at", "progress"}
    assert ghost["progress"][20:22] == [[20_000, 0], [21_000, 0.95]]

    own = bo.start()
    bo.read("solves/1/ghost")
    site.clock.advance(30_000)
    assert bo.finish(own)["ranked"]
