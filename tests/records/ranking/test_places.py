import random

from tests.records.playing import BOARD, OTHER_BOARD, SEED_BOARD, best, solve
from yakazu_web.records.attempts import commands, queries
from yakazu_web.records.ranking import places, tallies
from yakazu_web.records.storage.schema import solves


def result_of(store, key, attempt_id):
    with store.reading() as db:
        return queries.by_ids(db, [(key, attempt_id)])[0].result


def test_places_from_tallies_equal_places_by_counting(store, clock):
    draw = random.Random(1)
    edges = [1023, 1024, 1024, 1025, 1087, 1088, 1088, 2047, 2048]
    times = edges + [draw.randrange(1000, 1400) for _ in range(20)]
    draw.shuffle(times)
    names = [f"P{n}" if draw.random() < 0.7 else None for n in range(len(times))]
    ids = [solve(store, clock, str(n), times[n], names[n]) for n in range(len(times))]
    solve(store, clock, "elsewhere", 500, "Elsewhere", OTHER_BOARD)

    listed = sorted((times[n], n) for n, name in enumerate(names) if name)
    for n, attempt_id in enumerate(ids):
        ahead = sum(other < (times[n], n) for other in listed)
        assert result_of(store, str(n), attempt_id)["place"] == ahead + 1
    with store.reading() as db:
        table = places.table(db, BOARD, limit=100)
    assert [entry["name"] for entry in table] == [names[n] for _, n in listed]


def test_an_unlisted_solve_gives_way_and_a_second_claim_does_not_bring_it_back(store, clock):
    ada = solve(store, clock, "ada", 1000, "Ada")
    bo = solve(store, clock, "bo", 2000, "Bo")
    this_solve = solves.c.id == result_of(store, "ada", ada)["solve"]
    with store.writing() as db:
        tallies.set_listed(db, this_solve, False)
        tallies.set_listed(db, this_solve, False)
    commands.claim(store, "ada", ada, "Ada")
    assert (best(store, BOARD)["name"], result_of(store, "bo", bo)["place"]) == ("Bo", 1)

    with store.writing() as db:
        tallies.set_listed(db, this_solve, True)
    assert (best(store, BOARD)["name"], result_of(store, "bo", bo)["place"]) == ("Ada", 2)


def test_bests_come_in_the_order_asked(store, clock):
    solve(store, clock, "ada", 2000, "Ada")
    solve(store, clock, "bo", 1000, "Bo")
    solve(store, clock, "ada", 3000, "Ada", OTHER_BOARD)
    with store.reading() as db:
        bests = places.bests(db, [OTHER_BOARD, SEED_BOARD, BOARD])
    assert bests == [{"name": "Ada", "time_ms": 3000}, None, {"name": "Bo", "time_ms": 1000}]
