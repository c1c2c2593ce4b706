"""Whatever happens to the solves, the counts kept beside them agree with a count from scratch."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from sqlalchemy import insert, select

from tests.records.playing import BOARD, SEED_BOARD, TICKET, counted, solve
from yakazu_web.records.accounts import forgetting, recovery
from yakazu_web.records.attempts import commands, queries
from yakazu_web.records.errors import RecordError
from yakazu_web.records.leaderboards import hall
from yakazu_web.records.moderation import commands as moderation
from yakazu_web.records.moderation.audit import Audit, audit
from yakazu_web.records.ranking import places
from yakazu_web.records.storage import schema
from yakazu_web.records.storage.location import locate
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.upgrade import open_store, upgrade

CHARTS = tuple(counted(f"yakazu/{number}").puzzle.reference for number in (1, 2, 3))
BOARDS = (*CHARTS, BOARD, SEED_BOARD)
KEYS = ("ada", "bo", "cy", "di", "ed", "flo")


def act_at_random(store, clock, draw):
    key, other, board = draw.choice(KEYS), draw.choice(KEYS), draw.choice(BOARDS)
    with store.reading() as db:
        solve_id = draw.choice(db.scalars(select(schema.solves.c.id)).all() or [0])
    time_ms = draw.choice((2000, 2010, 3000, 4000))
    acts = {
        lambda: solve(store, clock, key, time_ms, key, board): 16,
        lambda: solve(store, clock, key, time_ms, None, board): 2,
        lambda: commands.start(store, key, counted(board), TICKET): 2,
        lambda: commands.claim_all(store, key, key): 2,
        lambda: commands.withdraw(
            store, key, commands.start(store, key, counted(board), None).id
        ): 4,
        lambda: moderation.hide(store, solve_id): 3,
        lambda: moderation.restore(store, solve_id): 4,
        lambda: moderation.ban(store, key): 1,
        lambda: moderation.lift_ban(store, key): 3,
        lambda: forgetting.forget(store, key): 2,
        lambda: recovery.redeem(store, key, recovery.new_code(store, other), merge=True): 1,
    }
    with suppress(RecordError):
        draw.choices(list(acts), list(acts.values()))[0]()


def check_hall(store):
    with store.reading() as db:
        tables = [places.table(db, board, 100) for board in CHARTS]
        uncounted = places.table(db, BOARD, 100)
        fallen = set(db.scalars(select(schema.beaten_bests.c.solve_id).filter_by(game="yakazu")))
    found = hall.of_game(store, "nobody", "yakazu")
    bests = Counter(table[0]["name"] for table in tables if table)
    assert {leader["name"]: leader["count"] for leader in found["bests"]} == bests
    listed = Counter(entry["name"] for table in tables for entry in table)
    assert {leader["name"]: leader["count"] for leader in found["ranked"]} == listed
    assert fallen <= {entry["solve"] for table in (*tables, uncounted) for entry in table[1:]}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_the_counts_survive_any_run_of_claims_rulings_and_merges(store, clock, seed):
    draw = random.Random(seed)
    for _ in range(12):
        for _ in range(8):
            act_at_random(store, clock, draw)
        check_hall(store)
        assert audit(store).faults == []


def test_the_counts_survive_claims_that_race(store, clock):
    draw = random.Random(0)
    waiting = [
        (key, solve(store, clock, key, draw.randrange(2000, 2200), None, board), key)
        for board in BOARDS
        for key in KEYS
    ]
    with ThreadPoolExecutor(6) as threads:
        list(threads.map(lambda claim: commands.claim(store, *claim), waiting))
    check_hall(store)
    assert audit(store) == Audit(len(waiting), [])
    with store.reading() as db:
        bests = [each for key in KEYS for each in queries.everything(db, key) if each.is_best]
    assert len(bests) == len(BOARDS)


def test_solves_from_before_the_hall_are_counted_into_it(blank_database):
    upgrade(locate(blank_database), "0001")
    with closing(Store(locate(blank_database))) as old, old.writing() as db:
        db.execute(
            insert(schema.puzzles).values(id=1, digest="", game="yakazu", reference=CHARTS[0])
        )
        for n, name in enumerate(("Ada", "Bo"), 1):
            played = {"id": name, "player_id": n, "puzzle_id": 1, "started_at": 0}
            solved = {"attempt_id": name, "puzzle_id": 1, "finished_at": 9, "time_ms": 9 - n}
            db.execute(insert(schema.players).values(id=n, name=name))
            db.execute(insert(schema.attempts).values(**played, assisted=False))
            db.execute(insert(schema.solves).values(**solved, listed=True, moves=b""))
    with closing(open_store(locate(blank_database))) as store:
        found = hall.of_game(store, "nobody", "yakazu")
    bo, ada = ({"place": 1, "name": name, "count": 1} for name in ("Bo", "Ada"))
    assert (found["bests"], found["ranked"]) == ([bo], [bo, ada])
