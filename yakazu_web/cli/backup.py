"""`yakazu backup` and `yakazu restore`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from yakazu_web.cli.hosting import DatabaseOption, database_errors, read_settings
from yakazu_web.cli.terminal import complain, fail, say, working
from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of

if TYPE_CHECKING:
    from yakazu_web.records.storage.location import Location


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write the backup.")],
    database: DatabaseOption = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it is there.")] = False,
) -> None:
    """Take a consistent copy of the records. The server can keep running."""
    from yakazu_web.records.errors import DatabaseError
    from yakazu_web.records.hosts import backups
    from yakazu_web.records.storage import backup

    with _copying(Message("host-backing-up"), database) as location:
        backup.back_up(location, file, replace=force)
    say(Message("host-backed-up", database=str(location), file=str(file)))
    try:
        backups.record(location, file)
    except DatabaseError as error:  # A database that is full or read-only most needs its backup.
        complain(text_of(Message("host-backup-not-recorded", reason=error.sentence)))


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A daily copy, or a backup.")],
    database: DatabaseOption = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace the records that the database holds.")
    ] = False,
) -> None:
    """Bring a backup into an empty SQLite or PostgreSQL database."""
    from yakazu_web.records.storage import backup
    from yakazu_web.web.settings import backup_folder

    with _copying(Message("host-restoring"), database) as location:
        folder = backup_folder(read_settings(database=database))
        kept = backup.restore(file, location, replace=force, folder=folder)
    say(Message("host-restored", file=str(file), database=str(location)))
    if kept:
        say(Message("host-restore-kept", file=str(kept)))


@contextmanager
def _copying(doing: Message, database: str | None) -> Iterator["Location"]:
    from yakazu_web.records.storage.backup import OccupiedError
    from yakazu_web.records.storage.location import locate

    with database_errors():
        location = locate(read_settings(database=database).database)
        try:
            with working(doing):
                yield location
        except OccupiedError as error:
            fail(Message("host-use-force", reason=error.sentence))
