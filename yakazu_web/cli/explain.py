"""`yakazu explain`: the steps of the walkthrough, each with the board as it then stands."""

import json
import textwrap
from collections.abc import Iterator
from typing import Annotated

import typer

from yakazu_web.cli.boards import drawn
from yakazu_web.cli.inputs import GameOption, InputArgument, position_in
from yakazu_web.cli.terminal import working
from yakazu_web.engine.errors import counted
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Step
from yakazu_web.engine.walkthrough import Walkthrough, title_of, walk_through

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
        walk = walk_through(position.puzzle())
    if as_json:
        print(json.dumps({"puzzle": walk.puzzle.reference, **walk.as_data()}))
    else:
        print(*_paragraphs(walk.puzzle, walk.steps), _ending(walk), sep="\n\n")


def _paragraphs(puzzle: Puzzle, steps: list[Step]) -> Iterator[str]:
    entries = list(puzzle.board.blank)
    yield f"{puzzle.reference}\n{drawn(puzzle, puzzle.board.blank)}"
    if steps:
        yield _KEY
    for number, step in enumerate(steps, 1):
        for cell, value in step.entries:
            entries[cell] = value
        changed = {cell for cell, _ in (*step.entries, *step.strikes)}
        reason = textwrap.fill(f"{number}. {title_of(puzzle, step)}. {step.why}", 80)
        yield f"{reason}\n{drawn(puzzle, tuple(entries), changed, step.because)}"


def _ending(walk: Walkthrough) -> str:
    if not walk.solutions:
        return "This board has no solution, so nothing can be deduced."
    if walk.solutions > 1:
        return "This board has several solutions. Every step above holds in all of them."
    if walk.grade:
        return f"Solved in {counted(len(walk.steps), 'step')}. The solver grades it {walk.grade}."
    return "This board has one solution, but no technique known here goes further."
