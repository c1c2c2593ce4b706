"""`yakazu host-link`."""

import typer

from yakazu_web.cli.hosting import DatabaseOption, open_records, read_settings
from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of


def host_link(database: DatabaseOption = None) -> None:
    """Print a path that opens the host's page. It works once, within ten minutes."""
    from yakazu_web.records.hosts import access

    prefix = read_settings(database=database).root_path
    with open_records(database) as store:
        print(f"{prefix}/host?token={access.new_link(store)}", flush=True)
    typer.echo(text_of(Message("host-link-advice", database=str(store.location))), err=True)
