"""A position in which one technique is the next step, for a lesson."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from yakazu_web.engine.board import Entries
from yakazu_web.engine.budget import Budget, TooHardError
from yakazu_web.engine.effort import ADVANCED
from yakazu_web.engine.game import Game
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Mark, Step, Technique
from yakazu_web.engine.walkthrough import technique_of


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
    return Exercise(puzzle, use, puzzle.solve(budget)[0])


def answers(
    exercise: Exercise, entered: Iterable[Mark] = (), struck: Iterable[Mark] = ()
) -> list[Step]:
    """Every use of the technique that is open at the start, and those that a learner has made.

    A learner's mark is a use if the technique gives it from their other right marks, in whatever
    order they were made.
    """
    puzzle, start, solution = exercise.puzzle, exercise.use, exercise.solution
    technique, budget = technique_of(puzzle.game, start.step), Budget()
    gaps = {c: value for c, value in enumerate(solution) if value and not start.entries[c]}
    entered = {mark for mark in entered if mark in gaps.items()}
    struck = {(c, n) for c, n in struck if start.step.strikes and gaps.get(c, n) != n}

    def uses_after(made: set[Mark], ruled_out: set[Mark]) -> Iterator[Step]:
        values = dict(made)
        entries = tuple(values.get(cell, entry) for cell, entry in enumerate(start.entries))
        gone = (*start.struck, *ruled_out)
        return puzzle.game.uses(puzzle.board, entries, gone, technique, budget)

    found = [start.step]
    with suppress(TooHardError):
        found += uses_after(set(), set())
        for mark in sorted(entered | struck):
            rest = uses_after(entered - {mark}, struck - {mark})
            found += (step for step in rest if mark[0] in dict((*step.entries, *step.strikes)))
    return list(dict.fromkeys(found))


def _proof(puzzle: Puzzle, budget: Budget) -> Iterator[Use]:
    entries = list(puzzle.board.blank)
    struck: tuple[Mark, ...] = ()
    for step in puzzle.game.steps(puzzle.board, puzzle.board.blank, budget):
        yield Use(tuple(entries), struck, step)
        for cell, value in step.entries:
            entries[cell] = value
        struck = tuple(mark for mark in (*struck, *step.strikes) if not entries[mark[0]])
