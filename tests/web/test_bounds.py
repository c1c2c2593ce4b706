"""Every part of a request has a bound, and what is past it is refused before it is looked at."""

import re
import socket
from typing import Annotated

import pytest
from fastapi import FastAPI
from pydantic import BaseModel, Field, ValidationError

from tests.server import running_server
from tests.web.site import Browser, fault
from yakazu_web.web import api, limits
from yakazu_web.web.admission import terms_of

ROUTES = [route for router in (*api.BUSIEST, *api.OTHERS) for route in router.routes]


def unbounded_parts(document):
    """The path of each string, array or map without a bound, in any request."""

    def is_bounded(schema):
        match schema.get("type"):
            case "string":
                is_short_pattern = re.fullmatch(r"\^([^*+|,]|,\d)*\$", schema.get("pattern", ""))
                return is_short_pattern or schema.keys() & {"maxLength", "enum", "const"}
            case "array":
                return "maxItems" in schema
            case "object":
                return "properties" in schema or "maxProperties" in schema
            case None:
                return "anyOf" in schema
        return True

    def walk(schema, path):
        if "$ref" in schema:
            schema = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
        if not is_bounded(schema):
            yield path
        for choice in schema.get("anyOf", []):
            yield from walk(choice, path)
        for name, part in schema.get("properties", {}).items():
            yield from walk(part, f"{path}.{name}")
        patterns = schema.get("patternProperties", {})
        keys = [{"pattern": pattern} for pattern in patterns]
        if schema.get("additionalProperties"):
            keys.append(schema.get("propertyNames", {}))
        for key in keys:
            yield from walk({"type": "string"} | key, f"{path}{{key}}")
        items = [schema.get("items"), schema.get("additionalProperties"), *patterns.values()]
        for item in [*items, *schema.get("prefixItems", [])]:
            if isinstance(item, dict):
                yield from walk(item, f"{path}[]")

    for path, operations in document["paths"].items():
        for operation in operations.values():
            for parameter in operation.get("parameters", []):
                yield from walk(parameter["schema"], f"{path} {parameter['name']}")
            for content in operation.get("requestBody", {}).get("content", {}).values():
                yield from walk(content["schema"], f"{path} body")


def test_every_string_list_and_map_in_a_request_has_a_bound(site):
    assert list(unbounded_parts(site.browser().get("/openapi.json").json())) == []


def test_the_walk_finds_each_kind_of_missing_bound():
    class Inner(BaseModel):
        word: str | None
        letters: str = Field(pattern="^[a-z]{2,}$")
        short: str = Field(pattern="^[a-z]{2,5}$")

    class Loose(BaseModel):
        numbers: list[int]
        inner: Annotated[list[Inner], Field(max_length=2)]
        counts: dict[str, int]
        anything: object

    app = FastAPI()

    @app.post("/{name}")
    def loose(name: str, query: str, body: Loose): ...

    assert [part.split()[1] for part in unbounded_parts(app.openapi())] == [
        *("name", "query", "body.numbers", "body.inner[].word", "body.inner[].letters"),
        *("body.counts", "body.counts{key}", "body.anything"),
    ]


@pytest.mark.parametrize("count", [1000, 50_000])
def test_a_long_list_or_map_of_wrong_items_makes_few_errors(count):
    fields = (route.body_field for route in ROUTES if route.body_field)
    models = {it.field_info.annotation for it in fields}
    models = [it for it in models if hasattr(it, "model_fields")]
    assert len(models) > 20
    for wrong, most in (
        ([None] * count, 100),
        (dict.fromkeys(map(str, range(count)), [0] * 9), 1000),
    ):
        for model in models:
            errors = 0
            try:
                model.model_validate(dict.fromkeys(model.model_fields, wrong))
            except ValidationError as refusal:
                errors = refusal.error_count()
            assert 0 < errors <= most + 20, model


def test_only_routes_that_take_moves_puzzles_or_files_read_a_long_body(site):
    most = {
        route.path: terms_of(route).max_body_bytes for route in ROUTES if "POST" in route.methods
    }
    assert {path for path in most if most[path] > limits.USUAL_BODY_BYTES} == {
        *("/api/attempts/{id}/finish", "/api/rooms/{code}/moves", "/api/runs/{id}/solve"),
        *("/api/check", "/api/hint", "/api/walkthrough", "/api/open", "/api/open/preview"),
        *("/api/booklets", "/api/booklets/plan", "/api/booklets/cost"),
        *("/api/sets", "/api/sets/{id}/edit", "/api/me/import", "/api/names"),
    }
    ada = site.browser()
    for path in ("/api/me/name", "/api/booklets/plan", "/api/check"):
        large = b" " * (most[path] + 1)
        for content in (large, iter([large])):
            assert fault(ada.post(path, content=content)) == (413, "too_large")
    assert ada.refusal("booklets/plan", puzzles=[1] * 300_000) == (422, "bad_request")


def test_an_endless_header_is_refused_but_a_long_body_or_many_requests_are_not(tmp_path):
    with running_server(tmp_path / "records") as server, Browser(server.url) as ada:
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as endless:
            start = b"GET / HTTP/1.1\r\nCookie: "
            endless.sendall(start.ljust(limits.MAX_HEAD_BYTES + 1, b"x"))
            assert endless.recv(12) == b"HTTP/1.1 400"
        for _ in range(5):
            assert ada.get("/healthz", headers={"Padding": "x" * 20_000}).status_code == 200
        assert ada.call("check", puzzle="yakazu/1", moves=[], padding="x" * 10**6)
