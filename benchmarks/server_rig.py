"""What the server's benchmarks share: a database, a light HTTP client, and solved charts.

Each benchmark takes `--postgres`, which uses a throwaway database on YAKAZU_TEST_POSTGRES and two
workers. The client is written here because httpx costs more a request than the server does.
"""

import argparse
import asyncio
import gzip
import json
import statistics
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import psutil

from tests.databases import empty_database
from tests.server import Server
from yakazu_web.atlas.references import puzzle_of, read_reference
from yakazu_web.records.storage.tokens import new_token
from yakazu_web.web.callers import COOKIE

TICKET = "the-benchmarks-own-ticket"
NO_RATE_LIMITS = {"YAKAZU_RATE_LIMITS": "off"}
"""For load that stands for many addresses but comes from one."""


class Setup(NamedTuple):
    database: str
    workers: tuple[str, str]


def options(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--postgres", action="store_true", help="on PostgreSQL, with two workers")
    return parser


@contextmanager
def set_up(postgres: bool) -> Iterator[Setup]:
    kind, workers = ("postgres", "2") if postgres else ("sqlite", "1")
    with TemporaryDirectory() as folder, empty_database(kind, Path(folder)) as database:
        yield Setup(database, ("--workers", workers))


class RefusedError(Exception):
    status = retry_after_s = 0


def _header(head: bytes, name: bytes) -> int:
    return int(head.partition(b"\r\n%b: " % name)[2].partition(b"\r")[0] or 0)


class Client:
    """One connection, reopened when the server has closed it. It sends `cookie` each time."""

    def __init__(self, port: int, address: str = "", encoding: str = "") -> None:
        """With an `address`, it speaks as a proxy would for a browser there."""
        self.port = port
        self._headers = f"X-Forwarded-For: {address}\r\n" if address else ""
        self._headers += f"Accept-Encoding: {encoding}\r\n" if encoding else ""
        self.cookie = new_token()
        self.received = 0
        """Bytes, with headers."""
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def call(self, path: str, **body: object) -> Any:
        return json.loads(await self.send(path, json.dumps(body).encode() if body else None))

    async def send(self, path: str, body: bytes | None = None) -> bytes:
        """A GET, or with a body a POST. Raises RefusedError unless the reply is 200."""
        if not self._streams or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        head = (
            f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Cookie: {COOKIE}={self.cookie}\r\nContent-Type: application/json\r\n"
            f"{self._headers}Content-Length: {len(body or b'')}\r\n\r\n"
        )
        writer.write(head.encode() + (body or b""))
        reply = (await reader.readuntil(b"\r\n\r\n")).lower()
        pieces = [await reader.readexactly(_header(reply, b"content-length"))]
        while b"transfer-encoding: chunked" in reply:
            length = int(await reader.readline(), 16)
            pieces.append((await reader.readexactly(length + 2))[:-2])
            if not length:
                break
        content, status = b"".join(pieces), int(reply[9:12])
        self.received += len(reply) + len(content)
        if status != 200:
            refusal = RefusedError(f"{status} for {path[:80]}: {content[:200]!r}")
            refusal.status, refusal.retry_after_s = status, _header(reply, b"retry-after")
            raise refusal
        return gzip.decompress(content) if b"content-encoding: gzip" in reply else content

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


@cache
def winning_moves(reference: str) -> list[list[int]]:
    solution = puzzle_of(read_reference(reference)).solve()[0]
    return [[900 * cell, cell, value] for cell, value in enumerate(solution) if value]


def cpu_seconds(server: Server) -> float:
    total = 0.0
    for process in server.family():
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:2])
    return total


def percentile_ms(seconds: Sequence[float], percent: int) -> float:
    return 1000 * statistics.quantiles(seconds, n=100, method="inclusive")[percent - 1]
