"""Counts solutions by trial and error, always at the gap with the fewest numbers left."""

from yakazu_web.engine.board import Board
from yakazu_web.engine.yakazu.audit.sheet import Sheet


def recount(board: Board) -> int:
    """Up to two. It has no budget, and is meant for boards of an atlas's size."""
    sheet = Sheet(board)
    if not sheet.is_lawful():
        return 0
    return _count(sheet, {cell: sheet.allowed(cell) for cell in sheet.gaps(sheet.whites)})


def _count(sheet: Sheet, choices: dict[int, set[int]]) -> int:
    if not choices:
        return 1
    cell = min(choices, key=lambda gap: len(choices[gap]))
    in_line = set().union(*sheet.lines_at[cell])
    found = 0
    for number in choices[cell]:
        rest = {
            gap: numbers - {number} if gap in in_line else numbers
            for gap, numbers in choices.items()
            if gap != cell
        }
        found += _count(sheet, rest)
        if found >= 2:
            return 2
    return found
