"""The catalogue, and the text of a message."""

from collections.abc import Hashable
from functools import cache, lru_cache
from html import escape

from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.runtime.resolver import MAX_PART_LENGTH
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser, ast

from yakazu_web.engine.messages import AnyOf, Message
from yakazu_web.language.current import ENGLISH, cache_by_language, current_language, use_language
from yakazu_web.resources import folder


@cache
def catalogue(language: str) -> ast.Resource:
    source = (folder("locales") / f"{language}.ftl").read_text("utf-8")
    return FluentParser(with_spans=False).parse(source)


@cache
def messages_in(language: str) -> dict[str, ast.Message]:
    return {each.id.name: each for each in catalogue(language).body if type(each) is ast.Message}


@cache_by_language()
def locale() -> str:
    """The tag for Babel, Intl and `<html lang>`, such as en-GB."""
    pattern = messages_in(current_language())["language-locale"].value
    assert pattern
    assert isinstance(pattern.elements[0], ast.TextElement)
    return pattern.elements[0].value


def name_of(language: str) -> str:
    """In that language."""
    with use_language(language):
        return text_of(Message("language-name"))


@cache_by_language()
def _bundle() -> FluentBundle:
    # Pages isolate names with <bdi>, and the isolating marks would reach programs and terminals.
    bundle = FluentBundle([locale()], use_isolating=False)
    # The first to give a key wins. Messages for hosts and the command line are in English alone.
    for language in dict.fromkeys([current_language(), ENGLISH]):
        bundle.add_resource(catalogue(language))
    return bundle


def text_of(message: Message) -> str:
    return _format(message.key, **_values(message))


def html_of(message: Message) -> str:
    """For a message that holds markup: its own tags are kept, and its values are escaped."""
    values = _values(message)
    escaped = {name: escape(value) for name, value in values.items() if isinstance(value, str)}
    return _format(message.key, **values | escaped)


@cache_by_language(4096)
def _format(key: str, /, **values: object) -> str:
    pattern = _bundle().get_message(key).value
    assert pattern
    text, errors = _bundle().format_pattern(pattern, values)
    if errors:
        raise ExceptionGroup(f"The message {key} cannot be filled.", errors)
    return str(text)


def _values(message: Message) -> dict[str, Hashable]:
    return {name: _value(value) for name, value in message.values.items()}


def _value(value: object) -> Hashable:
    match value:
        case Message():
            return text_of(value)
        case list():
            items = [text_of(item) if isinstance(item, Message) else str(item) for item in value]
            style = "or" if isinstance(value, AnyOf) else "standard"
            return format_list(items, style, locale().replace("-", "_"))  # type: ignore[arg-type]
        case bool():
            return str(value).lower()
        case int():
            return _number(value)
        case str():
            return value[:MAX_PART_LENGTH]
    return value


@lru_cache(maxsize=1024)
def _number(number: int) -> Hashable:
    """Not grouped: most numbers here are ids, places and limits, which people type back."""
    return fluent_number(number, useGrouping=False)
