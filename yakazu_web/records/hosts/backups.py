"""The record of when and where backups were taken. `storage.backup` does the copying."""

from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, insert, inspect, select
from typing_extensions import TypedDict

from yakazu_web.records.replies import Moment
from yakazu_web.records.storage.location import Location
from yakazu_web.records.storage.schema import backups
from yakazu_web.records.storage.store import Store


class Backup(TypedDict):
    at: Moment
    file: str
    bytes: int


def record(source: Location, file: Path) -> None:
    """Call it once the file is whole. An older release's database is not migrated to hold it."""
    # A path need not be valid UTF-8, which is all that a database takes.
    path = str(file.resolve()).encode(errors="replace").decode()
    with closing(Store(source)) as store, store.writing() as db:
        if inspect(db).has_table(backups.name):
            row = Backup(at=store.now(db), file=path, bytes=file.stat().st_size)
            db.execute(insert(backups).values(**row))


def latest(db: Connection) -> Backup | None:
    row = db.execute(select(backups).order_by(backups.c.id.desc()).limit(1)).first()
    return Backup(at=row.at, file=row.file, bytes=row.bytes) if row else None
