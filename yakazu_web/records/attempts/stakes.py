"""What seeing puzzles would cost a player, so that they can be asked first."""

from collections.abc import Sequence

from yakazu_web.records.attempts import queries, rules
from yakazu_web.records.puzzles.boards import CountedPuzzle
from yakazu_web.records.puzzles.raced import was_raced
from yakazu_web.records.storage.store import Store


def ranks(store: Store, key: str, shown: Sequence[CountedPuzzle], solved: bool) -> int:
    """The numbers cost an unbegun puzzle its rank. A solution also costs those under way."""
    boards: set[str] = set()
    with store.reading() as db:
        now = store.now(db)
        for known in shown:
            board = known.puzzle.reference
            symmetries = queries.at_symmetries(db, key, board)
            is_unbegun = board not in symmetries and not was_raced(db, key, board)
            if is_unbegun and not rules.why_unrankable(
                assisted=any(each.took_help for each in symmetries.values()),
                proven=known.solutions == 1,
                needs_move=known.puzzle.needs_move,
            ):
                boards.add(board)
            if solved:
                boards.update(each.board for each in symmetries.values() if each.can_rank(now))
    return len(boards)
