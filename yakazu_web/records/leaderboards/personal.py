"""A fresh deal has no table to speak of, so its time is set against the player's own."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import Connection, bindparam, exists, func, select
from typing_extensions import TypedDict

from yakazu_web.atlas.references import Deal
from yakazu_web.records.attempts.queries import Attempt
from yakazu_web.records.ranking.rulings import IS_TALLIED
from yakazu_web.records.storage.schema import attempts, deals, solves

_EARLIER = (
    select(func.count(), func.min(solves.c.time_ms), func.avg(solves.c.time_ms))
    .select_from(attempts.join(solves))
    .where(
        attempts.c.player_id == bindparam("player"),
        solves.c.id < bindparam("solve"),
        IS_TALLIED,
        exists().where(
            deals.c.puzzle_id == attempts.c.puzzle_id,
            deals.c.reference.startswith(bindparam("kind")),
        ),
    )
)


class EarlierTimes(TypedDict):
    """A player's ranked solves of seeds of one size and level, before the one in question."""

    solves: int
    best_ms: int
    average_ms: Annotated[int, Field(description="Their mean.")]


def earlier_times(db: Connection, attempt: Attempt) -> EarlierTimes | None:
    if not attempt.result or not isinstance(deal := attempt.label, Deal):
        return None
    kind = deal.reference.removesuffix(deal.seed)
    asked = {"player": attempt.player_id, "solve": attempt.result["solve"], "kind": kind}
    count, best, mean = db.execute(_EARLIER, asked).one()
    return {"solves": count, "best_ms": best, "average_ms": round(mean)} if count else None
