"""Puts solves into their tables and takes them out, and keeps the counts of them true.

Times fall into bands about 5% wide, and `tallies` counts each puzzle's ranked and listed solves in
each band. It, the hall and the ladders stay true as long as `solves.listed` changes only here.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from sqlalchemy import ColumnElement, Connection, Update, select, update

from yakazu_web.records.ranking import hall_counts, ladder_bests
from yakazu_web.records.ranking.ladder_bests import IS_HIDDEN
from yakazu_web.records.ranking.rulings import HIDING, IS_TALLIED
from yakazu_web.records.storage.inserts import insert_or_add
from yakazu_web.records.storage.schema import solves, tallies

_BAND_BITS = 5


def band_of(time_ms: int) -> int:
    """The shortest time in this time's band: its leading bits, with the rest cleared."""
    spare = max(0, time_ms.bit_length() - _BAND_BITS)
    return time_ms >> spare << spare


def band_after(band: int) -> int:
    return band + (1 << max(0, band.bit_length() - _BAND_BITS))


def add_ranked(db: Connection, changes: Mapping[tuple[int, int], int]) -> None:
    """Adds to the number of ranked solves in each (puzzle_id, band)."""
    rows = [
        {"puzzle_id": puzzle_id, "band": band, "ranked": change, "listed": 0}
        for (puzzle_id, band), change in sorted(changes.items())
    ]
    insert_or_add(db, tallies, rows)


def set_listed(db: Connection, which: ColumnElement[bool], listed: bool, **values: object) -> None:
    """Takes any number of ranked solves, no two of one puzzle, in a fixed number of queries.

    Its statements take longer to build than to run. They are kept for a `which` that is made once,
    and whose parameters are given as `values`.
    """
    _set_listed(db, which, listed, **values)
    ladder_bests.follow(db, which, IS_HIDDEN, **values)


@lru_cache(maxsize=16)
def _listing(which: ColumnElement[bool], listed: bool) -> tuple[ColumnElement[bool], Update]:
    changing = which & (solves.c.listed != listed)
    change = update(solves).where(changing).values(listed=listed)
    return changing, change.returning(solves.c.puzzle_id, solves.c.band)


def _set_listed(db: Connection, which: ColumnElement[bool], listed: bool, **values: object) -> None:
    changing, change = _listing(which, listed)
    hall_counts.before_listing(db, changing, listed, **values)
    changed = db.execute(change, values)
    step = {"ranked": 0, "listed": 1 if listed else -1}
    insert_or_add(db, tallies, [row._asdict() | step for row in sorted(changed)])


def withdraw(db: Connection, which: ColumnElement[bool]) -> None:
    """Takes solves out of their tables and tallies. The caller then hides or deletes them."""
    _count_ranked(db, which & IS_TALLIED, -1)
    _set_listed(db, which, False)
    ladder_bests.follow(db, which, IS_HIDDEN | which)


def reinstate(db: Connection, which: ColumnElement[bool]) -> None:
    """Puts hidden solves back. The caller then changes their ruling."""
    hidden = which & solves.c.ruling.in_(HIDING)
    _count_ranked(db, hidden, 1)
    _set_listed(db, hidden & solves.c.claimed_at.is_not(None) & ~solves.c.unchecked, True)
    ladder_bests.follow(db, hidden, IS_HIDDEN & ~which)


def _count_ranked(db: Connection, which: ColumnElement[bool], step: int) -> None:
    bands = Counter(db.execute(select(solves.c.puzzle_id, solves.c.band).where(which)))
    add_ranked(db, {(at[0], at[1]): step * count for at, count in bands.items()})
