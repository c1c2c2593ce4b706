"""Short chains: suppose a number, follow what it forces, and meet a dead end.

    12 . 23      Suppose the top left were 2. Then the top right is 3 and the bottom right is 1,
    12 . 13      which leaves nothing for the bottom left. So the top left is not 2.

Every link is a fork, a choice with just two ways: a gap with two candidates, or a number with two
places in a run. An entry shuts one way and so forces the other. Each link follows from the one
before it alone, so a player can hold the chain in mind without writing it down.
"""

from collections.abc import Iterator
from typing import NamedTuple

from yakazu_web.engine.messages import Message
from yakazu_web.engine.steps import Mark, Step
from yakazu_web.engine.yakazu.board import Run
from yakazu_web.engine.yakazu.techniques.candidate_grid import CandidateGrid
from yakazu_web.engine.yakazu.techniques.locating import line_of

MOST_LINKS = 4


class Link(NamedTuple):
    forced: Mark
    run: Run | None
    """The run that has no other place for the number; None if the gap has no other number."""


Chain = tuple[Link, ...]


def chain(grid: CandidateGrid) -> Iterator[Step]:
    """Every chain of the shortest length that there is."""
    links = _links(grid)
    for length in range(2, MOST_LINKS + 1):
        found = [(start, _dead_end(grid, links, start, length)) for start in links]
        if steps := [_step(grid, start, path) for start, path in found if path]:
            yield from steps
            return


def every_chain(grid: CandidateGrid) -> Iterator[Step]:
    """One for each candidate that a chain of any allowed length rules out."""
    links = _links(grid)
    for start in links:
        if path := _dead_end(grid, links, start, MOST_LINKS):
            yield _step(grid, start, path)


def _rivals(grid: CandidateGrid, mark: Mark) -> list[Mark]:
    """The candidates that this entry would rule out."""
    cell, number = mark
    candidates = grid.candidates
    return [(cell, other) for other in sorted(candidates[cell]) if other != number] + [
        (other, number) for other in grid.seen_from(cell) if number in candidates[other]
    ]


def _forks(grid: CandidateGrid) -> Iterator[tuple[list[Mark], Run | None]]:
    for cell, numbers in grid.candidates.items():
        if len(numbers) == 2:
            yield [(cell, number) for number in sorted(numbers)], None
    for run in grid.runs:
        for number in sorted(grid.missing[run]):
            if len(places := grid.places(run, number)) == 2:
                yield [(cell, number) for cell in places], run


def _links(grid: CandidateGrid) -> dict[Mark, list[Link]]:
    """For each candidate, what entering it would force at once."""
    grid.budget.spend(4 * len(grid.candidates))
    links: dict[Mark, list[Link]] = {}
    for ways, run in _forks(grid):
        grid.budget.spend(16)
        for shut, forced in (ways, ways[::-1]):
            for cause in _rivals(grid, shut):
                if cause != forced:
                    links.setdefault(cause, []).append(Link(forced, run))
    return links


def _dead_end(
    grid: CandidateGrid, links: dict[Mark, list[Link]], start: Mark, length: int
) -> Chain:
    """A chain of at most this length that forces what its own start rules out, or else ()."""
    rivals = set(_rivals(grid, start))
    reached = {start}
    paths: list[Chain] = [(Link(start, None),)]
    for path in paths:
        for link in links.get(path[-1].forced, ()) if len(path) <= length else ():
            if link.forced in rivals:
                return (*path[1:], link)
            if link.forced not in reached:
                reached.add(link.forced)
                paths.append((*path, link))
    grid.budget.spend(4 + len(paths))
    return ()


def _step(grid: CandidateGrid, start: Mark, path: Chain) -> Step:
    grid.budget.spend(60)
    board = grid.board
    place, number = board.place(start[0]), start[1]
    *middle, ((last_cell, last_number), run) = path
    if run:
        clash = tuple(grid.places(run, last_number))
        line = line_of(board, run)
        end = Message("yakazu-chain-no-place", way=run.way, line=line, lacking=last_number)
    else:
        clash = (last_cell,)
        end = Message("yakazu-chain-no-number", gap=board.place(last_cell))
    trial = (start, *(link.forced for link in middle))
    because = tuple(sorted({*clash, *(c for c, _ in trial)}))
    return Step(
        "chain",
        because,
        strikes=(start,),
        notes=grid.notes(because),
        trial=trial,
        clash=clash,
        where=Message("yakazu-chain-where", place=place),
        why=Message("yakazu-chain-why", place=place, number=number, end=end),
    )
