"""A puzzle as it was named, with the marks of a game in progress, and the link that holds both.

    /yakazu/3x2:0a2c#at=a1d-3n12_4n23        #  1   2
                                             12 23  .

After `at=` comes a digit for each cell's entry, with `a` to `z` standing for 1 to 26 zeros. Notes
may follow a dash: a cell, `n` and its digits, with `_` between cells.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

from yakazu_web.atlas.references import Daily, Deal, Reference, Signed, path_of, puzzle_of
from yakazu_web.engine.board import Board, Entries, write_id
from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.game import Game
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle

_bad = partial(PuzzleError, "bad_position")


@dataclass(frozen=True, slots=True)
class MarkedPuzzle:
    named: Reference
    entries: Entries = ()
    """Empty when nothing has been entered."""
    notes: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    challenge: str = field(default="", compare=False)
    """The id of a solve to beat."""

    def __post_init__(self) -> None:
        if not any(self.entries):
            object.__setattr__(self, "entries", ())

    @property
    def game(self) -> Game:
        return self.named.game

    @property
    def marked(self) -> bool:
        return bool(self.entries or self.notes)

    @property
    def path(self) -> str:
        page = path_of(self.named.reference)
        page += f"{'&' if '?' in page else '?'}beat={self.challenge}" if self.challenge else ""
        return page + (f"#at={self._marks()}" if self.marked else "")

    def puzzle(self) -> Puzzle:
        """Deals if it must. Only then can a seed's marks be checked against its givens."""
        puzzle = puzzle_of(self.named)
        for cell, given in enumerate(puzzle.board.givens if self.marked else ()):
            if given is not None and (cell in self.notes or (self.entries and self.entries[cell])):
                raise _bad(Message("format-marks-on-given", place=puzzle.board.place(cell)))
        return puzzle

    def _marks(self) -> str:
        entries = self.entries or (0,) * self.named.size.area
        as_id = write_id(Board(len(entries), 1, tuple(entry or None for entry in entries)), "")
        notes = "_".join(f"{at}n{''.join(map(str, self.notes[at]))}" for at in sorted(self.notes))
        return as_id.partition(":")[2] + (f"-{notes}" if notes else "")


Readings = list[MarkedPuzzle]
"""The ways in which one puzzle's text can be understood."""


def read_marks(named: Reference, text: str) -> MarkedPuzzle:
    """Reads what follows `#at=`."""
    entries, _, notes = text.partition("-")
    game, area = named.game, named.size.area
    found = MarkedPuzzle(named, _read_entries(entries, area), _read_notes(notes, area))
    mark = max([*found.entries, *map(max, found.notes.values())], default=0)
    if mark > game.top_value:
        raise _bad(Message("format-marks-high", mark=mark, game=game.title, most=game.top_value))
    if not isinstance(named, Deal | Daily | Signed):
        found.puzzle()
    return found


def _read_entries(text: str, area: int) -> Entries:
    if odd := re.search("[^0-9a-z]", text):
        raise _bad(Message("format-marks-character", text=quoted(odd[0]), at=odd.end()))
    digits = re.sub("[a-z]", lambda gap: "0" * (ord(gap[0]) - ord("a") + 1), text)
    if spare := len(digits) - area:
        way = "long" if spare > 0 else "short"
        raise _bad(Message("format-marks-length", count=abs(spare), way=way))
    return tuple(map(int, digits))


def _read_notes(text: str, area: int) -> dict[int, tuple[int, ...]]:
    notes = {}
    for part in text.split("_") if text else ():
        note = re.fullmatch("([0-9]{1,4})n([1-9]{1,9})", part)
        if not note or int(note[1]) >= area or int(note[1]) in notes:
            raise _bad(Message("format-marks-note", text=quoted(part)))
        notes[int(note[1])] = tuple(sorted(set(map(int, note[2]))))
    return notes
