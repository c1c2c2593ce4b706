"""A board as rows of text, which is both what people type and what we write."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import product

from yakazu_web.atlas.charts import chart_of
from yakazu_web.engine.board import Board, Entries
from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.game import Game
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.formats.answers import is_answer
from yakazu_web.formats.choosing import UnclearError, games_named_in, has_one_solution, read_as_each
from yakazu_web.formats.dialect import Cell
from yakazu_web.formats.dialects import DIALECTS
from yakazu_web.formats.marks import MarkedPuzzle, Readings
from yakazu_web.formats.rows import Grid, bad_grid, count_rows, find_grid

_MOST_CUTS = 12


def read_grid(text: str, games: Sequence[Game], in_list: bool) -> Readings:
    """One line of cells is a grid only beside another line, such as a title."""
    if not count_rows(text):
        return []
    games = [game for game in games_named_in(text) if game in games] or games

    def read(game: Game) -> MarkedPuzzle:
        for read_table in DIALECTS[game.name].tables:
            if found := read_table(text):
                return found
        if (grid := find_grid(text)).fault:
            raise bad_grid(grid.fault)
        found = _read_cells(grid.rows, game)
        _check_titles(grid, found)
        _check_edges(grid, found, in_list)
        # One game's walls must not pass for another's marks without good reason.
        if found.marked and len(games) > 1 and not has_one_solution(found):
            raise bad_grid(Message("format-grid-dark-cells"))
        return found

    return read_as_each(games, read, text)


def _check_titles(grid: Grid, found: MarkedPuzzle) -> None:
    """`Sunday,,,` is a title if two of these hold: it is written like one; the board has one
    solution without it; no cell in its place gives a row with which the board has one."""
    rows, most = grid.rows, DIALECTS[found.game.name].highest(*found.named.size) + 1
    for words, at in grid.doubts:
        cells = [".", "#", *map(str, range(1, most + 1))]
        mended = ([*rows[:at], [cell, *"." * len(rows[0][1:])], *rows[at:]] for cell in cells)
        signs = bool(re.match("[A-Z][a-z][a-z ]|[^ -~]{2}", words)) + has_one_solution(found)
        signs += 2 * bool(re.match(r"[^\W\da-z]\D+[0-9]", words) or games_named_in(words))
        if not signs or (signs == 1 and any(_if_proper(each, found.game) for each in mended)):
            sentence = Message("format-grid-title-or-row", text=quoted(words), row=at + 1)
            raise UnclearError("bad_grid", sentence, [found])


def _check_edges(grid: Grid, whole: MarkedPuzzle, in_list: bool) -> None:
    """Doubtful edges and an answer are part of the board, unless it is a puzzle without them."""
    (width, height), margins = whole.named.size, grid.margins
    half = grid.rows[: height // 2]
    doubled = is_answer(grid.rows[height // 2 :], half)
    if not (doubled or any(margins)) or chart_of(whole.puzzle()):
        return
    if not has_one_solution(whole):
        if doubled and (cut := _if_proper(half, whole.game)):
            sentence = Message("format-grid-two", row=len(half) + 1)
            raise UnclearError("bad_grid", sentence, [cut, whole])
    elif not in_list:
        # A separator at the end of each line is common enough to doubt even this board.
        margins = (0, 0, 0, min(grid.rows[0][-1] == ".", margins[3]))
    cuts = product(*({0, min(1, margin), max(0, margin - 1), margin} for margin in margins))
    inner = (
        [row[left : width - right] for row in grid.rows[top : height - bottom]]
        for top, bottom, left, right in sorted(cuts, key=sum, reverse=True)[:-1][:_MOST_CUTS]
    )
    if proper := [cut for rows in inner if (cut := _if_proper(rows, whole.game))]:
        columns, rows = proper[0].named.size
        sentence = Message(
            "format-grid-edges", rows=rows, columns=columns, size=str(whole.named.size)
        )
        raise UnclearError("bad_grid", sentence, [*proper, whole])


def _if_proper(rows: list[list[str]], game: Game) -> MarkedPuzzle | None:
    with suppress(PuzzleError):
        if has_one_solution(found := _read_cells(rows, game)):
            return found
    return None


def _read_cells(rows: list[list[str]], game: Game) -> MarkedPuzzle:
    dialect, width, height = DIALECTS[game.name], len(rows[0]), len(rows)
    most = dialect.highest(width, height)
    meanings = {".": Cell(), **dialect.symbols} | {str(n): Cell(n) for n in range(1, most + 1)}
    fields = [field for row in rows for field in row]
    for cell, field in enumerate(fields):
        if field not in meanings:
            values = {"text": quoted(field), "place": Board(width, height, ()).place(cell)}
            if field.isdigit():
                raise bad_grid(Message("format-grid-number-high", most=most, **values))
            raise bad_grid(Message("format-grid-symbol", **values))
    board = Board(width, height, tuple(meanings[field].given for field in fields))
    puzzle = Puzzle(game, game.read_board(game.board_id(board)))
    return MarkedPuzzle(puzzle, tuple(meanings[field].entry for field in fields))


def cells_of(found: MarkedPuzzle) -> list[list[str]]:
    symbols = {cell: symbol for symbol, cell in DIALECTS[found.game.name].symbols.items()}
    board = found.puzzle().board
    cells = map(Cell, board.givens, found.entries or board.blank)
    fields = [symbols.get(cell) or str(cell.given or cell.entry or ".") for cell in cells]
    return [fields[at : at + board.width] for at in range(0, len(fields), board.width)]


def write_grid(puzzle: Puzzle, entries: Entries) -> str:
    """The givens alone, since a typed grid cannot tell an entry from a fixed number."""
    rows = cells_of(MarkedPuzzle(puzzle))
    wide = max(len(field) for row in rows for field in row)
    lines = (" ".join(field.rjust(wide) for field in row) for row in rows)
    return "\n".join([f"{puzzle.game.title} {puzzle.size}", *lines, ""])
