"""Keeps the latest pages of routes that are `same_for_everyone`, both plain and compressed."""

import gzip
from typing import NamedTuple

from cachetools import LRUCache
from starlette import types as asgi
from starlette.datastructures import Headers
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from yakazu_web.language.current import current_language
from yakazu_web.web.callers import takes_gzip

_KEPT_BYTES = 24 * 2**20
_COMPRESSED = {"content-encoding": "gzip", "vary": "Accept-Encoding"}


class _Page(NamedTuple):
    key: str
    """Here so that its length counts, since a visitor chooses it."""
    plain: bytes
    compressed: bytes


class KeptPages:
    def __init__(self) -> None:
        self._pages = LRUCache[str, _Page](_KEPT_BYTES, lambda page: sum(map(len, page)))

    async def serve(self, route: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        address = map(scope.get, ("scheme", "root_path", "path", "query_string"))
        key = ascii((current_language(), Headers(scope=scope).get("host"), *address))
        if not (page := self._pages.get(key)):
            start, body = await _reply_of(route, scope, receive)
            if start["status"] != 200:
                await send(start)
                return await send(body)
            plain = body["body"]
            page = self._pages[key] = _Page(key, plain, gzip.compress(plain, compresslevel=4))
        if takes_gzip(scope):
            return await HTMLResponse(page.compressed, headers=_COMPRESSED)(scope, receive, send)
        return await HTMLResponse(page.plain)(scope, receive, send)


async def _reply_of(route: ASGIApp, scope: Scope, receive: Receive) -> list[asgi.Message]:
    messages = []

    async def hold(message: asgi.Message) -> None:
        messages.append(message)

    await route(scope, receive, hold)
    return messages
