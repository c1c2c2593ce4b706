"""The app in this process, on a clock that the test moves, and browsers to call it with."""

from contextlib import contextmanager

import httpx
from anyio.from_thread import start_blocking_portal

from tests.records.playing import BOARD, TICKET, winning_moves
from yakazu_web.web.app import create_app
from yakazu_web.web.settings import Settings


class Browser(httpx.Client):
    """One player: a cookie jar, and the page's calls. They return the reply's JSON or fail."""

    def __init__(self, base_url, **options):
        # Loading the certificate store would take longer than the test.
        super().__init__(
            base_url=base_url, **{"verify": False, "trust_env": False, "timeout": 60} | options
        )

    def call(self, route, **body):
        reply = self.post(f"/api/{route}", json=body)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def refusal(self, route, **body):
        return fault(self.post(f"/api/{route}", json=body))

    def read(self, route, **query):
        reply = self.get(f"/api/{route}", params=query)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def begin(self, method, path, **options):
        """Sends a request to an app in this process without waiting. Returns a future reply."""
        return self._transport.begin(self.build_request(method, path, **options))

    def start(self, puzzle=BOARD, ticket=TICKET, **more):
        return self.call("attempts", puzzle=puzzle, ticket=ticket, **more)

    def finish(self, attempt, **more):
        body = {"ticket": TICKET, "moves": winning_moves(attempt["puzzle"])} | more
        return self.call(f"attempts/{attempt['id']}/finish", **body)

    def claim(self, attempt, name):
        return self.call(f"attempts/{attempt['id']}/claim", name=name)

    def table(self, puzzle=BOARD):
        records = self.read("records", puzzle=puzzle)["records"]
        return [(record["name"], record["time_ms"]) for record in records]


def fault(reply):
    """The status and code of a reply that must have the one error shape."""
    assert reply.json().keys() == {"error"}, reply.text
    error = reply.json()["error"]
    assert error.keys() == {"code", "message"}
    assert error["message"].endswith(".")
    return reply.status_code, error["code"]


class Site:
    def __init__(self, app, clock, portal):
        self.app, self.clock, self.store = app, clock, app.state.store
        self.portal = portal

    def browser(self, address="192.0.2.1", url="http://library.test"):
        return Browser(url, transport=_Transport(self.app, self.portal, address))

    def solve(self, time_ms, name=None, puzzle=BOARD, browser=None):
        """A first solve, by a new player unless one is given. Returns the browser and attempt."""
        browser = browser or self.browser()
        attempt = browser.start(puzzle)
        self.clock.advance(time_ms)
        browser.finish(attempt)
        if name:
            browser.claim(attempt, name)
        return browser, attempt


@contextmanager
def open_site(database, clock=None, pool=None, **settings):
    # Built without validation, which would also read the developer's own YAKAZU_* variables.
    app = create_app(Settings.model_construct(database=str(database), **settings), clock)
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(app.router.lifespan_context(app)),
    ):
        app.state.pool = pool or app.state.pool
        yield Site(app, clock, portal)


def _ending_streams(app):
    """Hangs up after an event stream's first event, since httpx waits here for a whole reply."""

    async def ending(scope, receive, send):
        is_stream = has_ended = False

        async def send_until_event(message):
            nonlocal is_stream, has_ended
            if "headers" in message:
                is_stream = b"event-stream" in dict(message["headers"]).get(b"content-type", b"")
            elif has_ended:
                return
            elif is_stream and b"data:" in message["body"]:
                has_ended, message = True, message | {"more_body": False}
            await send(message)

        await app(scope, receive, send_until_event)

    return ending


class _Transport(httpx.BaseTransport):
    def __init__(self, app, portal, address):
        self._app = httpx.ASGITransport(_ending_streams(app), client=(address, 50000))
        self._portal = portal

    def handle_request(self, request):
        request.read()
        return self._portal.call(self._exchange, request)

    def begin(self, request):
        async def exchange_and_read():
            reply = await self._exchange(request)
            reply.read()
            return reply

        return self._portal.start_task_soon(exchange_and_read)

    async def _exchange(self, request):
        reply = await self._app.handle_async_request(request)
        body = b"".join([chunk async for chunk in reply.stream])
        return httpx.Response(
            reply.status_code, headers=reply.headers, stream=httpx.ByteStream(body)
        )
