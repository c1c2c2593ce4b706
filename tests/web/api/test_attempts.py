import pytest

from tests.records.playing import (
    AMBIGUOUS,
    BOARD,
    OTHER_BOARD,
    OTHER_TICKET,
    SEED,
    SEED_BOARD,
    TICKET,
    contents,
    winning_moves,
)
from tests.web.site import open_site
from yakazu_web.records.attempts.rules import LONGEST_RANKED_MS
from yakazu_web.web.limits import MAX_MOVES, MAX_MS


@pytest.mark.parametrize(("puzzle", "medal"), [("yakazu/1", "bronze"), (SEED, "gold")])
def test_a_first_solve_is_timed_by_the_server_ranked_and_claimed(site, puzzle, medal):
    ada = site.browser()
    attempt = ada.start(puzzle)
    assert (attempt["solutions"], attempt["reason"], attempt["result"]) == (1, None, None)
    site.clock.advance(61_500)

    unnamed = {"ranked": True, "reason": None, "time_ms": 61_500, "name": None, "place": 1}
    unnamed |= {"solve": 1, "finished_at": site.clock.now, "claimable": True, "hidden": False}
    unnamed |= {"medal": medal, "par_ms": ada.read("par", puzzle=puzzle)["par_ms"]}
    unnamed |= {"held": False, "unchecked": False, "rated": None}
    finished = {"best": None, "cause": None, "player": None, "lists_solves": False}
    assert ada.finish(attempt, personal_ms=1) == unnamed | finished
    assert ada.table(puzzle) == []
    best = {"name": "Ada", "time_ms": 61_500}
    claimed = {"name": "Ada", "claimable": False, "best": best, "player": "Ada", "unclaimed": 0}
    assert ada.claim(attempt, "Ada") == unnamed | finished | claimed
    assert site.browser().start(puzzle)["best"] == best


def test_every_reference_to_a_board_leads_to_one_attempt(site):
    ada = site.browser()
    by_seed, by_id = ada.start(SEED), ada.start(SEED_BOARD)
    assert (by_seed["id"], by_seed["puzzle"], by_seed["chart"]) == (by_id["id"], SEED_BOARD, None)

    by_number = ada.start("yakazu/2")
    assert by_number["chart"]["reference"] == "yakazu/2"
    assert ada.start(by_number["puzzle"]) == by_number


def test_a_reload_keeps_the_clock_and_only_the_first_ticket_ranks(site):
    ada = site.browser()
    attempt = ada.start()
    site.clock.advance(4000)
    again = ada.start(ticket=OTHER_TICKET, elapsed_ms=99_000)
    assert (again["id"], again["elapsed_ms"]) == (attempt["id"], 4000)
    assert (again["reason"], ada.start()["reason"]) == ("interrupted", None)

    result = ada.finish(attempt, ticket=OTHER_TICKET)
    assert (result["reason"], result["time_ms"], result["place"]) == ("interrupted", 4000, None)


@pytest.mark.parametrize(
    ("start", "after_ms", "finish", "reason", "time_ms"),
    [
        ({}, 299, {}, "too_fast", 299),
        ({}, LONGEST_RANKED_MS, {}, "expired", LONGEST_RANKED_MS),
        ({}, 5000, {"ticket": None, "personal_ms": 3000}, "interrupted", 3000),
        ({"elapsed_ms": 60_000}, 5000, {}, "interrupted", 65_000),
        ({"elapsed_ms": MAX_MS}, 0, {"personal_ms": 70}, "interrupted", 70),
        ({"assisted": True}, 5000, {}, "assisted", None),
        ({}, 5000, {"assisted": True}, "assisted", None),
        ({"puzzle": AMBIGUOUS}, 5000, {}, "unproven", 5000),
    ],
)
def test_an_unranked_solve_is_kept_but_cannot_be_claimed(
    site, start, after_ms, finish, reason, time_ms
):
    ada = site.browser()
    attempt = ada.start(**start)
    site.clock.advance(after_ms)
    result = ada.finish(attempt, **finish)
    assert (result["ranked"], result["reason"], result["time_ms"]) == (False, reason, time_ms)
    assert ada.refusal(f"attempts/{attempt['id']}/claim", name="Ada") == (409, "not_ranked")


def test_practice_changes_nothing(site):
    ada, attempt = site.solve(5000, "Ada")
    before = contents(site.store)
    site.clock.advance(1000)
    again = ada.start(ticket=OTHER_TICKET, assisted=True)
    assert (again["reason"], again["assisted"], again["name"]) == (None, False, "Ada")
    assert again["result"]["time_ms"] == ada.finish(attempt, moves=[])["time_ms"] == 5000
    assert contents(site.store) == before


def test_moves_that_do_not_solve_the_board_leave_the_attempt_open(site):
    ada = site.browser()
    attempt = ada.start()
    site.clock.advance(5000)
    route, right = f"attempts/{attempt['id']}", winning_moves(BOARD)
    for moves, code in [
        (right[:-1], "not_solved"),
        ([*right, [99, 1, 0]], "not_solved"),
        ([[0, 0, 1], *right], "bad_move"),
    ]:
        assert ada.refusal(f"{route}/finish", ticket=TICKET, moves=moves) == (422, code)
    assert ada.refusal(f"{route}/claim", name="Ada") == (409, "not_finished")
    assert ada.finish(attempt)["ranked"]


def test_another_player_can_neither_finish_nor_claim(site):
    _, attempt = site.solve(5000)
    player, stranger = site.browser(), site.browser()
    player.start()
    missing = (404, "no_such_attempt")
    for other in (player, stranger):
        for route in (f"attempts/{attempt['id']}", "attempts/unknown", "attempts/%00"):
            assert other.refusal(f"{route}/finish", ticket=TICKET, moves=[]) == missing
            assert other.refusal(f"{route}/claim", name="Eve") == missing


def test_a_refused_name_never_loses_the_solve(site):
    site.solve(9000, "Straße")
    bo, attempt = site.solve(5000)
    route = f"attempts/{attempt['id']}/claim"
    assert bo.refusal(route, name="STRASSE") == (409, "name_taken")
    assert bo.refusal(route, name="\u3164") == (422, "bad_name")
    assert bo.refusal(route, name="a\0") == (422, "bad_name")
    assert bo.table() == [("Straße", 9000)]
    site.clock.advance(7 * LONGEST_RANKED_MS)
    bo.claim(attempt, "<i>é</i>")
    assert bo.table() == [("<i>é</i>", 5000), ("Straße", 9000)]


def test_a_claim_under_a_new_name_renames_the_player_and_frees_the_old_one(site):
    ada, _ = site.solve(5000, "Ada")
    site.solve(6000, "\ufdfa" * 24, OTHER_BOARD, ada)
    site.solve(7000, "ADA")
    assert ada.table() == [("\ufdfa" * 24, 5000), ("ADA", 7000)]


def test_the_longest_log_allowed_is_finished_even_weeks_later(site):
    ada = site.browser()
    attempt = ada.start(SEED)
    site.clock.advance(30 * LONGEST_RANKED_MS)
    right = winning_moves(SEED)
    dithering = [[2_500_000_000 + n, 51, n % 3] for n in range(MAX_MOVES - len(right))]
    assert ada.finish(attempt, moves=dithering + right)["reason"] == "expired"


def test_the_largest_board_is_stored_and_found(site):
    givens = "".join(
        "1" if (row + column) % 2 else "0" for row in range(64) for column in range(64)
    )
    ada = site.browser()
    assert ada.start(f"yakazu/64x64:{givens}") == ada.start(f"yakazu/64x64:{givens}")


def test_records_and_running_attempts_outlive_a_restart(database, clock, pool):
    with open_site(database, clock, pool) as site:
        ada, _ = site.solve(5000, "Ada")
        running = ada.start(OTHER_BOARD)
    clock.advance(7000)
    with open_site(database, clock, pool) as site:
        later = site.browser()
        later.cookies = ada.cookies
        assert later.table() == [("Ada", 5000)]
        assert later.finish(running)["ranked"]


def test_neither_cookie_nor_ticket_is_stored(site):
    ada, attempt = site.solve(5000, "Ada")
    stored = repr([list(map(tuple, rows)) for rows in contents(site.store).values()])
    assert attempt["id"] in stored
    assert TICKET not in stored
    assert ada.cookies["yakazu_player"] not in stored
