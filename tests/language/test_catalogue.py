"""The catalogue is well formed, and agrees with all the code that names its messages."""

import re
from collections import Counter

import pytest
from fluent.syntax import ast

from tests.language.sources import (
    Contents,
    messages,
    python_uses,
    script_keys,
    server_uses,
    template_uses,
)
from yakazu_web.engine.errors import quoted
from yakazu_web.engine.messages import AnyOf, Message
from yakazu_web.language.catalogue import catalogue, html_of, text_of


def named_keys():
    read_directly = {"language-name", "language-locale"}
    return {use.key for use in server_uses() if use.key} | {*script_keys(), *read_directly}


def test_it_parses_with_no_junk():
    assert [entry.content for entry in catalogue("en").body if isinstance(entry, ast.Junk)] == []


def test_no_key_is_defined_twice():
    keys = Counter(
        entry.id.name for entry in catalogue("en").body if isinstance(entry, ast.Message)
    )
    assert [key for key, count in keys.items() if count > 1] == []


def test_every_key_in_python_and_templates_is_a_literal():
    assert [use.place for use in server_uses() if not use.key] == []


def test_every_key_that_is_named_exists():
    assert sorted(named_keys() - messages().keys()) == []


def test_every_message_is_used():
    named = named_keys() & messages().keys()
    referred_to = {other for key in named for other in Contents(key).references}
    assert sorted(messages().keys() - named - referred_to) == []


def test_the_values_passed_are_the_messages_variables():
    uses = [use for use in server_uses() if use.key in messages()]
    assert [use for use in uses if use.values != Contents(use.key).variables] == []


def test_a_key_ends_in_html_if_and_only_if_its_message_holds_markup():
    marked_up = {key for key in messages() if re.search(r"</?[a-z]|&#?\w+;", Contents(key).text)}
    assert marked_up == {key for key in messages() if key.endswith("-html")}


def test_scripts_name_no_markup_as_they_would_show_its_tags():
    assert [key for key in script_keys() if key.endswith("-html")] == []


@pytest.mark.parametrize(
    ("find", "source"),
    [
        (python_uses, 'f(Message("a", n=Message(key)), Message("b", **more))'),
        (template_uses, '{{ f(t("a", n=t(key)), t("b", **more)) }}'),
    ],
)
def test_nested_computed_and_unpacked_uses_are_all_found(find, source):
    found = {use.key: use.values for use in find(source, "sample")}
    assert found == {"a": {"n"}, None: set(), "b": {None}}


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (12345, "12345"),
        ([1], "1"),
        ([1, 2, 4], "1, 2 and 4"),
        (AnyOf([1, 2, 4]), "1, 2 or 4"),
        ([Message("level", level="easy"), quoted("x")], "easy and “x”"),
    ],
)
def test_each_kind_of_value_reads_as_english(value, text):
    assert text_of(Message("quoted", text=value)) == f"“{text}”"


def test_a_missing_value_is_an_error_and_not_a_gap():
    with pytest.raises(ExceptionGroup, match="quoted"):
        text_of(Message("quoted"))


@pytest.mark.parametrize("value", ['"><i>', quoted('"><i>'), ['"><i>']])
def test_markup_keeps_its_own_tags_and_escapes_any_kind_of_value(value):
    html = html_of(Message("about-thanks-font-html", licence=value))
    assert re.findall(r"<[/\w]+", html) == ["<a", "</a"]
    assert "&quot;&gt;&lt;i&gt;" in html


def test_a_run_is_only_ever_a_line_of_cells():
    as_a_noun = re.compile(r"\b(?:a|the|your|this|best|minute) runs?\b", re.IGNORECASE)
    using = {key for key in messages() if as_a_noun.search(Contents(key).text)}
    assert sorted(key for key in using if "yakazu" not in key) == ["rail-spent", "sheet-rules"]
