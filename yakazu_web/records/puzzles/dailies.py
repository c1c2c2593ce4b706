"""The daily puzzles that have been dealt.

A day's seed is a keyed hash of its reference, under a secret that this installation draws for
itself. The seed is never stored or shown. The board is stored, and the first one stored stands.

From `FIRST_CHOSEN_DAY`, that seed only begins a choice among seeds, in the newest style of deal,
which the techniques judge. So a board is stored before anyone sees it, and is never removed: new
techniques and styles cannot reach it.
"""

import datetime
import hmac
from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, select

from yakazu_web.atlas.references import Daily
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records.puzzles.boards import CountedPuzzle, remember
from yakazu_web.records.storage.inserts import insert_new
from yakazu_web.records.storage.schema import dailies, puzzles, secrets
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.tokens import new_token

FIRST_CHOSEN_DAY = datetime.date(2027, 1, 1)
"""Each earlier day has the board of its own seed, as in release 1.0.0. Small ones are chosen."""

_PURPOSE = "daily"
_SECRET = select(secrets.c.value).where(secrets.c.purpose == _PURPOSE)
_BOARDS = (
    select(dailies.c.reference, puzzles.c.reference)
    .join_from(dailies, puzzles)
    .where(dailies.c.reference.in_(bindparam("days")))
)


def boards_of(db: Connection, days: Sequence[Daily]) -> dict[Daily, str]:
    """Of those that have been dealt."""
    found = dict(db.execute(_BOARDS, {"days": [day.reference for day in days]}).all())
    return {day: found[day.reference] for day in days if day.reference in found}


def check_due(store: Store, daily: Daily) -> None:
    with store.reading() as db:
        daily.check_due(store.today(db))


def dealt(store: Store, daily: Daily) -> str | None:
    """The day's board, if it has been dealt. Refuses a day that has not come."""
    with store.reading() as db:
        daily.check_due(store.today(db))
        return boards_of(db, [daily]).get(daily)


def seed_of(store: Store, daily: Daily) -> str:
    with store.writing() as db:
        insert_new(db, secrets, purpose=_PURPOSE, value=new_token())
        secret: str = db.execute(_SECRET).scalar_one()
    return hmac.new(secret.encode(), daily.reference.encode(), "sha256").hexdigest()


def keep(store: Store, daily: Daily, puzzle: Puzzle) -> str:
    """The day's board: this one, unless another server has stored one meanwhile."""
    with store.writing() as db:
        puzzle_id = remember(db, CountedPuzzle(puzzle, 1), in_hall=not daily.small)
        insert_new(db, dailies, reference=daily.reference, puzzle_id=puzzle_id)
        return boards_of(db, [daily])[daily]
