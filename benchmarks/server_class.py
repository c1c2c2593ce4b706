"""A whole class arrives in one room from one address, and races. The limits are the default ones.

    python -m benchmarks.server_class [--postgres] [--pupils 200] [--seconds 150]

Chromium opens the room first, with its service worker, and every request that it makes is noted.
The other pupils then arrive at random within ten seconds, and each makes those same requests with
an empty cache. They follow the room, join, and race as in `server_rooms`. Any refusal ends the run.

Chromium races too, and what it is sent is counted by the browser, with headers, from the countdown
on. The pupils and Chromium run on the server's machine.
"""

import asyncio
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, closing, suppress
from threading import Event
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.server_rig import Client, cpu_seconds, options, percentile_ms, set_up
from benchmarks.server_rooms import THINKING_S, Room, events
from tests.browser import chromium
from tests.browser.visitor import Visitor, answer
from tests.server import Server, running_server
from tests.web.site import Browser
from yakazu_web.web.callers import COOKIE

DEAL = "yakazu/9x9-easy"
ARRIVING_S = 10
ENCODING = "gzip, br"


async def fetch_all(pupil: Client, paths: list[str]) -> None:
    with closing(Client(pupil.port, encoding=ENCODING)) as connection:
        connection.cookie = pupil.cookie
        for path in paths:
            await connection.send(path)


async def arrive(pupil: Client, name: str, path: str, page: list[str], after_s: float) -> int:
    """Returns the pupil's id in the room."""
    await asyncio.sleep(after_s)
    await fetch_all(pupil, page)
    await pupil.send(path)
    async with aclosing(events(pupil, path)) as door:
        await anext(door)
        joined = await pupil.call(f"{path}/join", name=name)
    await pupil.send(path)
    return int(joined["you"]["id"])


async def hold_class(
    server: Server, host: Client, room: Room, requests: list[list[str]], seconds: float, go: Event
) -> None:
    page, worker = requests
    joined_at: list[float] = []

    async def take_part(number: int, tasks: asyncio.TaskGroup) -> None:
        pupil, after_s = room.clients[number], room.draw.uniform(0, ARRIVING_S)
        arrival = tasks.create_task(arrive(pupil, f"Pupil {number}", room.path, page, after_s))
        await asyncio.sleep(after_s)
        tasks.create_task(fetch_all(pupil, worker))
        seat = await arrival
        joined_at.append(time.monotonic())
        await room.follow(number, tasks, seat)

    began = time.monotonic()
    with suppress(TimeoutError):
        async with asyncio.timeout(None) as race, asyncio.TaskGroup() as tasks:
            for number in range(len(room.clients)):
                tasks.create_task(take_part(number, tasks))
            while len(joined_at) < len(room.clients):
                await asyncio.sleep(0.1)
            print(f"All had joined {max(joined_at) - began:.1f} s after the first came, unrefused")
            await asyncio.sleep(3)
            before, cpu_before = [it.received for it in room.clients], cpu_seconds(server)
            go.set()
            await host.call(f"{room.path}/start", limit_ms=3_600_000)
            race.reschedule(asyncio.get_running_loop().time() + 3 + seconds)
    most = max(pupil.received - then for pupil, then in zip(room.clients, before, strict=True))
    print(f"{len(room.sent)} moves and {room.finishes} finishes in {seconds:.0f} s")
    delays = (f"p{p} {percentile_ms(room.delays, p):.0f}" for p in (50, 95, 99))
    print("A move shows in, ms:", *delays)
    print(f"The most that a pupil was sent: {most / 1000:.0f} KB")
    print(f"Server CPU: {(cpu_seconds(server) - cpu_before) / seconds:.2f} cores")


def open_room(racer: Visitor, url: str, code: str) -> list[list[str]]:
    """Joins. Returns the paths that the page asked for, and then its service worker's."""
    asked: dict[str, bool] = {}
    racer.context.on(
        "request", lambda it: asked.setdefault(it.url.removeprefix(url), bool(it.service_worker))
    )
    racer.page.goto(f"{url}/r/{code}")
    racer["#join-name"].fill("Chromium")
    racer.keys("Enter")
    racer.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    files = {path: by_worker for path, by_worker in asked.items() if "/api/rooms/" not in path}
    requests = [[path for path in files if files[path] is kind] for kind in (False, True)]
    print(f"A page makes {len(requests[0])} requests, and its worker {len(requests[1])} more")
    return requests


def count_received(racer: Visitor) -> list[int]:
    """A list that grows. It has the size of each head, and of each piece of a body."""
    session, sizes = racer.context.new_cdp_session(racer.page), list[int]()

    counted = set[str]()

    def on_response(event: dict[str, Any]) -> None:
        response = event["response"]
        if not (response["fromDiskCache"] or response["fromServiceWorker"]):
            counted.add(event["requestId"])
            sizes.append(sum(len(f"{name}: {it}\r\n") for name, it in response["headers"].items()))

    def on_data(event: dict[str, Any]) -> None:
        if event["requestId"] in counted:
            sizes.append(event["dataLength"])

    session.on("Network.responseReceived", on_response)
    session.on("Network.dataReceived", on_data)
    session.send("Network.enable")
    return sizes


def measure(server: Server, pupils: int, seconds: float) -> None:
    url, go, host = server.url.rstrip("/"), Event(), Client(server.port)
    teacher = Browser(url, cookies={COOKIE: host.cookie})
    code = teacher.call("rooms", deal=DEAL)["code"]
    clients = [Client(server.port, encoding=ENCODING) for _ in range(pupils - 1)]
    room = Room(f"/api/rooms/{code}", clients, random.Random(1))
    with sync_playwright() as playwright, ThreadPoolExecutor(1) as thread:
        racer = Visitor(chromium.launch(playwright, *chromium.CHEAP).new_context())
        requests = open_room(racer, url, code)
        sizes = count_received(racer)
        racer.page.reload()
        lesson = thread.submit(asyncio.run, hold_class(server, host, room, requests, seconds, go))
        while not (go.is_set() or lesson.done()):
            racer.page.wait_for_timeout(100)
        if lesson.done():
            lesson.result()  # It has failed.
        sizes.clear()
        racer.page.get_by_role("grid").wait_for()
        moves = iter(answer(teacher.read(f"rooms/{code}")["puzzle"]).moves)
        while not lesson.done():
            racer.page.wait_for_timeout(1000 * random.uniform(*THINKING_S))
            if move := next(moves, None):
                racer.play([move])
        lesson.result()
        print(f"Chromium was sent {sum(sizes) / 1000:.0f} KB, counted after decompression")


def main() -> None:
    parser = options(__doc__)
    for name, default in (("pupils", 200), ("seconds", 150)):
        parser.add_argument(f"--{name}", type=int, default=default)
    chosen = parser.parse_args()
    with set_up(chosen.postgres) as (database, workers), running_server(database, *workers) as it:
        measure(it, chosen.pupils, chosen.seconds)


if __name__ == "__main__":
    main()
