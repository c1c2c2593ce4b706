"""The whole app on a real port in this process, with a clock to move and a network to spoil."""

import asyncio
from contextlib import ExitStack

import uvicorn

from tests.server import wait_for
from tests.web.site import Browser, open_site
from yakazu_web.web.server import listen

_REFUSAL = {"type": "http.response.start", "status": 502}
_END = {"type": "http.response.body"}
_PROXY_BUFFER = 4096


class LiveSite:
    """`trouble` spoils every write: "refused" before the app sees it, "unanswered" after."""

    def __init__(self, database, clock, pool):
        self.database, self.clock, self._pool = database, clock, pool
        self.trouble, self.buffers_streams, self.port = None, False, 0
        self.streams = 0
        self._running = ExitStack()
        self.start()
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self):
        self.site = self._running.enter_context(open_site(self.database, pool=self._pool))
        self._listener = listen("127.0.0.1", self.port)
        self.port = self._listener.getsockname()[1]
        config = uvicorn.Config(self._app, interface="asgi3", lifespan="off", log_config=None)
        self._server = uvicorn.Server(config)
        serving = self.site.portal.start_task_soon(self._server.serve, [self._listener])
        wait_for(lambda: self._server.started)
        self._running.callback(serving.cancel)
        self._running.callback(self.site.portal.call, self._drop_connections)

    def stop(self):
        """Drops every connection, as a crash does."""
        self._running.close()

    async def _drop_connections(self):
        asyncio.get_running_loop().remove_reader(self._listener)
        # asyncio takes three turns to set up a connection, and leaks it if closed meanwhile.
        for _ in range(3):
            await asyncio.sleep(0)
        self._server.servers[0].close()
        state = self._server.server_state
        while state.connections or state.tasks:
            for connection in list(state.connections):
                connection.transport.abort()
            await asyncio.sleep(0.002)

    def program(self, cookies=()):
        """A player who calls the API, past any trouble. It may be given a browser's cookies."""
        jar = {cookie["name"]: cookie["value"] for cookie in cookies}
        headers = {"X-Spared": "yes", "Connection": "close"}
        return self._programs.enter_context(Browser(self.url, cookies=jar, headers=headers))

    def __enter__(self):
        self._programs = ExitStack()
        return self

    def __exit__(self, *_):
        self._programs.close()
        self.stop()

    async def _app(self, scope, receive, send):
        is_spared = scope["method"] != "POST" or b"x-spared" in dict(scope["headers"])
        if scope["path"].endswith("/events"):
            self.streams += 1
            await self.site.app(scope, receive, _buffered(send) if self.buffers_streams else send)
            self.streams -= 1
        elif is_spared or not self.trouble:
            await self.site.app(scope, receive, send)
        else:
            if self.trouble == "unanswered":
                await self.site.app(scope, receive, _ignore)
            await send(_REFUSAL)
            await send(_END)


async def _ignore(_message):
    pass


def _buffered(send):
    held = bytearray()

    async def send_when_full(message):
        if message.get("more_body"):
            held.extend(message["body"])
            full = len(held) - len(held) % _PROXY_BUFFER
            message = message | {"body": bytes(held[:full])}
            del held[:full]
        await send(message)

    return send_when_full
