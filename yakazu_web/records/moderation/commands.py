"""The host's actions. None changes a solve's time, reason or moves.

Each can be undone, but for the seats in rooms that a ban takes away.
"""

from sqlalchemy import ColumnElement, Connection, select, update

from yakazu_web.engine.messages import Message
from yakazu_web.records import players
from yakazu_web.records.attempts.commands import announce_to_sets
from yakazu_web.records.errors import ConflictError, MissingError
from yakazu_web.records.ranking.rulings import IS_TALLIED, Ruling
from yakazu_web.records.ranking.tallies import reinstate, set_listed, withdraw
from yakazu_web.records.rooms import commands as rooms
from yakazu_web.records.storage import locks, schema
from yakazu_web.records.storage.schema import attempts, reports, solves
from yakazu_web.records.storage.store import Store


def hide(store: Store, solve_id: int) -> None:
    with store.writing(locks.exclude) as db:
        _check_ranked(db, solve_id)
        withdraw(db, solves.c.id == solve_id)
        _rule(db, solves.c.id == solve_id, Ruling.HIDDEN)
        _announce(db, solves.c.id == solve_id)


def restore(store: Store, solve_id: int) -> None:
    """Finds a solve sound, even if hidden or held. A banned player's waits for the ban to end."""
    with store.writing(locks.exclude) as db:
        _check_ranked(db, solve_id)
        this_solve = solves.c.id == solve_id
        owner = select(schema.players.c.banned_at).select_from(
            solves.join(attempts).join(schema.players)
        )
        if db.scalar(owner.where(this_solve)) is not None:
            raise ConflictError("banned", Message("host-solve-of-banned", solve=solve_id))
        db.execute(update(solves).where(this_solve).values(unchecked=False))
        reinstate(db, this_solve)
        _rule(db, this_solve, Ruling.UPHELD)
        set_listed(db, this_solve & solves.c.claimed_at.is_not(None), True)
        _announce(db, this_solve)


def ban(store: Store, name: str) -> None:
    with store.writing(locks.exclude) as db:
        ban_player(db, players.find_by_name(db, name), store.now(db))


def ban_player(db: Connection, player_id: int, now: int) -> None:
    _set_banned(db, player_id, now)
    withdraw(db, solves_of(player_id))
    _rule(db, solves_of(player_id) & IS_TALLIED, Ruling.BANNED)
    rooms.forget(db, player_id, now)


def lift_ban(store: Store, name: str) -> None:
    """Solves that were hidden one by one stay hidden."""
    with store.writing(locks.exclude) as db:
        player_id = players.find_by_name(db, name)
        _set_banned(db, player_id, None)
        banned = solves_of(player_id) & (solves.c.ruling == Ruling.BANNED.value)
        reinstate(db, banned)
        db.execute(update(solves).where(banned).values(ruling=None))


def rename(store: Store, name: str, new_name: str) -> None:
    with store.writing(locks.share) as db:
        players.set_name(db, players.find_by_name(db, name), new_name)


def solves_of(player_id: int) -> ColumnElement[bool]:
    played = select(attempts.c.id).where(attempts.c.player_id == player_id)
    return solves.c.attempt_id.in_(played.correlate(None))


def _rule(db: Connection, which: ColumnElement[bool], ruling: Ruling) -> None:
    ruled_on = reports.c.solve_id.in_(select(solves.c.id).where(which))
    db.execute(update(reports).where(ruled_on).values(settled=True))
    db.execute(update(solves).where(which).values(ruling=ruling.value))


def _announce(db: Connection, which: ColumnElement[bool]) -> None:
    announce_to_sets(db, db.scalars(select(solves.c.attempt_id).where(which)).all())


def _set_banned(db: Connection, player_id: int, moment: int | None) -> None:
    # A finish in flight lands first, so that no solve slips between a tally and its ruling.
    theirs = select(attempts.c.started_at).where(attempts.c.player_id == player_id)
    locks.hold(db, theirs, to_delete=True)
    player = schema.players.c.id == player_id
    db.execute(update(schema.players).where(player).values(banned_at=moment))


def _check_ranked(db: Connection, solve_id: int) -> None:
    solve = db.execute(select(solves.c.reason).where(solves.c.id == solve_id)).first()
    if not solve:
        raise MissingError("no_such_solve", Message("host-no-such-solve", solve=solve_id))
    if solve.reason:
        raise ConflictError("not_ranked", Message("host-solve-unranked", solve=solve_id))
