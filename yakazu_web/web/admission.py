"""What stands between the router and each route:

    read the body ─> note its arrival ─> rate limits ─> a turn in its cost's lane ─> the route

The body is read before the turn and the reply is sent outside it, so a slow client holds up nobody.
"""

import asyncio
import hashlib
import math
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from copy import copy
from functools import partial
from time import monotonic
from typing import NamedTuple

from cachetools import LRUCache
from fastapi.routing import APIRoute
from starlette import types as asgi
from starlette.datastructures import Headers
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from yakazu_web.engine.messages import Message
from yakazu_web.web import limits
from yakazu_web.web.callers import CALLER_IN_SCOPE, Caller, is_write, sender_of
from yakazu_web.web.costs import (
    RequestCost,
    cost_of,
    has_long_reply,
    is_same_for_everyone,
    may_store,
)
from yakazu_web.web.errors import Refusal
from yakazu_web.web.kept_pages import KeptPages
from yakazu_web.web.lanes import BusyError, Capacity, Lane, Place, Sender
from yakazu_web.web.rates import Allowance, RateLimit
from yakazu_web.web.turns import refuse_if_out_of_turn

_REMEMBERED_ARRIVALS = 20_000


class Terms(NamedTuple):
    """What a route has declared."""

    cost: RequestCost = RequestCost.NORMAL
    max_body_bytes: int = limits.USUAL_BODY_BYTES
    may_store: bool = False
    takes_moves: bool = False
    long_reply: bool = False


def terms_of(route: BaseRoute) -> Terms:
    if not isinstance(route, APIRoute):
        return Terms()
    body_model = route.body_field and route.body_field.field_info.annotation
    takes_moves = "moves" in getattr(body_model, "model_fields", ())
    usual_bytes = limits.MAX_BODY_BYTES if takes_moves else limits.USUAL_BODY_BYTES
    max_body_bytes = route.max_body_size or usual_bytes
    endpoint = route.endpoint
    return Terms(
        cost_of(endpoint),
        max_body_bytes,
        may_store(endpoint),
        takes_moves,
        has_long_reply(endpoint),
    )


class Admission:
    def __init__(self, is_limited: bool) -> None:
        """Unless `is_limited`, nothing is counted and one player may fill a lane."""

        def lane(capacity: Capacity) -> Lane:
            return Lane(capacity if is_limited else capacity.undivided())

        self._lanes = {cost: lane(capacity) for cost, capacity in limits.LANES.items()}
        self._long_bodies = lane(limits.LONG_BODIES)
        self._kept_pages = KeptPages()
        self._first_arrivals = LRUCache[bytes, float](_REMEMBERED_ARRIVALS)
        self._player_requests = RateLimit(limits.PLAYER_REQUESTS, is_limited)
        self._address_requests = RateLimit(limits.ADDRESS_REQUESTS, is_limited)
        self._address_timed = RateLimit(limits.ADDRESS_TIMED_REQUESTS, is_limited)
        self._body_bytes = RateLimit(limits.PLAYER_BODY_BYTES, is_limited)
        self._heavy_ms = Allowance(limits.PLAYER_HEAVY_MS, limits.ADDRESS_HEAVY_MS, is_limited)
        self._stored_bytes = Allowance(
            limits.PLAYER_STORED_BYTES, limits.ADDRESS_STORED_BYTES, is_limited
        )
        self._log_bytes = Allowance(limits.PLAYER_LOG_BYTES, limits.ADDRESS_LOG_BYTES, is_limited)

    def guarded(self, route: BaseRoute) -> Route:
        """A copy, since the routes themselves are shared by every app in the process."""
        assert isinstance(route, Route)
        guarded, app = copy(route), route.app
        if is_same_for_everyone(route.endpoint):
            app = partial(self._kept_pages.serve, app)
        guarded.app = partial(self.run, terms_of(route), app)
        return guarded

    async def run(
        self, terms: Terms, route: ASGIApp, scope: Scope, receive: Receive, send: Send
    ) -> None:
        sender = sender_of(scope)
        with ExitStack() as held:
            body = await self._read(receive, terms.max_body_bytes, sender, held)
            arrived, fingerprint = monotonic(), b""
            if terms.cost is RequestCost.TIMED:
                # A refused finish that is sent again is timed from its first try.
                target = ascii((scope["path"], sender.player)).encode()
                fingerprint = hashlib.sha256(target + body).digest()
                arrived = self._first_arrivals.setdefault(fingerprint, arrived)

            cost = RequestCost.HEAVY if len(body) > limits.LONG_BODY_BYTES else terms.cost
            self._count_request(sender, cost, len(body))
            if terms.long_reply:
                held.enter_context(closing(self._long_bodies.enter(sender)))
            place = held.enter_context(closing(self._lanes[cost].enter(sender)))
            caller = scope[CALLER_IN_SCOPE] = Caller(sender, cost, place, receive, arrived)

            stores = terms.may_store and is_write(scope)
            is_log = terms.takes_moves and cost is RequestCost.TIMED
            if stores:
                (self._log_bytes if is_log else self._stored_bytes).check(sender)
            if cost is RequestCost.HEAVY:
                held.enter_context(self._counting_time(sender, place))

            async def reply(message: asgi.Message) -> None:
                if status := message.get("status"):
                    if status < 500 and status != 429:
                        self._first_arrivals.pop(fingerprint, None)
                    if stores and status < 400:
                        self._count_stored(caller, len(body), is_log)
                await _send_outside_turn(message, send, place)

            await _wait_for_turn(caller)
            await refuse_if_out_of_turn(scope)
            await route(scope, _replaying(body, receive), reply)

    async def _read(self, receive: Receive, most: int, sender: Sender, held: ExitStack) -> bytes:
        """FastAPI's own body limit would answer in plain text, not in the error shape."""
        body, is_long = bytearray(), False
        while (message := await receive())["type"] == "http.request":
            body += message.get("body", b"")
            if len(body) > most:
                sentence = Message("request-too-large", megabytes=round(most / 2**20, 2))
                raise Refusal(413, "too_large", sentence)
            if len(body) > limits.LONG_BODY_BYTES and not is_long:
                held.enter_context(closing(self._long_bodies.enter(sender)))
                is_long = True
            if not message.get("more_body"):
                return bytes(body)
        raise BusyError  # The sender has hung up.

    def _count_request(self, sender: Sender, cost: RequestCost, size: int) -> None:
        if size >= limits.BYTES_PER_REQUEST:
            self._body_bytes.check(cost.name, sender.player)
            self._body_bytes.count(cost.name, sender.player, amount=size)
        by_address = self._address_timed if cost is RequestCost.TIMED else self._address_requests
        self._player_requests.check(cost.name, sender.player)
        by_address.check(cost.name, sender.address)
        self._player_requests.count(cost.name, sender.player)
        by_address.count(cost.name, sender.address, amount=1 + size // limits.BYTES_PER_REQUEST)

    @contextmanager
    def _counting_time(self, sender: Sender, place: Place) -> Iterator[None]:
        self._heavy_ms.check(sender)
        try:
            yield
        finally:
            place.leave_turn()
            self._heavy_ms.count(sender, math.ceil(1000 * place.busy_s))

    def _count_stored(self, caller: Caller, size: int, is_log: bool) -> None:
        if is_log:
            self._log_bytes.count(caller.sender, size - limits.FREE_LOG_BYTES)
        else:
            rows = limits.BYTES_PER_WRITE * (1 + caller.rows_stored)
            self._stored_bytes.count(caller.sender, size + rows)


async def _wait_for_turn(caller: Caller) -> None:
    turn = caller.place.take_first_turn()
    await (caller.cancel_on_disconnect(turn) if caller.cost is RequestCost.HEAVY else turn)
    if caller.cost is not RequestCost.TIMED:
        # A route that answers from memory never yields, so it would never let timed requests pass.
        await asyncio.sleep(0)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[asgi.Message] = [{"type": "http.request", "body": body}]

    async def replay() -> asgi.Message:
        return unread.pop() if unread else await receive()

    return replay


async def _send_outside_turn(message: asgi.Message, send: Send, place: Place) -> None:
    """A long reply queues again for each piece. An event stream leaves its lane for good."""
    if message["type"] == "http.response.start":
        if "text/event-stream" in Headers(raw=message["headers"]).get("content-type", ""):
            place.close()
        await send(message)
        return
    place.leave_turn()
    await send(message)
    if message.get("more_body"):
        await place.take_turn()
    else:
        place.close()
