"""The first request in a language leaves the event loop free to stamp finishes."""

import asyncio
import sys
from contextlib import suppress

import httpx
import jinja2
import pytest
from babel import localedata
from fluent.syntax import FluentParser

from tests.server import running
from yakazu_web.cli import main
from yakazu_web.language.current import languages

# Errors come first, since a page would load on a thread what they need.
PATHS = ["/api/nothing", "/no/such/page", "/yakazu/999", "/api/records", "/", "/kurodoko/1", "/r"]


@pytest.mark.slow
def test_nothing_is_parsed_or_compiled_on_the_loop(tmp_path):
    arguments = ["serve", "--database", str(tmp_path / "library.sqlite3"), "--port", "0"]
    with (
        running([sys.executable, __file__, *arguments]) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as visitor,
    ):
        loading = server.log
        for language in languages():
            replies = [visitor.get(path, headers={"Accept-Language": language}) for path in PATHS]
            assert [reply.status_code for reply in replies] == [404, 404, 404, 422, 200, 200, 200]
        serving = server.log.removeprefix(loading)
    assert all(f"Slow: {name}" in loading for name in ("parse", "compile", "load"))
    assert "Slow: compile on a thread" in serving
    assert "on the loop" not in serving


def _report_calls(owner, name):
    real = getattr(owner, name)

    def reporting(*arguments, **named):
        place = "a thread"
        with suppress(RuntimeError):
            place = asyncio.get_running_loop() and "the loop"
        print(f"Slow: {name} on {place}", file=sys.stderr, flush=True)
        return real(*arguments, **named)

    setattr(owner, name, reporting)


if __name__ == "__main__":
    _report_calls(FluentParser, "parse")
    _report_calls(jinja2.Environment, "compile")
    _report_calls(localedata.pickle, "load")
    main()
