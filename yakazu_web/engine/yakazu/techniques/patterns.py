"""Two patterns that reach across runs. Both stand on the corners of a rectangle.

3? . 3?      X-wing: each run across has its 3 in one of the same two runs down.
x  . x       Either way round, both runs down get their 3 there, so x is not 3.
3? . 3?

12 . 13      Y-wing: whether the corner is 1 or 2, one of its wings is 3,
23 . x       so x, which shares a run with each wing, is not 3.
"""

from collections.abc import Iterator
from itertools import product

from yakazu_web.engine.steps import Step
from yakazu_web.engine.yakazu.board import Run
from yakazu_web.engine.yakazu.techniques.position import Position
from yakazu_web.engine.yakazu.techniques.words import a, line_of, one_of, spots, way


def x_wing(position: Position) -> Iterator[Step]:
    earlier: dict[tuple[int, Run, Run], Run] = {}
    for run in position.runs:
        position.budget.spend(1 + 2 * len(position.gaps[run]))
        for number in sorted(position.missing[run]):
            if len(places := position.places(run, number)) == 2:
                first, second = (position.crossing(run, cell) for cell in places)
                if first and second:
                    twin = earlier.setdefault((number, first, second), run)
                    if twin != run:
                        yield from _x_wing_on(position, number, (twin, run), (first, second))


def _x_wing_on(
    position: Position, number: int, runs: tuple[Run, Run], crossings: tuple[Run, Run]
) -> Iterator[Step]:
    board = position.board
    within = [*runs[0].cells, *runs[1].cells]
    losers = [c for run in crossings for c in position.places(run, number) if c not in within]
    if losers:
        lines = f"{way(runs[0])} {line_of(board, runs[0])} and {line_of(board, runs[1])}"
        why = (
            f"The runs {lines} each need {a(number)}, and in both it fits only in "
            f"{spots(board, runs[0], position.places(runs[0], number))}. Either way round, that "
            f"gives both runs {way(crossings[0])} their {number}, so their other gaps cannot "
            f"be {number}."
        )
        because = tuple(sorted(within + losers))
        strikes = tuple((cell, number) for cell in sorted(losers))
        where = f"Compare the runs {lines}."
        yield Step("x_wing", where, why, because, strikes=strikes, notes=position.notes(because))


def y_wing(position: Position) -> Iterator[Step]:
    candidates = position.candidates
    position.budget.spend(len(candidates) // 4)
    for corner, pair in candidates.items():
        if len(pair) == 2 and len(runs := position.runs_at[corner]) == 2:
            across, down = (
                [
                    c
                    for c in position.gaps[run]
                    if len(candidates[c]) == 2 == len(candidates[c] ^ pair)
                ]
                for run in runs
            )
            position.budget.spend(6 + len(across) * len(down))
            for wings in product(across, down):
                if candidates[wings[0]] ^ candidates[wings[1]] == pair:
                    yield from _y_wing_on(position, corner, wings)


def _y_wing_on(position: Position, corner: int, wings: tuple[int, int]) -> Iterator[Step]:
    candidates, place = position.candidates, position.board.place
    (number,) = candidates[wings[0]] & candidates[wings[1]]
    first, second = (min(candidates[wing] - {number}) for wing in wings)
    for cell in position.seen_from(wings[0]):
        if number in candidates[cell] and cell in position.seen_from(wings[1]):
            why = (
                f"The gap in {place(corner)} is {one_of(candidates[corner])}. If it is {first}, "
                f"{place(wings[0])} must be {number}; if it is {second}, {place(wings[1])} must "
                f"be {number}. Both share a run with {place(cell)}, so that cannot be {number}."
            )
            because = tuple(sorted((corner, *wings, cell)))
            yield Step(
                "y_wing",
                f"Look at the gap in {place(corner)}, and at the gaps in line with it.",
                why,
                because,
                strikes=((cell, number),),
                notes=position.notes(because),
            )
