"""One list of techniques, four uses.

A game lists its techniques, easiest first, and each finds steps. The first step from a player's
position is the hint; all the steps from the givens are the walkthrough and the stored proof; the
hardest technique among them is the grade.
"""

from dataclasses import dataclass
from enum import StrEnum

Mark = tuple[int, int]
"""A cell and a value."""


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def rank(self) -> int:
        return list(Level).index(self)


@dataclass(frozen=True, slots=True)
class Technique:
    name: str
    title: str
    level: Level
    summary: str
    """How the technique works, for the guide."""
    example: str
    """The ID of a small board, outside the atlas, whose proof uses the technique early."""


@dataclass(frozen=True, slots=True)
class Step:
    technique: str
    where: str
    """A sentence that says where to look, and gives nothing away."""
    why: str
    """A sentence or two that say what follows and why."""
    because: tuple[int, ...]
    """The cells that justify the step."""
    entries: tuple[Mark, ...] = ()
    """The entries that follow."""
    strikes: tuple[Mark, ...] = ()
    """The numbers that are ruled out of cells."""
    notes: tuple[tuple[int, tuple[int, ...]], ...] = ()
    """What can still stand in each cell whose candidates the step relies on or narrows."""
    trial: tuple[Mark, ...] = ()
    """For a what-if: the supposed entry, then the entries that it would force, in order."""
    clash: tuple[int, ...] = ()
    """For a what-if: the cells where the trial breaks a rule."""
