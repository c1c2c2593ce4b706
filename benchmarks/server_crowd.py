"""A crowd at a human pace: errors, losses, delays, memory, and the time to start.

    python -m benchmarks.server_crowd [--postgres] [--players 500] [--minutes 10]

Each player asks for what the pages ask for, compressed. They open the atlas, open a chart's cover,
start, think for 20 to 90 seconds, finish, claim, read the table and go round again; one time in ten
they take a hint first. What a browser fetches once and keeps is left out: static files, the tools
and practice boards. Players arrive over the first minute. At the end each asks for their atlas,
which must show every result they were given.
"""

import asyncio
import random
import time
from collections import defaultdict
from contextlib import closing
from statistics import median
from typing import Any

from benchmarks.server_rig import (
    NO_RATE_LIMITS,
    TICKET,
    Client,
    RefusedError,
    cpu_seconds,
    options,
    percentile_ms,
    set_up,
    winning_moves,
)
from tests.server import Server, running_server
from yakazu_web.atlas.charts import charts_of
from yakazu_web.engine.games import GAMES

CHARTS = charts_of(GAMES["yakazu"])


class Crowd:
    def __init__(self, server: Server, seconds: float) -> None:
        self.server, self._cpu_before = server, cpu_seconds(server)
        self.closing_time = time.monotonic() + seconds
        self.delays: dict[str, list[float]] = defaultdict(list)
        self.errors: list[str] = []
        self.solves = self.lost = 0
        self.megabytes: list[float] = []

    async def timed(self, kind: str, client: Client, path: str, **body: object) -> Any:
        began = time.perf_counter()
        reply = await (client.call(path, **body) if "/api/" in path else client.send(path))
        self.delays[kind].append(time.perf_counter() - began)
        return reply

    async def think(self, client: Client, seconds: float) -> None:
        """Hangs up first, as a browser's idle connection would be by now."""
        client.close()
        await asyncio.sleep(min(seconds, max(0, self.closing_time - time.monotonic())))

    async def play(self, number: int) -> None:
        draw = random.Random(number)
        results = {}
        with closing(Client(self.server.port, encoding="gzip")) as client:
            await self.think(client, draw.uniform(0, 60))
            for chart in draw.sample(CHARTS, len(CHARTS)):
                try:
                    if not (result := await self.solve(client, chart.reference, draw)):
                        break
                    results[chart.number] = result
                except (RefusedError, OSError, asyncio.IncompleteReadError) as error:
                    self.errors.append(repr(error))
                    await self.think(client, 30)
            await asyncio.sleep(5 + number / 100)
            shown = (await client.call("/api/atlas/yakazu"))["charts"]
        self.solves += len(results)
        for chart_number, result in results.items():
            kept = (shown[chart_number - 1]["mine"] or {}).get("result") or {}
            self.lost += any(kept.get(part) != result[part] for part in ("time_ms", "name"))

    async def solve(self, client: Client, chart: str, draw: random.Random) -> Any:
        """The last result that the server gave, or None if time ran out."""
        await self.timed("atlas page", client, "/yakazu")
        await self.timed("atlas", client, "/api/atlas/yakazu")
        await self.timed("daily", client, "/api/daily")
        await self.timed("news", client, "/api/lost")
        await self.think(client, draw.uniform(2, 6))
        if time.monotonic() >= self.closing_time:
            return None
        await self.timed("play page", client, f"/{chart}")
        await self.timed("news", client, "/api/lost")
        await self.timed("cover", client, f"/api/attempts?puzzle={chart}")
        await self.timed("par", client, f"/api/par?puzzle={chart}")
        attempt = await self.timed("start", client, "/api/attempts", puzzle=chart, ticket=TICKET)
        await self.think(client, draw.uniform(20, 90))
        if time.monotonic() >= self.closing_time:
            return None
        moves, route = winning_moves(chart), f"/api/attempts/{attempt['id']}"
        if draw.random() < 0.1:
            entered = moves[: draw.randrange(len(moves))]
            await self.timed("hint", client, "/api/hint", puzzle=chart, moves=entered)
        result = await self.timed("finish", client, f"{route}/finish", ticket=TICKET, moves=moves)
        if result["ranked"]:
            name = None if result["player"] else client.cookie[:20]
            result = await self.timed("claim", client, f"{route}/claim", name=name)
        await self.timed("table", client, f"/api/records?puzzle={chart}")
        return result

    async def watch_memory(self) -> None:
        while (left := self.closing_time - time.monotonic()) > 0:
            await asyncio.sleep(min(60, left))
            self.megabytes.append(max(p.memory_info().rss for p in self.server.family()) / 1e6)

    async def gather(self, players: int) -> None:
        await asyncio.gather(self.watch_memory(), *map(self.play, range(players)))

    def report(self) -> None:
        everything = [delay for delays in self.delays.values() for delay in delays]
        print(
            f"{self.solves} solves, {self.lost} lost; {len(self.errors)} errors", *self.errors[:3]
        )
        for kind, delays in {"all": everything, **self.delays}.items():
            p50, p99 = percentile_ms(delays, 50), percentile_ms(delays, 99)
            print(f"{kind:>10}: {len(delays):6} requests, median {p50:.0f} ms, 99th {p99:.0f} ms")
        print("Largest process each minute, MB:", *(f"{size:.0f}" for size in self.megabytes))
        cpu_s = cpu_seconds(self.server) - self._cpu_before
        print(f"Server CPU: {cpu_s:.0f} s, or {1000 * cpu_s / len(everything):.2f} ms a request")


def time_to_start(postgres: bool) -> tuple[float, float]:
    """From launch to /healthz on an empty database: on the wall, and in the server's CPU."""
    with set_up(postgres) as (database, workers):
        began = time.perf_counter()
        with running_server(database, *workers) as server:
            return time.perf_counter() - began, cpu_seconds(server)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--players", type=int, default=500)
    parser.add_argument("--minutes", type=float, default=10)
    chosen = parser.parse_args()
    wall, cpu = map(median, zip(*(time_to_start(chosen.postgres) for _ in range(5)), strict=True))
    print(f"Start to /healthz, median of 5: {wall:.2f} s ({cpu:.2f} s of CPU)", flush=True)
    for chart in CHARTS:
        winning_moves(chart.reference)
    with (
        set_up(chosen.postgres) as (database, workers),
        running_server(database, *workers, env=NO_RATE_LIMITS) as server,
    ):
        crowd = Crowd(server, 60 * chosen.minutes)
        asyncio.run(crowd.gather(chosen.players))
        crowd.report()


if __name__ == "__main__":
    main()
