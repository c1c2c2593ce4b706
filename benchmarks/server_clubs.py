"""The page of a club of 200 with 40 sets, as its teacher and as a member ask for it.

    python -m benchmarks.server_clubs [--postgres] [--puzzles 5] [--done 0.8]

Each set has that many charts, and each member has solved that share of them. The solves are
written straight to the database, in the order of the term, each with a log of 40 moves.
"""

import asyncio
import json
import random
import time
from contextlib import closing

from sqlalchemy import insert, select, text

from benchmarks.server_rig import (
    NO_RATE_LIMITS,
    Client,
    options,
    percentile_ms,
    set_up,
)
from tests.server import running_server
from yakazu_web.records.storage import move_log, schema
from yakazu_web.records.storage.location import locate
from yakazu_web.records.storage.tokens import new_token
from yakazu_web.records.storage.upgrade import open_store

MEMBERS, SETS, ASKS = 200, 40, 40
CHARTS = [f"{game}/{number}" for number in range(1, 161) for game in ("yakazu", "kurodoko")]


def do_homework(database: str, share: float) -> int:
    draw, done = random.Random(1), 0
    log = move_log.pack([(1000 * move, move, 1) for move in range(40)])
    with closing(open_store(locate(database))) as store:
        with store.writing() as db:
            now, pupils = store.now(db), db.scalars(select(schema.seat_keys.c.player_id)).all()
            for puzzle in db.scalars(select(schema.set_puzzles.c.puzzle_id)).all():
                whose = {new_token(15): it for it in pupils if draw.random() < share}
                start = {"puzzle_id": puzzle, "started_at": now - 60_000, "assisted": False}
                rows = [start | {"id": it, "player_id": whose[it]} for it in whose]
                db.execute(insert(schema.attempts), rows)
                solve = {"puzzle_id": puzzle, "finished_at": now, "listed": False, "moves": log}
                ranked = {"time_ms": 60_000, "band": 1, "par_ms": 60_000, "medal": "silver"}
                rows = [solve | ranked | {"attempt_id": it} for it in whose]
                db.execute(insert(schema.solves), rows)
                done += len(rows)
        if not store.location.file:
            with store.reading() as db:
                db.execute(text("VACUUM ANALYZE"))  # as PostgreSQL would have done by itself
    return done


async def time_page(who: str, client: Client, path: str) -> None:
    taken = []
    for _ in range(ASKS):
        began = time.perf_counter()
        reply = await client.send(path)
        taken.append(time.perf_counter() - began)
    points = sum(it["points"] for it in json.loads(reply)["season"])
    print(
        f"{who}: {percentile_ms(taken, 50):.0f} ms, and {percentile_ms(taken, 95):.0f} ms at the "
        f"95th percentile; {len(reply) / 1000:.0f} KB, showing {points} points"
    )


async def measure(port: int, database: str, puzzles: int, share: float) -> None:
    teacher, pupil = Client(port), Client(port)
    names = [f"Pupil {number}" for number in range(MEMBERS)]
    made = await teacher.call("/api/clubs", title="Year 7", members=names)
    path, charts = f"/api/clubs/{made['code']}", CHARTS[: SETS * puzzles]
    for first in range(0, len(charts), puzzles):
        chosen = charts[first : first + puzzles]
        await teacher.call("/api/sets", title="Homework", puzzles=chosen, club=made["code"])
    await time_page("The teacher, before any solve", teacher, path)
    solves = do_homework(database, share)
    await teacher.call(f"{path}/table", shown=True)
    await time_page(f"The teacher, with {solves:,} solves", teacher, path)
    await pupil.call(f"{path}/join", key=made["members"][0]["key"])
    await time_page("A member", pupil, path)
    teacher.close()
    pupil.close()


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--puzzles", type=int, default=5, choices=range(1, 9))
    parser.add_argument("--done", type=float, default=0.8)
    asked = parser.parse_args()
    with (
        set_up(asked.postgres) as (database, workers),
        running_server(database, *workers, env=NO_RATE_LIMITS) as server,
    ):
        asyncio.run(measure(server.port, database, asked.puzzles, asked.done))


if __name__ == "__main__":
    main()
