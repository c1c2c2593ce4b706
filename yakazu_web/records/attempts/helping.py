"""Stores that help was given, against its board and against every board that it is a copy of.

    whose                          which boards
    everyone's (`helped_boards`)   the charts and dailies that it resembles
    the player's, running          all that it resembles
    the player's, not yet begun    the charts and played boards that it only pads with walls

Call these before the help is sent.
"""

from yakazu_web.atlas.references import Signed
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records import players
from yakazu_web.records.attempts import commands, queries
from yakazu_web.records.attempts.practice import is_only_practice
from yakazu_web.records.puzzles import copies
from yakazu_web.records.puzzles.boards import CountedPuzzle
from yakazu_web.records.puzzles.helped_boards import record_help
from yakazu_web.records.storage.store import Store


def note_help(store: Store, key: str, known: CountedPuzzle) -> None:
    with store.reading() as db:
        is_hand_made = not known.deal and copies.is_hand_made(db, known.puzzle)
        padded = copies.walled_in(db, known.puzzle) if is_hand_made else []
    for each in (known, *(CountedPuzzle(puzzle, 1) for puzzle in padded)):
        record_help(store, each.puzzle.reference)
        if not is_only_practice(store, key, each.puzzle.reference):
            commands.mark_helped(store, key, each)
    note_help_on_draft(store, key, known.puzzle)


def note_help_on_draft(store: Store, key: str, draft: Puzzle) -> None:
    """A draft changes with every keystroke, so it starts no attempt."""
    with store.reading() as db:
        running = queries.unhelped(db, key, draft.game)
        if copies.is_hand_made(db, draft):
            in_hall = copies.copied_from_hall(db, draft)
        else:
            in_hall, running = [], [it for it in running if isinstance(it.label, Puzzle | Signed)]
    for board in in_hall:
        record_help(store, board)
    if copied := copies.copied_among(draft, [it.board for it in running]):
        with store.writing() as db:
            players.find_and_hold(db, key)
            commands.mark_assisted(db, [it for it in running if it.board in copied])
