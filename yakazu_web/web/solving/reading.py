"""A job that reads pasted text. Searching a megabyte would hold the server's interpreter."""

import time

from yakazu_web.atlas.references import Reference
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.game import Game
from yakazu_web.engine.messages import Message
from yakazu_web.formats.marks import MarkedPuzzle
from yakazu_web.formats.reading import only_one, read_each

_TIMEOUT_S = 15


def read_distinct(source: str | bytes, game: Game | None) -> list[MarkedPuzzle]:
    deadline = time.monotonic() + _TIMEOUT_S
    mentions: dict[Reference, list[MarkedPuzzle]] = {}
    for each in read_each(source, game):
        mentions.setdefault(each.named, []).append(each)
        if time.monotonic() > deadline:
            raise PuzzleError("unreadable", Message("open-box-too-slow"))
    return list(map(only_one, mentions.values()))
