"""What a server asks of its database before it serves."""

from contextlib import closing
from pathlib import Path, PureWindowsPath

from sqlalchemy import text

from yakazu_web.engine.messages import Message
from yakazu_web.records.errors import DatabaseError
from yakazu_web.records.hosts import daily_copies
from yakazu_web.records.storage import engines
from yakazu_web.records.storage.files import try_writing
from yakazu_web.records.storage.location import Location
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.upgrade import open_store

_WORKERS_CONNECTIONS = 2 * engines.CONNECTIONS + 1
_ALLOWED_CONNECTIONS = text(
    "SELECT current_setting('max_connections')::int"
    " - current_setting('superuser_reserved_connections')::int"
)


def prepare(location: Location, workers: int, backups: Path | None) -> list[Message]:
    """Creates or migrates the database. Returns advice, or raises DatabaseError."""
    advice = _try_folder(location, location.file, backups) if location.file else []
    with closing(open_store(location)) as store:
        return advice if location.file else _count_connections(store, workers)


def _try_folder(location: Location, file: Path, backups: Path | None) -> list[Message]:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        try_writing(file.parent)
        is_new = not file.exists()
    except OSError as error:
        cause = engines.cause_of(error)
        raise DatabaseError(
            Message("host-folder-unusable", database=str(file), cause=cause)
        ) from error
    advice = []
    if is_on_a_share(file):
        advice.append(Message("host-database-on-share", database=str(file)))
    if is_new and (copy := daily_copies.newest(location, backups)):
        advice.append(Message("host-database-new", database=str(file), file=str(copy)))
    return advice


def is_on_a_share(file: Path | PureWindowsPath) -> bool:
    """A resolved path names the share behind a mapped drive. Only Windows has such paths."""
    return file.drive.startswith("\\\\") and not file.drive.endswith(":")


def _count_connections(store: Store, workers: int) -> list[Message]:
    with store.reading() as db:
        allowed = db.execute(_ALLOWED_CONNECTIONS).scalar_one()
    if (needed := workers * _WORKERS_CONNECTIONS) <= allowed:
        return []
    return [Message("host-postgres-few-connections", needed=str(needed), allowed=str(allowed))]
