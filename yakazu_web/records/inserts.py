"""Inserts that let a unique constraint settle a race, alike on SQLite and PostgreSQL."""

from functools import cache

from sqlalchemy import Connection, Insert, Table
from sqlalchemy.dialects import postgresql, sqlite


def insert_new(db: Connection, table: Table, **values: object) -> bool:
    """Adds the row unless it repeats a unique key, and says whether it did."""
    return db.execute(_unless_present(db.dialect.name, table), values).rowcount == 1


def insert_or_add(db: Connection, table: Table, **values: object) -> None:
    """Adds the row, or adds its numbers to those of the row with the same primary key."""
    db.execute(_adding(db.dialect.name, table), values)


def _insert(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


@cache
def _unless_present(dialect: str, table: Table) -> Insert:
    insert = _insert(dialect, table).on_conflict_do_nothing()
    return insert.execution_options(preserve_rowcount=True)


@cache
def _adding(dialect: str, table: Table) -> Insert:
    insert = _insert(dialect, table)
    sums = {c.name: c + insert.excluded[c.name] for c in table.columns if not c.primary_key}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=sums)
