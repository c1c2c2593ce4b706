"""The messages that a script uses, in the form that `static/js/core/messages.js` reads.

A pattern is text, or a list of parts: text, `[name]` for a value, or `[name, variants, default]`
for a choice.
"""

import re
from collections.abc import Iterable

from fluent.syntax import ast

from yakazu_web.language.catalogue import messages_in
from yakazu_web.language.current import ENGLISH, cache_by_language, current_language

_USE = re.compile(r'\b(?:t|rich)\(\s*"([a-z\d-]+)"')


def keys_in(script: str) -> list[str]:
    """ESLint holds scripts to literal keys, so this finds them all."""
    return sorted(set(_USE.findall(script)))


def patterns_for(keys: Iterable[str]) -> dict[str, object]:
    return {key: _pattern(_patterns()[key]) for key in keys}


@cache_by_language()
def _patterns() -> dict[str, ast.Pattern]:
    messages = messages_in(ENGLISH) | messages_in(current_language())
    return {key: message.value for key, message in messages.items() if message.value}


def _pattern(pattern: ast.Pattern) -> object:
    parts = [part for element in pattern.elements for part in _parts(element)]
    return parts[0] if len(parts) == 1 and isinstance(parts[0], str) else parts


def _parts(node: ast.SyntaxNode) -> list[object]:
    match node:
        case ast.TextElement():
            return [node.value]
        case ast.StringLiteral():
            return [node.parse()["value"]]
        case ast.Placeable():
            return _parts(node.expression)
        case ast.VariableReference():
            return [[node.id.name]]
        case ast.MessageReference():
            return [part for each in _patterns()[node.id.name].elements for part in _parts(each)]
        case ast.SelectExpression(selector=ast.VariableReference(id=selector)):
            variants = {_name(variant): _pattern(variant.value) for variant in node.variants}
            default = next(_name(variant) for variant in node.variants if variant.default)
            return [[selector.name, variants, default]]
    raise TypeError(f"A script's message cannot hold a {type(node).__name__}.")


def _name(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
