import asyncio
import json
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from typer.testing import CliRunner

from benchmarks.server_kills import kill_repeatedly
from benchmarks.server_modes import broken, first_solve
from benchmarks.server_rig import NO_RATE_LIMITS
from tests.records.playing import BOARD, SEED, TICKET, winning_moves
from tests.server import YAKAZU, has_ended, is_listening, running, running_server, wait_for
from tests.web.site import Browser, open_site
from yakazu_web.cli import app


def refusal(*arguments, env=None):
    """The exit status, and the one line that was said."""
    result = CliRunner().invoke(app, ["serve", *map(str, arguments)], env=env)
    [line] = result.stderr.splitlines()
    assert not result.stdout
    return result.exit_code, line


def test_a_port_in_use_is_said_in_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = refusal("--port", port, "--database", tmp_path / "records")
    assert said == (1, f"yakazu: Port {port} is in use. Choose another with --port.")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("path", ["a-file/records", "a-file", "."])
def test_an_unusable_database_is_said_in_one_line(tmp_path, path):
    (tmp_path / "a-file").write_text("Shopping: tea, lamp oil.")
    status, line = refusal("--port", 0, "--database", tmp_path / path)
    assert status == 1
    assert line.startswith(f"yakazu: Cannot use {tmp_path / path}: ")


def test_an_absent_postgres_is_said_in_one_line_without_its_password():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgresql://ada:hunter2@127.0.0.1:{closed.getsockname()[1]}/y?password=hunter2"
        status, line = refusal("--port", 0, "--database", url)
    assert status == 1
    assert "Cannot use postgresql://ada:***@127.0.0.1" in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("arguments", "env", "source"),
    [
        (["--port", 70000], {}, "--port"),
        (["--workers", 0], {}, "--workers"),
        ([], {"YAKAZU_RATE_LIMITS": "perhaps"}, "YAKAZU_RATE_LIMITS"),
        ([], {"YAKAZU_TRUSTED_PROXIES": "localhost"}, "YAKAZU_TRUSTED_PROXIES"),
        ([], {"YAKAZU_ROOT_PATH": "/a;b"}, "YAKAZU_ROOT_PATH"),
    ],
)
def test_a_wrong_setting_is_named(arguments, env, source):
    status, line = refusal(*arguments, env=env)
    assert status == 2
    assert line.startswith(f"yakazu: {source} is wrong: ")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGTERM")
def test_sigterm_drains_a_finish_and_leaves_no_solver_and_no_token_in_the_log(tmp_path):
    # Not a fork, since Python's own way out is under test too.
    serve = [*YAKAZU, "serve", "--port", "0", "--database", tmp_path / "new folder" / "records"]
    with running(serve, {"YAKAZU_LOG": "json"}) as server, Browser(server.url) as ada:
        attempt = ada.start(SEED)
        _, solver = server.family()
        body = json.dumps({"ticket": TICKET, "moves": winning_moves(SEED)}).encode()
        head = (
            f"POST /api/attempts/{attempt['id']}/finish HTTP/1.1\r\nHost: here\r\n"
            f"Cookie: yakazu_player={ada.cookies['yakazu_player']}\r\nExpect: 100-continue\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        with socket.create_connection(("127.0.0.1", server.port)) as slow:
            slow.sendall(head.encode())
            assert b" 100 " in slow.recv(100)
            server.process.terminate()
            wait_for(lambda: not is_listening(server.port))
            slow.sendall(body)
            assert b" 200 " in slow.recv(100)
        assert server.process.wait(timeout=60) == 0
        assert has_ended(solver)

        # asyncio may also warn of a solver that ended as the loop closed.
        lines = [line for line in map(json.loads, server.log.splitlines()) if "method" in line]
        # A start is logged once its par has been worked out, which may be after the finish.
        assert sorted((line["method"], line["path"], line["status"]) for line in lines) == [
            ("GET", "/healthz", 200),
            ("POST", "/api/attempts", 200),
            ("POST", "/api/attempts/{id}/finish", 200),
        ]
        assert TICKET not in server.log
        assert ada.cookies["yakazu_player"] not in server.log


def test_an_attempt_begun_on_one_app_ranks_on_another(database, clock, pool):
    with open_site(database, clock, pool) as one, open_site(database, clock, pool) as other:
        here, there = one.browser(), other.browser()
        attempt = here.start()
        clock.advance(5000)
        there.cookies = here.cookies
        assert there.finish(attempt)["ranked"]
        there.claim(attempt, "Ada")
        assert here.table() == [("Ada", 5000)]


@pytest.mark.slow
def test_an_attempt_begun_on_one_server_ranks_on_another(database, tmp_path):
    watched = {"YAKAZU_METRICS": "on", "TMPDIR": str(tmp_path)}
    with (
        running_server(database) as one,
        running_server(database, "--workers", "2", env=watched) as other,
        Browser(one.url, headers={"Connection": "close"}) as ada,
    ):
        attempt = ada.start()
        time.sleep(0.3)
        ada.base_url = other.url
        with ThreadPoolExecutor(8) as tabs:
            results = list(tabs.map(ada.finish, [attempt] * 8))
        assert results[0]["ranked"]
        assert results == results[:1] * 8
        ada.claim(attempt, "Ada")
        counted = 'route="/api/attempts/{id}/finish",status="200"} 8.0'
        wait_for(lambda: counted in ada.get("/metrics").text)

        # Workers do not outlive a supervisor that is killed.
        family = other.family()
        other.kill()
        wait_for(lambda: all(map(has_ended, family)))
        ada.base_url = one.url
        assert ada.table(BOARD) == [("Ada", results[0]["time_ms"])]


def test_whatever_was_acknowledged_survives_kill_9(database):
    promises, lost = asyncio.run(kill_repeatedly(database, ["first claim"], {first_solve: 8}))
    assert (bool(promises), lost) == (True, {})


@pytest.mark.slow
@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_so_it_does_in_every_mode_and_a_loss_of_each_kind_would_be_seen(database, tmp_path):
    kinds = ["rated claim", "sprint solve", "race finish", "homework row"]
    promises, lost = asyncio.run(kill_repeatedly(database, kinds))
    assert lost == {}
    with running_server(tmp_path / "empty", env=NO_RATE_LIMITS) as server:
        assert asyncio.run(broken(server.port, promises)).total() == len(promises)
