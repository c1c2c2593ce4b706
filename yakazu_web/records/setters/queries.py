"""A setter's own puzzles, with how many have solved each and how fast. It names no solver."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import Connection, bindparam, func, select
from typing_extensions import TypedDict

from yakazu_web.records import players
from yakazu_web.records.puzzles.signatures import IS_SHOWN, WITH_SETTER
from yakazu_web.records.ranking.rulings import IS_TALLIED
from yakazu_web.records.replies import Board, Moment
from yakazu_web.records.storage.schema import attempts, puzzles, signatures, solves
from yakazu_web.records.storage.store import Store

_OWN = (
    select(*signatures.c["reference", "title", "signed_at", "puzzle_id"])
    .add_columns(puzzles.c.reference.label("board"), IS_SHOWN.label("shown"))
    .select_from(WITH_SETTER.join(puzzles))
    .where(signatures.c.player_id == players.THIS_PLAYER, signatures.c.title.is_not(None))
    .order_by(signatures.c.signed_at.desc(), signatures.c.puzzle_id.desc())
)
_COUNTS = (
    select(attempts.c.puzzle_id, func.count(), func.count(solves.c.id))
    .add_columns(func.count().filter(IS_TALLIED))
    .select_from(attempts.outerjoin(solves, solves.c.attempt_id == attempts.c.id))
    .join(signatures, signatures.c.puzzle_id == attempts.c.puzzle_id)
    .where(signatures.c.player_id == players.THIS_PLAYER)
    .where(attempts.c.player_id != signatures.c.player_id)
    .group_by(attempts.c.puzzle_id)
)
_NTH_TIME = (
    select(solves.c.time_ms)
    .where(solves.c.puzzle_id == bindparam("puzzle"), IS_TALLIED)
    .order_by(solves.c.time_ms)
    .limit(1)
    .offset(bindparam("skip"))
)


class OwnPuzzle(TypedDict):
    reference: Annotated[str, Field(description="Its page is `/` and this.")]
    board: Board
    title: str
    signed_at: Moment
    hidden: Annotated[bool, Field(description="Whether the host has hidden it, or its setter.")]
    begun: Annotated[int, Field(description="By how many others.")]
    solved: Annotated[int, Field(description="By how many others, with help or without.")]
    best_ms: Annotated[int | None, Field(description="Of the ranked solves, named or not.")]
    median_ms: Annotated[int | None, Field(description="Of two in the middle, the faster.")]


class OwnPuzzles(TypedDict):
    name: Annotated[str | None, Field(description="The player's, which signs them.")]
    puzzles: Annotated[list[OwnPuzzle], Field(description="Newest first.")]


def of_player(store: Store, key: str) -> OwnPuzzles:
    with store.reading() as db:
        counts = {puzzle_id: rest for puzzle_id, *rest in db.execute(_COUNTS, {"key": key})}
        found = []
        for row in db.execute(_OWN, {"key": key}).all():
            begun, solved, ranked = counts.get(row.puzzle_id, (0, 0, 0))
            own = OwnPuzzle(
                reference=row.reference,
                board=row.board,
                title=row.title,
                signed_at=row.signed_at,
                hidden=not row.shown,
                begun=begun,
                solved=solved,
                best_ms=_time(db, row.puzzle_id, 0) if ranked else None,
                median_ms=_time(db, row.puzzle_id, (ranked - 1) // 2) if ranked else None,
            )
            found.append(own)
        return {"name": players.profile(db, key).name, "puzzles": found}


def _time(db: Connection, puzzle_id: int, faster: int) -> int | None:
    return db.execute(_NTH_TIME, {"puzzle": puzzle_id, "skip": faster}).scalar()
