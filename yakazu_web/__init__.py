"""Yakazu Web: a lamplit library of logic puzzles.

The names in `__all__` are the public API, which docs/library.md describes. Every module beneath
this one is internal, and may change in any release.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from yakazu_web.engine.budget import USUAL_WORK, Budget, TooHardError
from yakazu_web.engine.effort import effort as _effort
from yakazu_web.engine.errors import CodedError, PuzzleError
from yakazu_web.engine.game import Violation
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle, Verdict
from yakazu_web.engine.steps import Level, Mark

__all__ = [
    "Level",
    "Puzzle",
    "PuzzleError",
    "Step",
    "TooHardError",
    "Verdict",
    "Violation",
    "check",
    "deal",
    "effort",
    "explain",
    "read",
    "solve",
]


@dataclass(frozen=True, slots=True)
class Step:
    """One deduction, explained in English."""

    technique: str
    where: str
    why: str
    because: tuple[int, ...]
    entries: tuple[Mark, ...] = ()
    strikes: tuple[Mark, ...] = ()
    notes: tuple[tuple[int, tuple[int, ...]], ...] = ()
    trial: tuple[Mark, ...] = ()
    clash: tuple[int, ...] = ()


# These functions import late, so that using the engine loads neither the catalogue nor a format.


def _text_of(message: Message) -> str:
    from yakazu_web.language.catalogue import text_of

    return text_of(message)


CodedError.to_text = _text_of


def read(source: str | bytes | Path, game: str | None = None) -> Puzzle:
    """The puzzle in some text, in a file's bytes or at a path. A seed is dealt."""
    from yakazu_web.engine.games import game_named
    from yakazu_web.formats.reading import read_one
    from yakazu_web.formats.tidying import MAX_BYTES

    if isinstance(source, Path):
        with source.open("rb") as file:
            source = file.read(MAX_BYTES + 1)
    return read_one(source, game_named(game) if game else None).puzzle()


def deal(game: str, size: str, seed: str | None = None) -> Puzzle:
    """A puzzle with one solution. The size is like `9x6`, or with a level, `7x7-hard`."""
    from yakazu_web.atlas.references import fresh_seed, playable, read_deal
    from yakazu_web.engine.games import game_named

    asked = read_deal(game_named(game), size, fresh_seed() if seed is None else seed)
    return (playable(asked) if seed is None else asked).puzzle()


def check(puzzle: Puzzle, entries: Sequence[int]) -> Verdict:
    """Judges a value for each cell, in reading order and 0 for nothing, by the rules alone."""
    area = puzzle.board.size.area
    if len(entries) != area:
        message = Message("entries-wrong-length", area=area, length=len(entries))
        raise PuzzleError("bad_move", message)
    return puzzle.check(
        puzzle.replay((0, cell, entry) for cell, entry in enumerate(entries) if entry)
    )


def solve(puzzle: Puzzle, work: int = USUAL_WORK) -> list[tuple[int, ...]]:
    """No solution, the only one, or two of several. Raises TooHardError when `work` runs out."""
    return puzzle.solve(Budget(work))


def explain(puzzle: Puzzle, work: int = USUAL_WORK) -> list[Step]:
    """The deductions from the givens, easiest first. They stop short rather than guess."""
    return [
        Step(where=_text_of(step.where), why=_text_of(step.why), **step.facts())
        for step in puzzle.explain(Budget(work))
    ]


def effort(puzzle: Puzzle, work: int = USUAL_WORK) -> float:
    """The solver's estimate of how much work the puzzle is. The plainest step costs about 1."""
    return _effort(puzzle, puzzle.explain(Budget(work)), Budget(work))
