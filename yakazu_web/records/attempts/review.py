"""Where a solve's time went, and which entries were wrong. Pure functions of its moves.

The moves end on a solved board, so that board is the solution and no solver is needed.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from yakazu_web.engine.board import Entries
from yakazu_web.engine.puzzle import Move, Puzzle

LONGEST_PAUSES = 5
_PASSING_MS = 700
"""A value that the next tap on its cell replaces this soon was only being cycled through."""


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
    mended_ms: int


@dataclass(frozen=True, slots=True)
class Review:
    solution: Entries
    first_move_ms: int
    last_move_ms: int
    cell_ms: list[int]
    pauses: list[Pause]
    mistakes: list[Mistake]


def review(puzzle: Puzzle, moves: Sequence[Move]) -> Review:
    solution = puzzle.replay(moves)
    cell_ms, pauses = _waits(moves, len(solution))
    times = [move.ms for move in moves] or [0]
    longest = sorted(pauses, key=lambda pause: -pause.ms)[:LONGEST_PAUSES]
    mistakes = _mistakes(puzzle, moves, solution)
    return Review(solution, min(times), max(times), cell_ms, longest, mistakes)


def _waits(moves: Sequence[Move], area: int) -> tuple[list[int], list[Pause]]:
    """The wait before each stroke is shared among the cells that it changed."""
    cell_ms, pauses = [0.0] * area, []
    clock = index = 0
    for at_ms, stroke in groupby(moves, key=lambda move: move.ms):
        cells = [move.cell for move in stroke]
        if (wait := at_ms - clock) > 0:
            pauses.append(Pause(index, cells[0], at_ms, wait))
            for cell in cells:
                cell_ms[cell] += wait / len(cells)
            clock = at_ms
        index += len(cells)
    return list(map(round, cell_ms)), pauses


def _mistakes(puzzle: Puzzle, moves: Sequence[Move], solution: Entries) -> list[Mistake]:
    symbol = puzzle.game.symbol
    still_wrong: dict[int, int] = {}
    found = []
    for index, move in enumerate(moves):
        if (wrong := still_wrong.pop(move.cell, None)) is not None:
            at_ms, cell, value = moves[wrong]
            if not (move.value and move.ms - at_ms < _PASSING_MS):
                found.append(Mistake(wrong, cell, value, at_ms, move.ms))
        if move.value and symbol(None, move.value) != symbol(None, solution[move.cell]):
            still_wrong[move.cell] = index
    return sorted(found, key=lambda mistake: mistake.move)
