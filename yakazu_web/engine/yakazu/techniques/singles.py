"""The five ways of seeing that one number must go in one gap. Each looks along one run.

    1 . 3        last gap: only the 2 is missing

    . . .        run length: the first two columns are runs of two, too short for a 3,
    . . #        so the top row's 3 goes in its third cell

The other three weigh what the crossing runs already hold.
"""

from collections.abc import Iterable, Iterator

from yakazu_web.engine.steps import Step
from yakazu_web.engine.yakazu.board import Run
from yakazu_web.engine.yakazu.techniques.position import Position
from yakazu_web.engine.yakazu.techniques.words import a, all_of, look_at, spots, way


def last_gap(position: Position, run: Run) -> Iterator[Step]:
    if len(position.gaps[run]) == 1:
        (cell,), (number,) = position.gaps[run], position.missing[run]
        length = len(run.cells)
        why = (
            f"A run of {length} holds {'1 and 2' if length == 2 else f'1 to {length}'}. "
            f"This one lacks only the {number}, so that fills its last gap."
        )
        yield Step("last_gap", look_at(position.board, run), why, _cells(run), ((cell, number),))


def run_length(position: Position, run: Run) -> Iterator[Step]:
    crossings = {cell: position.crossing(run, cell) for cell in position.gaps[run]}
    for number in sorted(position.missing[run], reverse=True):
        short = {c: other for c, other in crossings.items() if other and len(other.cells) < number}
        if len(short) == len(crossings) - 1:
            (cell,) = crossings.keys() - short.keys()
            others = "other gap lies in a run" if len(short) == 1 else "other gaps lie in runs"
            crossing_way = "down" if run.across else "across"
            why = (
                f"The run {way(run)} needs {a(number)}. Its {others} {crossing_way} too short to "
                f"hold one, so the {number} goes in {position.board.place(cell)}."
            )
            because = _cells(run, *short.values())
            yield Step("run_length", look_at(position.board, run), why, because, ((cell, number),))


def crossing(position: Position, run: Run) -> Iterator[Step]:
    missing = position.missing[run]
    for cell in position.gaps[run] if len(missing) == 2 else ():
        other = position.crossing(run, cell)
        if other and (held := missing.intersection(position.numbers[c] for c in other.cells)):
            (taken,), (number,) = held, missing - held
            why = (
                f"The run {way(run)} still needs {all_of(missing)}. The run {way(other)} already "
                f"has {a(taken)}, so the cell where they cross takes the {number}."
            )
            where = _look_at_crossing(position, cell)
            yield Step("crossing", where, why, _cells(run, other), ((cell, number),))


def naked_single(position: Position, run: Run) -> Iterator[Step]:
    for cell in position.gaps[run]:
        if len(position.candidates[cell]) == 1:
            yield _only_number(position, cell)


def _only_number(position: Position, cell: int) -> Step:
    (number,) = position.candidates[cell]
    runs = position.runs_at[cell]
    needs = [position.missing[run] for run in runs]
    if struck := set.intersection(*needs) - {number}:
        why = (
            f"Earlier reasoning ruled {all_of(struck)} out of {position.board.place(cell)}. "
            f"Of the numbers that could go there, only the {number} is left."
        )
        where = f"Look at what is left for {position.board.place(cell)}."
        notes = position.notes([cell])
        return Step("naked_single", where, why, _cells(*runs), ((cell, number),), notes=notes)
    why = (
        f"The run across still needs {all_of(needs[0])}; the run down needs {all_of(needs[1])}. "
        f"Only the {number} suits both, so it goes where they cross."
    )
    where = _look_at_crossing(position, cell)
    return Step("naked_single", where, why, _cells(*runs), ((cell, number),))


def hidden_single(position: Position, run: Run) -> Iterator[Step]:
    for number in sorted(position.missing[run], reverse=True):
        if len(places := position.places(run, number)) == 1:
            yield _only_place(position, run, number, places[0])


def _only_place(position: Position, run: Run, number: int, cell: int) -> Step:
    board = position.board
    held, short, struck = [], [], []
    evidence: list[int] = []
    for gap in position.gaps[run]:
        other = position.crossing(run, gap)
        if other and len(other.cells) < number:
            short.append(gap)
            evidence += other.cells
        elif other and number not in position.missing[other]:
            held.append(gap)
            evidence += (c for c in other.cells if position.numbers[c] == number)
        elif gap != cell:
            struck.append(gap)
    reasons = [
        f"in {spots(board, run, gaps)} {(one, several)[len(gaps) > 1]}"
        for gaps, one, several in (
            (held, "the crossing run already has one", "the crossing runs already have one"),
            (short, "the crossing run is too short", "the crossing runs are too short"),
            (struck, "an earlier step ruled it out", "earlier steps ruled it out"),
        )
        if gaps
    ]
    why = (
        f"The run {way(run)} needs {a(number)}, but {', and '.join(reasons)}. "
        f"That leaves only {board.place(cell)}."
    )
    because = _cells(run, also=evidence)
    notes = position.notes(position.gaps[run] if struck else ())
    return Step("hidden_single", look_at(board, run), why, because, ((cell, number),), notes=notes)


def _look_at_crossing(position: Position, cell: int) -> str:
    return f"Look at the two runs that cross at {position.board.place(cell)}."


def _cells(*runs: Run, also: Iterable[int] = ()) -> tuple[int, ...]:
    return tuple(sorted({*also, *(cell for run in runs for cell in run.cells)}))
