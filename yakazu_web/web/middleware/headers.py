"""Headers that confine a page to this site. A route that sets one of them keeps its own."""

from starlette.datastructures import MutableHeaders
from starlette.types import Receive, Scope, Send

from yakazu_web.web.middleware.scopes import Layer, amending, is_api

_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' data: blob:",
    "font-src 'self'",
    "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
)
_ALWAYS = {
    b"content-security-policy": "; ".join(_POLICY).encode(),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
}
_FOR_API = {**_ALWAYS, b"cache-control": b"no-store"}
_FOR_THE_REST = {**_ALWAYS, b"cache-control": b"private, no-cache"}

# A policy binds documents and workers, not the files that they load, and a page loads many.
_FOR_PARTS = {b"x-content-type-options": b"nosniff"}
_PARTS = (".css", ".js", ".woff2")


class SecurityHeaders(Layer):
    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        wanted = _FOR_API if is_api(scope) else _FOR_THE_REST
        maybe_part = "/static/" in scope["path"] and scope["path"].endswith(_PARTS)

        def add(headers: MutableHeaders) -> None:
            present = dict(headers.raw)
            is_part = maybe_part and b"immutable" in present.get(b"cache-control", b"")
            adding = _FOR_PARTS if is_part else wanted
            headers.raw.extend(pair for pair in adding.items() if pair[0] not in present)

        await self.app(scope, receive, amending(send, add))
