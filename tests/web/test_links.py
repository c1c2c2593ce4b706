"""What a link checker or a chat app sees, at every route that answers GET."""

import asyncio
import re

from bs4 import BeautifulSoup
from starlette.responses import StreamingResponse

from tests.records.playing import contents
from yakazu_web.web import api, health, pages
from yakazu_web.web.middleware import Exchange

QUERY = "?puzzle=yakazu/17&text=a"


def addresses(site, routers):
    """One for each route, about things that exist."""
    ada, _ = site.solve(9000, "Ada", "yakazu/17")
    club = ada.call("sets", title="Club", puzzles=["yakazu/17"])["id"]
    known = {"game": "yakazu", "game_name:game": "yakazu", "rest": "17", "rest:size": "5x5-easy"}
    known |= {"set_id": club}
    for path in get_paths(routers):
        # The stream of a set that exists would never end.
        is_set = "/sets/" in path and not path.endswith("/events")
        values = known | {"id": club if is_set else "easy" if "/ladders/" in path else "1"}
        yield re.sub(r"{(.*?)}", lambda field, values=values: values.get(field[1], "x"), path)


def get_paths(routers):
    return [route.path for router in routers for route in router.routes if "GET" in route.methods]


def test_head_answers_as_get_does_and_changes_nothing(site, monkeypatch):
    # Rated boards are dealt ahead for the whole server, up to a fixed number.
    monkeypatch.setattr("yakazu_web.records.ladders.stock.neediest", lambda *_: None)
    paths = list(addresses(site, [*api.BUSIEST, *api.OTHERS, health.router, *pages.ROUTERS]))
    assert {"/qr.svg", "/api/me/export.csv", "/yakazu/print"} < set(paths)
    visitor, before = site.browser(), contents(site.store)
    visitor.get("/about")
    for path in paths:
        head, get = visitor.head(path + QUERY), visitor.get(path + QUERY)
        assert (head.status_code, head.content) == (get.status_code, b""), path
        assert head.status_code != 405, path
        for header in ("content-type", "content-length", "cache-control", "etag"):
            assert head.headers.get(header) == get.headers.get(header), path
    assert contents(site.store) == before


def test_every_page_unfurls(site):
    visitor, pictures = site.browser(), set()
    for path in [*addresses(site, pages.ROUTERS), "/kurodoko/9x6?seed=a%26b", "/no/such/page"]:
        reply = visitor.get(path)
        is_fragment = path == "/yakazu/tools"  # The play page fetches its dialogs from there.
        if is_fragment or not reply.headers.get("content-type", "").startswith("text/html"):
            continue
        head = BeautifulSoup(reply.text.partition("</head>")[0], "html.parser")
        tags = [(tag["property"], tag["content"]) for tag in head.select("meta[property]")]
        graph = dict(tags)
        assert len(graph) == len(tags), path
        assert all(graph[f"og:{name}"].strip() for name in ("type", "title", "description")), path
        assert graph["og:url"] == f"http://library.test{path}"
        pictures.add(graph["og:image"])
    assert "http://library.test/preview.png" in pictures
    for picture in pictures:
        assert visitor.get(picture).headers["content-type"] == "image/png"


def test_head_ends_an_endless_stream():
    async def forever():
        while True:
            yield "more"
            await asyncio.sleep(0)

    async def send(message):
        sent.append(message["type"])

    sent, scope = [], {"type": "http", "method": "HEAD", "asgi": {"spec_version": "2.4"}}
    asyncio.run(Exchange(StreamingResponse(forever()))(scope, None, send))
    assert sent == ["http.response.start", "http.response.body"]
