"""The folders beside this file: what each release stored and answered. They are never edited.

`under-way-VERSION` was made by running that release again, whose own folder has no game under way.
"""

import inspect
import json
from pathlib import Path

import pytest
import typer

import yakazu_web
from yakazu_web.cli import app

HERE = Path(__file__).parent
EXPORT = ("records", "export", "--format", "jsonl")


class Release:
    def __init__(self, folder):
        self.folder = folder
        self.version = folder.name.removeprefix("under-way-")

    def __getitem__(self, name):
        return json.loads((self.folder / f"{name}.json").read_text(encoding="utf-8"))

    def __contains__(self, name):
        return (self.folder / f"{name}.json").exists()


def releases_with(part, but=()):
    found = [Release(file.parent) for file in sorted(HERE.glob(f"*/{part}.json"))]
    return [release for release in found if release.version not in but]


def for_each(releases):
    return pytest.mark.parametrize("release", releases, ids=[it.version for it in releases])


each_release = for_each(releases_with("player"))
"""For stored data, which every later release must open."""

each_promised_release = for_each(releases_with("openapi", but=["1.0.0"]))
"""For programs. One for an older release follows the upgrade steps in the changelog."""


def as_far_as(then, now):
    """What is so now, without the fields that have been added since then."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_far_as(then[key], now[key]) for key in then if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(as_far_as, then, now))
    return now


def command_lines():
    """For each command, its flags and arguments, and whether each is required."""

    def walk(name, command):
        yield name, {flag: each.required for each in command.params for flag in each.opts}
        for word, subcommand in getattr(command, "commands", {}).items():
            yield from walk(f"{name} {word}", subcommand)

    return dict(walk("yakazu", typer.main.get_command(app)))


def signatures():
    """For each public name, its parameters in order, and whether each is required."""

    def parameters(value):
        found = inspect.signature(value).parameters if inspect.isfunction(value) else {}
        return {name: each.default is each.empty for name, each in found.items()}

    return {name: parameters(getattr(yakazu_web, name)) for name in yakazu_web.__all__}
