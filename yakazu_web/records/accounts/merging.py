"""Makes two players one, or says beforehand what that would cost. `joining` decides both."""

from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Table, bindparam, select, update

from yakazu_web.records.accounts import forgetting, joining
from yakazu_web.records.attempts import commands, queries, rules
from yakazu_web.records.moderation.commands import ban_player
from yakazu_web.records.ranking import hall_counts
from yakazu_web.records.ranking.tallies import withdraw
from yakazu_web.records.rooms import commands as rooms
from yakazu_web.records.sets import membership
from yakazu_web.records.storage.schema import (
    attempts,
    browsers,
    players,
    reports,
    runs,
    seen_boards,
    sets,
    solves,
)

_CARRY = update(solves).where(solves.c.id == bindparam("solve"))


class Preview(NamedTuple):
    keeper: int
    name: str | None
    same_player: bool
    solves: int
    name_lost: str | None
    banned: bool
    losses: list[joining.Loss]


def preview(db: Connection, keeper: int, joiner: int | None, now: int) -> Preview:
    """`joiner` is None for a browser that has no player yet."""
    kept, keepers = _row_of(db, keeper), queries.of_player(db, keeper)
    solved, banned = sum(bool(each.result) for each in keepers), kept.banned_at is not None
    alone = Preview(keeper, kept.name, joiner == keeper, solved, None, banned, [])
    if joiner is None or joiner == keeper:
        return alone
    joined, fates = _row_of(db, joiner), joining.fates(keepers, queries.of_player(db, joiner))
    return alone._replace(
        name_lost=joined.name if kept.name else None,
        banned=banned or joined.banned_at is not None,
        losses=[loss for fate in fates if (loss := joining.loss_in(fate, now))],
    )


def merge(db: Connection, keeper: int, joiner: int, now: int) -> None:
    """The keeper's name and code survive, and so does a ban on either. Needs `locks.exclude`."""
    for player_id in sorted((keeper, joiner)):  # The order in which starts hold their players.
        forgetting.lock_player(db, player_id)
    fates = joining.fates(queries.of_player(db, keeper), queries.of_player(db, joiner))
    dropped_ids = [fate.dropped.id for fate in fates if fate.dropped]
    dropped = select(attempts.c.id).where(attempts.c.id.in_(dropped_ids)).correlate(None)
    withdraw(db, solves.c.attempt_id.in_(dropped))
    commands.mark_assisted(db, [fate.kept for fate in fates if fate.is_marked])
    if carried := [_carried_solve(fate) for fate in fates if fate.is_carried]:
        db.execute(_CARRY, carried)
    forgetting.delete_attempts(db, dropped)
    hall_counts.transfer(db, joiner, keeper)
    for owner in (attempts.c.player_id, browsers.c.player_id, sets.c.maker_id, runs.c.player_id):
        db.execute(update(owner.table).where(owner == joiner).values({owner: keeper}))
    membership.merge(db, keeper, joiner)
    _transfer(db, reports, "solve_id", joiner, keeper)
    _transfer(db, seen_boards, "digest", joiner, keeper)
    rooms.merge(db, keeper, joiner, now)
    _merge_profiles(db, keeper, joiner, now)


def _carried_solve(fate: joining.Fate) -> dict[str, object]:
    kept, result = fate.kept, fate.dropped and fate.dropped.result
    assert result
    start = replace(kept.start, assisted=kept.start.assisted or fate.is_marked)
    reason = replace(kept, start=start).why_unranked(result.finished_at, ticket=None)
    return {
        "solve": result.solve_id,
        "attempt_id": kept.id,
        "reason": reason,
        "time_ms": rules.kept_time(start, result.finished_at, reason, None),
        **dict.fromkeys(("band", "claimed_at", "signs", "ruling", "par_ms", "medal")),
    }


def _row_of(db: Connection, player_id: int) -> Row[*tuple[Any, ...]]:
    return db.execute(select(players).where(players.c.id == player_id)).one()


def _transfer(db: Connection, table: Table, subject: str, joiner: int, keeper: int) -> None:
    """Gives the keeper the joiner's rows, except where both have one about the same subject."""
    kept = table.alias()
    has_already = select(kept.c[subject]).where(kept.c.player_id == keeper)
    only_joiners = (table.c.player_id == joiner, table.c[subject].not_in(has_already))
    db.execute(update(table).where(*only_joiners).values(player_id=keeper))


def _merge_profiles(db: Connection, keeper: int, joiner: int, now: int) -> None:
    kept, joined = _row_of(db, keeper), _row_of(db, joiner)
    forgetting.delete_player(db, joiner)
    if kept.name is None:
        name = {"name": joined.name, "name_key": joined.name_key}
        db.execute(update(players).where(players.c.id == keeper).values(name))
    if kept.banned_at is not None or joined.banned_at is not None:
        ban_player(db, keeper, now)
