"""A player's request that the host look at a listed solve, or at a signed puzzle."""

import unicodedata
from typing import NamedTuple

from sqlalchemy import Connection, select
from typing_extensions import TypedDict

from yakazu_web.atlas.references import Signed
from yakazu_web.engine.messages import Message
from yakazu_web.records.errors import ConflictError
from yakazu_web.records.leaderboards import solves
from yakazu_web.records.players import find, find_and_hold
from yakazu_web.records.puzzles import signatures
from yakazu_web.records.storage import locks
from yakazu_web.records.storage.inserts import insert_new
from yakazu_web.records.storage.schema import players, reports, signature_reports
from yakazu_web.records.storage.store import Store

MAX_NOTE = 500
NOTES_SHOWN = 5
"""To the host, of one thing's reports. A whole class may report it."""


class OpenReport(TypedDict):
    name: str | None
    note: str


class Report(NamedTuple):
    reported_at: int
    name: str | None
    note: str
    settled: bool


def add(store: Store, key: str, solve_id: int, note: str) -> None:
    """It changes no table, and a player's second report adds nothing."""
    with store.writing(locks.share) as db:
        if solves.find(db, key, solve_id).yours:
            raise ConflictError("own_solve", Message("refused-own-solve"))
        insert_new(db, reports, solve_id=solve_id, **_row(store, db, key, note))


def add_on_puzzle(store: Store, key: str, signed: Signed, note: str) -> None:
    with store.writing(locks.share) as db:
        found = signatures.shown(db, signed)
        if found.setter_id == find(db, key):
            raise ConflictError("own_puzzle", Message("signed-refused-own"))
        subject = {"reference": signed.reference, "title": found.named.title}
        insert_new(db, signature_reports, **subject, **_row(store, db, key, note))


def on_solve(db: Connection, solve_id: int) -> list[Report]:
    query = (
        select(reports.c.reported_at, players.c.name, reports.c.note, reports.c.settled)
        .join_from(reports, players)
        .where(reports.c.solve_id == solve_id)
        .order_by(reports.c.reported_at)
    )
    return [Report(*row) for row in db.execute(query)]


def _row(store: Store, db: Connection, key: str, note: str) -> dict[str, object]:
    plain = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in note)
    return {
        "player_id": find_and_hold(db, key),
        "reported_at": store.now(db),
        "note": " ".join(plain.split()),
        "settled": False,
    }
