"""Where the copies that nobody asked for are kept, and how to tell them from other files."""

import re
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import Connection, select

from yakazu_web.records.storage.inserts import insert_new
from yakazu_web.records.storage.location import Location
from yakazu_web.records.storage.schema import secrets
from yakazu_web.records.storage.tokens import digest

_LABEL = "copies "


def usual_folder(location: Location) -> Path:
    return (location.file.parent if location.file else data_folder()) / "backups"


def data_folder() -> Path:
    return user_data_path("yakazu-web", appauthor=False)


def stem_of(location: Location, folder: Path) -> Path:
    """How the path of a copy from before a migration or a restore begins."""
    return location.file or folder / f"postgresql-{digest(str(location))[:8]}"


def new_before_restore(stem: Path) -> Path:
    """Never that of an earlier copy, which may be the only one with the right records."""
    endings = (f"-{number}" if number > 1 else "" for number in count(1))
    paths = (Path(f"{stem}.before-restore{ending}") for ending in endings)
    return next(path for path in paths if not path.exists())


def all_before(stem: Path) -> Iterator[Path]:
    ours = re.escape(stem.name) + r"\.before-(\d{4}|restore(-\d+)?)(-wal|-shm|-lock)?"
    return (path for path in stem.parent.iterdir() if re.fullmatch(ours, path.name))


def labels(db: Connection) -> list[str]:
    """What marks this database's daily copies. A restore brings the backup's labels too."""
    stored = select(secrets.c.value).where(secrets.c.purpose.startswith(_LABEL))
    return sorted(db.scalars(stored))


def add_labels(db: Connection, new: Iterable[str]) -> None:
    for label in new:
        insert_new(db, secrets, purpose=_LABEL + label, value=label)
