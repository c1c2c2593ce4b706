"""`yakazu serve`."""

import gc
from io import StringIO
from typing import Annotated

import typer

from yakazu_web.cli.hosting import DatabaseOption, database_errors, read_settings
from yakazu_web.cli.terminal import fail
from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of


def serve(
    host: Annotated[
        str | None,
        typer.Option(help="0.0.0.0 lets others on your network play. Without it, 127.0.0.1."),
    ] = None,
    port: Annotated[
        int | None, typer.Option(help="0 takes any port that is free. Without it, 8000.")
    ] = None,
    database: DatabaseOption = None,
    backups: Annotated[
        str | None,
        typer.Option(
            metavar="FOLDER",
            help="Where to keep daily copies of SQLite, or `off`. Without it, beside the database.",
        ),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(help="How many server processes to run. Without it, 1.")
    ] = None,
) -> None:
    """Serve the library, after bringing its database up to date.

    Settings also come from YAKAZU_* variables, such as YAKAZU_PORT.
    """
    settings = read_settings(
        host=host, port=port, database=database, backups=backups, workers=workers
    )

    # These imports make no garbage, and collecting during them would slow the start.
    gc.disable()
    from yakazu_web.web import server
    from yakazu_web.web.machine import StartError

    gc.enable()

    try:
        with database_errors():
            server.run(settings, _announce)
    except StartError as error:
        fail(error.sentence)


def _announce(addresses: list[str], is_shared: bool) -> None:
    import segno

    first, *others = addresses
    lines = [text_of(Message("host-serving", address=first))]
    if is_shared:
        code = StringIO()
        segno.make_qr(first).terminal(code, compact=True)
        # It is drawn for light text on a dark ground, whatever the terminal's own colours are.
        lines += [typer.style(row, "bright_white", "black") for row in code.getvalue().splitlines()]
        lines += [text_of(Message("host-serving-shared"))]
        lines += [text_of(Message("host-serving-also", address=other)) for other in others]
    lines += [text_of(Message("host-serving-page"))]
    typer.echo("\n".join(lines))
