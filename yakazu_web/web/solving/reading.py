"""A job that reads pasted text. Searching a megabyte would hold the server's interpreter."""

import time

from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.game import Game
from yakazu_web.engine.messages import Message
from yakazu_web.formats.blocks import Block
from yakazu_web.formats.reading import read_blocks

_TIMEOUT_S = 15


def read_in_time(source: str | bytes, game: Game | None) -> list[Block]:
    deadline = time.monotonic() + _TIMEOUT_S

    def check_time() -> None:
        if time.monotonic() > deadline:
            raise PuzzleError("unreadable", Message("open-box-too-slow"))

    return read_blocks(source, game, check_time)
