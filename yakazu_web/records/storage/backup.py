"""Backups. A backup is a SQLite database, whichever kind it was taken from.

So it can be inspected, served as it is, or restored into either kind. One that was taken by an
older release is migrated on the way in. Nothing here names a table: all of them are copied.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, MetaData, Table, delete, func, insert, literal, select, text

from yakazu_web.engine.messages import Message
from yakazu_web.records.errors import DatabaseError
from yakazu_web.records.storage import copies
from yakazu_web.records.storage.engines import outages
from yakazu_web.records.storage.files import copy_file, drafting, is_sound
from yakazu_web.records.storage.location import Location, locate
from yakazu_web.records.storage.schema import host_tokens, metadata
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.upgrade import (
    VERSION,
    latest_revision,
    open_store,
    revision_of,
    upgrade,
)

_BATCH = 500


class OccupiedError(DatabaseError):
    """There is data in the way, and nobody asked for it to be replaced."""


def back_up(source: Location, file: Path, *, replace: bool = False) -> None:
    """Copies one moment of a database that may be in use, and changes nothing in it."""
    revision = revision_of(source)
    if not revision:
        raise DatabaseError(Message("host-no-records", database=str(source)))
    target = locate(file)
    if target == source:
        raise DatabaseError(Message("host-backup-onto-itself", file=str(file)))
    with outages(target):
        if file.exists() and not replace:
            raise OccupiedError(Message("host-backup-exists", file=str(file)))
        if source.file:
            copy_file(source.file, file)
        else:
            with _snapshot(source) as live:
                _dump(live, revision, file)


def restore(
    file: Path, target: Location, *, replace: bool = False, folder: Path | None = None
) -> Path | None:
    """All or nothing. Returns the copy that it first takes of any records that it replaces.

    That lies beside a SQLite file, and for PostgreSQL in `folder`.
    It signs every host out, since a link or a session in the backup may have been ended since.
    """
    with _opened(file) as saved:
        occupied = OccupiedError(Message("host-restore-occupied", database=str(target)))
        # Asked before opening too, since opening would migrate what must be left alone.
        if not replace and revision_of(target):
            with _snapshot(target) as db:
                if _holds_rows(db, _tables_in(db)):
                    raise occupied
        with closing(open_store(target)) as store, store.writing() as db:
            if not target.file:
                db.execute(text(f"LOCK TABLE {_names(db, metadata.sorted_tables)}"))
            if holds_records(db) and not replace:
                raise occupied
            kept = _keep(target, db, folder) if holds_records(db) else None
            labels = copies.labels(db)
            _fill(db, saved, metadata.sorted_tables)
            copies.add_labels(db, labels)
            db.execute(delete(host_tokens))
    return kept


def holds_records(db: Connection) -> bool:
    return _holds_rows(db, metadata.sorted_tables)


def _keep(target: Location, db: Connection, folder: Path | None) -> Path:
    stem = copies.stem_of(target, folder or copies.usual_folder(target))
    with outages(locate(stem)):
        kept = copies.new_before_restore(stem)
        if target.file:
            copy_file(target.file, kept)
        else:
            kept.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            _dump(db, latest_revision(), kept)
    return kept


def _dump(live: Connection, revision: str, file: Path) -> None:
    with drafting(file) as draft:
        upgrade(locate(draft), revision)
        with closing(Store(locate(draft))) as copy, copy.writing() as db:
            _fill(db, live, _tables_in(db))


@contextmanager
def _opened(file: Path) -> Iterator[Connection]:
    """A private copy of a backup, checked and brought up to date."""
    backup = locate(file)
    if not revision_of(backup):
        raise DatabaseError(Message("host-backup-missing", file=str(file)))
    with outages(backup), TemporaryDirectory() as scratch:
        copy = Path(scratch, "backup")
        copy_file(file, copy)
        if not is_sound(copy):
            raise DatabaseError(Message("host-backup-damaged", file=str(file)))
        upgrade(locate(copy))
        with _snapshot(locate(copy)) as db:
            yield db


@contextmanager
def _snapshot(location: Location) -> Iterator[Connection]:
    with closing(Store(location)) as store, store.reading() as db:
        yield db if location.file else db.execution_options(isolation_level="REPEATABLE READ")


def _tables_in(db: Connection) -> list[Table]:
    """As they are in this database, which may be of an older release. Parents come first."""
    found = MetaData()
    found.reflect(db, only=lambda name, _: name != VERSION.name)
    return found.sorted_tables


def _holds_rows(db: Connection, tables: Sequence[Table]) -> bool:
    return any(db.scalar(select(literal(1)).select_from(table).limit(1)) for table in tables)


def _fill(db: Connection, source: Connection, tables: Sequence[Table]) -> None:
    is_postgres = db.dialect.name == "postgresql"
    if is_postgres:
        db.execute(text(f"TRUNCATE {_names(db, tables)}"))
    else:
        for table in reversed(tables):
            db.execute(delete(table))
    for table in tables:
        everything = select(table).order_by(*table.primary_key).execution_options(yield_per=_BATCH)
        for rows in source.execute(everything).mappings().partitions():
            db.execute(insert(table), [dict(row) for row in rows])
        if is_postgres and (column := table.autoincrement_column) is not None:
            # New rows must be numbered after those that came with numbers of their own.
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            db.execute(select(func.setval(sequence, func.max(column))))


def _names(db: Connection, tables: Sequence[Table]) -> str:
    return ", ".join(map(db.dialect.identifier_preparer.format_table, tables))
