"""Idle and slow clients, against a toy app on each event loop that a machine may give us."""

import socket
import time
from contextlib import ExitStack, contextmanager, suppress
from threading import Thread

import pytest
import uvicorn

from tests.server import wait_for
from yakazu_web.web import limits
from yakazu_web.web.connections import Connections
from yakazu_web.web.settings import Settings

LONG_REPLY = 2**25


class Toy:
    def __init__(self):
        self.streams = 0

    async def __call__(self, scope, receive, send):
        while (await receive()).get("more_body"):
            pass
        size = LONG_REPLY if scope["path"] == "/long" else 0
        headers = [(b"content-length", b"%d" % size)]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        if scope["path"] == "/stream":
            self.streams += 1
            await receive()
            self.streams -= 1
        await send({"type": "http.response.body", "body": bytes(size)})


@pytest.fixture(params=["auto", "asyncio"])
def serving(request):
    """Gives the app, the connections that it holds, and a way to open one and send some bytes."""

    @contextmanager
    def serving(most=1000, **settings):
        app, http = Toy(), Connections(Settings.model_construct(**settings), most)
        options = {"lifespan": "off", "log_config": None, "ws": "none", "timeout_keep_alive": 600}
        server = uvicorn.Server(uvicorn.Config(app, loop=request.param, http=http, **options))
        with socket.create_server(("127.0.0.1", 0)) as listener, ExitStack() as clients:

            def connect(sent=b""):
                client = clients.enter_context(socket.create_connection(address, timeout=20))
                client.sendall(sent)
                return client

            address, thread = listener.getsockname(), Thread(target=server.run, args=[[listener]])
            thread.start()
            try:
                yield app, server.server_state.connections, connect
            finally:
                clients.close()
                server.should_exit = True
                thread.join()

    return serving


def get(path):
    return f"GET {path} HTTP/1.1\r\n\r\n".encode()


def post(length):
    return f"POST / HTTP/1.1\r\nContent-Length: {length}\r\n\r\n".encode()


def is_answered(client):
    with suppress(ConnectionError):
        return client.recv(1000).startswith(b"HTTP/1.1 200")
    return False


def test_a_client_that_stalls_is_dropped_and_one_that_is_being_served_is_not(serving, monkeypatch):
    monkeypatch.setattr(limits, "CLIENT_WAIT_S", 0.1)
    with serving() as (app, held, connect):
        assert is_answered(connect(get("/stream")))
        for sent in (b"", b"GET / HT", post(9) + b"{", get("/") + b"G", get("/long")):
            connect(sent)
        dripping = connect(b"GET /")
        wait_for(lambda: not sends(dripping, b"x"))
        wait_for(lambda: len(held) == 1)
        assert app.streams == 1


def sends(client, data):
    with suppress(ConnectionError):
        return client.send(data)
    return False


@pytest.mark.slow
def test_a_slow_client_that_keeps_moving_is_waited_for(serving, monkeypatch):
    monkeypatch.setattr(limits, "CLIENT_WAIT_S", 1)
    with serving() as (_, _, connect):
        up, down, received = connect(post(25 * limits.CLIENT_BYTES)), connect(get("/long")), 0
        for step in range(1, 26):
            up.sendall(bytes(limits.CLIENT_BYTES))
            while received < step * LONG_REPLY // 25:
                piece = down.recv(2**16)
                assert piece
                received += len(piece)
            time.sleep(0.1)
        assert is_answered(up)


@pytest.mark.parametrize("bound", ["address", "everyone"])
def test_idle_connections_give_way_and_only_those_being_served_shut_others_out(
    serving, monkeypatch, bound
):
    monkeypatch.setattr(limits, "ADDRESS_CONNECTIONS", 5 if bound == "address" else 99)
    with serving(most=5 if bound == "everyone" else 99) as (app, held, connect):
        assert is_answered(connect(get("/stream")))
        idle = [connect(sent) for sent in (b"", b"GET /", post(9)) * 10]
        assert is_answered(connect(get("/")))
        assert not is_answered(idle[0])
        wait_for(lambda: len(held) == 5)

        streams = [connect(get("/stream")) for _ in range(4)]
        assert all(map(is_answered, streams))
        assert not is_answered(connect(get("/")))
        streams[0].close()
        wait_for(lambda: app.streams == 4)
        assert is_answered(connect(get("/")))


def test_a_trusted_proxy_is_not_one_address(serving, monkeypatch):
    monkeypatch.setattr(limits, "ADDRESS_CONNECTIONS", 2)
    with serving(trusted_proxies="192.0.2.1, 127.0.0.0/8") as (_, _, connect):
        assert all(is_answered(connect(get("/stream"))) for _ in range(5))


def test_requests_sent_behind_another_are_not_kept_and_hide_no_hang_up(serving):
    with serving() as (app, held, connect):
        client = connect(get("/stream") + (post(2) + b"{}") * 500)
        assert is_answered(client)
        assert [len(it.pipeline) for it in held] == [0]
        client.close()
        wait_for(lambda: not app.streams)

        client = connect(get("/") * 2)
        assert b"".join(iter(lambda: client.recv(1000), b"")).count(b"HTTP/1.1 200") == 1


def test_no_browser_and_no_class_of_200_fills_its_address():
    in_lanes = sum(lane.player.places for lane in limits.LANES.values())
    assert in_lanes + limits.PLAYER_STREAMS + 200 * 6 < limits.ADDRESS_CONNECTIONS
