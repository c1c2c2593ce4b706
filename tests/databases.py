"""Throwaway databases. YAKAZU_TEST_POSTGRES is the URL of a server on which to make them."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

POSTGRES = os.environ.get("YAKAZU_TEST_POSTGRES")

# In CI PostgreSQL is always asked for, so that its absence fails instead of going unseen.
KINDS = ["sqlite", "postgres"] if POSTGRES or os.environ.get("CI") else ["sqlite"]


@contextmanager
def empty_database(kind: str, folder: Path, template: str | None = None) -> Iterator[str]:
    """Yields what `--database` takes. Given a `template` of that kind, it starts as a copy."""
    name = f"yakazu_test_{secrets.token_hex(6)}"
    if kind == "sqlite":
        file = folder / f"{name}.sqlite3"
        if template:
            shutil.copy(template, file)
        yield str(file)
        return
    assert POSTGRES, "Set YAKAZU_TEST_POSTGRES, or source .ci/postgres."
    source = urlsplit(template).path[1:] if template else "template1"
    administer(f"CREATE DATABASE {name} TEMPLATE {source}")
    try:
        yield urlsplit(POSTGRES)._replace(path=f"/{name}").geturl()
    finally:
        administer(f"DROP DATABASE {name} WITH (FORCE)")


class CompiledStatements:
    """SQLAlchemy's `compiled_cache`, shared by all engines of a kind.

    Each test opens new engines, and compiling their statements again costs more than running
    them. A key starts with its engine's own dialect object, so that is replaced by its name.
    """

    def __init__(self):
        self._compiled = {}

    def get(self, key):
        return self._compiled.get((key[0].name, key[1:]))

    def __setitem__(self, key, compiled):
        self._compiled[key[0].name, key[1:]] = compiled


def administer(*statements):
    import psycopg

    with psycopg.connect(POSTGRES, autocommit=True) as server:
        for statement in statements:
            server.execute(statement)
