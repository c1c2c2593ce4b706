"""Bounds the connections of an address and of everyone, and how long each may keep us waiting.

A connection is either being served, or waiting on its client: for a request, for the rest of one,
or to take its reply. When there are too many, the one that has waited longest is closed. So idle
connections shut nobody out, and those that are being served are bounded by their lanes.
uvicorn's `limit_concurrency` would refuse the newcomer, and its timeout ends at the first byte.
"""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass, field
from ipaddress import ip_address, ip_network
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from yakazu_web.web import limits
from yakazu_web.web.callers import network_of
from yakazu_web.web.settings import Settings


@dataclass(slots=True)
class _Group:
    address: str | None
    most: int
    count: int = 0
    waiting: OrderedDict["Connection", None] = field(default_factory=OrderedDict)
    """The longest wait is first."""


class Connections:
    """uvicorn calls it for each new connection. Each worker has its own copy."""

    def __init__(self, settings: Settings, most: int) -> None:
        self._everyone = _Group(None, most)
        self._addresses: dict[str | None, _Group] = {}
        self._is_limited = settings.rate_limits and settings.trusted_proxies != "*"
        listed = settings.trusted_proxies.replace("*", "").replace(",", " ").split()
        self._proxies = list(map(ip_network, listed))

    def __call__(self, **options: Any) -> "Connection":
        return Connection(self, **options)

    def join(self, host: str | None) -> list[_Group]:
        groups = [self._everyone]
        if host and self._is_limited and not any(ip_address(host) in it for it in self._proxies):
            new = _Group(network_of(host), limits.ADDRESS_CONNECTIONS)
            groups.insert(0, self._addresses.setdefault(new.address, new))
        for group in groups:
            group.count += 1
        return groups

    def leave(self, groups: list[_Group]) -> None:
        for group in groups:
            group.count -= 1
            if not group.count:
                self._addresses.pop(group.address, None)


class Connection(HttpToolsProtocol):
    def __init__(self, among: Connections, **options: Any) -> None:
        super().__init__(**options)
        self._among = among
        self._groups: list[_Group] = []
        self._waiting_since: float | None = None
        self._head_bytes = self._body_bytes = self._unsent_bytes = 0
        self._is_pipelined = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._groups = self._among.join(self.client[0] if self.client else None)
        self._timer = self.loop.call_later(limits.CLIENT_WAIT_S, self._close_if_stalled)
        self._wait()
        for group in self._groups:
            if self._groups and group.count > group.most:
                next(iter(group.waiting))._abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._leave()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data)
        super().data_received(data)
        # httptools would keep a URL or a header of any length in memory.
        if self._head_bytes > limits.MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's address or headers are too long.")

    def on_headers_complete(self) -> None:
        # uvicorn would queue any number of requests behind one, and then hide a hang-up from it.
        # No browser sends them. A client that does must ask again for those left unanswered.
        if self._is_pipelined or (self.cycle and not self.cycle.response_complete):
            self._is_pipelined, self.cycle.keep_alive = True, False
        else:
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        if not self._is_pipelined:
            self._head_bytes = 0
            self._body_bytes += len(body)
            super().on_body(body)

    def on_message_complete(self) -> None:
        if not self._is_pipelined:
            self._head_bytes = 0
            super().on_message_complete()
            if not self.cycle.response_complete:
                self._stop_waiting()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._wait()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._wait()

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.cycle and not self.cycle.response_complete and not self.cycle.more_body:
            self._stop_waiting()

    def _wait(self) -> None:
        self._waiting_since = self.loop.time()
        self._body_bytes, self._unsent_bytes = 0, self.transport.get_write_buffer_size()
        for group in self._groups:
            group.waiting[self] = None
            group.waiting.move_to_end(self)

    def _stop_waiting(self) -> None:
        self._waiting_since = None
        for group in self._groups:
            group.waiting.pop(self, None)

    def _close_if_stalled(self) -> None:
        waited_s = 0 if self._waiting_since is None else self.loop.time() - self._waiting_since
        if waited_s >= limits.CLIENT_WAIT_S:
            sent_bytes = max(0, self._unsent_bytes - self.transport.get_write_buffer_size())
            if self._body_bytes + sent_bytes < limits.CLIENT_BYTES:
                self._abort()
                return
            self._wait()
            waited_s = 0
        self._timer = self.loop.call_later(limits.CLIENT_WAIT_S - waited_s, self._close_if_stalled)

    def _abort(self) -> None:
        """`close` would first wait for the client to take what is unsent."""
        self._leave()
        self.transport.abort()

    def _leave(self) -> None:
        self._timer.cancel()
        self._stop_waiting()
        self._among.leave(self._groups)
        self._groups = []
