"""One browser does its worst within the default limits, while its classmates start and finish.

    python -m benchmarks.server_hog [--postgres] [--seconds 6] [--only qr png] [--fresh-cookies]
    python -m benchmarks.server_hog --routes [--seconds 1] [--only /api/rooms]

For each kind of request, 80 connections send it without pause, and wait out any Retry-After.
Meanwhile four players at the same address start and finish, with a short rest. A kind is one of the
dearest requests that are known, or with `--routes` a real request to each route of /openapi.json.
Each kind has a new browser and a new address, and so all of its allowances.

With `--fresh-cookies` the hog is a script that takes a new cookie each time, and has an address to
itself. Memory is the peak, over all the server's processes, of their proportional set sizes.
"""

import asyncio
import itertools
import json
import math
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import NamedTuple

import psutil

from benchmarks.server_rig import (
    TICKET,
    Client,
    RefusedError,
    options,
    percentile_ms,
    set_up,
    winning_moves,
)
from benchmarks.server_routes import real_requests
from tests.server import Server, running_server
from yakazu_web.records.storage.tokens import new_token
from yakazu_web.web.assets import static_path
from yakazu_web.web.limits import LONG_BODY_BYTES, MAX_MOVES

TARGET_MS = 250
CONNECTIONS = 80
SMALL = "yakazu/2x2:1c"
LARGEST = f"kurodoko/64x64:{'_'.join(['127'] * 4096)}"
LONG_LOG = [[n, 1, n % 3] for n in range(MAX_MOVES - 3)] + winning_moves(SMALL)
TIMED_LOG = [[0, 1, n % 3] for n in range(LONG_BODY_BYTES // 8 - 100)] + winning_moves(SMALL)
"""The longest that still goes in the timed lane."""

Ask = Callable[[int], tuple[str, bytes | None]]


class Kind(NamedTuple):
    name: str
    server: Server
    ask: Ask
    cookie: str


def get(path: str) -> Ask:
    return lambda n: (path.format(n=n), None)


def post(path: str, **body: object) -> Ask:
    text = json.dumps(body, separators=(",", ":")).encode()
    return lambda n: (path, text.replace(b"{n}", b"%d" % n))


def always(path: str, body: bytes | None) -> Ask:
    return lambda _: (path, body)


CHARTS = [f"kurodoko/{number}" for number in range(1, 161)]
KINDS = {
    "qr": get("/qr.svg?text={n}" + "x" * 2940),
    "preview": get("/preview.png?puzzle=kurodoko/30x30%23{n}"),
    "png": post("/api/export", puzzle=LARGEST, format="png"),
    "booklet": post("/api/booklets", puzzles=[*CHARTS, "kurodoko/5x5#{n}"], solutions=True),
    "open": post("/api/open/preview", text="kurodoko/9x6#12345\n" * 50_000),
    "check": post("/api/check", puzzle=SMALL, moves=LONG_LOG),
    "finish": post("/api/attempts/{id}/finish", ticket=TICKET, moves=LONG_LOG),
    "timed finish": post("/api/attempts/{id}/finish", ticket=TICKET, moves=TIMED_LOG),
    "svg": post("/api/export", puzzle=LARGEST, format="svg"),
    "export": get("/api/me/export.json"),
    "replay": post("/api/solves/1/replay"),
    "deal": get("/api/records?puzzle=kurodoko/30x30%23{n}"),
    "walkthrough": post("/api/walkthrough", puzzle="kurodoko/30x30-easy#1"),
    "start": post("/api/attempts", puzzle="yakazu/1", ticket=TICKET),
    "large start": post("/api/attempts", puzzle="kurodoko/64x64:" + "z" * 157 + "n", ticket=TICKET),
    "page": get("/kurodoko?{n}"),
    "atlas": get("/api/atlas/yakazu"),
    "rename": post("/api/me/name", name="Hog {n}"),
    "file": get(static_path("main.js")),
}


async def long_solves(port: int, count: int) -> str:
    """The cookie of a player with this many solves of the longest log. The first is claimed."""
    cookie = new_token()
    for number in range(1, count + 1):
        # Each from an address of its own, where a patient player would wait out the limits.
        with closing(Client(port, f"203.0.113.{number}")) as client:
            client.cookie = cookie
            chart = f"yakazu/{number}"
            moves = winning_moves(chart)
            attempt = await client.call("/api/attempts", puzzle=chart, ticket=TICKET)
            route = f"/api/attempts/{attempt['id']}"
            await asyncio.sleep(0.1 * len(moves) * (number == 1))
            padding = [[n, moves[0][1], n % 3] for n in range(MAX_MOVES - len(moves))]
            await client.call(f"{route}/finish", ticket=TICKET, moves=padding + moves)
            if number == 1:
                await client.call(f"{route}/claim", name="Hog")
    return cookie


@contextmanager
def serving(postgres: bool) -> Iterator[tuple[Server, str]]:
    with (
        set_up(postgres) as (database, workers),
        running_server(database, *workers, env={"YAKAZU_TRUSTED_PROXIES": "127.0.0.1"}) as server,
    ):
        yield server, database


def dearest(postgres: bool, only: list[str]) -> Iterator[Kind]:
    """Each has a fresh server, so that the memory is its own."""
    for name in only or KINDS:
        with serving(postgres) as (server, _):
            # Twenty are nearly all that a browser may send in a minute.
            stored = {"export": 20, "replay": 1}.get(name, 0)
            cookie = asyncio.run(long_solves(server.port, stored))
            yield Kind(name, server, KINDS[name], cookie)


def every_route(postgres: bool, only: list[str]) -> Iterator[Kind]:
    with serving(postgres) as (server, database):
        for label, path, body, cookie in real_requests(server.url, database, only):
            yield Kind(label, server, always(path, body), cookie)


async def hog(
    client: Client, ask: Ask, cookie: str | None, count: Callable[[], int], seen: Counter[int]
) -> None:
    with closing(client):
        while True:
            client.cookie = cookie or new_token()
            path, body = ask(count())
            try:
                if "{id}" in path:
                    path = path.format(
                        **await client.call("/api/attempts", puzzle=SMALL, ticket=TICKET)
                    )
                await client.send(path, body)
                seen[200] += 1
            except RefusedError as refusal:
                seen[refusal.status] += 1
                await asyncio.sleep(refusal.retry_after_s)
            except (OSError, asyncio.IncompleteReadError):
                client.close()  # A refusal may close the connection before the body has gone.
                seen[0] += 1
                await asyncio.sleep(2)


async def play(client: Client, delays: list[float], refused: Counter[int]) -> None:
    async def timed(path: str, **body: object) -> str:
        await asyncio.sleep(0.05)
        began = time.perf_counter()
        try:
            return str((await client.call(path, ticket=TICKET, **body)).get("id"))
        finally:  # One that is still unanswered at the end counts too.
            delays.append(time.perf_counter() - began)

    with closing(client):
        while True:
            client.cookie = new_token()
            try:
                attempt = await timed("/api/attempts", puzzle="yakazu/100")
                await timed(f"/api/attempts/{attempt}/finish", moves=winning_moves("yakazu/100"))
            except RefusedError as refusal:
                refused[refusal.status] += 1


def megabytes(server: Server) -> float:
    total = 0
    for process in server.family():
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 1e6


async def measure(kind: Kind, address: str, seconds: float, fresh_cookies: bool) -> float:
    """Returns the others' 99th percentile, in ms, or infinity if any of them was refused."""
    server, delays = kind.server, list[float]()
    seen, refused, count, peak = Counter[int](), Counter[int](), itertools.count().__next__, 0.0
    theirs, cookie = (
        (address.replace("10.0.", "10.1."), None) if fresh_cookies else (address, kind.cookie)
    )
    async with asyncio.TaskGroup() as group:
        others = (play(Client(server.port, theirs), delays, refused) for _ in range(4))
        tasks = list(map(group.create_task, others))
        while len(delays) < 8:
            await asyncio.sleep(0.01)
        delays.clear()
        for _ in range(CONNECTIONS):
            client = Client(server.port, address, "gzip")
            tasks.append(group.create_task(hog(client, kind.ask, cookie, count, seen)))
        for _ in range(max(1, int(seconds))):
            await asyncio.sleep(1)
            peak = max(peak, await asyncio.to_thread(megabytes, server))
        for task in tasks:
            task.cancel()
    p50, p99 = percentile_ms(delays, 50), percentile_ms(delays, 99)
    print(
        f"{kind.name:>12}: others' median {p50:3.0f} ms, 99th {p99:4.0f} ms of {len(delays)};",
        *([f"others REFUSED {dict(refused)};"] if refused else []),
        f"{peak:.0f} MB; the hog's replies {dict(seen)}",
        flush=True,
    )
    return math.inf if refused else p99


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--seconds", type=int)
    parser.add_argument("--only", nargs="+", default=[], help="kinds, or parts of routes' paths")
    parser.add_argument("--routes", action="store_true")
    parser.add_argument("--fresh-cookies", action="store_true")
    chosen, worst = parser.parse_args(), dict[str, float]()
    seconds = chosen.seconds or (1 if chosen.routes else 6)
    kinds = (every_route if chosen.routes else dearest)(chosen.postgres, chosen.only)
    for number, kind in enumerate(kinds):
        address = f"10.0.{number // 256}.{number % 256}"  # Only a header holds it.
        worst[kind.name] = asyncio.run(measure(kind, address, seconds, chosen.fresh_cookies))
    over = {name: f"{ms:.0f}" for name, ms in worst.items() if ms >= TARGET_MS}
    slowest = max(worst, key=worst.__getitem__)
    print(f"The worst of {len(worst)} is {slowest}, at {worst[slowest]:.0f} ms.")
    print(f"Not under {TARGET_MS} ms:", over or "none")


if __name__ == "__main__":
    main()
