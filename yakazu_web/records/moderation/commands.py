"""The host's actions. None changes a solve's time, reason or moves.

Each can be undone, but for the seats in rooms that a ban takes away. Each adds to the `history`.
"""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, select, update

from yakazu_web.atlas.references import Signed
from yakazu_web.engine.messages import Message
from yakazu_web.records import players
from yakazu_web.records.attempts.commands import announce_to_sets
from yakazu_web.records.errors import ConflictError, MissingError
from yakazu_web.records.moderation import history
from yakazu_web.records.moderation.history import Action, Via
from yakazu_web.records.names import read_name
from yakazu_web.records.puzzles.signatures import missing as missing_puzzle
from yakazu_web.records.ranking.rulings import IS_TALLIED, Ruling
from yakazu_web.records.ranking.tallies import reinstate, set_listed, withdraw
from yakazu_web.records.rooms import commands as rooms
from yakazu_web.records.storage import locks, schema
from yakazu_web.records.storage.schema import (
    attempts,
    reports,
    runs,
    signature_reports,
    signatures,
    solves,
)
from yakazu_web.records.storage.store import Store

_RESTORING: dict[str, Action] = {Ruling.HELD: "release", Ruling.HIDDEN: "unhide"}


def hide(store: Store, solve_id: int, via: Via = "command") -> None:
    with store.writing(locks.exclude) as db:
        solve = ranked_solve(db, solve_id)
        history.add(db, store.now(db), "hide", via, player_id=solve.player_id, solve_id=solve_id)
        withdraw(db, solves.c.id == solve_id)
        _rule(db, solves.c.id == solve_id, Ruling.HIDDEN)
        _announce(db, solves.c.id == solve_id)


def restore(store: Store, solve_id: int, via: Via = "command") -> None:
    """Finds a solve sound, even if hidden or held. A banned player's waits for the ban to end."""
    with store.writing(locks.exclude) as db:
        solve, this_solve = ranked_solve(db, solve_id), solves.c.id == solve_id
        if solve.banned_at is not None:
            raise ConflictError("banned", Message("hosting-solve-of-banned", solve=solve_id))
        action = _RESTORING.get(solve.ruling, "uphold")
        history.add(db, store.now(db), action, via, player_id=solve.player_id, solve_id=solve_id)
        db.execute(update(solves).where(this_solve).values(unchecked=False))
        reinstate(db, this_solve)
        _rule(db, this_solve, Ruling.UPHELD)
        set_listed(db, this_solve & solves.c.claimed_at.is_not(None), True)
        _announce(db, this_solve)


def set_run_hidden(store: Store, run_id: int, hidden: bool, via: Via = "command") -> None:
    """A hidden run is in no table, and is nobody's best."""
    change = update(runs).where(runs.c.id == run_id).values(hidden=hidden)
    with store.writing(locks.exclude) as db:
        if (player_id := db.scalar(change.returning(runs.c.player_id))) is None:
            raise MissingError("no_such_run", Message("run-refused-missing"))
        action: Action = "hide_run" if hidden else "unhide_run"
        history.add(db, store.now(db), action, via, player_id=player_id, run_id=run_id)


def set_puzzle_hidden(store: Store, signed: Signed, hidden: bool, via: Via = "command") -> None:
    """A hidden puzzle loses its link, its title and its setter. Either way, reports are settled."""
    this_one = signatures.c.reference == signed.reference
    with store.writing(locks.exclude) as db:
        if not (old := db.execute(select(signatures).where(this_one)).first()):
            raise missing_puzzle()
        db.execute(update(signatures).where(this_one).values(hidden=hidden))
        on_it = signature_reports.c.reference == signed.reference
        db.execute(update(signature_reports).where(on_it).values(settled=True))
        restoring: Action = "unhide_puzzle" if old.hidden else "uphold_puzzle"
        action: Action = "hide_puzzle" if hidden else restoring
        history.add(db, store.now(db), action, via, player_id=old.player_id)


def ban(store: Store, name: str, via: Via = "command") -> None:
    with store.writing(locks.exclude) as db:
        player_id, now = players.find_by_name(db, name), store.now(db)
        ban_player(db, player_id, now)
        history.add(db, now, "ban", via, player_id=player_id)


def ban_player(db: Connection, player_id: int, now: int) -> None:
    _set_banned(db, player_id, now)
    withdraw(db, solves_of(player_id))
    _rule(db, solves_of(player_id) & IS_TALLIED, Ruling.BANNED)
    rooms.forget(db, player_id, now)


def lift_ban(store: Store, name: str, via: Via = "command") -> None:
    """Solves that were hidden one by one stay hidden."""
    with store.writing(locks.exclude) as db:
        player_id = players.find_by_name(db, name)
        _set_banned(db, player_id, None)
        banned = solves_of(player_id) & (solves.c.ruling == Ruling.BANNED.value)
        reinstate(db, banned)
        db.execute(update(solves).where(banned).values(ruling=None))
        history.add(db, store.now(db), "unban", via, player_id=player_id)


def rename(store: Store, name: str, new_name: str, via: Via = "command") -> None:
    with store.writing(locks.share) as db:
        player_id = players.find_by_name(db, name)
        old = db.scalar(select(schema.players.c.name).where(schema.players.c.id == player_id))
        players.set_name(db, player_id, new_name)
        names = {"old_name": old, "new_name": read_name(new_name).shown}
        history.add(db, store.now(db), "rename", via, player_id=player_id, **names)


def ranked_solve(db: Connection, solve_id: int) -> Row[*tuple[Any, ...]]:
    """Its ruling, its player, and when they were banned."""
    wanted = (
        select(*solves.c["reason", "ruling"], attempts.c.player_id, schema.players.c.banned_at)
        .select_from(solves.join(attempts).join(schema.players))
        .where(solves.c.id == solve_id)
    )
    if not (solve := db.execute(wanted).first()):
        raise MissingError("no_such_solve", Message("hosting-no-such-solve", solve=solve_id))
    if solve.reason:
        raise ConflictError("not_ranked", Message("hosting-solve-unranked", solve=solve_id))
    return solve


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
