"""What commands say: results, refusals, and progress when someone is watching."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer

from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of

REFUSED = 2


def complain(message: str) -> None:
    print(f"yakazu: {message}", file=sys.stderr)


@contextmanager
def working(doing: Message, done: int = 0, total: int = 1) -> Iterator[None]:
    """Shows a line while the block runs and then wipes it, so that results print cleanly."""
    if not sys.stderr.isatty():
        yield
        return
    # Loading Rich takes longer than solving most puzzles, so scripts are spared it.
    from rich.console import Console

    status = Message("command-progress", doing=doing, number=done + 1, total=total)
    with Console(stderr=True).status(text_of(status)):
        yield


def fail(message: Message, status: int = 1) -> NoReturn:
    complain(text_of(message))
    raise typer.Exit(status)


def say(*lines: Message) -> None:
    print(*map(text_of, lines), sep="\n")
