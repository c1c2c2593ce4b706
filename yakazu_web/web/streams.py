"""Sends a document to everyone who follows it, as a server-sent event, whenever it changes.

    a commit ─> storage.changes ─> the topic's feed reads it once ─> each follower's stream

Changes that come close together make one event, and a slow follower skips to the latest.
"""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field

from sse_starlette import EventSourceResponse
from starlette.concurrency import run_in_threadpool

from yakazu_web.records.errors import MissingError, UnavailableError
from yakazu_web.records.replies import Document
from yakazu_web.records.storage import changes
from yakazu_web.records.storage.location import Location

_RETRY_S = 1
_PING_S = 2
"""A page that hears nothing for longer takes its stream for stuck, and polls."""
_LEAST_REST_S = 0.05
_REST_FOR_EACH_FOLLOWER_S = 0.008
"""A crowd's document is long and goes to many, so it is sent less often."""

_log = logging.getLogger("yakazu")


Read = Callable[[Collection[str]], Document]
"""Runs in a thread, given the followers' keys. MissingError ends their streams."""


@dataclass(slots=True)
class _Feed:
    followers: dict[asyncio.Event, str] = field(default_factory=dict)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    latest: Document | None = None
    task: asyncio.Task[None] | None = None


class Streams:
    def __init__(self, location: Location) -> None:
        self._location = location
        self._feeds: dict[str, _Feed] = {}
        self._stop = threading.Event()

    def response(self, topic: str, key: str, read: Read) -> EventSourceResponse:
        return EventSourceResponse(self.events(topic, key, read))

    async def events(self, topic: str, key: str, read: Read) -> AsyncIterator[bytes]:
        feed, ready = self._feeds.get(topic) or self._open(topic, read), asyncio.Event()
        feed.followers[ready] = key
        feed.changed.set()
        sent = feed.latest  # It was read before this follower came, so it is not for them.
        try:
            yield b": open\n\n"
            while await ready.wait() and (latest := feed.latest):
                ready.clear()
                if latest is sent:
                    yield b": ping\n\n"
                else:
                    sent = latest
                    yield b"retry: %d\ndata: %b\n\n" % (1000 * _RETRY_S, latest.json_for(key))
        finally:
            del feed.followers[ready]
            if not feed.followers:
                self._close(topic, feed)

    def _open(self, topic: str, read: Read) -> _Feed:
        if not self._feeds:
            self._stop = threading.Event()
            arguments = (asyncio.get_running_loop(), self._stop)
            threading.Thread(target=self._follow_changes, args=arguments, daemon=True).start()
        feed = self._feeds[topic] = _Feed()
        feed.task = asyncio.create_task(_run(feed, read))
        feed.task.add_done_callback(lambda _: self._close(topic, feed))
        return feed

    def _close(self, topic: str, feed: _Feed) -> None:
        if self._feeds.get(topic) is feed:
            del self._feeds[topic]
            _publish(feed, None)
            assert feed.task
            feed.task.cancel()
            if not self._feeds:
                self._stop.set()

    def _follow_changes(self, loop: asyncio.AbstractEventLoop, stop: threading.Event) -> None:
        def on_change(topics: set[str] | None) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(self._wake, topics)

        while not stop.is_set():
            try:
                changes.follow(self._location, on_change, stop)
            except UnavailableError as error:
                _log.error("%s", error)
                stop.wait(_RETRY_S)

    def _wake(self, topics: set[str] | None) -> None:
        for topic in self._feeds if topics is None else topics & self._feeds.keys():
            self._feeds[topic].changed.set()


async def _run(feed: _Feed, read: Read) -> None:
    while True:
        feed.changed.clear()
        try:
            document = await run_in_threadpool(read, set(feed.followers.values()))
        except MissingError:
            return
        except UnavailableError:
            await asyncio.sleep(_RETRY_S)
            continue
        _publish(feed, document)
        with suppress(TimeoutError):
            async with asyncio.timeout(document.fresh_for_s):
                rest_s = _REST_FOR_EACH_FOLLOWER_S * len(feed.followers)
                await asyncio.sleep(max(_LEAST_REST_S, rest_s))
                await _ping_until_changed(feed)


async def _ping_until_changed(feed: _Feed) -> None:
    while not feed.changed.is_set():
        try:
            await asyncio.wait_for(feed.changed.wait(), _PING_S)
        except TimeoutError:
            _publish(feed, feed.latest)


def _publish(feed: _Feed, document: Document | None) -> None:
    feed.latest = document
    for ready in feed.followers:
        ready.set()
