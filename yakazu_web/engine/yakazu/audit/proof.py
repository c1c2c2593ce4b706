"""Replays a proof, asking of each entry and strike whether its named technique really gives it.

The runs and cells that a reason uses must be among the step's `because` cells, so a proof cannot
reach a true conclusion while pointing at the wrong evidence.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, permutations

from yakazu_web.engine.board import Board
from yakazu_web.engine.errors import PuzzleError, counted, quoted
from yakazu_web.engine.steps import Step
from yakazu_web.engine.yakazu.audit.sheet import Line, Sheet

_Reason = Callable[[Sheet, Step, int, int], bool]
"""Whether a step justifies entering, or striking, this number in this cell."""

_LONGEST_TRIAL = 4


def check_proof(board: Board, proof: Sequence[Step]) -> None:
    sheet = Sheet(board)
    for number, step in enumerate(proof, 1):
        if fault := _fault(board, sheet, step):
            raise PuzzleError("bad_proof", f"Step {number} {fault}.")
        sheet.written.update(step.entries)
        sheet.crossed_out.update(step.strikes)
    if gaps := sheet.gaps(sheet.whites):
        raise PuzzleError("bad_proof", f"The proof leaves {counted(len(gaps), 'cell')} empty.")
    if not sheet.is_lawful():
        raise PuzzleError("bad_proof", "The proof ends on a board that breaks the rule.")


def _fault(board: Board, sheet: Sheet, step: Step) -> str | None:
    if step.technique in _ENTERING:
        reason, marks, stray = _ENTERING[step.technique], step.entries, step.strikes
    elif step.technique in _STRIKING:
        reason, marks, stray = _STRIKING[step.technique], step.strikes, step.entries
    else:
        return f"names an unknown technique, {quoted(step.technique)}"
    if stray or not marks:
        return f"does not conclude what {step.technique} concludes"
    marked = (cell for cell, _ in (*marks, *step.notes, *step.trial))
    if not {*marked, *step.clash} <= set(step.because) <= set(sheet.whites):
        return "points at the wrong cells"
    for cell, numbers in step.notes:
        if set(numbers) != sheet.allowed(cell):
            return f"shows the wrong notes in {board.place(cell)}"
    for cell, number in marks:
        if number not in sheet.allowed(cell) or not reason(sheet, step, cell, number):
            return f"does not follow by {step.technique}: the {number} in {board.place(cell)}"
    return None


def _shown(sheet: Sheet, step: Step, cell: int) -> list[Line]:
    """The cell's runs that the step points at."""
    return [line for line in sheet.lines_at[cell] if line.issubset(step.because)]


def _last_gap(sheet: Sheet, step: Step, cell: int, number: int) -> bool:
    return any(sheet.lacks(line) == {number} for line in _shown(sheet, step, cell))


def _run_length(sheet: Sheet, step: Step, cell: int, number: int) -> bool:
    def too_short(gap: int) -> bool:
        return any(len(line) < number for line in _shown(sheet, step, gap))

    return any(all(map(too_short, sheet.gaps(line) - {cell})) for line in _shown(sheet, step, cell))


def _crossing(sheet: Sheet, step: Step, cell: int, number: int) -> bool:
    return any(
        len(sheet.lacks(line)) == 2
        and sheet.lacks(line) - {sheet.written.get(c) for c in other} == {number}
        for line, other in permutations(_shown(sheet, step, cell), 2)
    )


def _naked_single(sheet: Sheet, step: Step, cell: int, number: int) -> bool:
    return sheet.allowed(cell) == {number} and _shown(sheet, step, cell) == sheet.lines_at[cell]


def _hidden_single(sheet: Sheet, step: Step, cell: int, number: int) -> bool:
    return any(sheet.homes(line, number) == {cell} for line in _shown(sheet, step, cell))


def _naked(size: int, sheet: Sheet, step: Step, cell: int, number: int) -> bool:
    """Other gaps of the run use the number up."""
    for line in _shown(sheet, step, cell):
        for group in combinations(map(sheet.allowed, sheet.gaps(line) - {cell}), size):
            used = set().union(*group)
            if len(used) == size and number in used:
                return True
    return False


def _hidden(size: int, sheet: Sheet, step: Step, cell: int, number: int) -> bool:
    """Other numbers of the run need the cell."""
    for line in _shown(sheet, step, cell):
        homes = [sheet.homes(line, other) for other in sheet.lacks(line) - {number}]
        for group in combinations(homes, size):
            needed = set().union(*group)
            if len(needed) == size and cell in needed:
                return True
    return False


def _x_wing(sheet: Sheet, step: Step, cell: int, number: int) -> bool:
    """Two separate runs must put their two copies of the number into two runs, one the cell's."""
    shown = [line for line in sheet.lines if line.issubset(step.because) and cell not in line]
    for first, second in combinations((s for s in shown if number in sheet.lacks(s)), 2):
        corners = sheet.homes(first, number) | sheet.homes(second, number)
        if first.isdisjoint(second) and any(
            corners <= own | other for own in sheet.lines_at[cell] for other in sheet.lines
        ):
            return True
    return False


def _chain(sheet: Sheet, step: Step, cell: int, number: int) -> bool:
    """The trial starts with the struck number, goes on by singles, and ends in its clash."""
    if step.trial[:1] != ((cell, number),) or len(step.trial) > _LONGEST_TRIAL:
        return False
    before = sheet.written
    sheet.written = {**before, cell: number}
    try:
        for gap, forced in step.trial[1:]:
            only_home = any(sheet.homes(line, forced) == {gap} for line in sheet.lines_at[gap])
            if not only_home and sheet.allowed(gap) != {forced}:
                return False
            sheet.written[gap] = forced
        return _is_dead_end(sheet, step.clash)
    finally:
        sheet.written = before


def _is_dead_end(sheet: Sheet, clash: tuple[int, ...]) -> bool:
    if len(clash) == 1:
        return clash[0] not in sheet.written and not sheet.allowed(clash[0])
    lines = [line for line in sheet.lines if clash and line.issuperset(clash)]
    return any(not sheet.homes(line, number) for line in lines for number in sheet.lacks(line))


_ENTERING: dict[str, _Reason] = {
    "last_gap": _last_gap,
    "run_length": _run_length,
    "crossing": _crossing,
    "naked_single": _naked_single,
    "hidden_single": _hidden_single,
}
_STRIKING: dict[str, _Reason] = {
    "naked_pair": partial(_naked, 2),
    "hidden_pair": partial(_hidden, 2),
    "naked_triple": partial(_naked, 3),
    "hidden_triple": partial(_hidden, 3),
    "x_wing": _x_wing,
    "chain": _chain,
}
