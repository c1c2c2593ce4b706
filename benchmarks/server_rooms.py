"""Rooms racing at a human pace: how soon a move shows, how evenly a board arrives, and memory.

    python -m benchmarks.server_rooms [--postgres] [--rooms 25] [--players 40] [--seconds 180]

Every player does as the page does: follows the room's changes, sends each move as it is made, 1 to
5 seconds apart, and says every 3 s that they are still there. Those who have finished watch eight
boards, and when all have, the host starts the next round. Each room has an address of its own,
and the rate limits are on.

A move's delay runs from just before it is sent until it is in the document of the first, and of the
last, player to have joined. The players run on the server's machine.
"""

import asyncio
import json
import random
import time
from collections import defaultdict
from collections.abc import AsyncGenerator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import Any

from benchmarks.server_rig import (
    Client,
    cpu_seconds,
    options,
    percentile_ms,
    set_up,
    winning_moves,
)
from tests.server import Server, running_server
from yakazu_web.web.callers import COOKIE

DEAL = "yakazu/7x7-easy"
THINKING_S = (1, 5)
SILENCE_S = 3
WATCHED = "&".join(f"player={seat}" for seat in range(1, 9))


async def events(client: Client, path: str) -> AsyncGenerator[bytes, None]:
    """HTTP/1.0, so that the stream comes without chunks to take apart."""
    reader, writer = await asyncio.open_connection("127.0.0.1", client.port, limit=2**20)
    with closing(writer):
        head = f"GET {path}/events?changes=true HTTP/1.0\r\nCookie: {COOKIE}={client.cookie}"
        writer.write(f"{head}\r\n\r\n".encode())
        assert (await reader.readuntil(b"\r\n\r\n"))[9:12] == b"200"
        while True:
            event = await reader.readuntil(b"\n\n")
            client.received += len(event)
            if data := event.partition(b"data: ")[2]:
                yield data


def move_counts(event: dict[str, Any]) -> list[tuple[int, int]]:
    """Each id and its count, from a whole document or from a change."""
    moved, players = event.get("moved", []), event.get("players", [])
    counted = [(it["id"], it["move_count"]) for it in players if "move_count" in it]
    return [*counted, *zip(moved[::3], moved[1::3], strict=True)]


async def fill_room(port: int, players: int, address: str = "") -> tuple[str, list[Client]]:
    """The room's path, and its players, each named by their number. The first is the host."""
    clients = [Client(port, address) for _ in range(players)]
    path = f"/api/rooms/{(await clients[0].call('/api/rooms', deal=DEAL))['code']}"
    for number, client in enumerate(clients):
        await client.call(f"{path}/join", name=str(number))
    return path, clients


@dataclass
class Room:
    path: str
    clients: list[Client]
    draw: random.Random
    delays: list[float] = field(default_factory=list)
    arrivals: dict[int, list[float]] = field(default_factory=lambda: defaultdict(list))
    sent: dict[tuple[int, int, int], float] = field(default_factory=dict)
    """By round, id and length of log."""
    finishes: int = 0

    async def host(self) -> None:
        await asyncio.sleep(self.draw.uniform(0, 10))
        while True:
            self.clients[0].close()
            await self.clients[0].send(f"{self.path}/start", b"{}")
            goal = self.finishes + len(self.clients)
            while self.finishes < goal:
                await asyncio.sleep(1)

    async def follow(self, number: int, tasks: asyncio.TaskGroup, seat: int) -> None:
        playing = 0
        shown: dict[tuple[int, int], int] = defaultdict(int)
        async for data in events(self.clients[number], self.path):
            now, is_observer = time.monotonic(), number in (0, len(self.clients) - 1)
            if b'"state":"playing"' in data[:80]:
                playing += 1
                self.arrivals[playing].append(now)
                tasks.create_task(self.race(number, seat, playing, json.loads(data)["puzzle"]))
            for other, move_count in move_counts(json.loads(data)) if is_observer else ():
                for count in range(shown[playing, other] + 1, move_count + 1):
                    if sent := self.sent.get((playing, other, count)):
                        self.delays.append(now - sent)
                    shown[playing, other] = count

    async def race(self, number: int, seat: int, playing: int, puzzle: str) -> None:
        client, moves, path = self.clients[number], winning_moves(puzzle), f"{self.path}/moves"
        client.close()
        for count in range(1, len(moves) + 1):
            if (thought := self.draw.uniform(*THINKING_S)) > SILENCE_S:
                await asyncio.sleep(SILENCE_S)
                await client.call(path, round=playing, after=count - 1, moves=[])
                thought -= SILENCE_S
            await asyncio.sleep(thought)
            self.sent[playing, seat, count] = time.monotonic()
            reply = await client.call(
                path, round=playing, after=count - 1, moves=moves[count - 1 : count]
            )
        assert reply["time_ms"], reply
        assert not reply["too_fast"], reply
        self.finishes += 1
        while self.finishes < playing * len(self.clients):
            await client.send(f"{path}?{WATCHED}")
            await asyncio.sleep(max(0.7, 0.02 * len(self.clients)))


async def measure(server: Server, rooms: int, players: int, seconds: float) -> None:
    filled = [await fill_room(server.port, players, f"192.0.2.{n + 1}") for n in range(rooms)]
    all_rooms = [Room(*room, random.Random(n)) for n, room in enumerate(filled)]
    largest, total, cpu_before = 0, 0, cpu_seconds(server)
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds), asyncio.TaskGroup() as tasks:
            for room in all_rooms:
                tasks.create_task(room.host())
                for number in range(players):
                    tasks.create_task(room.follow(number, tasks, seat=number + 1))
            while True:
                await asyncio.sleep(2)
                resident = [process.memory_info().rss for process in server.family()]
                largest, total = max(largest, *resident), max(total, sum(resident))
    delays = [delay for room in all_rooms for delay in room.delays]
    rounds = [times for room in all_rooms for times in room.arrivals.values()]
    moves = sum(len(room.sent) for room in all_rooms)
    print(f"{moves} moves, {sum(room.finishes for room in all_rooms)} finishes, no error")
    print("A move shows in, ms:", *(f"p{p} {percentile_ms(delays, p):.0f}" for p in (50, 95, 99)))
    widest_ms = 1000 * max(max(times) - min(times) for times in rounds)
    print(f"In {len(rounds)} rounds, everyone had the board within {widest_ms:.0f} ms")
    print(f"Peak resident MB: {largest / 1e6:.0f} in a process, {total / 1e6:.0f} with the solvers")
    print(f"Server CPU: {(cpu_seconds(server) - cpu_before) / seconds:.2f} cores")


def main() -> None:
    parser = options(__doc__)
    for name, default in (("rooms", 25), ("players", 40), ("seconds", 180)):
        parser.add_argument(f"--{name}", type=int, default=default)
    chosen = parser.parse_args()
    with set_up(chosen.postgres) as (database, workers):
        behind_a_proxy = {"YAKAZU_TRUSTED_PROXIES": "127.0.0.1"}
        with running_server(database, *workers, env=behind_a_proxy) as server:
            return asyncio.run(measure(server, chosen.rooms, chosen.players, chosen.seconds))


if __name__ == "__main__":
    main()
