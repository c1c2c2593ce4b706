"""Short chains: suppose a number, follow what it forces, and meet a dead end.

    12 . 23      Suppose the top left were 2. Then the top right is 3 and the bottom right is 1,
    12 . 13      which leaves nothing for the bottom left. So the top left is not 2.

Every link is a fork, a choice with just two ways: a gap with two candidates, or a number with two
places in a run. An entry shuts one way and so forces the other. Each link follows from the one
before it alone, so a player can hold the chain in mind without writing it down.
"""

from collections.abc import Iterator
from typing import NamedTuple

from yakazu_web.engine.steps import Mark, Step
from yakazu_web.engine.yakazu.board import Run
from yakazu_web.engine.yakazu.techniques.position import Position
from yakazu_web.engine.yakazu.techniques.words import a, line_of, spots, way

MOST_LINKS = 4


class Link(NamedTuple):
    forced: Mark
    run: Run | None
    """The run that has no other place for the number; None if the gap has no other number."""


Chain = tuple[Link, ...]


def chain(position: Position) -> Iterator[Step]:
    """Every chain of the shortest length that there is."""
    links = _links(position)
    for length in range(2, MOST_LINKS + 1):
        found = [(start, _dead_end(position, links, start, length)) for start in links]
        if steps := [_told(position, start, path) for start, path in found if path]:
            yield from steps
            return


def _rivals(position: Position, mark: Mark) -> list[Mark]:
    """The candidates that this entry would rule out."""
    cell, number = mark
    candidates = position.candidates
    return [(cell, other) for other in sorted(candidates[cell]) if other != number] + [
        (other, number) for other in position.seen_from(cell) if number in candidates[other]
    ]


def _forks(position: Position) -> Iterator[tuple[list[Mark], Run | None]]:
    for cell, numbers in position.candidates.items():
        if len(numbers) == 2:
            yield [(cell, number) for number in sorted(numbers)], None
    for run in position.runs:
        for number in sorted(position.missing[run]):
            if len(places := position.places(run, number)) == 2:
                yield [(cell, number) for cell in places], run


def _links(position: Position) -> dict[Mark, list[Link]]:
    """For each candidate, what entering it would force at once."""
    position.budget.spend(4 * len(position.candidates))
    links: dict[Mark, list[Link]] = {}
    for ways, run in _forks(position):
        position.budget.spend(16)
        for shut, forced in (ways, ways[::-1]):
            for cause in _rivals(position, shut):
                if cause != forced:
                    links.setdefault(cause, []).append(Link(forced, run))
    return links


def _dead_end(position: Position, links: dict[Mark, list[Link]], start: Mark, length: int) -> Chain:
    """A chain of at most this length that forces what its own start rules out, or else ()."""
    rivals = set(_rivals(position, start))
    reached = {start}
    paths: list[Chain] = [(Link(start, None),)]
    for path in paths:
        for link in links.get(path[-1].forced, ()) if len(path) <= length else ():
            if link.forced in rivals:
                return (*path[1:], link)
            if link.forced not in reached:
                reached.add(link.forced)
                paths.append((*path, link))
    position.budget.spend(4 + len(paths))
    return ()


def _told(position: Position, start: Mark, path: Chain) -> Step:
    position.budget.spend(60)
    board = position.board
    cell, number = start
    *middle, ((last_cell, last_number), run) = path
    if run:
        clash = tuple(position.places(run, last_number))
        end = f"no place for {a(last_number)} in the run {way(run)} {line_of(board, run)}"
    else:
        clash, end = (last_cell,), f"no number for {board.place(last_cell)}"
    why = (
        f"Suppose {board.place(cell)} were {number}. "
        f"Then {'; then '.join(_forcing(position, link) for link in middle)}. "
        f"That leaves {end}, so {board.place(cell)} cannot be {number}."
    )
    trial = (start, *(link.forced for link in middle))
    because = tuple(sorted({*clash, *(c for c, _ in trial)}))
    return Step(
        "chain",
        f"Try a number in {board.place(cell)}, and follow what it forces.",
        why,
        because,
        strikes=(start,),
        notes=position.notes(because),
        trial=trial,
        clash=clash,
    )


def _forcing(position: Position, link: Link) -> str:
    (cell, number), run = link
    board = position.board
    if not run:
        return f"{board.place(cell)} could only be {number}"
    return (
        f"the run {way(run)} {line_of(board, run)} would need its {number} "
        f"in {spots(board, run, [cell])}"
    )
