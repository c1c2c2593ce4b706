"""Finds where Python, templates and scripts name messages, and what each message needs."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import jinja2
from fluent.syntax import ast as fluent
from fluent.syntax.visitor import Visitor

import yakazu_web
from yakazu_web.language.catalogue import messages_in
from yakazu_web.language.current import ENGLISH
from yakazu_web.language.scripts import keys_in
from yakazu_web.resources import folder

PACKAGE = Path(yakazu_web.__file__).parent


class Use(NamedTuple):
    place: str
    key: str | None
    """None if it is not a literal."""
    values: set[str | None]
    """Holds None if `**` passes anything but a dictionary that is written out above."""


def python_uses(source: str, name: str) -> Iterator[Use]:
    dictionaries = {}
    nodes = [node for node in ast.walk(ast.parse(source)) if type(node) in (ast.Assign, ast.Call)]
    for node in sorted(nodes, key=lambda node: node.lineno):
        match node:
            case ast.Assign(targets=[ast.Name(id=variable)], value=ast.Dict(keys=keys)):
                dictionaries[variable] = {getattr(key, "value", None) for key in keys}
            case ast.Call(func=ast.Name(id="Message"), args=[first], keywords=keywords):
                values = {keyword.arg for keyword in keywords if keyword.arg}
                for unpacked in (keyword.value for keyword in keywords if not keyword.arg):
                    values |= dictionaries.get(getattr(unpacked, "id", None), {None})
                key = first.value if isinstance(first, ast.Constant) else None
                yield Use(f"{name}:{node.lineno}", key, values)


def template_uses(source: str, name: str) -> Iterator[Use]:
    for node in jinja2.Environment().parse(source).find_all(jinja2.nodes.Call):
        if getattr(node.node, "name", None) == "t":
            key = node.args[0].value if isinstance(node.args[0], jinja2.nodes.Const) else None
            values = {keyword.key for keyword in node.kwargs}
            yield Use(f"{name}:{node.lineno}", key, values | {None} if node.dyn_kwargs else values)


def _sources(root: Path, pattern: str) -> dict[str, str]:
    paths = sorted(root.rglob(pattern))
    return {path.relative_to(root).as_posix(): path.read_text("utf-8") for path in paths}


@cache
def server_uses() -> list[Use]:
    modules, templates = _sources(PACKAGE, "*.py"), _sources(folder("templates"), "*.html")
    in_python = [use for name, source in modules.items() for use in python_uses(source, name)]
    in_jinja = [use for name, source in templates.items() for use in template_uses(source, name)]
    # The templates' `t` passes on a key that is a literal in the template.
    [relay] = [use for use in in_python if use.place.startswith("web/pages/rendering.py")]
    return [use for use in in_python + in_jinja if use is not relay]


@cache
def script_keys() -> list[str]:
    return keys_in("\n".join(_sources(folder("static") / "js", "*.js").values()))


class Contents(Visitor):
    """What a message holds, counting the messages that it refers to."""

    def __init__(self, key: str, language: str = ENGLISH) -> None:
        self._messages = messages_in(language)
        self.text = ""
        self.shown: set[str] = set()
        self.variables: set[str] = set()
        self.references: set[str] = set()
        self.variants: dict[str, set[str]] = {}
        self.visit(self._messages[key].value)

    def generic_visit(self, node):
        match node:
            case fluent.TextElement() | fluent.StringLiteral():
                self.text += node.value
            case (
                fluent.Placeable(expression=fluent.VariableReference(id=variable))
                | fluent.CallArguments(positional=[fluent.VariableReference(id=variable)])
            ):
                self.shown.add(variable.name)
            case fluent.VariableReference():
                self.variables.add(node.id.name)
            case fluent.MessageReference():
                self.references.add(node.id.name)
                self.visit(self._messages[node.id.name].value)
            case fluent.SelectExpression(selector=fluent.VariableReference(id=selector)):
                keys = (variant.key for variant in node.variants)
                names = {getattr(key, "name", None) or key.value for key in keys}
                self.variants.setdefault(selector.name, set()).update(names)
        super().generic_visit(node)


def messages() -> dict[str, fluent.Message]:
    return messages_in(ENGLISH)
