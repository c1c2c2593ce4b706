"""Hints and walkthroughs for a board that is shown with its rows as columns.

The work is done on the transposed board, so that the sentences speak of what the player sees. The
cells are then numbered as in the puzzle itself.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from yakazu_web.engine.board import Board, Entries
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.hints import Hint, Notes, hint
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Step
from yakazu_web.engine.walkthrough import Walkthrough, walk_through

T = TypeVar("T")


def hint_transposed(puzzle: Puzzle, entries: Entries, notes: Notes) -> Hint:
    shown, origins = _transposed(puzzle)
    shown_notes = {cell: notes[origin] for cell, origin in enumerate(origins) if origin in notes}
    found = hint(shown, _pick(entries, origins), shown_notes)
    step = _step_back(found.step, origins) if found.step else None
    return replace(found, cells=_pick(origins, found.cells), step=step)


def walk_through_transposed(puzzle: Puzzle, entries: Entries = ()) -> Walkthrough:
    shown, origins = _transposed(puzzle)
    walk = walk_through(shown, _pick(entries or puzzle.board.blank, origins))
    start = tuple(entry for _, entry in sorted(zip(origins, walk.start, strict=True)))
    steps = [_step_back(step, origins) for step in walk.steps]
    return replace(walk, puzzle=puzzle, steps=steps, start=start)


def steps_transposed(puzzle: Puzzle, entries: Entries, budget: Budget) -> Iterator[Step]:
    shown, origins = _transposed(puzzle)
    steps = puzzle.game.steps(shown.board, _pick(entries, origins), budget)
    return (_step_back(step, origins) for step in steps)


def _transposed(puzzle: Puzzle) -> tuple[Puzzle, list[int]]:
    """With the cell of the puzzle that each of its cells shows."""
    width, height = puzzle.size
    origins = [row * width + column for column in range(width) for row in range(height)]
    return Puzzle(puzzle.game, Board(height, width, _pick(puzzle.board.givens, origins))), origins


def _step_back(step: Step, origins: Sequence[int]) -> Step:
    def moved(pairs: Iterable[tuple[int, T]]) -> tuple[tuple[int, T], ...]:
        return tuple((origins[cell], value) for cell, value in pairs)

    return replace(
        step,
        because=_pick(origins, step.because),
        entries=moved(step.entries),
        strikes=moved(step.strikes),
        notes=moved(step.notes),
        trial=moved(step.trial),
        clash=_pick(origins, step.clash),
    )


def _pick(values: Sequence[T], indexes: Iterable[int]) -> tuple[T, ...]:
    return tuple(values[index] for index in indexes)
