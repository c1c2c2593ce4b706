"""The work that can take seconds, and so runs in a solver process.

A job's answer depends on its arguments alone and holds messages, not text, so that it can be cached
for every language. It imports nothing of the server's.
"""

from yakazu_web.atlas import ladders
from yakazu_web.atlas.references import Deal, puzzle_of, read_reference
from yakazu_web.atlas.rungs import board_for
from yakazu_web.atlas.workload import Workload, workload_of
from yakazu_web.engine import appraisal, hints
from yakazu_web.engine.board import Entries
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Level
from yakazu_web.engine.transposing import hint_transposed, walk_through_transposed
from yakazu_web.engine.walkthrough import Walkthrough, walk_through
from yakazu_web.records.attempts.stalls import stalls
from yakazu_web.records.storage.move_log import unpack


def deal(reference: str) -> str:
    return _puzzle(reference).reference


def deal_rung(first: Deal, rung: int) -> str:
    return board_for(first, rung).reference


def deal_rated(game: str, level: Level, seed: str) -> ladders.RatedBoard:
    return ladders.board_for(ladders.ladder_at(GAMES[game], level), seed)


def solve(reference: str) -> list[Entries]:
    return _puzzle(reference).solve()


def hint(reference: str, entries: Entries, notes: hints.Notes, transposed: bool) -> hints.Hint:
    return (hint_transposed if transposed else hints.hint)(_puzzle(reference), entries, notes)


def walkthrough(reference: str, entries: Entries, transposed: bool) -> Walkthrough:
    return (walk_through_transposed if transposed else walk_through)(_puzzle(reference), entries)


def appraise(reference: str, spare: bool, clue: bool) -> appraisal.Appraisal:
    return appraisal.appraise(_puzzle(reference), spare, clue=clue)


def workload(reference: str) -> Workload:
    return workload_of(_puzzle(reference))


def stalled_at(reference: str, log: bytes, work: int) -> set[str]:
    return {stall.technique for stall in stalls(_puzzle(reference), unpack(log), Budget(work))}


def _puzzle(reference: str) -> Puzzle:
    return puzzle_of(read_reference(reference))
