"""Keeps a checked copy of a SQLite database for each day on which it is served.

These, and the copies from before a migration or a restore, are deleted after seven days. But first
there must be something better to go back to: today's copy, or a database that passes the check.
So a laptop that was off for a month loses no copy that it needs, and keeps none that it does not.
"""

import logging
import re
import secrets
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, nullcontext, suppress
from datetime import date
from pathlib import Path
from threading import Event

from filelock import FileLock, Timeout

from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of
from yakazu_web.records.errors import DatabaseError
from yakazu_web.records.hosts import backups
from yakazu_web.records.storage import backup, copies, files
from yakazu_web.records.storage.engines import cause_of
from yakazu_web.records.storage.location import Location
from yakazu_web.records.storage.store import Store

KEPT_DAYS = 7
_DAY_S = 24 * 60 * 60
_LOOK_S = 600
"""Short, since a wait does not count the time that a machine sleeps."""
_NAME = re.compile(r"yakazu-(?P<day>\d{4}-\d\d-\d\d)-(?P<label>[0-9a-f]{8})\.sqlite3")

_log = logging.getLogger("yakazu")


def keep_copying(location: Location, folder: Path | None, stop: Event) -> None:
    """Blocks until stopped. With no folder it takes no copies, and still deletes the old ones."""
    while not stop.is_set():
        try:
            with closing(Store(location)) as store:
                look(store, folder)
        except DatabaseError as error:
            _log.error("%s", error)
        except Exception:
            _log.exception("The daily copy failed.")
        stop.wait(_LOOK_S)


def look(store: Store, folder: Path | None) -> None:
    file, folders = store.location.file, _folders(store.location, folder)
    # Another server of the same file may be doing this just now.
    with suppress(Timeout), FileLock(f"{file}-backup-lock", timeout=0) if file else nullcontext():
        has_copy, fault = _copy_into_first(store, folders) if file and folder else (False, None)
        needs_check = not has_copy and (fault or any(_expired(store, folders)))
        if file and needs_check and not files.is_sound(file):
            _note(store.location, Message("host-daily-damaged", database=str(file)))
            return
        _note(store.location, fault)
        for path in list(_expired(store, folders)):
            _delete(path)


def fault_of(location: Location) -> str | None:
    """Why the latest daily copy failed. It is in a file, since the database may be the cause."""
    with suppress(OSError):
        return _fault_file(location).read_text("utf-8", "replace") if location.file else None
    return None


def newest(location: Location, folder: Path | None) -> Path | None:
    """Of any database, since one that has gone can no longer say which were its own."""
    found = [path for each in _folders(location, folder) for path, *_ in _daily_in(each)]
    return max(found, key=lambda path: path.name, default=None)


def _folders(location: Location, chosen: Path | None) -> list[Path]:
    """The usual folder stands in while the chosen one is away."""
    usual = copies.usual_folder(location)
    return [chosen, usual] if chosen and chosen != usual else [usual]


def _copy_into_first(store: Store, folders: list[Path]) -> tuple[bool, Message | None]:
    """Whether any has today's copy, and why the first could not take it."""
    fault = None
    for folder in folders:
        try:
            return _copy_into(store, folder), fault
        except (OSError, sqlite3.DatabaseError, DatabaseError) as error:
            cause = cause_of(error)
            fault = fault or Message("host-daily-failed", folder=str(folder), cause=cause)
    return False, fault


def _copy_into(store: Store, folder: Path) -> bool:
    """Says whether today's copy is now there. A database with no records needs none."""
    assert store.location.file
    # Not its parents: if they are missing, so is their disk.
    folder.mkdir(mode=0o700, exist_ok=True)
    with store.reading() as db:
        today, labels = store.today(db), copies.labels(db)
        if not backup.holds_records(db):
            return False
    if any(day == today and label in labels for _, day, label in _daily_in(folder)):
        return True
    if not labels:
        with store.writing() as db:
            copies.add_labels(db, labels := [secrets.token_hex(4)])
    copy = folder / f"yakazu-{today}-{labels[0]}.sqlite3"
    files.copy_file(store.location.file, copy, checked=True)
    with suppress(DatabaseError):  # The host's page then says that nothing can be saved.
        backups.record(store.location, copy)
    return True


def _note(location: Location, fault: Message | None) -> None:
    if fault:
        _log.error("%s", text_of(fault))
    with suppress(OSError):
        if fault:
            _fault_file(location).write_text(text_of(fault), "utf-8", "replace")
        elif location.file:
            _fault_file(location).unlink(missing_ok=True)


def _fault_file(location: Location) -> Path:
    return Path(f"{location.file}-backup-fault")


def _daily_in(folder: Path) -> Iterator[tuple[Path, date, str]]:
    with suppress(OSError):
        for path in folder.iterdir():
            if named := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    yield path, date.fromisoformat(named["day"]), named["label"]


def _expired(store: Store, folders: list[Path]) -> Iterator[Path]:
    """A date far ahead counts too, or a copy taken under a wrong clock would stay for years."""
    with store.reading() as db:
        today, labels = store.today(db), copies.labels(db)
    for folder in folders:
        for path, day, label in _daily_in(folder):
            is_old = abs((today - day).days) >= KEPT_DAYS
            if is_old and label in labels and path.resolve() != store.location.file:
                yield path
    stems = {copies.stem_of(store.location, folder) for folder in folders}
    for stem in stems:
        with suppress(OSError):
            yield from (it for it in copies.all_before(stem) if _age_days(it) >= KEPT_DAYS)
    for folder in {*folders, *(stem.parent for stem in stems)}:
        with suppress(OSError):
            yield from (it for it in files.drafts_in(folder) if _age_days(it) >= 1)


def _age_days(path: Path) -> float:
    return abs(time.time() - path.stat().st_mtime) / _DAY_S


def _delete(path: Path) -> None:
    try:
        if path.is_dir() and path.name.startswith(files.DRAFT_PREFIX):
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
    except OSError as error:
        _log.error("%s", text_of(Message("host-copy-stays", file=str(path), cause=cause_of(error))))
