"""Boards that are dealt ahead, so that a start waits for no solver."""

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select

from yakazu_web.atlas.ladders import Ladder, RatedBoard, ladders_of
from yakazu_web.atlas.workload import Workload
from yakazu_web.engine.game import Game
from yakazu_web.engine.steps import Level
from yakazu_web.records.storage.schema import ladder_stock, rated
from yakazu_web.records.storage.store import Store

UNPLAYED_DEPTH = 2
DEPTHS = {Level.EASY: 48, Level.MEDIUM: 48, Level.HARD: 16, Level.EXPERT: 8}
"""How many boards a ladder keeps once anyone has played it. A class starts on the easier ones."""

_OLDEST = (
    select(ladder_stock.c.id)
    .where(ladder_stock.c.game == bindparam("of_game"), ladder_stock.c.ladder == bindparam("of"))
    .order_by(ladder_stock.c.id)
    .limit(1)
    .with_for_update(skip_locked=True)
    .correlate(None)
)
_TAKE = (
    delete(ladder_stock)
    .where(ladder_stock.c.id == _OLDEST.scalar_subquery())
    .returning(*ladder_stock.c["board", "effort", "cells"])
)


def take(db: Connection, ladder: Ladder) -> RatedBoard | None:
    row = db.execute(_TAKE, {"of_game": ladder.game.name, "of": ladder.id}).first()
    return RatedBoard(row.board, Workload(row.effort, row.cells)) if row else None


def add(store: Store, ladder: Ladder, board: RatedBoard) -> None:
    where = {"game": ladder.game.name, "ladder": ladder.id}
    with store.writing() as db:
        db.execute(
            insert(ladder_stock), {**where, "board": board.reference, **board.workload._asdict()}
        )


def neediest(store: Store, game: Game) -> Ladder | None:
    """Of the ladders that are short of boards, the one with the least of its depth."""
    counted = select(ladder_stock.c.ladder, func.count()).where(ladder_stock.c.game == game.name)
    with store.reading() as db:
        held = dict(db.execute(counted.group_by(ladder_stock.c.ladder)).all())
        shares = [(held.get(it.id, 0) / _depth(db, it), it) for it in ladders_of(game)]
    share, ladder = min(shares, key=lambda pair: pair[0])
    return ladder if share < 1 else None


def _depth(db: Connection, ladder: Ladder) -> int:
    is_played = exists().where(rated.c.game == ladder.game.name, rated.c.ladder == ladder.id)
    return DEPTHS[ladder.level] if db.scalar(select(is_played)) else UNPLAYED_DEPTH
