"""Copies of a SQLite file. Copying its bytes would miss whatever is still in its log."""

import os
import re
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any
from urllib.parse import quote

DRAFT_PREFIX = ".yakazu-"
_ROOM_BYTES = 2**20
"""More than any one commit needs."""


def connect(file: Path, **options: Any) -> sqlite3.Connection:
    """To a file that is there. By default one that has gone would be replaced with an empty one."""
    # With `as_uri`, SQLite would take the server of a Windows share for a host, and refuse it.
    uri = f"file:{quote(os.fsencode(file), safe='')}?mode=rw"
    connection: sqlite3.Connection = sqlite3.connect(uri, uri=True, **options)
    return connection


def copy_file(source: Path, target: Path, *, checked: bool = False) -> None:
    """Takes a consistent copy, even while it is in use. A checked one is kept only if sound."""
    with drafting(target) as draft:
        with closing(connect(source)) as live, closing(connect(draft)) as copy:
            live.backup(copy)
        if checked and not is_sound(draft):
            raise sqlite3.DatabaseError("the copy is damaged")


def is_sound(file: Path) -> bool:
    try:
        with closing(connect(file)) as db:
            is_intact = db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            return is_intact and not db.execute("PRAGMA foreign_key_check").fetchone()
    except sqlite3.DatabaseError:
        return False


@contextmanager
def drafting(target: Path) -> Iterator[Path]:
    """A database to fill. It then appears as `target`, whole or not at all, and private."""
    try_writing(target.parent)
    with TemporaryDirectory(dir=target.parent, prefix=DRAFT_PREFIX) as scratch:
        draft = Path(scratch, "draft")
        draft.touch(mode=0o600)
        yield draft
        # Without a log it is one file, and can be read where nothing may be written.
        with closing(connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode=DELETE")
        draft.replace(target)


def drafts_in(folder: Path) -> Iterator[Path]:
    """A process that is killed while it copies leaves one."""
    named = (it for it in folder.iterdir() if re.fullmatch(rf"\{DRAFT_PREFIX}\w{{8}}", it.name))
    return (it for it in named if (it / "draft").is_file())


def try_writing(folder: Path) -> None:
    """Raises OSError if the folder is read-only, or its disk or quota is all but full."""
    if sys.platform == "win32":
        # There `tempfile` takes a refusal for a name that is in use, and tries others for hours.
        flags = os.O_CREAT | os.O_WRONLY | os.O_TEMPORARY
        probe = os.fdopen(os.open(folder / f"{DRAFT_PREFIX}{os.urandom(8).hex()}", flags), "wb")
    else:
        probe = TemporaryFile(dir=folder)  # noqa: SIM115
    with probe:
        probe.write(bytes(_ROOM_BYTES))
