"""Facts about a request that several layers need, and the frame that those layers share."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from ipaddress import IPv6Address, IPv6Network

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send


class Layer(ABC):
    """Middleware that looks at HTTP requests and lets anything else through."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self.handle if scope["type"] == "http" else self.app)(scope, receive, send)

    @abstractmethod
    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None: ...


def amending(send: Send, amend: Callable[[MutableHeaders], None]) -> Send:
    """A `send` that lets `amend` change the response's headers on their way out."""

    async def amended(message: Message) -> None:
        if message["type"] == "http.response.start":
            amend(MutableHeaders(scope=message))
        await send(message)

    return amended


def header(scope: Scope, name: bytes) -> str | None:
    for found, value in scope["headers"]:
        if found == name:
            return str(value, "latin-1")
    return None


def path_of(scope: Scope) -> str:
    """The path below the prefix at which the site is served."""
    path: str = scope["path"]
    prefix = scope.get("root_path", "")
    return path[len(prefix) :] if path.startswith(f"{prefix}/") else path


def is_api(scope: Scope) -> bool:
    return f"{path_of(scope)}/".startswith("/api/")


def is_write(scope: Scope) -> bool:
    return scope["method"] not in ("GET", "HEAD", "OPTIONS")


def address_of(scope: Scope) -> str:
    """Who is asking, for sharing things out. An IPv6 household has a whole /64 to choose from."""
    host: str = scope["client"][0] if scope.get("client") else ""
    if ":" not in host:
        return host
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
