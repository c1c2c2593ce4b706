"""What must hold when requests race. The rules themselves are tested through the API."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Barrier

from tests.records.playing import BOARD, TICKET, contents, counted, finish, solve, winning_moves
from yakazu_web.records.attempts import commands, queries
from yakazu_web.records.errors import ConflictError
from yakazu_web.records.storage.store import Store

RACERS = 6


def race(work):
    """Calls `work(0)`, `work(1)` and so on at the same moment."""
    line = Barrier(RACERS)

    def run(number):
        line.wait()
        return work(number)

    with ThreadPoolExecutor(RACERS) as threads:
        return list(threads.map(run, range(RACERS)))


def test_simultaneous_starts_make_one_player_one_puzzle_and_one_attempt(store):
    started = race(lambda n: commands.start(store, "ada", counted(BOARD), f"{TICKET}{n}"))
    assert len(set(started)) == 1
    rows = {name: len(rows) for name, rows in contents(store).items()}
    assert rows == {"players": 1, "browsers": 1, "puzzles": 1, "attempts": 1}


def test_help_that_races_with_the_start_still_marks_the_attempt(store):
    race(lambda n: commands.start(store, "ada", counted(BOARD), TICKET, assisted=n == 3))
    assert commands.start(store, "ada", counted(BOARD), TICKET).start.assisted


def test_simultaneous_finishes_give_one_result(store, clock):
    attempt = commands.start(store, "ada", counted(BOARD), TICKET)
    ticking = Store(store.location, count(clock.now + 5000).__next__)
    results = race(lambda _: finish(ticking, "ada", attempt.id, winning_moves(BOARD)))
    ticking.close()
    assert results == [results[0]] * len(results)
    assert [tally.ranked for tally in contents(store)["tallies"]] == [1]


def test_simultaneous_claims_of_a_solve_list_it_once(store, clock):
    attempt_id = solve(store, clock, "ada", 5000)
    race(lambda _: commands.claim(store, "ada", attempt_id, "Ada"))
    assert [tally.listed for tally in contents(store)["tallies"]] == [1]


def test_of_players_who_want_one_name_at_once_one_gets_it(store, clock):
    ids = [solve(store, clock, f"player {n}", 5000) for n in range(RACERS)]

    def claim(n):
        try:
            return commands.claim(store, f"player {n}", ids[n], "Ada")["name"]
        except ConflictError as error:
            return error.code

    assert sorted(race(claim)) == ["Ada"] + ["name_taken"] * (RACERS - 1)


def test_the_first_solves_moves_are_kept(store, clock):
    attempt_id = solve(store, clock, "ada", 5000)
    again = [[0, 1, 1], *winning_moves(BOARD)]
    solve_id = finish(store, "ada", attempt_id, again)["solve"]
    with store.reading() as db:
        assert list(map(list, queries.moves_of(db, solve_id))) == winning_moves(BOARD)
