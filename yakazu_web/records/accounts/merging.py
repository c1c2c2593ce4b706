"""Makes two players one, or says beforehand what that would cost. `joining` decides both."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import Connection, Row, Table, bindparam, select, update
from typing_extensions import TypedDict

from yakazu_web.records import lessons
from yakazu_web.records.accounts import forgetting, identity, joining, sharing
from yakazu_web.records.attempts import commands, queries, rules
from yakazu_web.records.clubs import keys
from yakazu_web.records.ladders import ending
from yakazu_web.records.ladders import merging as ladders
from yakazu_web.records.ladders import queries as rated_queries
from yakazu_web.records.moderation.commands import ban_player
from yakazu_web.records.players import find
from yakazu_web.records.puzzles.labels import Label, label_of
from yakazu_web.records.ranking import hall_counts
from yakazu_web.records.ranking.tallies import withdraw
from yakazu_web.records.rooms import commands as rooms
from yakazu_web.records.roster import members
from yakazu_web.records.storage.schema import (
    attempts,
    browsers,
    host_subjects,
    players,
    race_points,
    race_results,
    reports,
    runs,
    seen_boards,
    sets,
    signature_reports,
    signatures,
    solves,
    waiting_players,
)

_CARRY = update(solves).where(solves.c.id == bindparam("solve"))


class Change(TypedDict):
    puzzle: Label
    kind: joining.LossKind
    time_ms: Annotated[int | None, Field(description="The time that is lost, if one is.")]
    was_ranked: bool
    was_best: bool
    here: Annotated[bool, Field(description="Whether it is this browser's, and not the code's.")]


class RecoveryPreview(TypedDict):
    name: Annotated[str | None, Field(description="Of the code's player.")]
    goes_by: Annotated[str | None, Field(description="That, or their latest in a set or room.")]
    here_goes_by: Annotated[str | None, Field(description="The same, of this browser's player.")]
    merges: Annotated[bool, Field(description="What a request that leaves out `merge` would do.")]
    can_merge: Annotated[bool, Field(description="Not if this browser is a club's seat.")]
    same_player: Annotated[bool, Field(description="Whether this browser is theirs already.")]
    solves: Annotated[int, Field(description="How many the code's player has.")]
    name_lost: Annotated[str | None, Field(description="This browser's name, if it is given up.")]
    banned: Annotated[bool, Field(description="Whether the joined player would be banned.")]
    changes: Annotated[list[Change], Field(description="At most one for each puzzle.")]
    groups: Annotated[list[identity.CommonGroup], Field(description="Where two rows become one.")]


def is_one_person(db: Connection, keeper: int, key: str) -> bool:
    """Whether this browser is plainly a second device of the keeper's, and nobody else's."""
    if sharing.is_shared(db, key):
        return False
    if (joiner := find(db, key)) is None:
        return True
    return not (
        keys.is_seat(db, joiner)
        or identity.teaches(db, joiner)
        or len(identity.names_of(db, [keeper, joiner])) == 2
        or identity.common_groups(db, keeper, joiner)
        or identity.leads(db, keeper, joiner)
    )


def preview(db: Connection, keeper: int, key: str, now: int) -> RecoveryPreview:
    """The losses are those of merging. A switch loses nothing."""
    kept, keepers, joiner = _row_of(db, keeper), queries.of_player(db, keeper), find(db, key)
    names = identity.names_of(db, [keeper, joiner or keeper])
    found = RecoveryPreview(
        name=kept.name,
        goes_by=names.get(keeper),
        here_goes_by=names.get(joiner) if joiner else None,
        merges=joiner != keeper and is_one_person(db, keeper, key),
        can_merge=not keys.is_seat(db, joiner),
        same_player=joiner == keeper,
        solves=sum(bool(each.result) for each in keepers),
        name_lost=None,
        banned=kept.banned_at is not None,
        changes=[],
        groups=[],
    )
    if joiner is not None and joiner != keeper:
        joined, fates = _row_of(db, joiner), joining.fates(keepers, queries.of_player(db, joiner))
        stopped = {row.attempt_id for row in ladders.stopped(db, keeper, joiner, now)}
        losses = filter(None, (joining.loss_in(fate, now, stopped) for fate in fates))
        found["name_lost"] = joined.name if kept.name else None
        found["banned"] |= joined.banned_at is not None
        found["changes"] = [_change(loss, keeper) for loss in losses]
        found["groups"] = identity.common_groups(db, keeper, joiner)
    return found


def merge(db: Connection, keeper: int, joiner: int, now: int) -> None:
    """The keeper's name and code survive, and so does a ban on either. Needs `locks.exclude`."""
    keys.refuse_if_seat(db, joiner)
    for player_id in sorted((keeper, joiner)):  # The order in which starts hold their players.
        forgetting.lock_player(db, player_id)
    fates = joining.fates(queries.of_player(db, keeper), queries.of_player(db, joiner))
    for fate in fates:
        if fate.is_carried and fate.kept.is_rated:
            ending.abandon(db, rated_queries.by_id(db, fate.kept.id), now)
    dropped_ids = [fate.dropped.id for fate in fates if fate.dropped]
    dropped = select(attempts.c.id).where(attempts.c.id.in_(dropped_ids)).correlate(None)
    withdraw(db, solves.c.attempt_id.in_(dropped))
    commands.mark_assisted(db, [fate.kept for fate in fates if fate.is_marked])
    if carried := [_carried_solve(fate) for fate in fates if fate.is_carried]:
        db.execute(_CARRY, carried)
    forgetting.delete_attempts(db, dropped)
    hall_counts.transfer(db, joiner, keeper)
    ladders.merge(db, keeper, joiner, now)
    owners = (table.c.player_id for table in (attempts, browsers, runs, host_subjects, signatures))
    for owner in (*owners, sets.c.maker_id):
        db.execute(update(owner.table).where(owner == joiner).values({owner: keeper}))
    members.merge(db, keeper, joiner)
    rooms.merge(db, keeper, joiner, now)  # First, since it gives the keeper a live race's points.
    _transfer(db, reports, "solve_id", joiner, keeper)
    _transfer(db, signature_reports, "reference", joiner, keeper)
    _transfer(db, race_results, "started_at", joiner, keeper)
    _transfer(db, race_points, "assignment_id", joiner, keeper)
    lessons.merge(db, keeper, joiner)
    _transfer(db, seen_boards, "digest", joiner, keeper)
    _transfer(db, waiting_players, "key", joiner, keeper)
    _merge_profiles(db, keeper, joiner, now)


def _change(loss: joining.Loss, keeper: int) -> Change:
    result = loss.attempt.result
    return Change(
        puzzle=label_of(loss.attempt.label),
        kind=loss.kind,
        time_ms=result["time_ms"] if result else None,
        was_ranked=bool(result and result["ranked"]),
        was_best=loss.attempt.is_best,
        here=loss.attempt.player_id != keeper,
    )


def _carried_solve(fate: joining.Fate) -> dict[str, object]:
    kept, result = fate.kept, fate.dropped and fate.dropped.result
    assert result
    start = replace(kept.start, assisted=kept.start.assisted or fate.is_marked, rated_until=None)
    reason = replace(kept, start=start).why_unranked(result["finished_at"], ticket=None)
    return {
        "solve": result["solve"],
        "attempt_id": kept.id,
        "reason": reason,
        "time_ms": rules.kept_time(start, result["finished_at"], reason, None),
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
        columns = ("name", "name_key", "name_order", "lists_solves")
        name = {it: getattr(joined, it) for it in columns}
        db.execute(update(players).where(players.c.id == keeper).values(name))
    if kept.banned_at is not None or joined.banned_at is not None:
        ban_player(db, keeper, now)
