"""How far the techniques get with a board that is still being made, and where they work hardest."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from yakazu_web.engine.board import Entries
from yakazu_web.engine.budget import Budget, TooHardError
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Level, Step


@dataclass(frozen=True, slots=True)
class Outline:
    forced: Entries
    """What the techniques put in each cell. Every solution has it there too."""
    open: tuple[int, ...]
    techniques: tuple[str, ...]
    """Of each step, in order."""
    hard_step: int | None
    """Where the hardest of them is first needed, unless all are easy."""
    hard_cells: tuple[int, ...]
    grade: Level | None
    """None unless the steps win the board."""


def outline(puzzle: Puzzle, solutions: list[Entries], budget: Budget) -> Outline:
    """Of a board that has a solution. It goes as far as the budget does."""
    steps: list[Step] = []
    with suppress(TooHardError):
        steps.extend(puzzle.game.steps(puzzle.board, puzzle.board.blank, budget))
    grade = puzzle.grade(steps) if len(solutions) == 1 else None
    forced = solutions[0] if grade else _with_loose_ends(puzzle, puzzle.after(steps), budget)
    cells = zip(puzzle.board.givens, forced, strict=True)
    hard_step = _hard_step(puzzle, steps)
    hard = () if hard_step is None else steps[hard_step].entries or steps[hard_step].strikes
    return Outline(
        forced=forced,
        open=tuple(
            cell for cell, (given, entry) in enumerate(cells) if given is None and not entry
        ),
        techniques=tuple(step.technique for step in steps),
        hard_step=hard_step,
        hard_cells=tuple(sorted({cell for cell, _ in hard})),
        grade=grade,
    )


def _hard_step(puzzle: Puzzle, steps: list[Step]) -> int | None:
    used = [step.technique for step in steps]
    hardest_first = reversed(puzzle.game.techniques)
    needed = (it.name for it in hardest_first if it.name in used and it.level is not Level.EASY)
    return next(map(used.index, needed), None)


def _with_loose_ends(puzzle: Puzzle, entries: Entries, budget: Budget) -> Entries:
    """A proof stops once no clue wants more, which can leave easy steps untaken."""
    filled = list(entries)
    with suppress(TooHardError):
        while not puzzle.game.unfinished(puzzle.board, entries) and (
            marks := [
                mark for step in _easy_steps(puzzle, entries, budget) for mark in step.entries
            ]
        ):
            for cell, value in marks:
                filled[cell] = value
            entries = tuple(filled)
    return entries


def _easy_steps(puzzle: Puzzle, entries: Entries, budget: Budget) -> Iterator[Step]:
    for technique in puzzle.game.techniques:
        if technique.level is Level.EASY:
            yield from puzzle.game.uses(puzzle.board, entries, (), technique, budget)
