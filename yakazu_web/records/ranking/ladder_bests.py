"""Keeps each player's best listed single and average on each ladder, by week and for all time.

An average is listed with the latest solve in it, unless one of the five is hidden. Both belong to
the week in which that solve ended. Weeks run from Monday to Sunday, in UTC.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, case, delete, func, insert, select, update

from yakazu_web.records.days import WEEK_MS, WEEK_ZERO
from yakazu_web.records.ranking.rulings import HIDING
from yakazu_web.records.storage import locks
from yakazu_web.records.storage.schema import ladder_bests, players, rated, solves

ALL_TIME = 0
IS_HIDDEN = func.coalesce(solves.c.ruling, "").in_(HIDING)

_OTHERS_IN_AVERAGE = 4

Bests = dict[tuple[int, str, str, int], tuple[int, int | None]]
"""The single and the average, by player, game, ladder and week."""


def follow(
    db: Connection, which: ColumnElement[bool], is_hidden: ColumnElement[bool], **values: object
) -> None:
    """Call this when these solves have entered or left their tables, or are being ruled on."""
    theirs, their_players = _rated_among(which)
    player_ids = sorted(db.scalars(their_players, values))
    if player_ids:
        locks.hold(db, select(players.c.id).where(players.c.id.in_(player_ids)))
        is_listed = select(solves.c.listed).where(solves.c.attempt_id == rated.c.attempt_id)
        db.execute(update(rated).where(theirs).values(listed=is_listed.scalar_subquery()), values)
    for player_id in player_ids:
        recount(db, player_id, is_hidden)


def recount(db: Connection, player_id: int, is_hidden: ColumnElement[bool] = IS_HIDDEN) -> None:
    """Writes only the rows that differ."""
    is_theirs = ladder_bests.c.player_id == player_id
    kept = _by_key(db.execute(select(ladder_bests).where(is_theirs)))
    due = _with_all_time(db.execute(_weekly(is_hidden, rated.c.player_id == player_id)))
    for key, _ in kept.items() - due.items():
        is_it = (column == part for column, part in zip(ladder_bests.primary_key, key, strict=True))
        db.execute(delete(ladder_bests).where(*is_it))
    if new := [(*key, *bests) for key, bests in due.items() - kept.items()]:
        names = ladder_bests.c.keys()
        db.execute(insert(ladder_bests), [dict(zip(names, row, strict=True)) for row in new])


def miscounted(db: Connection) -> list[tuple[int, str, str]]:
    """Each player, game and ladder whose bests do not follow from the solves. One statement."""
    kept = select(ladder_bests, ladder_bests.c.week.is_not(None))
    weekly = _weekly(IS_HIDDEN).subquery()
    rows = db.execute(kept.union_all(select(weekly, weekly.c.week.is_(None)))).all()
    stored = _by_key(row[:-1] for row in rows if row[-1])
    due = _with_all_time(row[:-1] for row in rows if not row[-1])
    return sorted({key[:3] for key, _ in stored.items() ^ due.items()})


@lru_cache(maxsize=16)
def _rated_among(which: ColumnElement[bool]) -> tuple[ColumnElement[bool], Select[int]]:
    theirs = rated.c.attempt_id.in_(select(solves.c.attempt_id).where(which).correlate(None))
    return theirs, select(rated.c.player_id).where(theirs).distinct()


def _weekly(
    is_hidden: ColumnElement[bool], *whose: ColumnElement[bool]
) -> Select[*tuple[Any, ...]]:
    """Rows of `ladder_bests` as they should be, without those of all time."""
    where = rated.c["player_id", "game", "ladder"]
    hidden_in_average = func.max(case((is_hidden, 1), else_=0)).over(
        partition_by=(*where, rated.c.rating.is_(None)),
        order_by=rated.c.started_at,
        rows=(-_OTHERS_IN_AVERAGE, 0),
    )
    played = (
        select(*where, ((rated.c.finished_at - WEEK_ZERO) // WEEK_MS).label("week"))
        .add_columns(rated.c.time_ms, solves.c.listed)
        .add_columns(case((hidden_in_average == 0, rated.c.average_ms)).label("average_ms"))
        .outerjoin_from(rated, solves, solves.c.attempt_id == rated.c.attempt_id)
        .where(*whose)
        .subquery()
    )
    key = played.c["player_id", "game", "ladder", "week"]
    bests = func.min(played.c.time_ms), func.min(played.c.average_ms)
    return select(*key, *bests).where(played.c.listed).group_by(*key)


def _by_key(rows: Iterable[Any]) -> Bests:
    return {tuple(row[:4]): tuple(row[4:]) for row in rows}


def _with_all_time(weekly: Iterable[Any]) -> Bests:
    bests = _by_key(weekly)
    for (player_id, game, ladder, _), (single, average) in list(bests.items()):
        key = player_id, game, ladder, ALL_TIME
        best_single, best_average = bests.get(key, (single, average))
        averages = [it for it in (average, best_average) if it is not None]
        bests[key] = min(single, best_single), min(averages, default=None)
    return bests
