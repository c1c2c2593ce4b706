"""What a teacher's laptop or an old server lacks, as far as Linux can stand in for them."""

import asyncio
import resource
import socket
import sqlite3
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import ExitStack, closing
from pathlib import PurePosixPath, PureWindowsPath
from types import SimpleNamespace

import psutil
import pytest

from tests.cli.test_serve import refusal
from tests.databases import KINDS, administer
from tests.server import running
from tests.web.racing import DEAL, following
from tests.web.site import Browser
from yakazu_web.records.hosts.readiness import is_on_a_share
from yakazu_web.records.storage.location import locate
from yakazu_web.web import limits, machine, server, windows
from yakazu_web.web.settings import Settings

needs_postgres = pytest.mark.skipif("postgres" not in KINDS, reason="needs PostgreSQL")


def serving_after(code, database, *arguments):
    main = f"import resource, sys; {code}; from yakazu_web.cli import main; main()"
    serve = ["serve", "--port", "0", "--database", database, *arguments]
    return running([sys.executable, "-c", main, *serve])


def test_the_limit_on_open_files_is_raised_as_far_as_macos_allows(monkeypatch, tmp_path):
    def set_limit(_, wanted):
        if wanted[0] > 10_240:
            raise ValueError("current limit exceeds maximum limit")
        limit[:] = wanted

    limit = [256, resource.RLIM_INFINITY]
    monkeypatch.setattr(resource, "getrlimit", lambda _: limit)
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    settings, advice = machine.prepare(Settings(database=str(tmp_path / "records")))
    assert (machine.most_connections(settings), advice) == (limits.MAX_CONNECTIONS, [])


@pytest.mark.slow
def test_each_worker_gets_the_raised_limit(tmp_path):
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    low = f"resource.setrlimit(resource.RLIMIT_NOFILE, (256, {hard}))"
    with serving_after(low, tmp_path / "records", "--workers", "2") as served:
        assert all(it.rlimit(psutil.RLIMIT_NOFILE)[0] > 256 for it in served.family())


@pytest.mark.slow
@pytest.mark.parametrize("loop", ["pass", "sys.modules['uvloop'] = None"])
def test_forty_pupils_play_under_a_hard_limit_of_256_files(tmp_path, loop):
    low = f"resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256)); {loop}"
    with serving_after(low, tmp_path / "records") as served, ExitStack() as held:
        pupils = [held.enter_context(Browser(served.url)) for _ in range(40)]
        room = f"rooms/{pupils[0].call('rooms', deal=DEAL)['code']}"
        for number, pupil in enumerate(pupils):
            pupil.call(f"{room}/join", name=f"Pupil {number}")
            assert held.enter_context(following(pupil, room))()
            for _ in range(10):
                held.enter_context(socket.create_connection(("127.0.0.1", served.port)))
            assert pupil.start("kurodoko/5x5#1")["reason"] is None
        assert "room for only 160 connections" in served.log
        assert "ERROR" not in served.log


def test_too_few_files_to_serve_are_said_in_one_line(monkeypatch, tmp_path):
    monkeypatch.setattr(resource, "getrlimit", lambda _: (64, 64))
    status, line = refusal("--port", 0, "--database", tmp_path / "records")
    assert (status, "ulimit -n" in line) == (1, True)


def test_a_sqlite_without_returning_is_said_in_one_line(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    status, line = refusal("--port", 0, "--database", tmp_path / "records")
    assert (status, "3.35 or newer is needed" in line) == (1, True)
    assert not list(tmp_path.iterdir())


@needs_postgres
@pytest.mark.parametrize("database_kind", ["postgres"])
@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_postgres_that_cannot_hold_every_name_is_said_in_one_line(blank_database, encoding):
    name = locate(blank_database).url.database
    administer(
        f"DROP DATABASE {name}", f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0"
    )
    status, line = refusal("--port", 0, "--database", blank_database)
    assert (status, "createdb -E UTF8" in line) == (1, True)


@needs_postgres
@pytest.mark.parametrize("database_kind", ["postgres"])
def test_more_workers_than_postgres_has_connections_for_are_warned_of(database):
    said = [machine.prepare(Settings(database=database, workers=it))[1] for it in (1, 64)]
    warned = [any(it.key == "host-postgres-few-connections" for it in each) for each in said]
    assert warned == [False, True]


def test_a_windows_share_is_told_from_a_disk():
    shares = [r"\\school\staff\a", "//school/staff/a", r"\\?\UNC\school\staff\a"]
    assert all(is_on_a_share(PureWindowsPath(it)) for it in shares)
    disks = PureWindowsPath(r"C:\a"), PureWindowsPath(r"\\?\C:\a"), PurePosixPath("//a/b")
    assert not any(map(is_on_a_share, disks))


def test_windows_runs_one_worker_on_a_loop_of_our_own(monkeypatch, tmp_path):
    for module in (machine, server):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(server.logs, "configuration", lambda _: None)
    settings, [advice] = machine.prepare(Settings(database=str(tmp_path / "records"), workers=2))
    config = server._config(settings)
    assert (config.workers, advice.key) == (1, "host-serve-one-worker")
    assert config.loop == f"{windows.__name__}:new_loop"


class Proactor:
    """Windows's part of asyncio's own proactor loop. Its first client drops as it is accepted."""

    def __init__(self, is_patient):
        self.is_patient, self.has_dropped = is_patient, False

    def accept(self, listener):
        if self.is_patient:
            return self.loop.create_task(windows.accept_patiently(self._accept, listener))
        return self.loop.create_task(self._accept(listener))

    async def _accept(self, listener):
        if not self.has_dropped:
            self.has_dropped = True
            raise OSError(22, "The specified network name is no longer available")
        while True:
            try:
                return listener.accept()
            except BlockingIOError:
                await asyncio.sleep(0.01)

    def set_loop(self, loop):
        self.loop = loop

    def recv_into(self, *_):
        return self.loop.create_future()

    def select(self, _timeout):
        return []

    def close(self, *_):
        pass

    _stop_serving = close


@pytest.mark.parametrize("is_patient", [False, True])
def test_a_client_that_drops_closes_the_listener_of_asyncios_proactor_and_not_ours(is_patient):
    class Note(asyncio.Protocol):
        def connection_made(self, transport):
            served.append(transport.get_extra_info("socket").getsockopt(*no_delay))
            transport.close()

    async def serve():
        with closing(await loop.create_server(Note, sock=listener)):
            while not served and listener.fileno() != -1:
                await asyncio.sleep(0.01)
        await asyncio.sleep(0.01)

    served, no_delay = [], (socket.IPPROTO_TCP, socket.TCP_NODELAY)
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()),
        closing(BaseProactorEventLoop(Proactor(is_patient))) as loop,
    ):
        loop.run_until_complete(asyncio.wait_for(serve(), 20))
    assert served == ([1] if is_patient else [])
