"""`yakazu runs`: the host's view of listed sprints, and rulings on them. Safe while serving."""

from typing import Annotated, Literal

import typer

from yakazu_web.cli.hosting import DatabaseOption, open_records
from yakazu_web.cli.terminal import say
from yakazu_web.engine.errors import quoted
from yakazu_web.engine.messages import Message

app = typer.Typer(
    help="Look over listed sprints, and keep their tables fair.", no_args_is_help=True
)

RunId = Annotated[
    int, typer.Argument(metavar="ID", min=0, max=2**63 - 1, help="As `runs list` shows it.")
]


@app.command("list")
def list_runs(
    database: DatabaseOption = None,
    period: Annotated[
        Literal["today", "week", "all"], typer.Option(help="Which tables.")
    ] = "today",
) -> None:
    """List the sprints that players have put in the tables, best first."""
    from yakazu_web.records.runs import rules, tables

    with open_records(database) as store, store.reading() as db:
        claimed = tables.claimed(db, rules.Period(period), store.now(db))
    if not claimed:
        say(Message("host-no-runs", period=period))
    for run, name, is_banned in claimed:
        state = "hidden" if run.hidden else "banned" if is_banned else "listed"
        score = {"game": run.game, "solved": run.solved, "seconds": f"{run.time_ms / 1000:.1f}"}
        say(Message("host-run-line", run=str(run.id), state=state, name=quoted(name), **score))


@app.command()
def hide(run_id: RunId, database: DatabaseOption = None) -> None:
    """Take a sprint out of the tables, and out of its player's best."""
    from yakazu_web.records.moderation import commands

    with open_records(database) as store:
        commands.set_run_hidden(store, run_id, True)
    say(Message("host-run-hidden", run=str(run_id)))


@app.command()
def restore(run_id: RunId, database: DatabaseOption = None) -> None:
    """Put a hidden sprint back."""
    from yakazu_web.records.moderation import commands

    with open_records(database) as store:
        commands.set_run_hidden(store, run_id, False)
    say(Message("host-run-restored", run=str(run_id)))
