"""docs/hosting.md is held to the code, and its nginx configuration is run."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from io import StringIO
from pathlib import Path

import pytest
import segno

from tests.records.playing import SEED, winning_moves
from tests.server import is_listening, running_server, wait_for
from tests.web.racing import DEAL, following
from tests.web.site import Browser
from yakazu_web.web import limits
from yakazu_web.web.settings import Settings

GUIDE = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")

AROUND_THE_SERVER_BLOCK = """
daemon off; master_process off; pid nginx.pid;
events {}
http {
    access_log usual.log; error_log usual.log;
    client_body_temp_path .; proxy_temp_path .;
    fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    SERVER
}
"""
SELF_SIGNED = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 "
    "-subj /CN=library -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out fullchain.pem"
)


def test_every_setting_is_listed_with_its_default():
    listed = dict(re.findall(r"^\| `YAKAZU_(\w+)` \| `?(.+?)`? \|", GUIDE, re.MULTILINE))
    words = {"True": "on", "False": "off", "": "none", "PydanticUndefined": "see below"}
    defaults = {name.upper(): str(field.default) for name, field in Settings.model_fields.items()}
    defaults["BACKUPS"] = "see below"
    assert listed == {name: words.get(default, default) for name, default in defaults.items()}


def test_the_stated_limits_are_the_real_ones():
    rows = [
        f"| {limits.ADDRESS_CONNECTIONS:,} an address, {limits.MAX_CONNECTIONS:,} in all |",
        f"| {limits.CLIENT_WAIT_S} s for a request's head, or for each {limits.CLIENT_BYTES >> 10}",
        f"| {limits.PLAYER_STREAMS} a browser, ",
        f"| {limits.MAX_HEAD_BYTES >> 10} KiB | 400 |",
        f"| {limits.USUAL_BODY_BYTES >> 10} KiB; {limits.PUZZLE_LIST_BYTES >> 20} MiB of names",
        f"; {limits.MAX_BODY_BYTES >> 20} MiB of moves or text | 413 |",
        f"| {limits.MAX_MOVES:,}; {limits.MAX_RACE_MOVES:,} in a race | 422 |",
    ]
    assert [row for row in rows if row not in GUIDE] == []


def test_a_server_for_a_network_prints_an_address_that_opens_and_its_qr_code(tmp_path):
    with running_server(tmp_path / "records", "--host", "0.0.0.0") as server:
        code = StringIO()
        segno.make_qr(f"{server.url}/").terminal(code, compact=True)
        assert "0.0.0.0" not in server.url
        assert server.process.stdout.read(len(code.getvalue())) == code.getvalue()


def test_the_database_is_in_the_users_data_folder_unless_one_is_named(monkeypatch, tmp_path):
    monkeypatch.delenv("YAKAZU_DATABASE", raising=False)
    for variable in ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert Path(Settings().database).relative_to(tmp_path).match("yakazu-web/yakazu.sqlite3")


@contextmanager
def nginx_before(ports, folder):
    """Yields the origin of the guide's own server block, moved to loopback and a free port."""
    subprocess.run(SELF_SIGNED.split(), cwd=folder, check=True, capture_output=True)
    with socket.socket() as reserved:
        # Bound but not listening: nginx can take the port, and no other test is given it.
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        front = reserved.getsockname()[1]
        block = re.search(r"```nginx\n(.*?)```", GUIDE, re.DOTALL)[1]
        block = block.replace(" 443 ", f" 127.0.0.1:{front} ")
        servers = "".join(f"server 127.0.0.1:{port} max_fails=0;" for port in ports)
        block = block.replace("server 127.0.0.1:8000;", servers)
        block = re.sub("/etc/ssl/example.org|/var/log/nginx", lambda _: str(folder), block)
        (folder / "nginx.conf").write_text(AROUND_THE_SERVER_BLOCK.replace("SERVER", block))
        with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
            try:
                wait_for(lambda: is_listening(front))
                yield f"https://127.0.0.1:{front}"
            finally:
                nginx.terminate()


@pytest.mark.slow
@pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="needs nginx and openssl")
def test_the_site_works_over_tls_under_a_prefix_behind_nginx(tmp_path):
    env = dict(re.findall(r"(YAKAZU_\w+)=(\S+) (?=.*yakazu serve)", GUIDE), YAKAZU_METRICS="on")
    with (
        running_server(tmp_path / "records", env=env) as server,
        nginx_before([server.port], tmp_path) as origin,
        Browser(
            f"{origin}/puzzles",
            verify=ssl.create_default_context(cafile=tmp_path / "fullchain.pem"),
            headers={"Origin": origin, "X-Forwarded-For": "203.0.113.9"},
        ) as ada,
    ):
        page = ada.get("/yakazu/1")
        assert re.search("Path=/puzzles; .*; Secure$", page.headers["Set-Cookie"])
        links = set(re.findall(r'(?:href|src)="(/[^"]*)"', page.text))
        assert len(links) > 5
        assert {link for link in links if ada.get(origin + link).status_code != 200} == set()

        long_game = [[n, 51, n % 3] for n in range(limits.MAX_MOVES - 100)] + winning_moves(SEED)
        assert ada.finish(ada.start(SEED), moves=long_game)["time_ms"] > 0
        assert ada.get(f"/kurodoko/64x64:{'_'.join(['127'] * 4096)}").status_code == 200
        assert ada.get("/api/nothing").json()["error"]["code"] == "not_found"
        assert ada.get("/openapi.json").json()["servers"] == [{"url": "/puzzles"}]
        assert ada.get("/metrics").status_code == 404
        assert "203.0.113.9" not in server.log

        room = f"rooms/{ada.call('rooms', deal=DEAL)['code']}"
        with following(ada, room) as until:
            assert until()["you"]["is_host"]
            ada.call(f"{room}/lock", locked=True)
            assert until(locked=True)

        code = room.removeprefix("rooms/")
        server.stop()
        referred = {"Referer": f"{origin}/puzzles/r/{code}"}
        assert ada.get(f"/r/{code}", headers=referred).status_code == 502
        assert code not in server.log
    logged = "".join(each.read_text() for each in tmp_path.glob("*.log"))
    assert " GET 502 " in logged
    assert code not in logged
