"""The browser makes the same text of a message as Python does."""

import json
import subprocess
from itertools import product

import pytest

from tests.js.test_node import NODE
from tests.language.sources import Contents, script_keys
from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import locale, text_of
from yakazu_web.language.scripts import keys_in, patterns_for
from yakazu_web.resources import folder

FILL = """
import { readFileSync } from "node:fs";
const { module, language, patterns, cases } = JSON.parse(readFileSync(0, "utf8"));
const { addMessages, t } = await import(module);
addMessages(language, patterns);
console.log(JSON.stringify(cases.map(([key, values]) => t(key, values))));
"""
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}


def samples(variants):
    """Values for one variable: enough to reach each of its variants, if it has any."""
    numbers = [int(name) for name in variants if name.isdigit()]
    if not variants:
        return ["text", 12345]
    if "one" in variants or numbers:
        return sorted({0, 1, 2, 21, 12345, *numbers})
    if variants & {"true", "false"}:
        return [True, False]
    return [*sorted(variants), "unlisted"]


def cases_for(key):
    contents = Contents(key)
    names = sorted(contents.variables)
    choices = product(*(samples(contents.variants.get(name, set())) for name in names))
    return [(key, dict(zip(names, values, strict=True))) for values in choices]


def assert_the_browser_agrees(cases):
    job = {
        "module": (folder("static") / "js/core/messages.js").as_uri(),
        "language": locale(),
        "patterns": patterns_for(key for key, _ in cases),
        "cases": cases,
    }
    command = [NODE, "--input-type=module", "--eval", FILL]
    texts = subprocess.check_output(command, input=json.dumps(job), encoding="utf-8", timeout=60)
    assert json.loads(texts) == [text_of(Message(key, **values)) for key, values in cases]


def test_every_variant_of_every_message_that_a_script_names():
    variants = [names for key in script_keys() for names in Contents(key).variants.values()]
    assert any("one" in names for names in variants), "No plural is tried."
    assert any(names - PLURAL_FORMS for names in variants), "No selector is tried."
    assert_the_browser_agrees([case for key in script_keys() for case in cases_for(key)])


def test_lists():
    lists = [[1], [1, 2], [1, 2, 12345], ["a", "b", "c", "d"]]
    assert_the_browser_agrees([("quoted", {"text": items}) for items in lists])


def test_a_message_that_the_browser_could_not_fill_is_refused():
    with pytest.raises(TypeError, match="FunctionReference"):
        patterns_for(["day-too-early"])


def test_keys_are_found_across_lines_and_only_in_calls_for_text():
    assert keys_in('t("b"); rich(\n  "a-1", {}); split("c"); t("b")') == ["a-1", "b"]
