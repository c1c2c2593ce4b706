"""`yakazu solve`: counts a puzzle's solutions, up to two, and prints one."""

import json
from typing import Annotated

import typer

from yakazu_web.cli.boards import drawn
from yakazu_web.cli.inputs import INPUT_HELP, GameOption, positions_in
from yakazu_web.cli.terminal import REFUSED, complain, working
from yakazu_web.engine.board import Entries
from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.formats.marks import MarkedPuzzle
from yakazu_web.language.catalogue import text_of


def solve(
    inputs: Annotated[list[str], typer.Argument(metavar="INPUT...", help=INPUT_HELP)],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each.")] = False,
    game: GameOption = None,
) -> None:
    """Solve puzzles, and say whether each has no solution, one or several.

    An input that cannot be read or settled is reported, the rest are solved, and the exit
    status is 2. For example: yakazu solve yakazu/17 'kurodoko/9x6#12345'
    """
    positions: list[MarkedPuzzle] = []
    refused = False
    for number, argument in enumerate(inputs, 1):
        errors: list[PuzzleError] = []
        try:
            positions += positions_in(argument, game, broken=errors)
        except PuzzleError as error:
            errors.append(error)
        for each in errors:
            numbered = Message("command-bad-input", number=number, sentence=each.sentence)
            complain(text_of(numbered if len(inputs) > 1 else each.sentence))
            refused = True
    for done, position in enumerate(positions):
        try:
            with working(Message("command-solving"), done, len(positions)):
                puzzle = position.puzzle()
                solutions = puzzle.solve()
        except PuzzleError as error:
            subject = quoted(position.named.reference)
            complain(text_of(Message("command-about", subject=subject, sentence=error.sentence)))
            refused = True
        else:
            print((_as_json if as_json else _as_text)(puzzle, solutions), flush=True)
    if refused:
        raise typer.Exit(REFUSED)


def _as_json(puzzle: Puzzle, solutions: list[Entries]) -> str:
    rows = puzzle.rows(solutions[0]) if solutions else None
    return json.dumps({"puzzle": puzzle.reference, "solutions": len(solutions), "solution": rows})


def _as_text(puzzle: Puzzle, solutions: list[Entries]) -> str:
    # A large board's reference is longer than Fluent allows a value to be.
    verdict = text_of(Message("command-solutions", count=len(solutions)))
    heading = f"{puzzle.reference}: {verdict}"
    if not solutions:
        return heading
    # Dots help a player along, but only clutter a finished board.
    plain = tuple(0 if puzzle.game.face(None, entry).dot else entry for entry in solutions[0])
    return f"{heading}\n{drawn(puzzle, plain)}"
