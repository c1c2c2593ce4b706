"""Stands before a server of the test's own, as a firewall that can forget its connections."""

import selectors
import socket
from contextlib import ExitStack, suppress
from threading import Event, Thread


class Relay:
    def __init__(self, host, port):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._stop, self._sockets, self._silent = Event(), [], set()
        self._thread = Thread(target=self._carry, args=[(host, port)])

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stop.set()
        self._thread.join()

    def fall_silent(self):
        """The connections so far stay open, and carry nothing more. New ones work."""
        self._silent = set(self._sockets)

    def _carry(self, target):
        with self._listener, selectors.DefaultSelector() as selector, ExitStack() as opened:
            selector.register(self._listener, selectors.EVENT_READ)
            while not self._stop.is_set():
                for key, _ in selector.select(0.05):
                    if key.fileobj is self._listener:
                        pair = [self._listener.accept()[0], socket.create_connection(target)]
                        self._sockets += map(opened.enter_context, pair)
                        for one, other in (pair, pair[::-1]):
                            selector.register(one, selectors.EVENT_READ, other)
                        continue
                    data = b""
                    with suppress(OSError):
                        if (data := key.fileobj.recv(2**16)) and key.fileobj not in self._silent:
                            key.data.sendall(data)
                    if not data:
                        selector.unregister(key.fileobj)
