"""Small boards, and first solves made straight on the store."""

from functools import cache

from sqlalchemy import select

from yakazu_web.atlas.references import puzzle_of, read_reference
from yakazu_web.records.attempts import commands
from yakazu_web.records.attempts.judging import Finish
from yakazu_web.records.puzzles.boards import CountedPuzzle
from yakazu_web.records.ranking import places
from yakazu_web.records.storage.schema import metadata

TICKET = "a-ticket-of-the-first-page"
OTHER_TICKET = "a-ticket-of-a-later-page"

BOARD = "yakazu/2x2:1c"
"""Three cells to fill."""
MIRROR = "yakazu/2x2:a1b"
OTHER_BOARD = "yakazu/2x2:2c"
AMBIGUOUS = "yakazu/2x2:d"
SEED = "kurodoko/9x6#12345"
SEED_BOARD = "kurodoko/9x6:7_5e4d5g8l7g9d11e8_13"


@cache
def counted(reference):
    puzzle = puzzle_of(read_reference(reference))
    return CountedPuzzle(puzzle, len(puzzle.solve()))


@cache
def winning_moves(reference):
    solution = counted(reference).puzzle.solve()[0]
    return [[10 * cell, cell, value] for cell, value in enumerate(solution) if value]


def finish(store, key, attempt_id, moves):
    [outcome] = commands.finish_all(store, [Finish(key, attempt_id, moves, TICKET)])
    assert not isinstance(outcome, Exception), outcome
    return outcome


def solve(store, clock, key, time_ms, name=None, board=BOARD):
    """Starts, finishes that much later and, given a name, claims. Returns the attempt's id."""
    attempt = commands.start(store, key, counted(board), TICKET)
    clock.advance(time_ms)
    finish(store, key, attempt.id, winning_moves(board))
    if name:
        commands.claim(store, key, attempt.id, name)
    return attempt.id


def best(store, board):
    with store.reading() as db:
        return places.bests(db, [board])[0]


def contents(store):
    """Every row of every table that has any, apart from notices of changes and the heartbeat."""
    with store.reading() as db:
        tables = {
            table.name: db.execute(select(table).order_by(*table.primary_key)).all()
            for table in metadata.sorted_tables
            if table.name not in ("changes", "heartbeat")
        }
    return {name: rows for name, rows in tables.items() if rows}
