"""Players of every mode, for the benchmarks that kill servers.

As a page does, each sends a request again until it is answered, and never after that. What an
answer acknowledged is noted as a promise, which `broken` later holds a server to.
"""

import asyncio
import json
import random
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import ExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import quote

from benchmarks.server_rig import TICKET, Client, RefusedError, winning_moves
from yakazu_web.records.play import QUICKEST_CELL_MS
from yakazu_web.records.storage.tokens import new_token

BOARD = "yakazu/2x1:1a"
"""One cell to fill, so that a solve ranks after a tenth of a second."""
QUICKEST_S = 1.2 * QUICKEST_CELL_MS / 1000
DROPPED = (OSError, asyncio.IncompleteReadError)

_RETRY_S = 0.02


class Promise(NamedTuple):
    kind: str
    cookie: str
    path: str
    is_kept_by: Callable[[Any], object]
    """Given what `path` shows to that cookie."""


class Reply(NamedTuple):
    kind: str
    sent_at: float
    seconds: float
    """With any retries."""


@dataclass
class Site:
    move_s: float = QUICKEST_S
    group: int = 3
    """How many are in a race, or in a club."""
    ports: list[int] = field(default_factory=list)
    """Of the servers that are up."""
    on_promise: Callable[[str], object] = lambda _kind: None
    watch: Callable[["Player", str], Coroutine[None, None, None]] | None = None
    """Runs for each racer, with the room's path, while they race."""
    promises: list[Promise] = field(default_factory=list)
    replies: list[Reply] = field(default_factory=list)
    failures: Counter[str] = field(default_factory=Counter)
    moves_sent: dict[tuple[str, int, int], tuple[float, int]] = field(default_factory=dict)
    """When and to which port, by the room's path, the racer's id and the length of their log."""
    draw: random.Random = field(default_factory=lambda: random.Random(1))


class Player:
    """Keeps to one server until that one has gone."""

    def __init__(self, site: Site) -> None:
        self.site, self.client, self.name = site, Client(0), new_token(12)

    async def find_server(self) -> None:
        while not self.site.ports:
            await asyncio.sleep(_RETRY_S)
        if self.client.port not in self.site.ports:
            self.client.close()
            self.client.port = self.site.draw.choice(self.site.ports)

    async def call(self, kind: str, path: str, body: dict[str, Any] | None = None) -> Any:
        sent, began = None if body is None else json.dumps(body).encode(), time.monotonic()
        while True:
            await self.find_server()
            try:
                reply = json.loads(await self.client.send(path, sent))
            except DROPPED:
                self.site.failures["dropped"] += 1
                self.client.close()
            except RefusedError as refusal:
                if refusal.status != 503:
                    raise
                self.site.failures["503"] += 1
            else:
                self.site.replies.append(Reply(kind, began, time.monotonic() - began))
                return reply
            await asyncio.sleep(_RETRY_S)

    def note(self, kind: str, path: str, is_kept_by: Callable[[Any], object]) -> None:
        self.site.promises.append(Promise(kind, self.client.cookie, path, is_kept_by))
        self.site.on_promise(kind)

    async def think(self, moves: int = 1) -> None:
        await asyncio.sleep(moves * self.site.move_s * self.site.draw.uniform(1, 1.5))

    async def solve(self, kind: str, started: Any, **ticket: str) -> int:
        """Finishes an attempt that has just been started, and returns its time."""
        own, moves = _attempt_at(started["puzzle"]), winning_moves(started["puzzle"])
        self.note(f"{kind} start", own, lambda it: it["attempt"]["id"] == started["id"])
        await self.think(len(moves))
        path, body = f"/api/attempts/{started['id']}/finish", {"moves": moves, **ticket}
        result = await self.call(f"{kind} finish", path, body)
        assert result["ranked"], result
        kept = {name: result[name] for name in ("ranked", "time_ms", "finished_at")}
        self.note(f"{kind} finish", own, lambda it: kept.items() <= it["attempt"]["result"].items())
        return int(result["time_ms"])

    async def claim(self, kind: str, started: Any) -> None:
        path = f"/api/attempts/{started['id']}/claim"
        name = (await self.call(f"{kind} claim", path, {"name": self.name}))["name"]
        own = _attempt_at(started["puzzle"])
        self.note(f"{kind} claim", own, lambda it: it["attempt"]["result"]["name"] == name)


def _attempt_at(board: str) -> str:
    return f"/api/attempts?puzzle={quote(board)}"


async def first_solve(player: Player) -> None:
    started = await player.call("first start", "/api/attempts", {"puzzle": BOARD, "ticket": TICKET})
    await player.solve("first", started, ticket=TICKET)
    await player.claim("first", started)


async def rated(player: Player) -> None:
    started = await player.call("rated start", "/api/ladders/yakazu/easy/start", {})
    await player.solve("rated", started)
    await player.claim("rated", started)
    await player.call("ladder's table", "/api/ladders/yakazu/easy")


async def sprint(player: Player) -> None:
    def note(solved: int) -> None:
        player.note(
            "sprint solve", own, lambda it: (it["running"] or it["best"])["solved"] >= solved
        )

    own = "/api/runs/yakazu"
    run = await player.call("sprint start", own, {})
    for number in (1, 2, 3):
        moves = winning_moves(run["boards"][0])
        await player.think(len(moves) + 5)
        body = {"number": number, "moves": moves}
        run = await player.call("sprint solve", f"/api/runs/{run['id']}/solve", body)
        note(number)
    result = (await player.call("sprint end", f"/api/runs/{run['id']}/end", {}))["result"]
    player.note("sprint end", own, lambda it: it["best"] == result)


async def race(host: Player) -> None:
    made = await host.call("room", "/api/rooms", {"deal": "yakazu/5x5-easy"})
    room = f"/api/rooms/{made['code']}"
    racers = [Player(host.site) for _ in range(host.site.group)]
    with ExitStack() as clients:
        for racer in racers:
            clients.enter_context(closing(racer.client))
        seats = [await it.call("race join", f"{room}/join", {"name": it.name}) for it in racers]
        try:
            await host.call("race start", f"{room}/start", {"limit_ms": 3_600_000})
        except RefusedError as refusal:
            if refusal.status != 409:  # That follows a try whose reply was lost.
                raise
        async with asyncio.TaskGroup() as tasks:
            for racer, seat in zip(racers, seats, strict=True):
                tasks.create_task(_race(racer, room, seat["you"]["id"]))


async def _race(racer: Player, room: str, seat: int) -> None:
    def note(kind: str, is_kept_by: Callable[[Any], object]) -> None:
        racer.note(kind, room, lambda it: any(map(is_kept_by, _with(it["players"], id=seat))))

    def note_moves(count: int) -> None:
        note("race move", lambda it: it["move_count"] >= count)

    site = racer.site
    async with _running(*([site.watch(racer, room)] if site.watch else [])):
        with closing(racer.client):
            while not (puzzle := (await racer.call("room's page", room))["puzzle"]):
                await asyncio.sleep(1)
            for count, move in enumerate(winning_moves(puzzle), 1):
                await racer.think()
                site.moves_sent[room, seat, count] = time.monotonic(), racer.client.port
                body = {"round": 1, "after": count - 1, "moves": [move]}
                standing = await racer.call("race move", f"{room}/moves", body)
                note_moves(count)
            assert standing["time_ms"], standing
            note("race finish", lambda it: standing.items() <= it.items())


async def club(teacher: Player) -> None:
    """A new club does one set of homework."""
    names = [f"Pupil {number}" for number in range(teacher.site.group)]
    made = await teacher.call("club", "/api/clubs", {"title": "Form 4", "members": names})
    path = f"/api/clubs/{made['code']}"
    teacher.note("club", path, lambda it: {row["name"] for row in it["season"]} == set(names))
    body = {"title": "Week 1", "puzzles": [BOARD], "club": made["code"]}
    homework = f"/api/sets/{(await teacher.call('set', '/api/sets', body))['id']}"
    teacher.note("set", homework, lambda it: it["title"] == "Week 1")

    async def do_homework(name: str, key: str) -> None:
        pupil = Player(teacher.site)
        with closing(pupil.client):
            await pupil.think(pupil.site.draw.randrange(10))
            await pupil.call("club key", f"{path}/join", {"key": key})
            pupil.note("club key", path, lambda it: it["mine"]["name"] == name)
            start = {"puzzle": BOARD, "ticket": TICKET}
            started = await pupil.call("homework start", "/api/attempts", start)
            time_ms = await pupil.solve("homework", started, ticket=TICKET)
        row = {"name": name, "total_ms": time_ms}
        teacher.note("homework row", homework, lambda it: _with(it["standings"], **row))

    await asyncio.gather(*(do_homework(it["name"], it["key"]) for it in made["members"]))
    await teacher.call("club's page", path)


def _with(rows: list[dict[str, Any]], **wanted: object) -> list[dict[str, Any]]:
    return [row for row in rows if wanted.items() <= row.items()]


Mode = Callable[[Player], Coroutine[None, None, None]]


@asynccontextmanager
async def playing(site: Site, modes: dict[Mode, int]) -> AsyncIterator[None]:
    """Keeps that many of each mode going, each time with a new player."""

    async def keep_playing(mode: Mode) -> None:
        while True:
            player = Player(site)
            with closing(player.client):
                await player.think(site.draw.randrange(5))
                await mode(player)

    async with _running(*(keep_playing(it) for it, count in modes.items() for _ in range(count))):
        yield


@asynccontextmanager
async def _running(*work: Coroutine[None, None, None]) -> AsyncIterator[None]:
    async with asyncio.TaskGroup() as group:
        tasks = list(map(group.create_task, work))
        yield
        for task in tasks:
            task.cancel()


async def broken(port: int, promises: list[Promise]) -> Counter[str]:
    """Counts them by kind. It only reads, so it mends nothing by asking."""
    by_view, lost = defaultdict(list), Counter[str]()
    for promise in promises:
        by_view[promise.cookie, promise.path].append(promise)
    views = iter(by_view.items())

    async def check_some() -> None:
        with closing(Client(port)) as client:
            for (client.cookie, path), made in views:
                shown = None
                with suppress(RefusedError):
                    shown = await client.call(path)
                lost.update(it.kind for it in made if not _is_kept(it, shown))

    await asyncio.gather(*(check_some() for _ in range(8)))
    return lost


def _is_kept(promise: Promise, shown: Any) -> bool:
    with suppress(TypeError, AttributeError):  # What it looks into is null.
        return bool(promise.is_kept_by(shown))
    return False


def report(promises: list[Promise], lost: Counter[str]) -> None:
    made = Counter(it.kind for it in promises)
    print("Acknowledged:", ", ".join(f"{kind} {count}" for kind, count in sorted(made.items())))
    print(f"Lost or changed: {lost.total()} of {made.total()}", dict(lost) or "")
