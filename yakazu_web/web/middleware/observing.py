"""Times each request, and tells the log and the metrics about it."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from yakazu_web.web.middleware.scopes import Layer, is_api, path_of


class Exchange(NamedTuple):
    """It holds no query, header or body, so that no token can reach a log."""

    client: str
    method: str
    path: str
    route: str
    """The pattern that matched, or nothing."""
    status: int
    seconds: float


Observer = Callable[[Exchange], None]


class Observing(Layer):
    def __init__(self, app: ASGIApp, observers: Sequence[Observer]) -> None:
        super().__init__(app)
        self._observers = observers

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = time.perf_counter()
        status = 500

        async def noting(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self.app(scope, receive, noting)
        finally:
            exchange = _exchange(scope, status, time.perf_counter() - began)
            for observe in self._observers:
                observe(exchange)


def _exchange(scope: Scope, status: int, seconds: float) -> Exchange:
    client = scope["client"][0] if scope.get("client") else "-"
    route = getattr(scope.get("route"), "path", "")
    # The API's paths hold ids, which are nobody else's business.
    path = route if is_api(scope) and route.startswith("/api/") else path_of(scope)
    return Exchange(client, scope["method"], path, route, status, seconds)
