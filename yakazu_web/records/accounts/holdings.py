"""What is stored of a player, table by table. Exporting and forgetting both follow this list.

A test fails while a table that leads to `players` is missing from it.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from sqlalchemy import Connection, Select, Table, delete, select

from yakazu_web.records.accounts import export_parts as parts
from yakazu_web.records.accounts.export_parts import Whose
from yakazu_web.records.clubs import commands as clubs
from yakazu_web.records.ranking.tallies import withdraw
from yakazu_web.records.rooms import commands as rooms
from yakazu_web.records.roster import members
from yakazu_web.records.sets import commands as sets
from yakazu_web.records.storage import schema
from yakazu_web.records.storage.schema import attempts, reports, solves

Forgetter = Callable[[Connection, int, int], None]
"""Takes the player's id and the moment."""


class Holding(NamedTuple):
    tables: tuple[Table, ...]
    lists: dict[str, Callable[[Connection, Whose], Iterable[bytes]]]
    """The lists of an export that hold them. Each gives its items as JSON."""
    forget: Forgetter | None = None
    """Without one, the first table's rows are deleted by `player_id`, and the rest cascade."""
    worded: tuple[Table, ...] = ()
    """Those of the tables that hold a name, or other words that the player typed."""


def _forget_attempts(db: Connection, player_id: int, _now: int) -> None:
    theirs = select(attempts.c.id).where(attempts.c.player_id == player_id).correlate(None)
    withdraw(db, solves.c.attempt_id.in_(theirs))
    delete_attempts(db, theirs)


def _forget_groups(db: Connection, player_id: int, _now: int) -> None:
    clubs.forget_teacher(db, player_id)
    sets.forget(db, player_id)
    members.forget(db, player_id)


def delete_attempts(db: Connection, attempt_ids: Select[str]) -> None:
    """Deletes these attempts and their solves, which must have been withdrawn."""
    theirs = solves.c.attempt_id.in_(attempt_ids)
    db.execute(delete(reports).where(reports.c.solve_id.in_(select(solves.c.id).where(theirs))))
    db.execute(delete(solves).where(theirs))
    db.execute(delete(attempts).where(attempts.c.id.in_(attempt_ids)))


HOLDINGS = (
    Holding(
        (attempts, solves, schema.beaten_bests),
        {"attempts": parts.attempts, "beaten_bests": parts.beaten_bests},
        _forget_attempts,
    ),
    Holding(
        (schema.members, schema.sets, schema.set_puzzles, schema.assignments),
        {"memberships": parts.memberships, "sets_made": parts.sets_made, "clubs": parts.clubs},
        _forget_groups,
        worded=(schema.members, schema.sets),
    ),
    Holding(
        (schema.seats, schema.rounds), {"seats": parts.seats}, rooms.forget, worded=(schema.seats,)
    ),
    Holding((schema.runs, schema.run_boards), {"runs": parts.runs}),
    Holding((schema.rated,), {"rated": parts.rated}),
    Holding((schema.ladder_bests,), {"ladder_bests": parts.ladder_bests}),
    Holding((schema.race_results,), {"races": parts.races}),
    Holding((schema.race_points,), {"club_races": parts.club_races}),
    Holding((schema.lesson_steps,), {"lesson_steps": parts.lesson_steps}),
    Holding((schema.seat_keys,), {}),
    Holding((schema.seen_boards,), {"seen_boards": parts.seen_boards}),
    Holding((reports,), {"reports": parts.reports}, worded=(reports,)),
    Holding(
        (schema.signature_reports,),
        {"puzzle_reports": parts.puzzle_reports},
        worded=(schema.signature_reports,),
    ),
    Holding((schema.signatures,), {"signed": parts.signed}, worded=(schema.signatures,)),
    Holding((schema.host_subjects,), {"rulings": parts.rulings}, worded=(schema.host_subjects,)),
    Holding((schema.hall_counts,), {"hall": parts.hall}),
    Holding(
        (schema.waiting_players,),
        {"shared_browsers": parts.shared_browsers},
        worded=(schema.waiting_players,),
    ),
    Holding((schema.browsers,), {}),
)
"""In the order in which they are forgotten. Keys are secrets, so they are not exported."""
