"""The X-wing, a pattern across four runs that meet in a rectangle.

    3? . 3?      Each run across has its 3 in one of the same two runs down.
    x  . x       Either way round, both runs down get their 3 there, so x is not 3.
    3? . 3?

Sudoku's Y-wing is absent on purpose. Without boxes it too must stand on a rectangle, and a number
that both wings allow is then allowed in the corner between them, unless a step has struck it.
"""

from collections.abc import Iterator

from yakazu_web.engine.steps import Step
from yakazu_web.engine.yakazu.board import Run
from yakazu_web.engine.yakazu.techniques.position import Position
from yakazu_web.engine.yakazu.techniques.words import a, line_of, spots, way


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
