"""Keeps the latest pages of routes that are `same_for_everyone`, both plain and compressed."""

import gzip
from collections.abc import Hashable

from cachetools import LRUCache
from starlette import types as asgi
from starlette.datastructures import Headers
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from yakazu_web.language.current import current_language
from yakazu_web.web.callers import takes_gzip

_KEPT_BYTES = 24 * 2**20
_COMPRESSED = {"content-encoding": "gzip", "vary": "Accept-Encoding"}


class KeptPages:
    def __init__(self) -> None:
        self._pages = LRUCache[Hashable, tuple[bytes, bytes]](
            _KEPT_BYTES, lambda both: sum(map(len, both))
        )

    async def serve(self, route: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        address = map(scope.get, ("scheme", "root_path", "path", "query_string"))
        key = (current_language(), Headers(scope=scope).get("host"), *address)
        if key not in self._pages:
            start, body = await _reply_of(route, scope, receive)
            if start["status"] != 200:
                await send(start)
                return await send(body)
            self._pages[key] = body["body"], gzip.compress(body["body"], compresslevel=6)
        plain, compressed = self._pages[key]
        page = (
            HTMLResponse(compressed, 200, _COMPRESSED) if takes_gzip(scope) else HTMLResponse(plain)
        )
        return await page(scope, receive, send)


async def _reply_of(route: ASGIApp, scope: Scope, receive: Receive) -> list[asgi.Message]:
    messages = []

    async def hold(message: asgi.Message) -> None:
        messages.append(message)

    await route(scope, receive, hold)
    return messages
