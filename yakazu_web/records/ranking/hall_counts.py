"""Keeps the hall's counts and its beaten bests true as solves enter and leave their tables.

A solve matters to another player only if it leads its rival, the fastest other listed solve:

    it enters     it gains a best; the rival loses one, and is noted as beaten
    it leaves     it loses a best; the rival gains one, and is no longer beaten

Only charts and dailies are counted, but a best on any board can be beaten. When a solve leaves,
`rival_told` keeps the rival who had seen it beat them, so that its return alerts nobody twice.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    Select,
    bindparam,
    delete,
    exists,
    insert,
    or_,
    select,
    tuple_,
    update,
)

from yakazu_web.records.ranking.places import ORDER
from yakazu_web.records.storage import locks
from yakazu_web.records.storage.inserts import insert_or_add
from yakazu_web.records.storage.schema import attempts, beaten_bests, hall_counts, puzzles, solves

_Change = Row[*tuple[Any, ...]]

_other, _rival, _rivals_attempt = solves.alias(), solves.alias(), attempts.alias()

_RIVAL = (
    select(_other.c.id)
    .where(_other.c.puzzle_id == solves.c.puzzle_id, _other.c.listed, _other.c.id != solves.c.id)
    .order_by(*_other.c[ORDER])
    .limit(1)
    .correlate(solves)
)
_LEADS = or_(_rival.c.id.is_(None), tuple_(*solves.c[ORDER]) < tuple_(*_rival.c[ORDER]))
_CHANGES = select(
    solves.c.id,
    solves.c.puzzle_id,
    solves.c.claimed_at,
    solves.c.rival_told,
    attempts.c.player_id,
    puzzles.c.game,
    puzzles.c.in_hall,
    _LEADS.label("leads"),
    _rival.c.id.label("rival"),
    _rival.c.claimed_at.label("rival_claimed_at"),
    _rivals_attempt.c.player_id.label("rival_player_id"),
).select_from(
    solves.join(attempts)
    .join(puzzles, puzzles.c.id == solves.c.puzzle_id)
    .outerjoin(_rival, _rival.c.id == _RIVAL.scalar_subquery())
    .outerjoin(_rivals_attempt, _rivals_attempt.c.id == _rival.c.attempt_id)
)
_NOTE_TOLD = (
    update(solves)
    .where(
        solves.c.id == bindparam("solve"),
        exists().where(beaten_bests.c.solve_id == bindparam("rival"), beaten_bests.c.seen),
    )
    .values(rival_told=bindparam("rival"))
)
_UNBEAT = delete(beaten_bests).where(beaten_bests.c.solve_id == bindparam("solve"))


def before_listing(
    db: Connection, changing: ColumnElement[bool], listed: bool, **values: object
) -> None:
    """Call this just before these solves, no two of one puzzle, become listed or unlisted."""
    their_puzzles, their_changes = _queries_of(changing)
    locks.hold(db, their_puzzles, to_delete=False, **values)
    changes = db.execute(their_changes, values).all()
    _count(db, [change for change in changes if change.in_hall], 1 if listed else -1)
    overtakings = [change for change in changes if change.leads and change.rival]
    if listed and overtakings:
        db.execute(insert(beaten_bests), list(map(_beaten_best, overtakings)))
    elif changes and not listed:
        if overtakings:
            db.execute(_NOTE_TOLD, [{"solve": it.id, "rival": it.rival} for it in overtakings])
        unbeaten = [change.id for change in changes] + [change.rival for change in overtakings]
        db.execute(_UNBEAT, [{"solve": solve} for solve in unbeaten])


def transfer(db: Connection, giver: int, taker: int) -> None:
    """Adds one player's counts to another's."""
    given = db.execute(
        delete(hall_counts).where(hall_counts.c.player_id == giver).returning(hall_counts)
    )
    insert_or_add(db, hall_counts, [{**row, "player_id": taker} for row in given.mappings()])


@lru_cache(maxsize=16)
def _queries_of(changing: ColumnElement[bool]) -> tuple[Select[int], Select[*tuple[Any, ...]]]:
    is_theirs = puzzles.c.id.in_(select(solves.c.puzzle_id).where(changing))
    return select(puzzles.c.id).where(is_theirs), _CHANGES.where(changing)


def _count(db: Connection, changes: Sequence[_Change], step: int) -> None:
    bests: Counter[tuple[int, str]] = Counter()
    listed: Counter[tuple[int, str]] = Counter()
    for change in changes:
        listed[change.player_id, change.game] += step
        if change.leads:
            bests[change.player_id, change.game] += step
        if change.leads and change.rival:
            bests[change.rival_player_id, change.game] -= step
    # In one order, or two players who beat each other at once would each wait for the other.
    rows = [
        {"player_id": who[0], "game": who[1], "bests": bests[who], "listed": listed[who]}
        for who in sorted({*bests, *listed})
    ]
    insert_or_add(db, hall_counts, rows)


def _beaten_best(change: _Change) -> dict[str, object]:
    return {
        "solve_id": change.rival,
        "puzzle_id": change.puzzle_id,
        "game": change.game,
        "fell_at": max(change.claimed_at, change.rival_claimed_at),
        "seen": change.rival_told == change.rival,
    }
