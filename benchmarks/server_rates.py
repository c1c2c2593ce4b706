"""Pages, tables, starts and finishes, each as a share of a bare FastAPI route's rate.

    python -m benchmarks.server_rates [--postgres]

Short bursts on 16 connections alternate between the two servers, so that both meet the same
machine. Each figure is the median over the rounds. Requests are logged, as they are by default.
"""

import asyncio
import json
import sys
import time
from collections.abc import Iterable, Sequence
from itertools import cycle, islice, repeat
from statistics import median
from typing import NamedTuple

from benchmarks.server_rig import (
    NO_RATE_LIMITS,
    TICKET,
    Client,
    cpu_seconds,
    options,
    set_up,
    winning_moves,
)
from tests.server import Server, running, running_server
from yakazu_web.atlas.charts import charts_of
from yakazu_web.engine.games import GAMES
from yakazu_web.records.play import QUICKEST_CELL_MS
from yakazu_web.records.storage.tokens import new_token
from yakazu_web.web.api.tables import USUAL_TABLE_ROWS

CONNECTIONS = 16
CHART = charts_of(GAMES["yakazu"])[-1].reference
SHELF = [f"yakazu/{number}" for number in range(1, CONNECTIONS + 1)]
VETERANS = [new_token() for _ in range(CONNECTIONS)]
"""They have solved every chart. With fewer, a batch would read one player for several."""


class Call(NamedTuple):
    path: str
    body: bytes | None = None
    cookie: str = VETERANS[0]


class Burst(NamedTuple):
    per_second: float
    cpu_ms: float


async def send_all(server: Server, calls: Sequence[Call]) -> list[bytes]:
    replies = [b""] * len(calls)
    waiting = iter(enumerate(calls))

    async def connection() -> None:
        client = Client(server.port)
        for number, call in waiting:
            client.cookie = call.cookie
            replies[number] = await client.send(call.path, call.body)
        client.close()

    await asyncio.gather(*(connection() for _ in range(CONNECTIONS)))
    return replies


async def burst(server: Server, calls: Sequence[Call], expected: bytes) -> Burst:
    began, cpu = time.perf_counter(), cpu_seconds(server)
    replies = await send_all(server, calls)
    seconds, cpu = time.perf_counter() - began, cpu_seconds(server) - cpu
    assert all(expected in reply for reply in replies), replies[0]
    return Burst(len(calls) / seconds, 1000 * cpu / len(calls))


def starts(charts: Iterable[str]) -> list[Call]:
    bodies = (json.dumps({"puzzle": chart, "ticket": TICKET}).encode() for chart in charts)
    return [Call("/api/attempts", body, new_token()) for body in bodies]


async def play_atlas(server: Server) -> None:
    """As each of `VETERANS`."""
    charts = [chart.reference for chart in charts_of(GAMES["yakazu"])]
    asked = [start._replace(cookie=cookie) for cookie in VETERANS for start in starts(charts)]
    begun = await send_all(server, asked)
    await asyncio.sleep(36 * QUICKEST_CELL_MS / 1000)
    bodies = [json.dumps({"ticket": TICKET, "moves": winning_moves(it)}).encode() for it in charts]
    paths = (f"/api/attempts/{json.loads(reply)['id']}/finish" for reply in begun)
    await send_all(server, list(map(Call, paths, cycle(bodies), (it.cookie for it in asked))))
    names = (json.dumps({"name": cookie[:20]}).encode() for cookie in VETERANS)
    await send_all(server, list(map(Call, repeat("/api/me/claim"), names, VETERANS)))


async def finishes(server: Server, chart: str, count: int) -> list[Call]:
    """Starts this many attempts, and waits until finishing them would rank."""
    begun = starts([chart] * count)
    ids = [json.loads(reply)["id"] for reply in await send_all(server, begun)]
    moves = winning_moves(chart)
    await asyncio.sleep(len(moves) * QUICKEST_CELL_MS / 1000)
    finish = json.dumps({"ticket": TICKET, "moves": moves}).encode()
    return [
        Call(f"/api/attempts/{attempt_id}/finish", finish, start.cookie)
        for attempt_id, start in zip(ids, begun, strict=True)
    ]


async def fill_table(server: Server, chart: str, rows: int) -> None:
    finished = await finishes(server, chart, rows)
    await send_all(server, finished)
    claims = [
        Call(path.replace("/finish", "/claim"), json.dumps({"name": cookie[:20]}).encode(), cookie)
        for path, _, cookie in finished
    ]
    await send_all(server, claims)


def report(work: str, pairs: Sequence[tuple[Burst, Burst]]) -> None:
    ours, bare = (Burst(*map(median, zip(*side, strict=True))) for side in zip(*pairs, strict=True))
    ratios = sorted(one.per_second / other.per_second for one, other in pairs)
    print(
        f"{work}: {median(ratios):.2f}× ({ratios[0]:.2f} to {ratios[-1]:.2f}); "
        f"{ours.per_second:.0f}/s against {bare.per_second:.0f}/s; "
        f"{ours.cpu_ms:.2f} against {bare.cpu_ms:.2f} ms of server CPU each"
    )


async def compare(ours: Server, bare: Server, rounds: int, size: int) -> None:
    for chart in SHELF:
        await fill_table(ours, chart, USUAL_TABLE_ROWS)
    await play_atlas(ours)
    atlases = [Call("/api/atlas/yakazu", cookie=cookie) for cookie in VETERANS]
    tables = [Call(f"/api/records?puzzle={chart}") for chart in SHELF]
    for work, calls, expected in [
        ("The play page", [Call(f"/{chart}") for chart in SHELF], b"</html>"),
        ("The atlas, with every chart played", atlases, b'"claimable"'),
        ("One full table", tables[:1], b'"name"'),
        ("A different full table each", tables, b'"name"'),
    ]:
        reads = list(islice(cycle(calls), size))
        pairs = [
            (
                await burst(ours, reads, expected),
                await burst(bare, [Call("/healthz")] * size * 3, b"ok"),
            )
            for _ in range(rounds)
        ]
        report(work, pairs)

    commits = [Call("/notes", b'{"text": "one row"}')] * size * 2
    pairs = [
        (
            await burst(ours, starts(islice(cycle(SHELF), size)), b'"reason":null'),
            await burst(bare, commits, b"kept"),
        )
        for _ in range(rounds)
    ]
    report("A new player's durable start", pairs)

    waiting = await finishes(ours, CHART, rounds * size)
    pairs = [
        (
            await burst(ours, waiting[number::rounds], b'"ranked":true'),
            await burst(bare, commits, b"kept"),
        )
        for number in range(rounds)
    ]
    report("A verified, durable finish", pairs)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--size", type=int, default=500, help="requests in a burst")
    chosen = parser.parse_args()
    peer = [sys.executable, "-m", "benchmarks.server_bare"]
    with (
        set_up(chosen.postgres) as (database, workers),
        set_up(chosen.postgres) as (bare_database, _),
        running_server(database, *workers, env=NO_RATE_LIMITS) as ours,
        running([*peer, bare_database, *workers]) as bare,
    ):
        asyncio.run(compare(ours, bare, chosen.rounds, chosen.size))


if __name__ == "__main__":
    main()
