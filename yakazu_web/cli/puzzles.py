"""`yakazu puzzles`: the host's view of signed puzzles, and rulings on them. Safe while serving."""

from typing import Annotated

import typer

from yakazu_web.atlas.references import read_signed
from yakazu_web.cli.hosting import DatabaseOption, open_records
from yakazu_web.cli.terminal import say
from yakazu_web.engine.errors import quoted
from yakazu_web.engine.messages import Message
from yakazu_web.records.names import MAX_TITLE

app = typer.Typer(help="Look over the puzzles that players have signed.", no_args_is_help=True)

SignedText = Annotated[str, typer.Argument(metavar="PUZZLE", help="As `puzzles list` shows it.")]


@app.command("list")
def list_puzzles(
    limit: Annotated[int, typer.Option(min=1, max=10**6, help="How many to show.")] = 50,
    database: DatabaseOption = None,
) -> None:
    """List signed puzzles. First the reported, then the newest."""
    from yakazu_web.records.moderation import signed_puzzles

    with open_records(database) as store, store.reading() as db:
        found = signed_puzzles.listed(db, limit)
    if not found:
        say(Message("host-no-puzzles"))
    for it in found:
        words = {"title": quoted(it["title"], MAX_TITLE), "name": quoted(it["name"])}
        state = {"hidden": it["hidden"], "count": it["reports"]}
        say(Message("host-puzzle-line", puzzle=it["reference"], **words, **state))


@app.command()
def hide(puzzle: SignedText, database: DatabaseOption = None) -> None:
    """Take away a puzzle's link, its title and its setter's name."""
    from yakazu_web.records.moderation import commands

    with open_records(database) as store:
        commands.set_puzzle_hidden(store, read_signed(puzzle), True)
    say(Message("host-puzzle-hidden", puzzle=puzzle))


@app.command()
def restore(puzzle: SignedText, database: DatabaseOption = None) -> None:
    """Find a puzzle sound. This puts it back if hidden, and settles its reports."""
    from yakazu_web.records.moderation import commands

    with open_records(database) as store:
        commands.set_puzzle_hidden(store, read_signed(puzzle), False)
    say(Message("host-puzzle-restored", puzzle=puzzle))
