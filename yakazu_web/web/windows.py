"""The event loop for Windows, where uvloop has no build.

asyncio's selector loop has 512 sockets there, and starts no process. Its proactor loop closes the
listener for good when a client drops while it is being accepted (cpython#93821), so this mends it.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress

Accepted = tuple[socket.socket, object]

_RETRY_S = 0.01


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
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(_RETRY_S)
        else:
            return _Socket(client.family, client.type, 0, client.detach()), address


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Accepted]:
            return asyncio.ensure_future(accept_patiently(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
