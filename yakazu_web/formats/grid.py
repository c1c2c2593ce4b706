"""A board as plain text, which is both what people type and what we write.

Yakazu 3x2
# . 2
. . .
"""

from collections.abc import Sequence
from itertools import product

from yakazu_web.engine.board import Board, Entries
from yakazu_web.engine.errors import PuzzleError, counted, quoted
from yakazu_web.engine.game import Game
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.formats.choosing import choose, games_named_in, is_proper, readings_by
from yakazu_web.formats.dialect import Cell
from yakazu_web.formats.dialects import DIALECTS
from yakazu_web.formats.position import Position
from yakazu_web.formats.rows import Grid, find_grid

_MOST_CUTS = 12


def read_grid(text: str, games: Sequence[Game]) -> Position:
    games = [game for game in games_named_in(text) if game in games] or games

    def read(game: Game) -> Position:
        for read_table in DIALECTS[game.name].tables:
            if position := read_table(text):
                return position
        grid = find_grid(text)
        position = _read_rows(grid.rows, game)
        if any(grid.margins):
            _check_margins(grid, position)
        # One game's walls must not pass for another's marks without good reason.
        if position.marked and len(games) > 1 and not is_proper(position):
            raise PuzzleError("bad_grid", "Name the game to read the dark cells as your own marks.")
        return position

    return choose(readings_by(games, read))


def _check_margins(grid: Grid, whole: Position) -> None:
    """Blank edges are part of the board, unless it is a proper puzzle without them."""
    width, height = len(grid.rows[0]), len(grid.rows)
    # A separator at the end of each line is common enough to doubt even a proper puzzle.
    margins = (0, 0, 0, min(1, grid.margins[3])) if is_proper(whole) else grid.margins
    cuts = product(*({0, min(1, margin), margin} for margin in margins))
    for top, bottom, left, right in sorted(cuts, key=sum)[1:_MOST_CUTS]:
        rows = [row[left : width - right] for row in grid.rows[top : height - bottom]]
        try:
            cut = _read_rows(rows, whole.game)
        except PuzzleError:
            continue
        if is_proper(cut):
            raise PuzzleError(
                "bad_grid",
                f"It is not clear where the grid ends: without some blank edges it is a puzzle "
                f"of {counted(len(rows), 'row')} and {counted(len(rows[0]), 'column')}. "
                f"Remove them, or keep them by putting the line “Grid {width}x{height}” above it.",
            )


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
