"""A puzzle's whole proof, as the page plays it and `yakazu explain` prints it."""

from dataclasses import dataclass
from typing import Any

from yakazu_web.engine.board import Entries
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.game import Game
from yakazu_web.engine.hints import mistakes
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Level, Step, Technique


@dataclass(frozen=True, slots=True)
class Walkthrough:
    puzzle: Puzzle
    solutions: int
    steps: list[Step]
    grade: Level | None
    """None unless the steps reach the only solution."""
    start: Entries
    """The entries that the steps go on from."""

    def as_data(self) -> dict[str, Any]:
        return {
            "solutions": self.solutions,
            "grade": self.grade,
            "complete": self.grade is not None,
            "steps": [_titled(self.puzzle, step) for step in self.steps],
        }


def walk_through(puzzle: Puzzle, entries: Entries = ()) -> Walkthrough:
    """It goes on from those entries that are right, which only a sole solution can tell."""
    budget, start = Budget(), puzzle.board.blank
    solutions = puzzle.solve(budget)
    if entries and len(solutions) == 1:
        wrong = mistakes(entries, solutions[0])
        start = tuple(0 if cell in wrong else entry for cell, entry in enumerate(entries))
    steps = list(puzzle.game.steps(puzzle.board, start, budget)) if solutions else []
    grade = puzzle.grade(steps, start) if len(solutions) == 1 else None
    return Walkthrough(puzzle, len(solutions), steps, grade, start)


def technique_of(game: Game, step: Step) -> Technique:
    return next(each for each in game.techniques if each.name == step.technique)


def title_of(puzzle: Puzzle, step: Step) -> Message:
    return technique_of(puzzle.game, step).title


def _titled(puzzle: Puzzle, step: Step) -> dict[str, Any]:
    """A step's fields, in the order that `yakazu explain --json` prints them."""
    opening = {"technique": step.technique, "where": step.where, "why": step.why}
    return {**opening, **step.facts(), "title": title_of(puzzle, step)}
