import logging

from tests.web.site import open_site
from yakazu_web.web.logs import TextLine


def test_a_request_is_one_line_that_its_path_cannot_break(site, caplog):
    caplog.set_level(logging.INFO, "yakazu")
    site.browser().get("/a%0Ab%1B[2J?secret=1")
    [record] = [record for record in caplog.records if record.name == "yakazu.requests"]
    _, *words, _, unit = TextLine().format(record).split(" ")
    assert [*words, unit] == ["INFO", "192.0.2.1", "GET", "/a%0Ab%1B%5B2J", "404", "ms"]


def test_the_log_can_be_off(tmp_path, caplog):
    caplog.set_level(logging.INFO, "yakazu")
    with open_site(tmp_path / "records", log="off") as site:
        site.browser().get("/healthz")
    assert "healthz" not in caplog.text
