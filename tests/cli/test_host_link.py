import re

from tests.cli.running import yakazu
from tests.web.site import open_site


def test_it_prints_a_path_alone_that_signs_a_host_in(database, pool, monkeypatch):
    monkeypatch.setenv("YAKAZU_ROOT_PATH", "/puzzles")
    printed = yakazu("host-link", "--database", database)
    assert re.fullmatch(r"/puzzles/host\?token=[\w-]{43}\n", printed.text)
    assert "within ten minutes" in printed.errors
    with open_site(database, pool=pool, root_path="/puzzles") as site:
        page = site.browser().get(printed.text.strip(), follow_redirects=True)
    assert (page.status_code, page.url) == (200, "http://library.test/puzzles/host")


def test_a_mistyped_database_gives_no_link(tmp_path):
    printed = yakazu("host-link", "--database", tmp_path / "mistyped")
    assert (printed.status, printed.text, list(tmp_path.iterdir())) == (1, "", [])
