"""Facts about a request: who sent it, when it arrived, and its place in a lane."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network
from typing import TypeVar

from starlette.types import Receive, Scope

from yakazu_web.web.costs import RequestCost
from yakazu_web.web.lanes import BusyError, Place, Sender

T = TypeVar("T")

COOKIE = "yakazu_player"
CALLER_IN_SCOPE = "yakazu.caller"
GZIP_IN_SCOPE = "yakazu.gzip"
HEAD_IN_SCOPE = "yakazu.head"
PLAYER_IN_SCOPE = "yakazu.player"


@dataclass(slots=True)
class Caller:
    sender: Sender
    cost: RequestCost
    place: Place
    hung_up: Receive
    """Returns when the connection closes."""
    arrived: float
    """When the server first had the whole request, by `time.monotonic`."""
    rows_stored: int = 0
    """Set by a route that may store many puzzles or seats, for the storage limit."""

    @asynccontextmanager
    async def aside(self) -> AsyncIterator[None]:
        """Lets others have the turn, during a wait that costs this process nothing."""
        had_turn = self.place.has_turn
        self.place.leave_turn()
        try:
            yield
        finally:
            if had_turn:
                await self.place.take_turn()

    async def cancel_on_disconnect(self, work: Coroutine[object, object, T]) -> T:
        """Raises BusyError if the caller hangs up first. Work begun after the reply goes on."""
        if not self.place.is_open:
            return await work
        working, leaving = asyncio.create_task(work), asyncio.ensure_future(self.hung_up())
        try:
            await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        finally:
            leaving.cancel()
            was_dropped = working.cancel()
        if was_dropped:
            await asyncio.wait([working])
            raise BusyError
        return working.result()


def caller_of(scope: Scope) -> Caller:
    caller: Caller = scope[CALLER_IN_SCOPE]
    return caller


def player_key(scope: Scope) -> str:
    """The hash of the browser's cookie. Routes never see the cookie itself."""
    key: str = scope[PLAYER_IN_SCOPE]
    return key


def sender_of(scope: Scope) -> Sender:
    return Sender(network_of(scope["client"][0] if scope.get("client") else ""), player_key(scope))


def network_of(host: str) -> str:
    """An IPv6 /64 counts as one address, since a household has a whole one."""
    if ":" not in host:
        return host
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


def path_of(scope: Scope) -> str:
    """The path below the prefix at which the site is served."""
    path: str = scope["path"]
    prefix = scope.get("root_path", "")
    return path[len(prefix) :] if path.startswith(f"{prefix}/") else path


def is_api(scope: Scope) -> bool:
    return f"{path_of(scope)}/".startswith("/api/")


def is_head(scope: Scope) -> bool:
    """A route sees a HEAD as a GET."""
    return bool(scope.get(HEAD_IN_SCOPE))


def takes_gzip(scope: Scope) -> bool:
    return bool(scope[GZIP_IN_SCOPE])


def is_write(scope: Scope) -> bool:
    return scope["method"] not in ("GET", "HEAD", "OPTIONS")
