"""A program written against 1.1.0 or later still works. Things may be added, if optional.

Chart numbers and seeds are stored in records and links, so they are held to every release.
"""

import json

import pytest

import yakazu_web
from tests.cli.running import yakazu
from tests.released.releases import (
    as_far_as,
    command_lines,
    each_promised_release,
    each_release,
    signatures,
)
from tests.web.site import open_site

REMOVED = {("1.1.0", "get /api/me"): "body.games[].pace"}
"""Each has an upgrade step in the changelog."""


def required(parameters):
    return {name for name, is_required in parameters.items() if is_required}


@each_release
@pytest.mark.parametrize("names", ["charts", "deals"])
def test_each_number_and_seed_names_the_same_board(release, names):
    assert {name: yakazu_web.read(name).reference for name in release[names]} == release[names]


@each_promised_release
def test_each_public_function_takes_the_same_arguments_in_the_same_order(release):
    for name, then in release["library"].items():
        now = signatures()[name]
        assert list(now)[: len(then)] == list(then), name
        assert required(now) <= required(then), name


@each_promised_release
def test_each_command_takes_the_same_flags(release):
    now = command_lines()
    for command, then in release["commands"]["flags"].items():
        assert now[command].keys() >= then.keys(), command
        assert required(now[command]) <= required(then), command


@pytest.mark.slow
@each_promised_release
def test_each_command_prints_the_same(release):
    for command, then in release["commands"]["printed"]:
        now = yakazu(*command).text
        if "--json" in command:
            then, now = (list(map(json.loads, text.splitlines())) for text in (then, now))
        assert as_far_as(then, now) == then, command


@each_promised_release
def test_an_explanation_has_the_same_fields_though_its_words_may_change(release):
    def kinds(explained):
        fields = explained | {f"step.{key}": value for key, value in explained["steps"][0].items()}
        return {key: type(value) for key, value in fields.items()}

    then = release["commands"]["explained"]
    now = json.loads(yakazu("explain", "--json", then["puzzle"]).text)
    assert kinds(now).items() >= kinds(then).items()


def fields(document, schema, path, is_required=True):
    """Each (path, type, required) that a JSON schema describes."""
    if "$ref" in schema:
        schema = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    for choice in schema.get("anyOf", []):
        yield from fields(document, choice, path, is_required)
    if "type" in schema:
        yield path, schema["type"], is_required
    for part in (schema.get("items"), schema.get("additionalProperties")):
        if isinstance(part, dict):
            yield from fields(document, part, f"{path}[]", is_required)
    for name, part in schema.get("properties", {}).items():
        needed = is_required and name in schema.get("required", [])
        yield from fields(document, part, f"{path}.{name}", needed)


def exchanges(document):
    """For each operation, the fields that it takes and those that it gives."""

    def of_body(body):
        schemas = (content.get("schema", {}) for content in body.get("content", {}).values())
        return {field for schema in schemas for field in fields(document, schema, "body")}

    def of_parameters(parameters):
        return {
            field
            for each in parameters
            for field in fields(document, each["schema"], each["name"], each["required"])
        }

    return {
        f"{method} {path}": (
            of_parameters(call.get("parameters", [])) | of_body(call.get("requestBody", {})),
            of_body(call["responses"]["200"]),
        )
        for path, calls in document["paths"].items()
        for method, call in calls.items()
    }


@each_promised_release
def test_each_route_takes_and_gives_the_same_fields(release, tmp_path):
    with open_site(tmp_path / "library.sqlite3") as site:
        now = exchanges(site.browser().get("/openapi.json").json())
    for operation, (took, gave) in exchanges(release["openapi"]).items():
        takes, gives = now[operation]
        assert {field[:2] for field in takes} >= {field[:2] for field in took}, operation
        assert {field for field in takes if field[2]} <= took, operation
        if removed := REMOVED.get((release.version, operation)):
            gave = {field for field in gave if not field[0].startswith(removed)}
        assert gives >= gave, operation
