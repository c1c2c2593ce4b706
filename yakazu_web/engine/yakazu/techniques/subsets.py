"""Pairs and triples: some gaps of a run and as many numbers belong to each other.

12  12  123  1234        naked pair: two gaps use up 1 and 2, so the others lose them

1245  123  12  345  13   hidden pair: 4 and 5 fit only two gaps, which lose all else
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations

from yakazu_web.engine.steps import Mark, Step
from yakazu_web.engine.yakazu.board import Run
from yakazu_web.engine.yakazu.techniques.position import Position
from yakazu_web.engine.yakazu.techniques.words import all_of, look_at, one_of, spots

_NAMES = {2: "pair", 3: "triple"}
_COUNTS = {2: "two", 3: "three"}


def naked(size: int, position: Position, run: Run) -> Iterator[Step]:
    options = {cell: position.candidates[cell] for cell in position.gaps[run]}
    for cells, numbers in _closed_groups(size, options, position):
        strikes = [(c, n) for c in options if c not in cells for n in sorted(options[c] & numbers)]
        if strikes:
            why = (
                f"In this run, the gaps in {spots(position.board, run, cells)} can hold only "
                f"{one_of(numbers)}. Those {_COUNTS[size]} gaps use up those {_COUNTS[size]} "
                f"numbers, so no other gap of the run can be {one_of({n for _, n in strikes})}."
            )
            shown = [*cells, *(cell for cell, _ in strikes)]
            yield _step(position, run, f"naked_{_NAMES[size]}", why, strikes, shown)


def hidden(size: int, position: Position, run: Run) -> Iterator[Step]:
    places = {n: set(position.places(run, n)) for n in sorted(position.missing[run])}
    for numbers, homes in _closed_groups(size, places, position):
        cells = sorted(homes)
        strikes = [(c, n) for c in cells for n in sorted(position.candidates[c] - set(numbers))]
        if strikes:
            why = (
                f"This run needs {all_of(numbers)}, and they fit only in "
                f"{spots(position.board, run, cells)}. Those {_COUNTS[size]} numbers fill those "
                f"{_COUNTS[size]} gaps, leaving no room there for "
                f"{one_of({n for _, n in strikes})}."
            )
            yield _step(position, run, f"hidden_{_NAMES[size]}", why, strikes, run.cells)


def _step(
    position: Position, run: Run, name: str, why: str, strikes: list[Mark], shown: Iterable[int]
) -> Step:
    where, notes = look_at(position.board, run), position.notes(shown)
    return Step(name, where, why, tuple(run.cells), strikes=tuple(strikes), notes=notes)


def _closed_groups(
    size: int, options: Mapping[int, set[int]], position: Position
) -> Iterator[tuple[tuple[int, ...], set[int]]]:
    """Each `size` keys that have only `size` options between them, with those options."""
    narrow = [key for key, choices in options.items() if len(choices) <= size]
    position.budget.spend(len(narrow) ** size // 4)
    for keys in combinations(narrow, size):
        shared = set().union(*(options[key] for key in keys))
        if len(shared) == size:
            yield keys, shared
