import time
from contextlib import closing

from tests.records.playing import (
    BOARD,
    OTHER_BOARD,
    TICKET,
    contents,
    counted,
    finish,
    solve,
    winning_moves,
)
from yakazu_web.records.attempts import commands
from yakazu_web.records.attempts.judging import Finish
from yakazu_web.records.storage.store import Store

RIGHT = winning_moves(BOARD)


def test_each_finish_in_a_batch_is_judged_on_its_own(store, clock):
    done = solve(store, clock, "done", 4000, "Done")
    ada, bo, cy = (commands.start(store, key, counted(BOARD), TICKET).id for key in "abc")
    clock.advance(5000)
    answers = commands.finish_all(
        store,
        [
            Finish("b", ada, RIGHT, TICKET),
            Finish("a", ada, RIGHT[:1], TICKET),
            Finish("a", ada, RIGHT, TICKET),
            Finish("a", ada, RIGHT, assisted=True),
            Finish("b", bo, RIGHT, TICKET),
            Finish("c", cy, [[0, 0, 1]], TICKET),
            Finish("done", done, []),
        ],
    )
    assert [getattr(each, "code", None) or each["time_ms"] for each in answers] == [
        "no_such_attempt",
        "not_solved",
        5000,
        5000,
        5000,
        "bad_move",
        4000,
    ]
    assert [tally.ranked for tally in contents(store)["tallies"]] == [1, 2]


def test_the_clock_stops_when_the_finish_arrives_not_when_it_is_written(store):
    hour_ms = 3_600_000
    with closing(Store(store.location)) as on_real_time:
        attempt = commands.start(on_real_time, "ada", counted(BOARD), None, elapsed_ms=3 * hour_ms)
        waited = Finish("ada", attempt.id, RIGHT, arrived=time.monotonic() - hour_ms / 1000)
        [outcome] = commands.finish_all(on_real_time, [waited])
    assert round(outcome["time_ms"] / hour_ms) == 2


def test_a_finish_is_told_the_best_and_bears_no_name_until_it_is_claimed(store, clock):
    solve(store, clock, "bo", 4000, "Bo")
    solve(store, clock, "ada", 9000, "Ada", OTHER_BOARD)
    attempt = commands.start(store, "ada", counted(BOARD), TICKET)
    clock.advance(5000)
    result = finish(store, "ada", attempt.id, RIGHT)
    assert (result["name"], result["place"], result["best"]) == (
        None,
        2,
        {"name": "Bo", "time_ms": 4000},
    )
