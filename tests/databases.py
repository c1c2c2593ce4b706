"""Throwaway databases. YAKAZU_TEST_POSTGRES is the URL of a server on which to make them."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

POSTGRES = os.environ.get("YAKAZU_TEST_POSTGRES")

# In CI PostgreSQL is always asked for, so that its absence fails instead of going unseen.
KINDS = ["sqlite", "postgres"] if POSTGRES or os.environ.get("CI") else ["sqlite"]


@contextmanager
def empty_database(kind: str, folder: Path) -> Iterator[str]:
    """Yields what `--database` takes."""
    name = f"yakazu_test_{secrets.token_hex(6)}"
    if kind == "sqlite":
        yield str(folder / f"{name}.sqlite3")
        return
    assert POSTGRES, "Set YAKAZU_TEST_POSTGRES, or source .ci/postgres."
    administer(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(POSTGRES)._replace(path=f"/{name}").geturl()
    finally:
        administer(f"DROP DATABASE {name} WITH (FORCE)")


def administer(*statements):
    import psycopg

    with psycopg.connect(POSTGRES, autocommit=True) as server:
        for statement in statements:
            server.execute(statement)
