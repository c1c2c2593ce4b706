"""The link that opens a broken board in the editor, as far as it can be read."""

import re
from collections.abc import Sequence
from statistics import mode
from urllib.parse import quote, urlencode

from yakazu_web.engine.board import MAX_SIDE, Board
from yakazu_web.engine.game import Game
from yakazu_web.engine.games import GAMES
from yakazu_web.formats.blocks import Block, Cells
from yakazu_web.formats.choosing import likely
from yakazu_web.formats.dialect import Cell
from yakazu_web.formats.dialects import DIALECTS
from yakazu_web.formats.grid import games_of, meanings_in

_BOARD = re.compile(rf"\b({'|'.join(GAMES)})/([0-9]+x[0-9]+:\w+)$")
_MARKED_BY_EDITOR = ("yakazu-run-too-long", "kurodoko-clue-too-large")


def editor_path(block: Block, games: Sequence[Game], title: str = "") -> str | None:
    """For a grid of which most can be read, or an ID whose fault the editor shows by itself."""
    if block.cells:
        game = likely(games_of(block, games), block.text)
        board, trouble = _draft(block.cells, game)
        is_legible = 2 * len(trouble) <= board.size.area
        return _path(game.name, game.board_id(board), title, trouble) if is_legible else None
    is_shown = block.error and block.error.sentence.key in _MARKED_BY_EDITOR
    named = _BOARD.search(block.text) if is_shown else None
    return _path(named[1], named[2], title, []) if named else None


def _draft(rows: Cells, game: Game) -> tuple[Board, list[int]]:
    """With the cells that could not be read. In a row of the wrong length, that is all of them."""
    meanings = meanings_in(game, DIALECTS[game.name].highest(MAX_SIDE, MAX_SIDE))
    width = mode(map(len, rows))
    fields = [(field, len(row) == width) for row in rows for field in (row + [""] * width)[:width]]
    trouble = [at for at, (field, fits) in enumerate(fields) if field not in meanings or not fits]
    givens = tuple(meanings.get(field, Cell()).given for field, _ in fields)
    return Board(width, len(rows), givens), trouble


def _path(game: str, board_id: str, title: str, trouble: list[int]) -> str:
    fields = {"board": board_id, "title": title, "trouble": "_".join(map(str, trouble))}
    given = {key: value for key, value in fields.items() if value}
    return f"/{game}/editor#{urlencode(given, safe=':', quote_via=quote)}"
