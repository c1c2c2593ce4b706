"""The `yakazu` command. Each subcommand lives in a module of its own and is registered here."""

import os
import sys
from io import TextIOWrapper
from typing import Annotated

import typer

from yakazu_web.cli import (
    backup,
    booklet,
    charts,
    convert,
    explain,
    generate,
    host_link,
    puzzles,
    records,
    runs,
    serve,
    solve,
)
from yakazu_web.cli.terminal import REFUSED, complain
from yakazu_web.engine.errors import PuzzleError

app = typer.Typer(
    name="yakazu",
    help="Serve, solve, deal, convert and print Yakazu and Kurodoko puzzles.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    rich_markup_mode=None,  # The boxed help shows every flag as taking a `<bool>`.
)
app.command()(serve.serve)
app.command()(solve.solve)
app.command()(explain.explain)
app.command()(generate.generate)
app.command()(convert.convert)
app.command("print")(booklet.print_booklet)
app.command()(host_link.host_link)
app.command()(backup.backup)
app.command()(backup.restore)
app.add_typer(charts.app, name="charts")
app.add_typer(records.app, name="records")
app.add_typer(puzzles.app, name="puzzles")
app.add_typer(runs.app, name="runs")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"yakazu {version('yakazu-web')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    pass


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        # Sentences hold × and curly quotes, which not every terminal's encoding has.
        sys.stdout.reconfigure(errors="replace")
    try:
        try:
            app(prog_name="yakazu")
        finally:
            sys.stdout.flush()
    except PuzzleError as error:
        complain(error.message)
        sys.exit(REFUSED)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # Python flushes once more on the way out, and would complain there.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
