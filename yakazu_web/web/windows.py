"""The event loop for Windows, where uvloop has no build.

asyncio's selector loop has 512 sockets there, and starts no process. Its proactor loop closes the
listener for good when a client drops while it is being accepted (cpython#93821), so this mends it.
"""

import asyncio
import errno
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

Accepted = tuple[socket.socket, object]

_RETRY_S = 0.1
_OUT_OF_ROOM = (errno.EMFILE, errno.ENOBUFS, errno.ENOMEM)
"""Any other failure is one client's, and the next must not wait."""


class _Socket(socket.socket):
    def shutdown(self, how: int, /) -> None:
        """If this raised for a client that has gone, the loop would never close the socket."""
        with suppress(OSError):
            super().shutdown(how)


async def accept_patiently(
    accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket
) -> Accepted:
    while True:
        try:
            client, address = await accept(listener)
            # The loop leaves Nagle's delay on, since these sockets do not name their protocol.
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(_RETRY_S if error.errno in _OUT_OF_ROOM else 0)
        else:
            return _Socket(client.family, client.type, 0, client.detach()), address


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Accepted]:
            return asyncio.ensure_future(accept_patiently(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(_report)
        return loop

    def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """The proactor also raises each failed accept in a task that nobody awaits."""
        if "accept_coro" not in repr(context.get("future")):
            loop.default_exception_handler(context)
