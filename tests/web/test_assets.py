"""Static files belong to one release, and are kept for good."""

import pytest

from tests.web.site import open_site
from yakazu_web.web.assets import modules_behind, release, static_path


@pytest.fixture(scope="module")
def visitor(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("assets") / "library.sqlite3") as site:
        yield site.browser()


@pytest.mark.parametrize(
    ("accepted", "sent"), [("gzip, br", "br"), ("gzip, br;q=0", "gzip"), ("identity", None)]
)
def test_a_module_is_sent_lean_compressed_and_for_good(visitor, accepted, sent):
    reply = visitor.get(static_path("js/core/clock.js"), headers={"accept-encoding": accepted})
    assert reply.headers.get("content-encoding") == sent
    assert "immutable" in reply.headers["cache-control"]
    assert "export class Clock" in reply.text
    assert "@param" not in reply.text


def test_another_releases_files_are_never_answered_with_this_ones(visitor):
    assert visitor.get("/static/0123456789/js/core/clock.js").status_code == 404
    assert visitor.get(static_path("js/%2e%2e/%2e%2e/pyproject.toml")).status_code == 404


def test_the_worker_names_its_release_and_is_always_checked(visitor):
    reply = visitor.get("/sw.js")
    assert f'"release": "{release()}"' in reply.text
    assert reply.headers["cache-control"] == "no-cache"


def test_a_page_asks_at_once_for_what_it_imports_but_not_for_what_can_wait():
    modules = modules_behind("js/pages/play.js")
    assert "js/core/history.js" in modules
    assert "js/pages/play/help.js" not in modules
