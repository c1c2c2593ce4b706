"""Runs the `yakazu` command with an accent on every letter that comes from the catalogue.

Its language is tagged as Greek, which has the plurals of English, so that the words which Babel
and Intl put in dates and lists hold no plain letter either.
"""

import json
import re
import shutil
import tempfile
from pathlib import Path
from string import ascii_lowercase

from fluent.syntax.visitor import Visitor

from yakazu_web.cli import main
from yakazu_web.language.catalogue import catalogue, locale, messages_in
from yakazu_web.language.current import ENGLISH
from yakazu_web.language.scripts import patterns_for
from yakazu_web.records import play
from yakazu_web.records.rooms import rules
from yakazu_web.resources import folder
from yakazu_web.web import assets

_LOWER = "áƀçđéƒĝĥíĵķļḿñóṕʠŕšţúṽŵẋýž"
_UPPER = "ÁƁÇĐÉƑĜĤÍĴĶĻḾÑÓṔɊŔŠŢÚṼŴẊÝŽ"
_ACCENTED = dict(zip(ascii_lowercase + ascii_lowercase.upper(), _LOWER + _UPPER, strict=True))
# A value in an attribute cuts a tag in two, so a piece of text may hold only its start or its end.
_TAG_OR_LETTER = re.compile(r'<[^>]*>?|^"[^<>]*>|[A-Za-z]')


class _Accents(Visitor):
    def visit_TextElement(self, node):  # noqa: N802
        node.value = _TAG_OR_LETTER.sub(lambda m: _ACCENTED.get(m[0], m[0]), node.value)


def _accent_the_bundle(static):
    """Gives each script's messages, which are one line of JSON, from the accented catalogue."""

    def accented(line):
        _, patterns = json.loads(line[0])
        return json.dumps([locale(), patterns_for(patterns)])

    for compressed in static.glob(f"dist/{ENGLISH}/*.js.*"):
        compressed.unlink()
    for script in static.glob(f"dist/{ENGLISH}/*.js"):
        text = re.sub(r"^\[.*\]$", accented, script.read_text("utf-8"), flags=re.MULTILINE)
        script.write_text(text, "utf-8")


if __name__ == "__main__":
    _Accents().visit(catalogue(ENGLISH))
    messages_in(ENGLISH)["language-locale"].value.elements[0].value = "el"
    # A test cannot move the clock of this process, so it is spared the waits.
    play.QUICKEST_CELL_MS, rules.COUNTDOWN_MS = 0, 1000
    with tempfile.TemporaryDirectory() as copy:
        _accent_the_bundle(shutil.copytree(folder("static"), Path(copy, "static")))
        assets.folder = lambda name: Path(copy, name)
        main()
