"""A position in which one technique is the next step, for a lesson."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, cast

from yakazu_web.engine.board import Board, Entries
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.effort import ADVANCED
from yakazu_web.engine.game import Game
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Mark, Step, Technique


class Use(NamedTuple):
    """A step, and the position in which it is the next."""

    entries: Entries
    struck: tuple[Mark, ...]
    """The numbers that earlier steps have ruled out."""
    step: Step


@dataclass(frozen=True, slots=True)
class Exercise:
    puzzle: Puzzle
    use: Use
    solution: Entries
    other_entries: tuple[Mark, ...] = ()
    other_strikes: tuple[Mark, ...] = ()
    """These two are what the technique gives elsewhere on the board. They may not be all."""


def worked_example(game: Game, technique: Technique) -> Exercise:
    """The technique's first use on its example board."""
    puzzle = Puzzle(game, game.read_board(technique.example))
    use = next(use for use in _proof(puzzle, Budget()) if use.step.technique == technique.name)
    return Exercise(puzzle, use, puzzle.solve()[0])


def uses(puzzle: Puzzle, budget: Budget) -> Iterator[Use]:
    """Only a step that strikes is posed with notes, so no other may rest on earlier strikes."""
    return (use for use in _proof(puzzle, budget) if use.step.strikes or not use.struck)


def exercise_on(puzzle: Puzzle, technique: Technique, budget: Budget) -> Exercise | None:
    """The use with the fewest other ways on, so that the player's eye is led to this one."""

    def distraction(use: Use) -> tuple[bool, int]:
        is_nearly_full = 2 * sum(map(bool, use.entries)) >= puzzle.board.givens.count(None)
        if technique.level in ADVANCED:
            return is_nearly_full, len(use.struck)
        ways = puzzle.game.openings(puzzle.board, use.entries, technique.level, budget)
        return is_nearly_full, len(
            {cell for way in ways for cell in way} - {*dict(use.step.entries)}
        )

    found = [use for use in uses(puzzle, budget) if use.step.technique == technique.name]
    if not found:
        return None
    use = min(found, key=distraction)
    others = _elsewhere(puzzle, use.entries, use.step, budget)
    return Exercise(puzzle, use, puzzle.solve(budget)[0], *others)


def _proof(puzzle: Puzzle, budget: Budget) -> Iterator[Use]:
    entries = list(puzzle.board.blank)
    struck: tuple[Mark, ...] = ()
    for step in puzzle.game.steps(puzzle.board, puzzle.board.blank, budget):
        yield Use(tuple(entries), struck, step)
        for cell, value in step.entries:
            entries[cell] = value
        struck = tuple(mark for mark in (*struck, *step.strikes) if not entries[mark[0]])


def _elsewhere(
    puzzle: Puzzle, entries: Entries, step: Step, budget: Budget
) -> tuple[tuple[Mark, ...], tuple[Mark, ...]]:
    """The solver stops at the first use that it meets, and on a turned board it meets others."""
    entered: set[Mark] = set()
    struck: set[Mark] = set()
    cells = Board(*puzzle.size, tuple(range(puzzle.size.area)))
    for board, turned in zip(puzzle.board.symmetries(), cells.symmetries(), strict=True):
        origins = cast("tuple[int, ...]", turned.givens)
        other = next(puzzle.game.steps(board, tuple(entries[at] for at in origins), budget), None)
        if other and other.technique == step.technique:
            entered.update((origins[cell], value) for cell, value in other.entries)
            struck.update((origins[cell], value) for cell, value in other.strikes)
    return tuple(sorted(entered - {*step.entries})), tuple(sorted(struck - {*step.strikes}))
