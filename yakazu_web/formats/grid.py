"""A board as plain text, which is both what people type and what we write.

Yakazu 3x2
# . 2
. . .
"""

from collections.abc import Sequence

from yakazu_web.engine.board import Board, Entries
from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.game import Game
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.formats.choosing import choose, games_named_in, is_proper, readings_by
from yakazu_web.formats.dialect import Cell
from yakazu_web.formats.dialects import DIALECTS
from yakazu_web.formats.position import Position
from yakazu_web.formats.rows import find_rows


def read_grid(text: str, games: Sequence[Game]) -> Position:
    games = [game for game in games_named_in(text) if game in games] or games

    def read(game: Game) -> Position:
        for read_table in DIALECTS[game.name].tables:
            if position := read_table(text):
                return position
        position = _read_rows(find_rows(text), game)
        # One game's walls must not pass for another's marks without good reason.
        if position.marked and len(games) > 1 and not is_proper(position):
            raise PuzzleError("bad_grid", "Name the game to read the dark cells as your own marks.")
        return position

    return choose(readings_by(games, read))


def _read_rows(rows: list[list[str]], game: Game) -> Position:
    dialect = DIALECTS[game.name]
    width, height = len(rows[0]), len(rows)
    highest = dialect.highest(width, height)
    meanings = {".": Cell(), **dialect.symbols} | {str(n): Cell(n) for n in range(1, highest + 1)}
    fields = [field for row in rows for field in row]
    for cell, field in enumerate(fields):
        if field not in meanings:
            place = Board(width, height, ()).place(cell)
            limit = f": its numbers go up to {highest}" if field.isdigit() else ""
            raise PuzzleError(
                "bad_grid", f"The grid cannot hold {quoted(field)} at {place}{limit}."
            )
    board = Board(width, height, tuple(meanings[field].given for field in fields))
    puzzle = Puzzle(game, game.read_board(game.board_id(board)))
    return Position(puzzle, tuple(meanings[field].entry for field in fields))


def write_grid(puzzle: Puzzle, entries: Entries) -> str:
    """The givens alone, since a typed grid cannot tell an entry from a fixed number."""
    board = puzzle.board
    symbols = {cell.given: symbol for symbol, cell in DIALECTS[puzzle.game.name].symbols.items()}
    fields = ["." if given is None else symbols.get(given, str(given)) for given in board.givens]
    wide = max(map(len, fields))
    rows = (fields[at : at + board.width] for at in range(0, len(fields), board.width))
    lines = (" ".join(field.rjust(wide) for field in row) for row in rows)
    return "\n".join([f"{puzzle.game.title} {board.size}", *lines, ""])
