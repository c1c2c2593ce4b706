"""A real request to each route of a running server, from a player who may make it.

The fuzzer knows how to set each route's scene, so a new route is here as soon as it is fuzzed.
"""

import json
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import count
from typing import Any
from urllib.parse import quote, urlencode

from tests.records.playing import BOARD
from tests.web.fuzzing import real_values
from tests.web.site import Browser, Site
from yakazu_web.records.storage.location import locate
from yakazu_web.records.storage.store import Store
from yakazu_web.web.callers import COOKIE
from yakazu_web.web.host_sessions import HOST_COOKIE

Schema = dict[str, Any]

_LEAST = {"boolean": True, "integer": 1, "number": 1, "string": "x", "array": [], "object": {}}
_PAGES = ("/", "/yakazu", "/yakazu/1", "/kurodoko/30x30%231", "/yakazu/learn", "/me", "/nothing")
"""Some of what /openapi.json does not list."""


class _Clock:
    @property
    def now(self) -> int:
        return time.time_ns() // 10**6

    def advance(self, ms: int) -> None:
        time.sleep(ms / 1000)


class _RunningSite(Site):
    def __init__(self, url: str, store: Store, opened: ExitStack) -> None:
        self.clock, self.store = _Clock(), store
        self._url, self._opened, self._numbers = url, opened, count()

    def browser(self, *_: object) -> Browser:
        address = "10.2.{}.{}".format(*divmod(next(self._numbers), 256))
        return self._opened.enter_context(Browser(self._url, headers={"X-Forwarded-For": address}))

    def solve(self, _ms: int, name: Any = None, puzzle: Any = BOARD, browser: Any = None) -> Any:
        """As soon as ranks, since this clock cannot be moved."""
        return Site.solve(self, 350, name, puzzle, browser)


def real_requests(
    url: str, database: str, only: list[str]
) -> Iterator[tuple[str, str, bytes | None, str]]:
    """Each one's label, path, body and cookie. The scene is set as each is asked for."""
    with closing(Store(locate(database))) as store, ExitStack() as opened:
        site = _RunningSite(url, store, opened)
        document = site.browser().get("/openapi.json").json()
        paths: dict[str, Schema] = document["paths"] | {it: {"get": {}} for it in _PAGES}
        for path, operations in paths.items():
            for method, operation in operations.items():
                if not only or any(part in path for part in only):
                    browser, values = real_values(site, path)
                    target, body = _request(document, path, operation, values)
                    cookie = browser.cookies[COOKIE]
                    if session := browser.cookies.get(HOST_COOKIE):
                        cookie += f"; {HOST_COOKIE}={session}"
                    sent = json.dumps(body).encode() if method == "post" else None
                    yield f"{method.upper()} {path}", target, sent, cookie
                    opened.close()


def _request(document: Schema, path: str, operation: Schema, values: Schema) -> tuple[str, Schema]:
    def resolved(schema: Schema) -> Schema:
        schema = schema.get("anyOf", [schema])[0]
        name = schema.get("$ref", "").rpartition("/")[2]
        return resolved(document["components"]["schemas"][name]) if name else schema

    def filled(fields: dict[str, Schema], required: list[str]) -> Schema:
        real = {name: values[name][0] for name in fields if name in values}
        return {name: _example(resolved(fields[name])) for name in required} | real

    parameters = operation.get("parameters", [])
    schemas = {it["name"]: it["schema"] for it in parameters}
    given = filled(schemas, [it["name"] for it in parameters if it["required"]])
    query = {name: it for name, it in given.items() if f"{{{name}}}" not in path and it}
    target = path.format_map({name: quote(str(it)) for name, it in given.items()})
    content = operation.get("requestBody", {}).get("content", {})
    model = resolved(content["application/json"]["schema"]) if content else {}
    body = filled(model.get("properties", {}), model.get("required", []))
    return f"{target}?{urlencode(query)}", body


def _example(schema: Schema) -> object:
    named = schema.get("examples") or schema.get("enum") or [_LEAST[schema["type"]]]
    return schema.get("const", named[0])
