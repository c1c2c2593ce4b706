"""Where a solve's time went, and which entries were wrong. Pure functions of its moves.

The moves end on a solved board, so that board is the solution and no solver is needed.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from yakazu_web.engine.board import Entries
from yakazu_web.engine.puzzle import Move, Puzzle

LONGEST_PAUSES = 5
_PASSING_MS = 700
"""Where taps cycle a cell, a mark that the next one changes this soon was only on the way."""


@dataclass(frozen=True, slots=True)
class Pause:
    # Described without Pydantic, which solver processes do not load.
    move: int = field(metadata={"description": "The index of the move that ended it."})
    cell: int
    at_ms: int
    ms: int


@dataclass(frozen=True, slots=True)
class Mistake:
    move: int
    cell: int
    value: int
    at_ms: int
    mended_ms: int = field(metadata={"description": "When the cell was next as it should be."})


@dataclass(frozen=True, slots=True)
class Review:
    solution: Entries
    first_move_ms: int
    last_move_ms: int
    cell_ms: list[int]
    pauses: list[Pause]
    mistakes: list[Mistake]
    passing_marks: int
    """How many wrong marks were only tapped through, and are not among the mistakes."""


def review(puzzle: Puzzle, moves: Sequence[Move]) -> Review:
    solution = puzzle.replay(moves)
    cell_ms, pauses = _waits(puzzle, moves)
    times = [move.ms for move in moves] or [0]
    longest = sorted(pauses, key=lambda pause: -pause.ms)[:LONGEST_PAUSES]
    wrong, passing = _wrong_entries(puzzle, moves, solution), _passing(puzzle, moves)
    mistakes = [each for each in wrong if each.move not in passing]
    passed = len(wrong) - len(mistakes)
    return Review(solution, min(times), max(times), cell_ms, longest, mistakes, passed)


def _waits(puzzle: Puzzle, moves: Sequence[Move]) -> tuple[list[int], list[Pause]]:
    """The wait before each stroke is shared among the cells that it changed."""
    cell_ms, pauses = [0.0] * puzzle.size.area, []
    clock = index = 0
    for at_ms, group in groupby(moves, key=lambda move: move.ms):
        stroke = list(group)
        if (wait := at_ms - clock) > 0:
            # The cell that was pressed, and not a dot that a setting put beside it.
            pressed = max(stroke, key=lambda move: _counts(puzzle, move.value))
            pauses.append(Pause(index, pressed.cell, at_ms, wait))
            for move in stroke:
                cell_ms[move.cell] += wait / len(stroke)
            clock = at_ms
        index += len(stroke)
    return list(map(round, cell_ms)), pauses


def _counts(puzzle: Puzzle, value: int) -> bool:
    """Whether it matters to a win, as an empty cell or a dot does not."""
    return puzzle.game.symbol(None, value) != puzzle.game.symbol(None, 0)


def _wrong_entries(puzzle: Puzzle, moves: Sequence[Move], solution: Entries) -> list[Mistake]:
    symbol = puzzle.game.symbol
    unmended = defaultdict[int, list[int]](list)
    found = []
    for index, (ms, cell, value) in enumerate(moves):
        if symbol(None, value) == symbol(None, solution[cell]):
            for wrong in unmended.pop(cell, []):
                found.append(Mistake(wrong, cell, moves[wrong].value, moves[wrong].ms, ms))
        elif value:
            unmended[cell].append(index)
    return sorted(found, key=lambda mistake: mistake.move)


def _passing(puzzle: Puzzle, moves: Sequence[Move]) -> set[int]:
    """The moves that were the first of two taps, with any dots that came and went with them.

    Only a game with a mark that does not count has taps that cycle. A number is always meant.
    """
    if all(_counts(puzzle, value) for value in range(1, puzzle.game.top_value + 1)):
        return set()
    latest: dict[int, tuple[int, int]] = {}
    brief: dict[int, tuple[int, int]] = {}
    cycled = set()
    for index, move in enumerate(moves):
        held = 0
        if move.cell in latest:
            last, before = latest[move.cell]
            ms, _, held = moves[last]
            if held and move.ms - ms < _PASSING_MS:
                brief[last] = (ms, move.ms)
                # A mark that is made and then cleared was taken back, and not tapped through.
                if len({before, held, move.value}) == 3:
                    cycled.add((ms, move.ms))
        latest[move.cell] = (index, held)
    return {index for index, span in brief.items() if span in cycled}
