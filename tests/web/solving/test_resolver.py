from contextlib import closing

from tests.records.playing import AMBIGUOUS, BOARD, OTHER_BOARD, SEED, TICKET, winning_moves
from tests.web.site import fault
from yakazu_web.engine.budget import TooHardError
from yakazu_web.engine.games import GAMES
from yakazu_web.web.callers import Caller
from yakazu_web.web.costs import RequestCost
from yakazu_web.web.lanes import BusyError, Lane, Sender
from yakazu_web.web.limits import LANES
from yakazu_web.web.solving.pool import Pool
from yakazu_web.web.solving.races import deal_for_run
from yakazu_web.web.solving.resolver import Resolver


class Defeated(Pool):
    """Stands for a board that uses up the engine's budget, without the seconds that it takes."""

    async def run(self, *_):
        raise TooHardError


def replace_pool(site, kind):
    with closing(kind(processes=0, queue=0)) as pool:
        site.app.state.pool = pool


def test_with_no_solver_free_whatever_is_known_can_still_be_played(site):
    ada = site.browser()
    known = {puzzle: ada.start(puzzle) for puzzle in (SEED, BOARD, AMBIGUOUS)}
    replace_pool(site, Pool)

    bo = site.browser()
    for puzzle, attempt in known.items():
        assert bo.start(puzzle)["solutions"] == attempt["solutions"]
    assert bo.start(bo.start("yakazu/1")["puzzle"])["solutions"] == 1

    reply = bo.post("/api/attempts", json={"puzzle": OTHER_BOARD, "ticket": TICKET})
    assert (fault(reply), reply.headers["Retry-After"]) == ((503, "busy"), "2")
    assert bo.refusal("hint", puzzle=BOARD, moves=[]) == (503, "busy")
    site.clock.advance(5000)
    assert bo.finish(bo.start())["ranked"]


def test_a_run_is_dealt_while_no_other_job_finds_a_solver(site, pool):
    class Full:
        deal_for_run = pool.deal_for_run

        async def run(self, *_):
            raise BusyError

    site.app.state.pool = Full()
    ada = site.browser()
    assert ada.refusal("hint", puzzle=BOARD, moves=[]) == (503, "busy")
    run = ada.call("runs/yakazu")
    site.clock.advance(5000)
    moves = winning_moves(run["boards"][0])
    assert ada.call(f"runs/{run['id']}/solve", number=1, moves=moves)["solved"] == 1


def test_a_runs_board_is_dealt_after_the_reply_has_gone_and_takes_no_turn(site, pool):
    sender = Sender("192.0.2.1", "ada")
    place = Lane(LANES[RequestCost.TIMED]).enter(sender)
    place.close()
    resolver = Resolver(pool, site.store, Caller(sender, RequestCost.TIMED, place, None, 0))
    assert site.portal.call(deal_for_run, resolver, "ada", GAMES["yakazu"], 3).needs_move
    assert not place.has_turn


def test_a_board_too_hard_to_settle_can_be_played_but_not_ranked(site):
    replace_pool(site, Defeated)
    ada = site.browser()
    attempt = ada.start()
    assert (attempt["solutions"], attempt["reason"]) == (None, "unproven")
    assert ada.refusal("hint", puzzle=BOARD, moves=[]) == (422, "too_hard")
    assert ada.start()["assisted"]


def test_the_clock_starts_once_the_board_is_dealt(site, pool):
    class Slow:
        async def run(self, *arguments):
            site.clock.advance(9000)
            return await pool.run(*arguments)

    began, site.app.state.pool = site.clock.now, Slow()
    assert site.browser().start(SEED)["elapsed_ms"] == 0
    assert site.clock.now > began
