"""Compares a translation with the English. Run as a module with a language, it tidies that too.

A comment over each translated message holds a digest of the English that it was made from, so a
change to the English shows as a stale message. Tidying gives a digest to each message that has
none, puts the messages in the English order, and drops any that the English no longer has.
"""

import hashlib
import re
import sys
from collections.abc import Iterator
from functools import cache

from babel import Locale
from fluent.syntax import ast, serialize
from fluent.syntax.serializer import serialize_pattern

from tests.language.sources import Contents
from yakazu_web.language.catalogue import catalogue, messages_in
from yakazu_web.language.current import ENGLISH
from yakazu_web.resources import folder

PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
FOR_HOSTS = ("command-", "host-")


@cache
def wanted() -> dict[str, ast.Message]:
    return {key: it for key, it in messages_in(ENGLISH).items() if not key.startswith(FOR_HOSTS)}


def stamp(key: str) -> str:
    english = serialize_pattern(wanted()[key].value)
    return f"en: {hashlib.sha256(english.encode()).hexdigest()[:6]}"


def faults(language: str) -> Iterator[str]:
    found = messages_in(language)
    body = catalogue(language).body
    yield from (f"unreadable: {each.content}" for each in body if isinstance(each, ast.Junk))
    yield from (f"missing: {key}" for key in wanted() if key not in found)
    for key, message in found.items():
        if key not in wanted():
            yield f"unused: {key}"
        elif not message.comment or message.comment.content != stamp(key):
            yield f"stale: {key}"
        else:
            yield from (f"{fault}: {key}" for fault in _mismatches(key, language))


def _mismatches(key: str, language: str) -> Iterator[str]:
    english, translated = Contents(key), Contents(key, language)
    plurals = {*Locale.parse(language).plural_form.tags, "other"}
    # A value that only chooses a plural is not needed by a language that has none.
    if translated.variables - english.variables or english.shown - translated.variables:
        yield "other placeholders"
    if sorted(_tags(english)) != sorted(_tags(translated)):
        yield "other markup"
    for name in english.variants.keys() | translated.variants.keys():
        theirs, ours = (each.variants.get(name, set()) for each in (english, translated))
        if theirs - PLURAL_FORMS - ours:
            yield f"a variant of ${name} is missing"
        if (ours & PLURAL_FORMS) - plurals and theirs <= PLURAL_FORMS:
            yield f"a plural form of ${name} that this language lacks"


def _tags(contents: Contents) -> list[str]:
    return re.findall(r"</?[a-z]+", contents.text)


def tidy(language: str) -> None:
    found = messages_in(language)
    kept = [found[key] for key in wanted() if key in found]
    for message in kept:
        message.comment = message.comment or ast.Comment(stamp(message.id.name))
    heading = [each for each in catalogue(language).body if isinstance(each, ast.ResourceComment)]
    text = serialize(ast.Resource([*heading, *kept]))
    (folder("locales") / f"{language}.ftl").write_text(text, "utf-8")
    catalogue.cache_clear()
    messages_in.cache_clear()


if __name__ == "__main__":
    tidy(sys.argv[1])
    sys.exit("\n".join(faults(sys.argv[1])) or None)
