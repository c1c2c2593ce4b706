"""`yakazu explain`: the steps of the walkthrough, each with the board as it then stands."""

import json
import textwrap
from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated, Any

import typer

from yakazu_web.cli.boards import drawn
from yakazu_web.cli.inputs import GameOption, InputArgument, position_in
from yakazu_web.cli.terminal import working
from yakazu_web.engine.errors import counted
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Step

_KEY = "[ ] marks what a step changes, and ( ) the cells that justify it."


def explain(
    source: InputArgument,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
    game: GameOption = None,
) -> None:
    """Solve a puzzle step by step, giving the reason for each.

    For example: yakazu explain yakazu/17
    """
    position = position_in(source, game)
    with working("Reasoning"):
        puzzle = position.puzzle()
        solutions = len(puzzle.solve())
        steps = puzzle.explain() if solutions else []
    if as_json:
        print(json.dumps(_as_json(puzzle, solutions, steps)))
    else:
        print(*_paragraphs(puzzle, steps), _ending(puzzle, solutions, steps), sep="\n\n")


def _titles(puzzle: Puzzle) -> dict[str, str]:
    return {technique.name: technique.title for technique in puzzle.game.techniques}


def _as_json(puzzle: Puzzle, solutions: int, steps: list[Step]) -> dict[str, Any]:
    titles, grade = _titles(puzzle), puzzle.grade(steps)
    return {
        "puzzle": puzzle.reference,
        "solutions": solutions,
        "grade": grade,
        "complete": grade is not None,
        "steps": [{**asdict(step), "title": titles[step.technique]} for step in steps],
    }


def _paragraphs(puzzle: Puzzle, steps: list[Step]) -> Iterator[str]:
    titles = _titles(puzzle)
    entries = list(puzzle.board.blank)
    yield f"{puzzle.reference}\n{drawn(puzzle, puzzle.board.blank)}"
    if steps:
        yield _KEY
    for number, step in enumerate(steps, 1):
        for cell, value in step.entries:
            entries[cell] = value
        changed = {cell for cell, _ in (*step.entries, *step.strikes)}
        reason = textwrap.fill(f"{number}. {titles[step.technique]}. {step.why}", 80)
        yield f"{reason}\n{drawn(puzzle, tuple(entries), changed, step.because)}"


def _ending(puzzle: Puzzle, solutions: int, steps: list[Step]) -> str:
    if not solutions:
        return "This board has no solution, so nothing can be deduced."
    if solutions > 1:
        return "This board has several solutions. Every step above holds in all of them."
    if grade := puzzle.grade(steps):
        return f"Solved in {counted(len(steps), 'step')}. The solver grades it {grade}."
    return "This board has one solution, but no technique known here goes further."
