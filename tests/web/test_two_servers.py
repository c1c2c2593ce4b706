"""Two servers behind nginx on one PostgreSQL: upgraded from 1.0.0 under load, then raced across."""

import json
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Event

import httpx
import pytest

from tests.cli.running import yakazu
from tests.databases import KINDS, empty_database
from tests.records.playing import BOARD, TICKET, winning_moves
from tests.released.releases import EXPORT
from tests.server import running, running_server, wait_for
from tests.web.racing import DEAL, following
from tests.web.site import Browser
from tests.web.test_hosting import GUIDE, NGINX, nginx_before
from yakazu_web.records.play import QUICKEST_CELL_MS
from yakazu_web.records.storage.tokens import new_token

RELEASED = "06641e4"
ROOT = Path(__file__).parents[2]
SETTINGS = dict(re.findall(r"(YAKAZU_\w+)=(\S+) (?=.*yakazu serve)", GUIDE))

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not NGINX or "postgres" not in KINDS, reason="needs nginx and PostgreSQL"),
]


def released_serve(folder):
    """A checkout with no history can only restart its own release."""
    source = ROOT
    archive = subprocess.run(["git", "archive", RELEASED], cwd=ROOT, capture_output=True)
    if not archive.returncode:
        source = folder / "released"
        source.mkdir()
        subprocess.run(["tar", "-x", "-C", source], input=archive.stdout, check=True)
    main = (
        f"import sys; sys.path.insert(0, {str(source)!r}); from yakazu_web.cli import main; main()"
    )
    return [sys.executable, "-c", main, "serve", "--port", "0"]


def patiently(player, route, **body):
    """As the page does: again after any failure that may pass."""
    while True:
        with suppress(httpx.TransportError):
            reply = player.post(f"/api/{route}", json=body)
            if reply.status_code not in (502, 503):
                assert reply.status_code == 200, reply.text
                return reply.json()
        time.sleep(0.05)


def keep_solving(url, results, stop):
    while not stop.is_set():
        with Browser(url) as player:
            route = f"attempts/{patiently(player, 'attempts', puzzle=BOARD, ticket=TICKET)['id']}"
            time.sleep(0.35)
            result = patiently(player, f"{route}/finish", ticket=TICKET, moves=winning_moves(BOARD))
            name = patiently(player, f"{route}/claim", name=new_token(12))["name"]
            results.append((name, result["time_ms"]))


def test_an_upgrade_loses_nothing_and_a_race_then_spans_both_servers(tmp_path):
    with ExitStack() as stack:
        database = stack.enter_context(empty_database("postgres", tmp_path))
        serve = [*released_serve(tmp_path), "--database", database]
        old = [stack.enter_context(running(serve, SETTINGS)) for _ in range(2)]
        ports = [server.port for server in old]
        url = f"{stack.enter_context(nginx_before(ports, tmp_path))}/puzzles"
        ada, bo = stack.enter_context(Browser(url)), stack.enter_context(Browser(url))
        begun_before = ada.start("yakazu/1")

        results, stop = [], Event()
        with ThreadPoolExecutor(10) as threads:
            players = [threads.submit(keep_solving, url, results, stop) for _ in range(8)]
            try:
                wait_for(lambda: len(results) > 20)
                assert [server.stop() for server in old] == [0, 0]
                starting = [running_server(database, env=SETTINGS, port=port) for port in ports]
                new = list(threads.map(stack.enter_context, starting))
                so_far = len(results)
                wait_for(lambda: len(results) > so_far + 20)
            finally:
                stop.set()
        for player in players:
            player.result()

        assert ada.finish(begun_before)["ranked"]
        kept = map(json.loads, yakazu(*EXPORT, "--database", database).text.splitlines())
        assert {(it["name"], it["time_ms"]) for it in kept if it["name"]} == set(results)
        assert yakazu("records", "verify", "--database", database).status == 0

        room = f"rooms/{ada.call('rooms', deal=DEAL, name='Ada')['code']}"
        bo.call(f"{room}/join", name="Bo")
        with following(ada, room) as hers, following(bo, room) as his:
            ada.call(f"{room}/start")
            [board] = {until(state="playing")["puzzle"] for until in (hers, his)}
            time.sleep(len(winning_moves(board)) * QUICKEST_CELL_MS / 1000)
            for racer in (bo, ada):
                racer.call(f"{room}/moves", round=1, moves=winning_moves(board))
            for until in (hers, his):
                places = {it["name"]: it["place"] for it in until(state="finished")["players"]}
                assert places == {"Bo": 1, "Ada": 2}
        wait_for(lambda: all("/events" in server.log for server in new))
