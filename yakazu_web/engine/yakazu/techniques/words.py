"""How the steps' sentences name runs, cells and numbers."""

from collections.abc import Iterable, Sequence

from yakazu_web.engine.board import Board
from yakazu_web.engine.yakazu.board import WALL, Run


def all_of(numbers: Iterable[int], joiner: str = "and") -> str:
    """`1`, `1 and 2`, `1, 2 and 4`."""
    *most, last = map(str, sorted(numbers))
    return f"{', '.join(most)} {joiner} {last}" if most else last


def one_of(numbers: Iterable[int]) -> str:
    return all_of(numbers, "or")


def a(number: int) -> str:
    return f"an {number}" if number == 8 else f"a {number}"


def way(run: Run) -> str:
    return "across" if run.across else "down"


def line_of(board: Board, run: Run) -> str:
    """`row 2` for a run across, `column 3` for a run down."""
    row, column = divmod(run.cells[0], board.width)
    return f"row {row + 1}" if run.across else f"column {column + 1}"


def spots(board: Board, run: Run, cells: Sequence[int]) -> str:
    """Cells by their place along a run: `column 4`, `rows 1 and 3`."""
    along = [1 + (cell % board.width if run.across else cell // board.width) for cell in cells]
    return f"{'column' if run.across else 'row'}{'s' if len(cells) > 1 else ''} {all_of(along)}"


def run_name(board: Board, run: Run) -> str:
    """`the run of 3 across row 2`, with its start if the line has white cells beyond it."""
    name = f"the run of {len(run.cells)} {way(run)} {line_of(board, run)}"
    row, column = divmod(run.cells[0], board.width)
    givens, width = board.givens, board.width
    line = givens[row * width : (row + 1) * width] if run.across else givens[column::width]
    has_room_for_twin = len(line) - line.count(WALL) >= 2 * len(run.cells)
    return f"{name}, from {spots(board, run, run.cells[:1])}" if has_room_for_twin else name


def look_at(board: Board, run: Run) -> str:
    return f"Look at {run_name(board, run)}."
