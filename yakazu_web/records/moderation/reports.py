"""A player's request that the host look at a listed solve."""

import unicodedata
from typing import NamedTuple

from sqlalchemy import Connection, select

from yakazu_web.engine.messages import Message
from yakazu_web.records.errors import ConflictError
from yakazu_web.records.leaderboards import solves
from yakazu_web.records.players import find_and_hold
from yakazu_web.records.storage import locks
from yakazu_web.records.storage.inserts import insert_new
from yakazu_web.records.storage.schema import players, reports
from yakazu_web.records.storage.store import Store

MAX_NOTE = 500


class Report(NamedTuple):
    reported_at: int
    name: str | None
    note: str
    settled: bool


def add(store: Store, key: str, solve_id: int, note: str) -> None:
    """It changes no table, and a player's second report adds nothing."""
    plain = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in note)
    with store.writing(locks.share) as db:
        if solves.find(db, key, solve_id).yours:
            raise ConflictError("own_solve", Message("refused-own-solve"))
        insert_new(
            db,
            reports,
            solve_id=solve_id,
            player_id=find_and_hold(db, key),
            reported_at=store.now(db),
            note=" ".join(plain.split()),
            settled=False,
        )


def on_solve(db: Connection, solve_id: int) -> list[Report]:
    query = (
        select(reports.c.reported_at, players.c.name, reports.c.note, reports.c.settled)
        .join_from(reports, players)
        .where(reports.c.solve_id == solve_id)
        .order_by(reports.c.reported_at)
    )
    return [Report(*row) for row in db.execute(query)]
