"""`yakazu charts`: builds the atlases, and verifies what is stored."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from yakazu_web.atlas.build import composed_charts, write_charts
from yakazu_web.atlas.verify import faults_by_chart
from yakazu_web.engine.errors import PuzzleError, counted
from yakazu_web.engine.game import Game
from yakazu_web.engine.games import GAMES, game_named
from yakazu_web.resources import folder

T = TypeVar("T")

app = typer.Typer(help="Build and verify the numbered charts.", no_args_is_help=True)

_GameOption = Annotated[
    str | None, typer.Option(metavar="G", help=f"Only this game: {' or '.join(GAMES)}.")
]


@app.command()
def build(
    game: _GameOption = None,
    into: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write here instead of the charts in use.")
    ] = None,
) -> None:
    """Make the charts and their proofs afresh. Every build gives the same files."""
    root = into or folder("charts")
    for each in _chosen(game):
        try:
            write_charts(each, root, _with_progress(composed_charts(each), "Building", each))
        except OSError as error:
            message = f"{error.filename or root} cannot be written: {error.strerror}."
            raise PuzzleError("unwritable", message) from error
        print(f"{each.title}: {each.course.length} charts written to {root / each.name}")


@app.command()
def verify(
    game: _GameOption = None,
    source: Annotated[
        Path | None,
        typer.Option("--from", metavar="DIR", help="Read here instead of the charts in use."),
    ] = None,
) -> None:
    """Recount each chart's solutions and replay its proof. Exits with 1 if any is at fault."""
    sound = True
    for each in _chosen(game):
        checks = _with_progress(
            faults_by_chart(each, source or folder("charts")), "Verifying", each
        )
        faults = [fault for found in checks for fault in found]
        verdict = (
            counted(len(faults), "fault") if faults else f"{each.course.length} charts verified"
        )
        print(*faults, f"{each.title}: {verdict}", sep="\n")
        sound = sound and not faults
    if not sound:
        raise typer.Exit(1)


def _chosen(name: str | None) -> list[Game]:
    return list(GAMES.values()) if name is None else [game_named(name.lower())]


def _with_progress(items: Iterable[T], doing: str, game: Game) -> Iterable[T]:
    if not sys.stderr.isatty():
        return items
    # Every command loads this module, and few of them need Rich.
    from rich.console import Console
    from rich.progress import track

    title, console = f"{doing} {game.title}", Console(stderr=True)
    return track(items, title, total=game.course.length, console=console, transient=True)
