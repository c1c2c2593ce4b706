"""No route helps with a live rated board or a copy of one, and help on a copy is help."""

from random import Random

import pytest
from sqlalchemy import insert, select, update

from tests.engine.disguises import beside, changed, padded, raised
from tests.records.playing import TICKET, counted
from tests.web.site import fault
from yakazu_web.records.puzzles.helped_boards import helped_among
from yakazu_web.records.storage.schema import attempts, rated

LIMIT_MS = 300_000
REFUSED = (409, "race_running")
YAKAZU, KURODOKO = counted("yakazu/6x6-easy#1").puzzle, counted("kurodoko/7x7-easy#1").puzzle
CHART = counted("yakazu/60").puzzle
COPIES = {
    YAKAZU: [
        padded(YAKAZU),
        padded(changed(YAKAZU, Random(1), 2), 1, 1, 1, 1).symmetries()[3],
        beside(CHART, YAKAZU.symmetries()[2]),
    ],
    KURODOKO: [changed(KURODOKO, Random(1), 2).symmetries()[5], raised(KURODOKO)],
}
HELP = {
    "hint": lambda board: {"puzzle": board, "moves": []},
    "solution": lambda board: {"puzzle": board},
    "walkthrough": lambda board: {"puzzle": board},
    "appraise": lambda board: {"puzzle": board},
    "booklets": lambda board: {"puzzles": [board], "solutions": True},
}
COUNTS = {
    "attempts": lambda board: {"puzzle": board, "ticket": TICKET},
    "booklets": lambda board: {"puzzles": [board]},
    "booklets/cost": lambda board: {"puzzles": [board]},
    "export": lambda board: {"puzzle": board, "format": "text"},
    "sets": lambda board: {"title": "Copies", "puzzles": [board]},
}


def make_live(site, puzzle):
    """As a rated board, which a ladder would choose for itself."""
    attempt = site.browser().start(puzzle.reference)["id"]
    with site.store.writing() as db:
        player = db.scalar(select(attempts.c.player_id).where(attempts.c.id == attempt))
        now = site.store.now(db)
        whose = {"attempt_id": attempt, "player_id": player, "game": puzzle.game.name}
        when = {"started_at": now, "ends_at": now + LIMIT_MS, "par_ms": LIMIT_MS // 5}
        db.execute(insert(rated), {**whose, **when, "ladder": "easy"})


@pytest.mark.parametrize("puzzle", COPIES, ids=lambda it: it.game.name)
def test_no_route_solves_or_counts_a_live_board_or_a_copy(site, puzzle):
    make_live(site, puzzle)
    for board in (puzzle, puzzle.symmetries()[3], *COPIES[puzzle]):
        stranger = site.browser()
        for route, body in HELP.items():
            assert stranger.refusal(route, **body(board.reference)) == REFUSED, route
    for copy in COPIES[puzzle]:
        stranger, asked = site.browser(), {"puzzle": copy.reference}
        for route, body in COUNTS.items():
            assert stranger.refusal(route, **body(copy.reference))[1] == "race_running", route
        for route in ("attempts", "par"):
            assert fault(stranger.get(f"/api/{route}", params=asked)) == REFUSED, route
        [found] = stranger.call("open/preview", text=copy.reference)["puzzles"]
        assert set(found["shape"]) <= set("#o.")
    game = puzzle.game.name
    for unrelated in (f"{game}/60", counted(f"{game}/{puzzle.size}-easy#2").puzzle.reference):
        assert stranger.call("solution", puzzle=unrelated)["solutions"] == 1
    site.clock.advance(LIMIT_MS)
    assert stranger.call("solution", puzzle=puzzle.reference)["solutions"] == 1


def test_another_players_solve_of_a_live_board_shows_no_move_until_it_ends(site):
    make_live(site, YAKAZU)
    friend, _ = site.solve(60_000, "Bo", YAKAZU.reference)
    [record] = friend.read("records", puzzle=YAKAZU.reference)["records"]
    replay = f"solves/{record['solve']}/replay"
    assert site.browser().refusal(replay) == REFUSED
    assert friend.refusal("review", puzzle=YAKAZU.reference) == REFUSED
    with site.store.writing() as db:
        db.execute(update(rated).values(finished_at=site.store.now(db)))
    assert site.browser().call(replay)["moves"]
    assert friend.call("review", puzzle=YAKAZU.reference)["moves"]


def test_a_seed_that_is_like_a_live_board_by_chance_still_gets_help(site):
    player = site.browser()
    board = player.start("yakazu/6x6-easy#1")["puzzle"]
    make_live(site, padded(YAKAZU))
    assert player.call("hint", puzzle=board, moves=[])["step"]


@pytest.mark.parametrize("route", HELP)
def test_help_on_a_copy_marks_the_running_first_solve_and_no_other(site, route):
    player = site.browser()
    copied, other = player.start(YAKAZU.reference), player.start("yakazu/6x6-easy#2")
    body = HELP[route](COPIES[YAKAZU][1].reference)
    assert player.post(f"/api/{route}", json=body).status_code == 200
    site.clock.advance(60_000)
    assert player.finish(copied)["reason"] == "assisted"
    assert player.finish(other)["ranked"]


def test_help_on_a_padded_chart_or_daily_counts_before_it_is_begun(site):
    player, day = site.browser(), site.browser().read("daily")["games"]["yakazu"]["small"]
    daily = counted(site.browser().start(day["puzzle"]["reference"])["puzzle"]).puzzle
    player.call("solution", puzzle=padded(beside(CHART, daily), 2).symmetries()[3].reference)
    assert player.start("yakazu/60")["reason"] == "assisted"
    assert player.start(daily.reference)["reason"] == "assisted"
    assert player.start("yakazu/61")["reason"] is None


def test_help_on_an_altered_chart_is_remembered_for_the_chart(site):
    site.browser().call("solution", puzzle=changed(CHART, Random(1), 1).reference)
    boards = [CHART.reference, counted("yakazu/61").puzzle.reference]
    with site.store.reading() as db:
        assert helped_among(db, boards, site.store.now(db)) == {CHART.reference}
