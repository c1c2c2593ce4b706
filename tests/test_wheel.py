"""The wheel serves both games from outside the checkout."""

import re
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest

from tests.server import running_server

CHECKOUT = Path(__file__).parents[1]
DATA = ("charts", "locales", "migrations", "templates")
DATA += ("static/dist", "static/fonts", "static/icons")


def files_in(root, folder):
    files = (it for it in (root / folder).rglob("*") if it.is_file())
    return {it.relative_to(root) for it in files if "__pycache__" not in it.parts}


@pytest.mark.slow
def test_the_wheel_holds_all_that_serving_needs(tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=CHECKOUT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    data = {Path("yakazu_web/data", file) for name in DATA for file in files_in(CHECKOUT, name)}
    assert files_in(tmp_path / "site", "yakazu_web") == files_in(CHECKOUT, "yakazu_web") | data
    monkeypatch.chdir(tmp_path)
    ahead_of_the_checkout = {"PYTHONPATH": str(tmp_path / "site")}
    (tmp_path / "site/yakazu_web/data/templates/about.html").write_text("From the wheel")
    catalogue = tmp_path / "site/yakazu_web/data/locales"
    for file in catalogue.glob("*.ftl"):
        file.write_bytes(file.read_bytes().replace(b"nothing at this address", b"a wheel here"))

    with (
        running_server(tmp_path / "library.sqlite3", env=ahead_of_the_checkout) as server,
        httpx.Client(base_url=server.url, trust_env=False) as player,
    ):
        assert player.get("/about").text == "From the wheel"
        assert player.get("/api/nothing").json()["error"]["message"] == "There is a wheel here."
        files = re.findall(r'"(/static/[^"]+)"', player.get("/yakazu").text)
        assert len(files) > 5
        assert {player.get(file).status_code for file in [*files, "/sw.js"]} == {200}
        for chart in ("yakazu/160", "kurodoko/160"):
            assert player.get(f"/{chart}").status_code == 200
            assert player.get("/preview.png", params={"puzzle": chart}).status_code == 200
            start = player.post("/api/attempts", json={"puzzle": chart, "ticket": "t" * 16})
            assert start.json()["chart"]["reference"] == chart
