"""Copies of a SQLite file. Copying its bytes would miss whatever is still in its log."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory


def copy_file(source: Path, target: Path) -> None:
    """Takes a consistent copy, even while it is in use. The copy appears whole or not at all."""
    with TemporaryDirectory(dir=target.parent, prefix=".yakazu-") as scratch:
        draft = Path(scratch, "draft")
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
            live.backup(copy)
            # Without a log the copy is one file, and can be read where nothing may be written.
            copy.execute("PRAGMA journal_mode=DELETE")
        draft.replace(target)
