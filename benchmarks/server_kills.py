"""Kills the server with SIGKILL under load, again and again, and checks that nothing is lost.

    python -m benchmarks.server_kills [--postgres] [--rounds 50]

Players start, finish and claim as fast as they can, noting each reply. At a random moment every
process of the server is killed. The next server must show each acknowledged finish and claim just
as it was acknowledged, on a database that is whole. This tests the death of the process; against
the loss of power the server relies on the database's flush at each commit.
"""

import asyncio
import random
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import Any

import psutil
from sqlalchemy import Integer, cast, func, select, text

from benchmarks.server_rig import NO_RATE_LIMITS, TICKET, Client, options, set_up, winning_moves
from tests.server import Server, running_server
from yakazu_web.records.play import QUICKEST_CELL_MS
from yakazu_web.records.storage.location import locate
from yakazu_web.records.storage.schema import solves, tallies
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.tokens import new_token

BOARD = "yakazu/2x1:1a"
"""One cell to fill, so that a solve ranks after a tenth of a second."""
PLAYERS = 32


@dataclass
class Promise:
    """What the server last told a player about their solve."""

    cookie: str
    time_ms: int
    name: str | None = None

    def is_kept_by(self, result: dict[str, Any] | None) -> bool:
        if not result or not result["ranked"] or result["time_ms"] != self.time_ms:
            return False
        return self.name in (None, result["name"])


async def play_until_killed(port: int, promises: list[Promise]) -> None:
    with closing(Client(port)) as client, suppress(OSError, asyncio.IncompleteReadError):
        while True:
            client.cookie = new_token()
            attempt = await client.call("/api/attempts", puzzle=BOARD, ticket=TICKET)
            await asyncio.sleep(1.1 * QUICKEST_CELL_MS / 1000)
            route = f"/api/attempts/{attempt['id']}"
            result = await client.call(f"{route}/finish", ticket=TICKET, moves=winning_moves(BOARD))
            promises.append(promise := Promise(client.cookie, result["time_ms"]))
            promise.name = (await client.call(f"{route}/claim", name=client.cookie[:20]))["name"]


async def load_and_kill(server: Server, after: int, delay_s: float) -> list[Promise]:
    """Kills it `delay_s` after the given number of finishes, while the rest are in flight."""
    promises: list[Promise] = []
    async with asyncio.timeout(120), asyncio.TaskGroup() as players:
        for _ in range(PLAYERS):
            players.create_task(play_until_killed(server.port, promises))
        while len(promises) < after:
            await asyncio.sleep(0.005)
        await asyncio.sleep(delay_s)
        for process in server.family():
            with suppress(psutil.NoSuchProcess):
                process.kill()
    return promises


async def broken(port: int, promises: list[Promise]) -> list[Promise]:
    lost = []
    with closing(Client(port)) as client:
        for promise in promises:
            client.cookie = promise.cookie
            attempt = await client.call("/api/attempts", puzzle=BOARD, ticket=TICKET)
            if not promise.is_kept_by(attempt["result"]):
                lost.append(promise)
    return lost


def check_whole(database: str) -> None:
    """The file is sound, and no transaction was kept by half."""
    with closing(Store(locate(database))) as store, store.reading() as db:
        if store.location.file:
            assert db.scalar(text("PRAGMA integrity_check")) == "ok"
            assert not db.execute(text("PRAGMA foreign_key_check")).all()
        tallied = select(func.sum(tallies.c.ranked), func.sum(tallies.c.listed))
        flags = solves.c.reason.is_(None), solves.c.listed
        counted = select(*(func.sum(cast(flag, Integer)) for flag in flags))
        assert db.execute(tallied).one() == db.execute(counted).one()


def kill_repeatedly(database: str, rounds: int, *arguments: str) -> list[Promise]:
    """Returns every promise that was made. Raises AssertionError if one was broken."""
    draw = random.Random(rounds)
    promises: list[Promise] = []
    latest: list[Promise] = []
    for left in range(rounds, -1, -1):
        with running_server(database, *arguments, env=NO_RATE_LIMITS) as server:
            check_whole(database)
            lost = asyncio.run(broken(server.port, latest if left else promises))
            assert not lost, f"Lost: {lost}"
            if left != rounds and (rounds - left) % 50 == 0:
                print(f"{rounds - left} kills, {len(promises)} finishes", flush=True)
            if left:
                after, delay_s = draw.randrange(PLAYERS, 2 * PLAYERS), draw.uniform(0, 0.1)
                latest = asyncio.run(load_and_kill(server, after, delay_s))
                promises += latest
    return promises


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--rounds", type=int, default=50)
    chosen = parser.parse_args()
    with set_up(chosen.postgres) as (database, workers):
        promises = kill_repeatedly(database, chosen.rounds, *workers)
    claims = sum(promise.name is not None for promise in promises)
    print(f"{chosen.rounds} kills: all {len(promises)} finishes and {claims} claims were kept.")


if __name__ == "__main__":
    main()
