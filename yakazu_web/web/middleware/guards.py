"""Turns away a write that another site asked for, and a body that is too large."""

from starlette.types import Message, Receive, Scope, Send

from yakazu_web.web.errors import Refusal
from yakazu_web.web.limits import MAX_BODY_BYTES
from yakazu_web.web.middleware.scopes import Layer, header, is_write


class SameSiteWrites(Layer):
    """A browser says where a request comes from. A script says nothing, and fools nobody."""

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        if is_write(scope) and _is_cross_site(scope):
            raise Refusal(403, "cross_site", "Another site cannot act here on your behalf.")
        await self.app(scope, receive, send)


class BodyLimit(Layer):
    """FastAPI's own limit answers in plain text, not in the one error shape."""

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        _check_size(declared_size(scope))
        size = 0

        async def counting() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            _check_size(size)
            return message

        await self.app(scope, counting, send)


def declared_size(scope: Scope) -> int:
    length = header(scope, b"content-length") or ""
    return int(length[:20]) if length.isdecimal() else 0


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise Refusal(413, "too_large", f"A request holds up to {MAX_BODY_BYTES // 2**20} MB.")


def _is_cross_site(scope: Scope) -> bool:
    if site := header(scope, b"sec-fetch-site"):
        return site not in ("same-origin", "none")
    # On plain http, as in a classroom, a browser sends only Origin.
    origin = header(scope, b"origin")
    host = header(scope, b"host") or ""
    return origin is not None and origin.partition("://")[2].lower() != host.lower()
