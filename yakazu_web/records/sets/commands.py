"""What becomes of a set as a whole. `membership` has who is in it."""

import secrets
from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, delete, exists, func, insert, select, update

from yakazu_web.engine.messages import Message
from yakazu_web.records import players
from yakazu_web.records.errors import ConflictError, RecordError
from yakazu_web.records.groups import SET_CODE_LENGTH, new_code, topic_of_group
from yakazu_web.records.puzzles.boards import CountedPuzzle, remember
from yakazu_web.records.roster import members
from yakazu_web.records.roster.members import IS_PRESENT
from yakazu_web.records.sets import rules
from yakazu_web.records.sets.rows import changing
from yakazu_web.records.sets.rules import Details
from yakazu_web.records.storage import changes, locks, schema
from yakazu_web.records.storage.inserts import insert_new
from yakazu_web.records.storage.schema import set_puzzles, sets
from yakazu_web.records.storage.store import Store


def make(store: Store, key: str, details: Details, chosen: Sequence[CountedPuzzle]) -> str:
    with store.writing(locks.share) as db:
        players.refuse_if_banned(db, key)
        maker = players.find_and_hold(db, key)
        made = db.execute(select(func.count()).where(sets.c.maker_id == maker)).scalar_one()
        if made >= rules.MAX_SETS_MADE:
            too_many = Message("refused-too-many-sets", most=rules.MAX_SETS_MADE)
            raise ConflictError("too_many_sets", too_many)
        return add(db, store.now(db), details, chosen, maker_id=maker)


def add(
    db: Connection, now: int, details: Details, chosen: Sequence[CountedPuzzle], **owner: int | str
) -> str:
    """Takes puzzles that `check_puzzle` passes, and a `maker_id` or a `club`.

    Returns an id that cannot be guessed.
    """
    if details.deadline is not None and details.deadline <= now:
        raise RecordError("past_deadline", Message("refused-set-past-deadline"))
    set_id = secrets.token_hex(8)
    row = {"id": set_id, "created_at": now, **owner, **details.columns}
    while not insert_new(db, sets, code=new_code(SET_CODE_LENGTH), **row):
        continue
    _store_puzzles(db, set_id, chosen, details.titles)
    return set_id


def edit(
    store: Store, key: str, asked: str, details: Details, chosen: Sequence[CountedPuzzle]
) -> None:
    """A deadline may be in the past here, so that a set can be closed or edited after its end."""
    with changing(store, key, asked) as (db, found):
        row = found.require_maker()
        locked = rules.lock_to_store(row.locked, details.deadline, store.now(db))
        _change(db, row.id, **details.columns, locked=locked)
        db.execute(delete(set_puzzles).where(set_puzzles.c.set_id == row.id))
        _store_puzzles(db, row.id, chosen, details.titles)


def lock(store: Store, key: str, asked: str, locked: bool) -> None:
    with changing(store, key, asked) as (db, found):
        row = found.require_own_roster()
        _change(db, row.id, locked=rules.lock_to_store(locked, row.deadline, store.now(db)))


def show_table(store: Store, key: str, asked: str, shown: bool) -> None:
    with changing(store, key, asked) as (db, found):
        _change(db, found.require_maker().id, shows_table=shown)


def replace_code(store: Store, key: str, asked: str) -> str:
    """Returns the set's id, since `asked` may be the code that has gone."""
    with changing(store, key, asked) as (db, found):
        set_id: str = found.require_own_roster().id
        code = found.set.code
        while db.scalar(select(sets.c.id).where(sets.c.code == code)):
            code = new_code(SET_CODE_LENGTH)
        _change(db, set_id, code=code, has_new_code=True)
    return set_id


def delete_set(store: Store, key: str, asked: str) -> None:
    with changing(store, key, asked) as (db, found):
        delete_where(db, sets.c.id == found.require_maker().id)


def forget(db: Connection, player_id: int) -> None:
    """A set that the player made stays only if others are in it."""
    made, member = sets.c.maker_id == player_id, schema.members.c
    others = exists().where(member.roster == sets.c.id, member.player_id != player_id, IS_PRESENT)
    delete_where(db, made & ~others.correlate(sets))
    db.execute(update(sets).where(made).values(maker_id=None, maker_name=None))


def delete_where(db: Connection, which: ColumnElement[bool]) -> None:
    ids = db.scalars(select(sets.c.id).where(which)).all()
    members.drop_rosters(db, ids)
    for column in (set_puzzles.c.set_id, sets.c.id):
        db.execute(delete(column.table).where(column.in_(ids)))
    changes.announce(db, map(topic_of_group, ids))


def _change(db: Connection, set_id: str, **values: object) -> None:
    db.execute(update(sets).where(sets.c.id == set_id).values(values))


def _store_puzzles(
    db: Connection, set_id: str, chosen: Sequence[CountedPuzzle], titles: Sequence[str | None]
) -> None:
    # Stored in one order, or two sets of the same new boards could wait for each other.
    in_order = sorted(chosen, key=lambda known: known.puzzle.reference)
    ids = {known.puzzle: remember(db, known) for known in in_order}
    titled: dict[int, str | None] = {}
    for known, title in zip(chosen, titles, strict=True):
        titled[ids[known.puzzle]] = titled.get(ids[known.puzzle]) or title
    rows = [
        {"set_id": set_id, "position": position, "puzzle_id": puzzle_id, "title": title}
        for position, (puzzle_id, title) in enumerate(titled.items())
    ]
    db.execute(insert(set_puzzles), rows)
