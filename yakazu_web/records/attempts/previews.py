"""Whether a puzzle could still rank for a player, so that they can be told before they see it."""

from collections.abc import Mapping, Sequence

from yakazu_web.atlas.references import Reference
from yakazu_web.records import players
from yakazu_web.records.attempts import queries, rules
from yakazu_web.records.attempts.packs import how_seen
from yakazu_web.records.attempts.queries import Attempt
from yakazu_web.records.attempts.replies import AttemptPreview
from yakazu_web.records.attempts.rules import Reason
from yakazu_web.records.puzzles import labels
from yakazu_web.records.puzzles.boards import CountedPuzzle
from yakazu_web.records.puzzles.race_boards import was_raced
from yakazu_web.records.ranking import places
from yakazu_web.records.storage.store import Store


def preview(store: Store, key: str, asked: Reference, known: CountedPuzzle) -> AttemptPreview:
    board = known.puzzle.reference
    with store.reading() as db:
        symmetries, [best] = queries.at_symmetries(db, key, board), places.bests(db, [board])
        label, name = labels.look_up(db, board), players.profile(db, key).name
        now = store.now(db)
        cause = how_seen(db, key, board) if was_raced(db, key, board) else None
    attempt = symmetries.get(board)
    return {
        "puzzle": labels.label_of(label or asked),
        "solutions": known.solutions,
        "reason": _why_unrankable(known, symmetries) or (Reason.INTERRUPTED if cause else None),
        "cause": cause,
        "attempt": attempt.started(best, now, ticket=None) if attempt else None,
        "best": best,
        "name": name,
    }


def ranks_at_stake(store: Store, key: str, shown: Sequence[CountedPuzzle], solved: bool) -> int:
    """Seeing the numbers costs an unbegun puzzle its rank. A solution also costs running ones."""
    boards: set[str] = set()
    with store.reading() as db:
        now = store.now(db)
        for known in shown:
            board = known.puzzle.reference
            symmetries = queries.at_symmetries(db, key, board)
            is_unbegun = board not in symmetries and not was_raced(db, key, board)
            if is_unbegun and not _why_unrankable(known, symmetries):
                boards.add(board)
            if solved:
                boards.update(each.board for each in symmetries.values() if each.can_rank(now))
    return len(boards)


def _why_unrankable(known: CountedPuzzle, symmetries: Mapping[str, Attempt]) -> Reason | None:
    is_new = known.puzzle.reference not in symmetries
    return rules.why_unrankable(
        assisted=is_new and any(each.took_help for each in symmetries.values()),
        proven=known.solutions == 1,
        needs_move=known.puzzle.needs_move,
    )
