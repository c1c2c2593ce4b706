"""A board as rows of text, which is both what people type and what we write."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, product

from yakazu_web.atlas.charts import chart_of
from yakazu_web.engine.board import Board, Entries
from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.game import Game
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.formats.answers import is_answer
from yakazu_web.formats.blocks import Block, Cells
from yakazu_web.formats.cells import Grid, bad_grid, counts_up, find_grid
from yakazu_web.formats.choosing import UnclearError, games_named_in, has_one_solution, read_as_each
from yakazu_web.formats.dialect import Cell
from yakazu_web.formats.dialects import DIALECTS
from yakazu_web.formats.marks import MarkedPuzzle, Readings

_MOST_CUTS = 12


def read_grid(block: Block, games: Sequence[Game], is_alone: bool) -> Readings:
    """Also leaves its cells in the block, since one that is no puzzle may be an answer."""
    grid, games = find_grid(block), games_of(block, games)
    block.cells = grid.rows

    def read(game: Game) -> MarkedPuzzle:
        for read_table in DIALECTS[game.name].tables:
            if found := read_table(block.text):
                return found
        if grid.fault:
            raise bad_grid(grid.fault)
        found = _read_cells(grid.rows, game)
        _check_titles(grid, found)
        _check_halves(grid, found)
        _check_edges(grid, found, is_alone)
        # One game's walls must not pass for another's marks without good reason.
        if found.marked and len(games) > 1 and not has_one_solution(found):
            raise bad_grid(Message("format-grid-dark-cells"))
        return found

    return read_as_each(games, read, block.text)


def games_of(block: Block, games: Sequence[Game]) -> Sequence[Game]:
    named = games_named_in(f"{block.above}\n{block.below}")
    return [game for game in named if game in games] or games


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


def _check_halves(grid: Grid, whole: MarkedPuzzle) -> None:
    """Finds an answer that stands right under its puzzle."""
    half = len(grid.rows) // 2
    is_doubled = is_answer(grid.rows[half:], grid.rows[:half]) and not has_one_solution(whole)
    if is_doubled and (cut := _if_proper(grid.rows[:half], whole.game)):
        raise UnclearError("bad_grid", Message("format-grid-two", row=half + 1), [cut, whole])


def _check_edges(grid: Grid, whole: MarkedPuzzle, is_alone: bool) -> None:
    """Blank or numbered edges are in doubt if the board is a puzzle without them."""
    rows, columns = grid.rows, [list(column) for column in zip(*grid.rows, strict=True)]
    margins = [_margin(side, grid.is_sheet) for side in (rows, rows[::-1], columns, columns[::-1])]
    if grid.is_sized or not any(margins) or chart_of(whole.puzzle()):
        return
    if (is_proper := has_one_solution(whole)) and is_alone:
        # A separator at the end of each line is common enough to doubt even this board.
        margins = [0, 0, 0, min(rows[0][-1] == ".", margins[3])]
    cuts = product(*({0, min(1, margin), max(0, margin - 1), margin} for margin in margins))
    inner = [
        [row[left : len(columns) - right] for row in rows[top : len(rows) - bottom]]
        for top, bottom, left, right in sorted(cuts, key=sum, reverse=True)[:-1][:_MOST_CUTS]
    ]
    offered = [cut for each in inner if (cut := _if_proper(each, whole.game))]
    offered = [cut for cut in offered if not is_proper or min(cut.named.size) > 2]
    if grid.is_sheet and not (offered or is_proper or is_alone):
        # Nothing tells the edges of a faulty board from the gaps around it.
        with suppress(PuzzleError):
            offered = [_read_cells(inner[0], whole.game)]
    if offered:
        (width, height), size = offered[0].named.size, str(whole.named.size)
        sentence = Message("format-grid-edges", rows=height, columns=width, size=size)
        raise UnclearError("bad_grid", sentence, [*offered, whole])


def _margin(lines: Cells, is_sheet: bool) -> int:
    """How many of the first lines may be a sheet's padding or numbering."""
    blank = next((at for at, line in enumerate(lines) if {*line} != {"."}), 0)
    return blank * is_sheet or counts_up(lines[0])


def _if_proper(rows: Cells, game: Game) -> MarkedPuzzle | None:
    with suppress(PuzzleError):
        if has_one_solution(found := _read_cells(rows, game)):
            return found
    return None


def meanings_in(game: Game, most: int) -> dict[str, Cell]:
    numbers = {str(number): Cell(number) for number in range(1, most + 1)}
    return {".": Cell(), **DIALECTS[game.name].symbols, **numbers}


def _read_cells(rows: Cells, game: Game) -> MarkedPuzzle:
    width, height = len(rows[0]), len(rows)
    most = DIALECTS[game.name].highest(width, height)
    meanings, fields = meanings_in(game, most), list(chain(*rows))
    for cell, field in enumerate(fields):
        if field not in meanings:
            values = {"text": quoted(field), "place": Board(width, height, ()).place(cell)}
            if field.isdigit():
                raise bad_grid(Message("format-grid-number-high", most=most, **values))
            raise bad_grid(Message("format-grid-symbol", **values))
    board = Board(width, height, tuple(meanings[field].given for field in fields))
    puzzle = Puzzle(game, game.read_board(game.board_id(board)))
    return MarkedPuzzle(puzzle, tuple(meanings[field].entry for field in fields))


def cells_of(found: MarkedPuzzle) -> Cells:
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
