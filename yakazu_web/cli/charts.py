"""`yakazu charts`: builds the atlases, and verifies what is stored.

Every command loads this module, so the authoring code and Rich are imported only when needed.
"""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from yakazu_web.atlas.efforts import write_efforts
from yakazu_web.cli.terminal import say
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.game import Game
from yakazu_web.engine.games import GAMES, game_named
from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of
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
    from yakazu_web.atlas.authoring.build import composed_charts, write_charts
    from yakazu_web.atlas.authoring.courses import COURSES

    root = into or folder("charts")
    for each in _chosen(game):
        count, doing = COURSES[each.name].length, Message("command-building", game=each.title)
        with _writing_in(root):
            write_charts(each, root, _with_progress(composed_charts(each), doing, count))
            write_efforts(each, root)
        built = Message("command-built", game=each.title, count=count, path=str(root / each.name))
        say(built)


@app.command()
def rate(game: _GameOption = None) -> None:
    """Work out each chart's effort afresh, as is needed after a change to the techniques."""
    root = folder("charts")
    for each in _chosen(game):
        with _writing_in(root):
            write_efforts(each, root)
        say(Message("command-rated", game=each.title, path=str(root / each.name)))


@app.command()
def verify(
    game: _GameOption = None,
    source: Annotated[
        Path | None,
        typer.Option("--from", metavar="DIR", help="Read here instead of the charts in use."),
    ] = None,
) -> None:
    """Recount each chart's solutions and replay its proof. Exits with 1 if any is at fault."""
    from yakazu_web.atlas.authoring.courses import COURSES
    from yakazu_web.atlas.authoring.verify import faults_by_chart

    sound = True
    for each in _chosen(game):
        count, doing = COURSES[each.name].length, Message("command-verifying", game=each.title)
        checks = _with_progress(faults_by_chart(each, source or folder("charts")), doing, count)
        faults = [fault for found in checks for fault in found]
        verdict = Message("command-verified", game=each.title, count=count, faults=len(faults))
        say(*faults, verdict)
        sound = sound and not faults
    if not sound:
        raise typer.Exit(1)


@contextmanager
def _writing_in(root: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        file = str(error.filename or root)
        message = Message("command-file-unwritable", file=file, cause=error.strerror)
        raise PuzzleError("unwritable", message) from error


def _chosen(name: str | None) -> list[Game]:
    return list(GAMES.values()) if name is None else [game_named(name.lower())]


def _with_progress(items: Iterable[T], doing: Message, total: int) -> Iterable[T]:
    if not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track

    return track(items, text_of(doing), total=total, console=Console(stderr=True), transient=True)
