"""Sends a document to everyone who follows it, as a server-sent event, whenever it changes.

    a commit ─> storage.changes ─> the topic's feed reads it once ─> each follower's stream

Changes that come close together make one event, and a slow follower skips to the latest. Where a
document can say what has changed, a follower who has the one before it is sent only that.
"""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable, Collection, Hashable
from contextlib import closing, suppress
from dataclasses import dataclass, field

from sse_starlette import EventSourceResponse
from starlette.concurrency import run_in_threadpool
from starlette.types import Receive, Scope, Send

from yakazu_web.records.errors import MissingError, UnavailableError
from yakazu_web.records.replies import Document
from yakazu_web.records.storage import changes
from yakazu_web.records.storage.location import Location
from yakazu_web.web import limits
from yakazu_web.web.callers import sender_of
from yakazu_web.web.lanes import Capacity, Lane, Share
from yakazu_web.web.machine import most_connections
from yakazu_web.web.settings import Settings

_RETRY_S = 1
_PING_S = 2
"""A page that hears nothing for longer takes its stream for stuck, and polls."""
_LEAST_REST_S = 0.05
_REST_FOR_EACH_WHOLE_S = 0.008
"""A crowd's document is long and goes to many, so it is sent less often."""
_REST_FOR_EACH_CHANGE_S = 0.001

_log = logging.getLogger("yakazu")


Read = Callable[[Collection[str]], Document]
"""Runs in a thread, given the followers' keys. MissingError ends their streams."""

_FeedName = tuple[str, Hashable]


@dataclass(slots=True)
class _Feed:
    followers: dict[asyncio.Event, str] = field(default_factory=dict)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    latest: Document | None = None
    previous: Document | None = None
    task: asyncio.Task[None] | None = None


def most_streams(settings: Settings) -> Capacity:
    """The other half of the connections is left for requests, and for pages that poll instead."""
    most = Capacity(
        player=Share(0, limits.PLAYER_STREAMS),
        address=Share(0, limits.ADDRESS_CONNECTIONS // 2),
        everyone=Share(0, most_connections(settings) // 2),
    )
    return most if settings.rate_limits else most.undivided()


class _Stream(EventSourceResponse):
    def __init__(self, events: AsyncIterator[bytes], lane: Lane) -> None:
        super().__init__(events)
        self._lane = lane

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with closing(self._lane.enter(sender_of(scope))):
            await super().__call__(scope, receive, send)


class Streams:
    def __init__(self, location: Location, most: Capacity) -> None:
        self._location, self._lane = location, Lane(most)
        self._feeds: dict[_FeedName, _Feed] = {}
        self._stop = threading.Event()

    def response(
        self, topic: str, key: str, read: Read, variant: Hashable = None
    ) -> EventSourceResponse:
        """Followers of one topic and variant share the first one's `read`."""
        return _Stream(self.events(topic, key, read, variant), self._lane)

    async def events(
        self, topic: str, key: str, read: Read, variant: Hashable = None
    ) -> AsyncIterator[bytes]:
        name = topic, variant
        feed, ready = self._feeds.get(name) or self._open(name, read), asyncio.Event()
        feed.followers[ready] = key
        feed.changed.set()
        stale, sent = feed.latest, None  # It was read before this follower came.
        try:
            yield b": open\n\n"
            while await ready.wait() and (latest := feed.latest):
                ready.clear()
                if latest is sent or latest is stale:
                    yield b": ping\n\n"
                else:
                    is_in_step, sent = bool(sent) and sent is feed.previous, latest
                    yield _event(latest, key, is_in_step)
        except MissingError:
            return
        finally:
            del feed.followers[ready]
            if not feed.followers:
                self._close(name, feed)

    def _open(self, name: _FeedName, read: Read) -> _Feed:
        if not self._feeds:
            self._stop = threading.Event()
            arguments = (asyncio.get_running_loop(), self._stop)
            threading.Thread(target=self._follow_changes, args=arguments, daemon=True).start()
        feed = self._feeds[name] = _Feed()
        feed.task = asyncio.create_task(_run(feed, read))
        feed.task.add_done_callback(lambda _: self._close(name, feed))
        return feed

    def _close(self, name: _FeedName, feed: _Feed) -> None:
        if self._feeds.get(name) is feed:
            del self._feeds[name]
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
        for (topic, _), feed in self._feeds.items():
            if topics is None or topic in topics:
                feed.changed.set()


def _event(document: Document, key: str, is_in_step: bool) -> bytes:
    if is_in_step and document.change_for and (change := document.change_for(key)):
        return b"event: change\ndata: %b\n\n" % change
    return b"retry: %d\ndata: %b\n\n" % (1000 * _RETRY_S, document.json_for(key))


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
        feed.previous = feed.latest
        _publish(feed, document)
        with suppress(TimeoutError):
            async with asyncio.timeout(document.fresh_for_s):
                each_s = _REST_FOR_EACH_CHANGE_S if document.change_for else _REST_FOR_EACH_WHOLE_S
                await asyncio.sleep(max(_LEAST_REST_S, each_s * len(feed.followers)))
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
