"""What the editor says of a board: whether it is a puzzle yet, and what would make it one.

It knows nothing of any game's rules. A clue that fits a solution is found by trying each number in
the cell and asking the rules. A clue is spare if the board still has one solution without it.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal, NamedTuple

from yakazu_web.engine.board import Entries
from yakazu_web.engine.budget import Budget, TooHardError
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.messages import Message
from yakazu_web.engine.outline import Outline, outline
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Level

# Once there is a clue to offer, the editor should not wait long for a better one.
_SETTLING_WORK = 500_000
_MOST_SOLUTIONS = 60
# For what follows every key press. On an open board, the last search for a step costs the most.
_QUICK_WORK = 120_000


class Clue(NamedTuple):
    cell: int
    value: int
    settles: bool
    """True if it leaves one solution. Otherwise it rules out some and keeps at least one."""


@dataclass(frozen=True, slots=True)
class Appraisal:
    kind: Literal["none", "one", "several", "too_hard"]
    message: Message
    grade: Level | None = None
    cells: tuple[int, ...] = ()
    """The givens that break a rule, or the cells where two solutions differ."""
    suspects: tuple[int, ...] = ()
    """Of a board with no solution: givens without any one of which it would have one."""
    clue: Clue | None = None
    spare: tuple[int, ...] | None = None
    """Clues that are not needed. Each can go, though not always with the others."""
    spare_complete: bool = False
    """Whether every clue was tried before the budget ran out."""
    outline: Outline | None = None
    """Of a board that has a solution."""


def appraise(
    puzzle: Puzzle, spare: bool = False, budget: Budget | None = None, *, clue: bool = True
) -> Appraisal:
    budget = budget or Budget()
    if violations := puzzle.check(puzzle.board.blank).violations:
        cells = sorted({cell for violation in violations for cell in violation.cells})
        return Appraisal("none", Message("appraisal-rule-broken"), cells=tuple(cells))
    try:
        solutions = puzzle.solve(budget)
    except TooHardError as error:
        return Appraisal("too_hard", error.sentence)
    if not solutions:
        suspects = _suspects(puzzle, Budget(min(budget.left, _QUICK_WORK)))
        return Appraisal("none", Message("appraisal-no-solution"), suspects=suspects)
    if len(solutions) > 1:
        return _several(puzzle, solutions, budget, clue)
    found = outline(puzzle, solutions, budget)
    graded = Message("appraisal-graded", level=found.grade)
    message = graded if found.grade else Message("appraisal-ungraded")
    appraisal = Appraisal("one", message, found.grade, outline=found)
    return _with_spare(appraisal, puzzle, budget) if spare else appraisal


def _suspects(puzzle: Puzzle, budget: Budget) -> tuple[int, ...]:
    found, game = [], puzzle.game
    for cell, given in enumerate(puzzle.board.givens):
        # The budget may be spent, or the board without a wall may be one that the game refuses.
        with suppress(PuzzleError):
            if given is not None and budget.left > 0:
                less = _with_given(puzzle, cell, None)
                game.read_board(game.board_id(less.board))
                found += [cell] if less.solve(budget) else []
    return tuple(found)


def _with_spare(appraisal: Appraisal, puzzle: Puzzle, budget: Budget) -> Appraisal:
    found = []
    try:
        for cell, given in enumerate(puzzle.board.givens):
            is_clue = given is not None and not puzzle.game.face(given, 0).dark
            if is_clue and len(_with_given(puzzle, cell, None).solve(budget)) == 1:
                found.append(cell)
    except TooHardError:
        return replace(appraisal, spare=tuple(found))
    return replace(appraisal, spare=tuple(found), spare_complete=True)


def _several(
    puzzle: Puzzle, solutions: list[Entries], budget: Budget, wants_clue: bool
) -> Appraisal:
    cells = _differing(solutions)
    found = outline(puzzle, solutions, Budget(min(budget.left, _QUICK_WORK)))
    message = Message("appraisal-several", count=len(cells))
    if clue := _best_clue(puzzle, solutions, budget) if wants_clue else None:
        message = Message(
            "appraisal-several-with-clue",
            count=len(cells),
            number=clue.value,
            place=puzzle.board.place(clue.cell),
            settles=clue.settles,
        )
    return Appraisal("several", message, cells=cells, clue=clue, outline=found)


def _best_clue(puzzle: Puzzle, solutions: list[Entries], budget: Budget) -> Clue | None:
    """A clue can leave one solution only if it fits exactly one of those known so far.

    Trying one that leaves several finds more solutions, which rule out some clues and add others.
    """
    known = dict.fromkeys(solutions)
    numbers = range(1, max(puzzle.game.top_value, sum(puzzle.board.size) - 1) + 1)

    @cache
    def number_at(solution: Entries, cell: int) -> int | None:
        return next((n for n in numbers if _fits(puzzle, solution, cell, n, budget)), None)

    def distinguishing_clues() -> Iterator[tuple[Entries, int, int]]:
        for cell in _in_line_with(_differing(known), puzzle):
            values = [number_at(solution, cell) for solution in known]
            for solution, value in zip(known, values, strict=True):
                if value and values.count(value) == 1:
                    yield solution, cell, value

    closer = None
    with suppress(TooHardError):
        while len(known) < _MOST_SOLUTIONS and (untried := next(distinguishing_clues(), None)):
            solution, cell, value = untried
            closer = closer or Clue(cell, value, settles=False)
            budget.left = min(budget.left, _SETTLING_WORK)
            found = _with_given(puzzle, cell, value).solve(budget)
            if len(found) == 1:
                return Clue(cell, value, settles=True)
            known |= dict.fromkeys(_with_entry(other, cell, solution[cell]) for other in found)
    return closer


def _differing(solutions: Iterable[Entries]) -> tuple[int, ...]:
    entries = zip(*solutions, strict=True)
    return tuple(cell for cell, values in enumerate(entries) if len(set(values)) > 1)


def _in_line_with(cells: tuple[int, ...], puzzle: Puzzle) -> Iterator[int]:
    """These cells, and then the other free ones in their rows and columns."""
    width = puzzle.board.width
    rows, columns = {cell // width for cell in cells}, {cell % width for cell in cells}
    yield from cells
    for cell, given in enumerate(puzzle.board.givens):
        if (
            given is None
            and cell not in cells
            and (cell // width in rows or cell % width in columns)
        ):
            yield cell


def _fits(puzzle: Puzzle, solution: Entries, cell: int, value: int, budget: Budget) -> bool:
    """Whether the solution still stands, unchanged, with this clue printed in the cell."""
    game = puzzle.game
    shown, printed = game.face(None, solution[cell]), game.face(value, 0)
    if shown.dark != printed.dark or shown.text not in ("", printed.text):
        return False
    budget.spend(2 * len(solution))
    return _with_given(puzzle, cell, value).check(_with_entry(solution, cell, 0)).solved


def _with_entry(entries: Entries, cell: int, entry: int) -> Entries:
    return (*entries[:cell], entry, *entries[cell + 1 :])


def _with_given(puzzle: Puzzle, cell: int, given: int | None) -> Puzzle:
    givens = puzzle.board.givens
    board = replace(puzzle.board, givens=(*givens[:cell], given, *givens[cell + 1 :]))
    return Puzzle(puzzle.game, board)
