"""The docs' links resolve, and their HTTP examples run."""

import json
import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.server import running_server
from yakazu_web.records.storage.upgrade import latest_revision

CHECKOUT = Path(__file__).parents[1]
PAGES = [*sorted(CHECKOUT.glob("*.md")), *sorted(CHECKOUT.glob("docs/*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_within_the_project_resolves(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / (path or page.name)
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_leads_to_every_page():
    readme = (CHECKOUT / "README.md").read_text("utf-8")
    others = [page for page in PAGES if page.name != "README.md"]
    assert [page.name for page in others if f"{page.name})" not in readme] == []


def test_the_stored_formats_name_the_latest_migration():
    assert f"| `{latest_revision()}` |" in (CHECKOUT / "docs/formats.md").read_text("utf-8")


@pytest.mark.slow
def test_the_http_examples_run(tmp_path):
    blocks = dict(
        re.findall(r"```(\w+)\n(.*?)```", (CHECKOUT / "docs/api.md").read_text("utf-8"), re.S)
    )
    with running_server(tmp_path / "library.sqlite3") as server:
        script = blocks["python"].replace(
            '"http://127.0.0.1:8000"', f'"{server.url}", trust_env=False'
        )
        assert "'name': 'Ada'" in subprocess.check_output([sys.executable, "-c", script], text=True)
        refusal = httpx.get(f"{server.url}/api/records?puzzle=yakazu/999", trust_env=False)
        assert refusal.json() == json.loads(blocks["json"])
