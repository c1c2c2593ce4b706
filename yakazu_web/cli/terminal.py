"""What commands say on standard error: refusals, and progress when someone is watching."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

REFUSED = 2


def complain(message: object) -> None:
    print(f"yakazu: {message}", file=sys.stderr)


@contextmanager
def working(doing: str, done: int = 0, total: int = 1) -> Iterator[None]:
    """Shows a line while the block runs and then wipes it, so that results print cleanly."""
    if not sys.stderr.isatty():
        yield
        return
    # Loading Rich takes longer than solving most puzzles, so scripts are spared it.
    from rich.console import Console

    count = f" {done + 1} of {total}" if total > 1 else ""
    with Console(stderr=True).status(f"{doing}{count}"):
        yield
