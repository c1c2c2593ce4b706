"""The one rule: a run of n cells holds 1 to n, once each. There are two ways to break it.

    2 . 2      repeat: a number stands twice in one run
    . 4 .      too_large: a number exceeds the length of a run that it lies in

A full run that does neither is right. The browser mirrors this file, and
`tests/data/rule_cases/yakazu.json` holds both to the same answers.
"""

from yakazu_web.engine.board import Board, Entries
from yakazu_web.engine.game import Violation
from yakazu_web.engine.yakazu.board import runs_of


def violations(board: Board, entries: Entries) -> list[Violation]:
    repeats: list[Violation] = []
    too_large: set[int] = set()
    for run in runs_of(board):
        holders: dict[int, list[int]] = {}
        for cell in run.cells:
            if number := board.givens[cell] or entries[cell]:
                holders.setdefault(number, []).append(cell)
                if number > len(run.cells):
                    too_large.add(cell)
        repeats += (Violation("repeat", tuple(c)) for c in holders.values() if len(c) > 1)
    return repeats + [Violation("too_large", (cell,)) for cell in sorted(too_large)]


def unfinished(board: Board, entries: Entries) -> list[int]:
    return [cell for cell, given in enumerate(board.givens) if given is None and not entries[cell]]
