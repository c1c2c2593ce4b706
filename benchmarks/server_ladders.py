"""A rated start while 40 play, and a ladder's tables at 1,000,000 solves.

    python -m benchmarks.server_ladders [--postgres] [--solves 1000000] [--players 40]

Starts: once the stock is full, everyone starts within a second on the easiest ladder, and then
solves board after board in 5 to 15 seconds each, which is far quicker than people do. Each solve is
listed, so later starts bring recordings. The first round is also reported apart.

Tables: all the solves are on one ladder and listed, 50 for each player, and half of the players
played this week. The player who asks has 2,000 and is last, which is the dearest place to count.
Only the rows that a table reads are written, so the solves have no moves.
"""

import asyncio
import json
import random
import time
from contextlib import closing
from itertools import islice
from statistics import median

from sqlalchemy import Connection, insert, text

from benchmarks.server_rig import (
    NO_RATE_LIMITS,
    Client,
    options,
    percentile_ms,
    set_up,
    winning_moves,
)
from tests.server import running_server
from yakazu_web.engine.games import GAMES
from yakazu_web.records.days import start_of_week, week_of
from yakazu_web.records.ladders import stock
from yakazu_web.records.ranking.ladder_bests import ALL_TIME
from yakazu_web.records.storage import schema
from yakazu_web.records.storage.location import locate
from yakazu_web.records.storage.tokens import digest, new_token
from yakazu_web.records.storage.upgrade import open_store

GAME, LADDER = GAMES["yakazu"], "/api/ladders/yakazu/easy"
ASKER, COOKIE = 1, new_token()
ASKERS_SOLVES, SOLVES_EACH = 2000, 50


async def play(port: int, name: str, rounds: int) -> list[float]:
    """How long each start took, in seconds."""
    draw, taken = random.Random(name), []
    with closing(Client(port)) as client:
        await asyncio.sleep(draw.random())
        for _ in range(rounds):
            began = time.perf_counter()
            started = json.loads(await client.send(f"{LADDER}/start", b"{}"))
            taken.append(time.perf_counter() - began)
            await asyncio.sleep(draw.uniform(5, 15))
            attempt = f"/api/attempts/{started['id']}"
            finished = await client.call(
                f"{attempt}/finish", moves=winning_moves(started["puzzle"])
            )
            assert finished["rated"]["failed"] is None
            await client.call(f"{attempt}/claim", name=name)
    return taken


async def time_starts(port: int, database: str, players: int, rounds: int) -> None:
    await play(port, "The first", 1)
    with closing(open_store(locate(database))) as store:
        while stock.neediest(store, GAME):
            await asyncio.sleep(0.5)
    each = await asyncio.gather(*(play(port, f"Player {n}", rounds) for n in range(players)))
    for what, taken in (
        ("All starts", [it for player in each for it in player]),
        ("The first round", [player[0] for player in each]),
    ):
        print(
            f"{what}: {percentile_ms(taken, 50):.0f} ms, {percentile_ms(taken, 95):.0f} ms at the "
            f"95th percentile, {1000 * max(taken):.0f} ms at worst, of {len(taken)}"
        )


def add_player(db: Connection, player: int, times: list[int], week: int) -> None:
    db.execute(
        insert(schema.players), {"id": player, "name": f"P{player}", "name_key": str(player)}
    )
    where = {"player_id": player, "game": GAME.name, "ladder": "easy"}
    attempts, rated = [], []
    for number, time_ms in enumerate(times, 1):
        attempt, at = new_token(15), start_of_week(week) + number
        start = {"player_id": player, "started_at": at}
        attempts.append({**start, "id": attempt, "puzzle_id": number, "assisted": False})
        clock = {"ends_at": at + 475_000, "par_ms": 95_000, "finished_at": at + time_ms}
        result = {"time_ms": time_ms, "rating": 1500, "deviation": 60, "listed": True}
        rated.append({**where, **start, **clock, **result, "attempt_id": attempt})
    db.execute(insert(schema.attempts), attempts)
    db.execute(insert(schema.rated), rated)
    bests = {**where, "best_ms": min(times), "average_ms": round(median(times))}
    db.execute(insert(schema.ladder_bests), [{**bests, "week": it} for it in (ALL_TIME, week)])


def fill(database: str, solves: int) -> None:
    draw = random.Random(0)
    times = iter(lambda: round(90_000 * draw.lognormvariate(0, 0.4)), None)
    with closing(open_store(locate(database))) as store:
        with store.writing() as db:
            week = week_of(store.now(db))
            boards = [
                {"id": n, "digest": str(n), "game": GAME.name, "reference": ""}
                for n in range(1, ASKERS_SOLVES + 1)
            ]
            db.execute(insert(schema.puzzles), boards)
            add_player(db, ASKER, [400_000] * ASKERS_SOLVES, week)
            db.execute(insert(schema.browsers), {"key": digest(COOKIE), "player_id": ASKER})
            for player in range(ASKER + 1, ASKER + 1 + (solves - ASKERS_SOLVES) // SOLVES_EACH):
                add_player(db, player, list(islice(times, SOLVES_EACH)), week - player % 2)
        if not store.location.file:
            with store.reading() as db:
                db.execute(text("VACUUM ANALYZE"))  # as PostgreSQL would have done by itself


async def time_tables(port: int) -> None:
    with closing(Client(port)) as client:
        client.cookie = COOKIE
        for query in (
            f"period={p}&by={by}" for p in ("week", "all") for by in ("single", "average")
        ):
            taken = []
            for _ in range(100):
                began = time.perf_counter()
                table = await client.call(f"{LADDER}?{query}")
                taken.append(time.perf_counter() - began)
            own = table["rows"][-1]
            assert own["is_you"]
            print(
                f"{query}, of {own['place']} players: {percentile_ms(taken, 50):.1f} ms, "
                f"{percentile_ms(taken, 95):.1f} ms at the 95th percentile"
            )


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--solves", type=int, default=1_000_000)
    parser.add_argument("--players", type=int, default=40)
    parser.add_argument("--rounds", type=int, default=6, help="boards for each player")
    chosen = parser.parse_args()
    with (
        set_up(chosen.postgres) as (database, workers),
        running_server(database, *workers, env=NO_RATE_LIMITS) as server,
    ):
        asyncio.run(time_starts(server.port, database, chosen.players, chosen.rounds))
    with set_up(chosen.postgres) as (database, workers):
        fill(database, chosen.solves)
        with running_server(database, *workers, env=NO_RATE_LIMITS) as server:
            asyncio.run(time_tables(server.port))


if __name__ == "__main__":
    main()
