"""Finds the board, the title and the setter behind a signed puzzle's link.

A signature is **shown** unless its setter has withdrawn it or is banned, or the host has hidden it.
Then its link leads nowhere, and its board is one like any other, known by its ID.
"""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from yakazu_web.atlas.references import Signed
from yakazu_web.engine.messages import Message
from yakazu_web.records.errors import MissingError
from yakazu_web.records.storage.schema import attempts, browsers, players, puzzles, signatures
from yakazu_web.records.storage.store import Store

setters = players.alias("setters")
WITH_SETTER = signatures.join(setters, setters.c.id == signatures.c.player_id)
IS_SHOWN = signatures.c.title.is_not(None) & ~signatures.c.hidden & setters.c.banned_at.is_(None)
"""For use in a query over `WITH_SETTER`."""

_IS_ASKED = signatures.c.reference == bindparam("reference")
_SHOWN = (
    select(puzzles.c.reference, signatures.c.title, setters.c.name, setters.c.id)
    .select_from(WITH_SETTER.join(puzzles))
    .where(_IS_ASKED, IS_SHOWN)
)
_BEGUN = (
    select(puzzles.c.reference)
    .select_from(signatures.join(puzzles).join(attempts, attempts.c.puzzle_id == puzzles.c.id))
    .join(browsers, browsers.c.player_id == attempts.c.player_id)
    .where(_IS_ASKED, browsers.c.key == bindparam("key"))
)


class Signature(NamedTuple):
    named: Signed
    """With its title and its setter's name."""
    board: str
    setter_id: int


def shown(db: Connection, signed: Signed) -> Signature:
    if not (row := db.execute(_SHOWN, {"reference": signed.reference}).first()):
        raise missing()
    board, title, setter, setter_id = row
    return Signature(replace(signed, title=title, setter=setter), board, setter_id)


def find(store: Store, signed: Signed) -> Signature:
    with store.reading() as db:
        return shown(db, signed)


def board_if_begun(store: Store, key: str, signed: Signed) -> str | None:
    """A player keeps a puzzle that they have begun, even when it is no longer shown."""
    with store.reading() as db:
        return db.execute(_BEGUN, {"reference": signed.reference, "key": key}).scalar()


def missing() -> MissingError:
    return MissingError("no_such_puzzle", Message("signed-refused-missing"))
