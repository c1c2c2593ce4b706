"""The server's health, as its host sees it."""

import logging
import shutil
from importlib.metadata import version
from typing import Annotated, Literal

from pydantic import Field
from sqlalchemy import Connection, func, select, text
from typing_extensions import TypedDict

from yakazu_web.records.days import DAY_MS
from yakazu_web.records.errors import UnavailableError
from yakazu_web.records.hosts import backups, daily_copies
from yakazu_web.records.hosts.backups import Backup
from yakazu_web.records.replies import Moment
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.upgrade import check_can_save

BACKUP_DUE_MS = 7 * DAY_MS
LITTLE_SPACE_BYTES = 200 * 10**6

_SQLITE_SIZE = text("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
_POSTGRES_SIZE = select(func.pg_database_size(func.current_database()))


class ServerHealth(TypedDict):
    status: Literal["ok", "little_space", "unwritable"]
    now: Moment
    version: str
    database: Annotated[str, Field(description="Its file, or its URL without a password.")]
    bytes: int
    free_bytes: Annotated[int | None, Field(description="On its disk. Null for PostgreSQL.")]
    backup: Annotated[Backup | None, Field(description="The latest.")]
    backup_due: bool
    backup_fault: Annotated[str | None, Field(description="Why the latest daily copy failed.")]


def check(store: Store) -> ServerHealth:
    file = store.location.file
    free = shutil.disk_usage(file).free if file else None
    with store.reading() as db:
        now, size, backup = store.now(db), _size(db), backups.latest(db)
    # An upgrade copies the whole file first.
    is_tight = free is not None and free < max(LITTLE_SPACE_BYTES, size)
    return ServerHealth(
        status="unwritable" if not _is_writable(store) else "little_space" if is_tight else "ok",
        now=now,
        version=version("yakazu-web"),
        database=str(store.location),
        bytes=size,
        free_bytes=free,
        backup=backup,
        backup_due=not backup or now - backup["at"] >= BACKUP_DUE_MS,
        backup_fault=daily_copies.fault_of(store.location),
    )


def _size(db: Connection) -> int:
    return int(db.scalar(_SQLITE_SIZE if db.dialect.name == "sqlite" else _POSTGRES_SIZE))


def _is_writable(store: Store) -> bool:
    try:
        check_can_save(store)
    except UnavailableError as error:
        logging.getLogger("yakazu").error("%s", error)
        return False
    return True
