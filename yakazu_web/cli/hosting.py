"""What the host's commands share: their settings, and opening their database."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated, Any

import typer

from yakazu_web.cli.terminal import REFUSED, fail
from yakazu_web.engine.messages import Message

if TYPE_CHECKING:
    from yakazu_web.records.storage.store import Store
    from yakazu_web.web.settings import Settings

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="PATH_OR_URL",
        help="A SQLite file or a postgresql:// URL. Without it, a file in your data folder.",
    ),
]


def read_settings(**options: Any) -> "Settings":
    """The options that were given, over the environment, over the defaults."""
    from pydantic import ValidationError

    from yakazu_web.web.settings import Settings

    given = {name: value for name, value in options.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        source = f"--{name}" if name in given else f"YAKAZU_{name.upper()}"
        cause = fault["msg"].removeprefix("Value error, ")
        fail(Message("host-setting-wrong", setting=source, cause=cause), REFUSED)


@contextmanager
def database_errors() -> Iterator[None]:
    """Says in one line why a database cannot be used, and exits."""
    from yakazu_web.records.errors import DatabaseError

    try:
        yield
    except DatabaseError as error:
        fail(error.sentence)


@contextmanager
def open_records(database: str | None) -> Iterator["Store"]:
    """A mistyped path is refused, where `serve` would create it."""
    from yakazu_web.records.errors import RecordError
    from yakazu_web.records.storage.location import locate
    from yakazu_web.records.storage.upgrade import open_store, revision_of

    with database_errors():
        location = locate(read_settings(database=database).database)
        if not revision_of(location):
            fail(Message("host-no-records", database=str(location)))
        with closing(open_store(location)) as store:
            try:
                yield store
            except RecordError as error:
                fail(error.sentence, REFUSED)
