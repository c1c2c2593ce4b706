"""Every easy or medium step that is open in a position, where the solver would take just one."""

from collections.abc import Iterator

from yakazu_web.engine.board import Board, Entries
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.steps import Level
from yakazu_web.engine.yakazu.techniques import singles
from yakazu_web.engine.yakazu.techniques.candidate_grid import CandidateGrid


def openings(
    board: Board, entries: Entries, level: Level, budget: Budget
) -> Iterator[tuple[int, ...]]:
    grid = CandidateGrid(board, entries, budget)
    # A last gap and a crossing are both cases of a naked single.
    yield from ((cell,) for cell, numbers in grid.candidates.items() if len(numbers) == 1)
    finder = singles.run_length if level is Level.EASY else singles.hidden_single
    for run in grid.runs:
        budget.spend(2 + 2 * len(grid.gaps[run]))
        for step in finder(grid, run) if len(grid.gaps[run]) > 1 else ():
            yield tuple(cell for cell, _ in step.entries)
