"""Routes translate HTTP, and leave the database to `records`."""

import re
from pathlib import Path

import yakazu_web.web


def test_the_web_package_opens_no_connection():
    sources = list(Path(yakazu_web.web.__file__).parent.rglob("*.py"))
    opening = re.compile(r"\.(reading|writing)\(")
    assert len(sources) > 30
    assert [path.name for path in sources if opening.search(path.read_text("utf-8"))] == []
