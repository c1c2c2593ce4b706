"""Starting a rated board and giving it up. It is an attempt, and is finished as any other is."""

from sqlalchemy import Connection, func, insert, select

from yakazu_web.atlas.ladders import Ladder, RatedBoard
from yakazu_web.records import players
from yakazu_web.records.attempts import queries
from yakazu_web.records.ladders import ending, stock
from yakazu_web.records.ladders import queries as rated_queries
from yakazu_web.records.ladders.queries import RatedRow
from yakazu_web.records.ladders.rating import PARS_ALLOWED
from yakazu_web.records.ladders.replies import Outcome
from yakazu_web.records.par import pars
from yakazu_web.records.puzzles.boards import CountedPuzzle, puzzle_from, remember
from yakazu_web.records.puzzles.race_boards import is_fresh_for
from yakazu_web.records.storage import schema
from yakazu_web.records.storage.schema import attempts, rated
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.tokens import new_token


def start(
    store: Store, key: str, ladder: Ladder, dealt: RatedBoard | None = None
) -> RatedRow | None:
    """The player's live board on any ladder, or else a new one. None if a board must be dealt."""
    with store.writing() as db:
        player_id = players.find_and_hold(db, key)
        if live := ending.live_board(db, player_id, store.now(db)):
            return live
        while board := dealt or stock.take(db, ladder):
            if is_fresh_for(store, key, puzzle_from(board.reference)):
                return _begin(store, db, player_id, ladder, board)
            dealt = None
    return None


def give_up(store: Store, key: str, ladder: Ladder, attempt_id: str) -> Outcome:
    """A board that has ended stays as it is."""
    with store.writing() as db:
        if players.find(db, key) is not None:
            players.find_and_hold(db, key)
        is_rated = queries.owned(db, key, attempt_id).is_rated
        row = rated_queries.by_id(db, attempt_id) if is_rated else None
        if not row or (row.game, row.ladder) != (ladder.game.name, ladder.id):
            raise queries.missing()
        ending.abandon(db, row, store.now(db))
        return rated_queries.outcome(db, attempt_id)


def settle(store: Store, key: str) -> None:
    """Fails the player's board if its time has run out. Otherwise it only reads."""
    with store.reading() as db:
        row = rated_queries.unsettled(db, players.find(db, key))
        if not row or row.ends_at > store.now(db):
            return
    with store.writing() as db:
        ending.live_board(db, players.find_and_hold(db, key), store.now(db))


def _begin(
    store: Store, db: Connection, player_id: int, ladder: Ladder, board: RatedBoard
) -> RatedRow:
    puzzle_id = remember(db, CountedPuzzle(puzzle_from(board.reference), 1))
    db.execute(insert(schema.pars), {"puzzle_id": puzzle_id, **board.workload._asdict()})
    par_ms = pars.of_boards(db, [board.reference])[board.reference]["par_ms"]
    in_game = rated.c.player_id == player_id, rated.c.game == ladder.game.name
    latest = db.scalar(select(func.max(rated.c.started_at)).where(*in_game)) or 0
    attempt_id, now = new_token(15), store.now(db)
    clock = {"started_at": now, "mark": store.mark(), "assisted": False}
    whose = {"id": attempt_id, "player_id": player_id, "puzzle_id": puzzle_id}
    db.execute(insert(attempts), {**whose, **clock})
    row = {
        "attempt_id": attempt_id,
        "player_id": player_id,
        "game": ladder.game.name,
        "ladder": ladder.id,
        # It orders the player's boards, even if the clock has been set back.
        "started_at": max(now, latest + 1),
        "ends_at": now + PARS_ALLOWED * par_ms,
        "par_ms": par_ms,
    }
    return db.execute(insert(rated).returning(rated), row).one()
