"""What commands say on standard error: refusals, and progress when someone is watching."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    ProgressColumn,
    SpinnerColumn,
    TextColumn,
    TimeElapsedColumn,
)

REFUSED = 2


def complain(message: object) -> None:
    print(f"yakazu: {message}", file=sys.stderr)


@contextmanager
def working(doing: str, done: int = 0, total: int = 1) -> Iterator[None]:
    """Shows a line while the block runs and then wipes it, so that results print cleanly."""
    if not sys.stderr.isatty():
        yield
        return
    columns: list[ProgressColumn] = [SpinnerColumn(), TextColumn(doing), TimeElapsedColumn()]
    if total > 1:
        columns[2:2] = [BarColumn(), MofNCompleteColumn()]
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as progress:
        progress.add_task(doing, total=total, completed=done)
        yield
