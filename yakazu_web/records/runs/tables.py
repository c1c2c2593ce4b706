"""The tables of runs: each player by their best listed run of today, this week or all time.

Nothing is tallied, so a ban, a merge or a ruling shows at once. A run belongs to the UTC day on
which it began.
"""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, func, select, tuple_

from yakazu_web.records.players import find
from yakazu_web.records.runs.queries import BEST_FIRST, RunScore, counts, order_of
from yakazu_web.records.runs.rules import Period, Run
from yakazu_web.records.storage.schema import players, runs

TABLE_ROWS = 10

_BANNED = select(players.c.id).where(players.c.banned_at.is_not(None))
_SCORES = select(*runs.c["id", "player_id", "solved", "time_ms"])
_Score = Row[*tuple[Any, ...]]


class RunLine(RunScore):
    place: int
    name: str
    is_you: bool


def table(db: Connection, key: str, game: str, since: int) -> list[RunLine]:
    """The leaders, and this player wherever they stand."""
    is_in = (runs.c.game == game) & runs.c.listed & counts(runs) & runs.c.player_id.not_in(_BANNED)
    order: Sequence[ColumnElement[Any]] = BEST_FIRST
    if since:
        # The same order, spelt so that the index by score is not searched for a few days' runs.
        is_in, order = is_in & (runs.c.started_at >= since), (-runs.c.solved, *BEST_FIRST[1:])
    you, leaders = find(db, key), _leaders(db, _SCORES.where(is_in).order_by(*order))
    placed = list(enumerate(leaders.values(), 1))
    if you and you not in leaders:
        yours = _SCORES.where(is_in, runs.c.player_id == you).order_by(*order).limit(1)
        if best := db.execute(yours).first():
            placed.append((_place(db, is_in, since, best), best))
    named = select(players.c.id, players.c.name).where(players.c.id.in_({*leaders, you or 0}))
    names = dict(db.execute(named).all()) if placed else {}
    return [
        RunLine(
            place=place,
            name=names[it.player_id],
            solved=it.solved,
            time_ms=it.time_ms,
            is_you=it.player_id == you,
        )
        for place, it in placed
        if it.player_id in names
    ]


def claimed(db: Connection, period: Period, now: int) -> list[tuple[Run, str, bool]]:
    """For the host, best first: each run with its player's name, and whether they are banned."""
    listed = (
        select(players.c.name, players.c.banned_at, runs)
        .join_from(runs, players)
        .where(runs.c.listed, runs.c.started_at >= period.start(now))
        .order_by(runs.c.game, *BEST_FIRST)
    )
    return [(Run(*run), name, ban is not None) for name, ban, *run in db.execute(listed)]


def _leaders(db: Connection, in_order: Select[*tuple[Any, ...]]) -> dict[int, _Score]:
    """By player, best first. A leader may have many runs, so it reads on until it has enough."""
    leaders: dict[int, _Score] = {}
    at_once = 20 * TABLE_ROWS
    while True:
        others = in_order.where(runs.c.player_id.not_in(list(leaders)))
        found = db.execute(others.limit(at_once)).all()
        for run in found:
            leaders.setdefault(run.player_id, run)
            if len(leaders) == TABLE_ROWS:
                return leaders
        if len(found) < at_once:
            return leaders


def _place(db: Connection, is_in: ColumnElement[bool], since: int, best: _Score) -> int:
    is_ahead = order_of(runs) < tuple_(-best.solved, best.time_ms, best.id)
    if not since:
        is_ahead &= runs.c.solved >= best.solved  # Only a part of the index need be read.
    ahead = select(func.count(runs.c.player_id.distinct()))
    return db.execute(ahead.where(is_in, is_ahead)).scalar_one() + 1
