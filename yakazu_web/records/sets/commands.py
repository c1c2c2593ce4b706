"""What a set's maker and its members can do.

Times belong to a player, and a shared computer is one player until it is handed over. So once a
member has begun a puzzle of the set, their name there is fixed, even if they leave and come back.
"""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from yakazu_web.engine.errors import quoted
from yakazu_web.engine.messages import Message
from yakazu_web.records import players
from yakazu_web.records.errors import ConflictError, MissingError, RecordError
from yakazu_web.records.groups import SET_CODE_LENGTH, free_name, new_code, topic_of_set
from yakazu_web.records.names import read_name
from yakazu_web.records.puzzles.boards import CountedPuzzle, remember
from yakazu_web.records.sets import queries, rules
from yakazu_web.records.sets.queries import IS_PRESENT
from yakazu_web.records.sets.rules import Details
from yakazu_web.records.storage import changes, locks
from yakazu_web.records.storage.inserts import insert_new
from yakazu_web.records.storage.schema import attempts, members, set_puzzles, sets
from yakazu_web.records.storage.store import Store


def make(store: Store, key: str, details: Details, chosen: Sequence[CountedPuzzle]) -> str:
    """Takes puzzles that `check_puzzle` passes. Returns an id that cannot be guessed."""
    set_id = secrets.token_hex(8)
    with store.writing(locks.share) as db:
        players.refuse_if_banned(db, key)
        maker, now = players.find_and_hold(db, key), store.now(db)
        made = db.execute(select(func.count()).where(sets.c.maker_id == maker)).scalar_one()
        if made >= rules.MAX_SETS_MADE:
            too_many = Message("refused-too-many-sets", most=rules.MAX_SETS_MADE)
            raise ConflictError("too_many_sets", too_many)
        if details.deadline is not None and details.deadline <= now:
            raise RecordError("past_deadline", Message("refused-set-past-deadline"))
        row = {"id": set_id, "maker_id": maker, "created_at": now, **details._asdict()}
        while not insert_new(db, sets, code=new_code(SET_CODE_LENGTH), **row):
            continue
        _store_puzzles(db, set_id, chosen)
    return set_id


def edit(
    store: Store, key: str, asked: str, details: Details, chosen: Sequence[CountedPuzzle]
) -> None:
    """A deadline may be in the past here, so that a set can be closed or edited after its end."""
    with _changing(store, asked) as (db, set_id):
        queries.require_maker(db, key, set_id)
        db.execute(update(sets).where(sets.c.id == set_id).values(details._asdict()))
        db.execute(delete(set_puzzles).where(set_puzzles.c.set_id == set_id))
        _store_puzzles(db, set_id, chosen)


def remove_member(store: Store, key: str, asked: str, name: str) -> None:
    """They can join again, and under any name."""
    with _changing(store, asked) as (db, set_id):
        queries.require_maker(db, key, set_id)
        named = (members.c.set_id == set_id, members.c.name_key == read_name(name).key)
        if not db.execute(delete(members).where(*named)).rowcount:
            raise MissingError("no_such_player", Message("refused-set-no-such-member"))


def delete_set(store: Store, key: str, asked: str) -> None:
    with _changing(store, asked) as (db, set_id):
        _delete(db, sets.c.id == queries.require_maker(db, key, set_id))


def join(store: Store, key: str, asked: str, typed: str | None) -> None:
    """With no name, it takes the one that they had in the set, or else their public one."""
    with _changing(store, asked) as (db, set_id):
        profile = players.refuse_if_banned(db, key)
        player_id = players.find_and_hold(db, key)
        in_set, own = members.c.set_id == set_id, members.c.player_id == player_id
        before = db.scalar(select(members.c.name).where(in_set, own))
        if typed is None and not (typed := before or profile.name):
            raise ConflictError("name_needed", Message("refused-name-needed"))
        is_renaming = before and read_name(before).key != read_name(typed).key
        if is_renaming and _has_begun(db, set_id, player_id):
            sentence = Message("refused-set-played-as", name=quoted(str(before)))
            raise ConflictError("played_as_another", sentence)
        others = db.scalars(select(members.c.name_key).where(in_set, ~own, IS_PRESENT)).all()
        if len(others) >= rules.MAX_MEMBERS:
            raise ConflictError("set_full", Message("refused-set-full", most=rules.MAX_MEMBERS))
        name = free_name(typed, others)
        db.execute(delete(members).where(in_set, own))
        row = {"set_id": set_id, "player_id": player_id, "name": name.shown, "name_key": name.key}
        db.execute(insert(members).values(row))


def leave(store: Store, key: str, asked: str) -> None:
    with _changing(store, asked) as (db, set_id):
        if (player_id := players.find(db, key)) is None:
            return
        own = (members.c.set_id == set_id, members.c.player_id == player_id)
        if _has_begun(db, set_id, player_id):
            db.execute(update(members).where(*own).values(name_key=None))
        else:
            db.execute(delete(members).where(*own))


def merge(db: Connection, keeper: int, joiner: int) -> None:
    """Where both players are members, the keeper's name stays, unless the keeper had left."""
    for loser, winner, only in ((keeper, joiner, [~IS_PRESENT]), (joiner, keeper, [])):
        shared = select(members.c.set_id).where(members.c.player_id == winner).correlate(None)
        db.execute(
            delete(members).where(members.c.player_id == loser, members.c.set_id.in_(shared), *only)
        )
    db.execute(update(members).where(members.c.player_id == joiner).values(player_id=keeper))


def forget(db: Connection, player_id: int) -> None:
    """Takes a player out of every set. One that they made stays only if others are in it."""
    theirs = delete(members).where(members.c.player_id == player_id).returning(members.c.set_id)
    changes.announce(db, map(topic_of_set, db.scalars(theirs).all()))
    made = sets.c.maker_id == player_id
    others = select(members).where(members.c.set_id == sets.c.id, IS_PRESENT)
    _delete(db, made & ~others.correlate(sets).exists())
    db.execute(update(sets).where(made).values(maker_id=None, maker_name=None))


@contextmanager
def _changing(store: Store, asked: str) -> Iterator[tuple[Connection, str]]:
    """A transaction that has the set to itself, and tells its followers. Gives its id too."""
    with store.writing(locks.share) as db:
        set_id = queries.row_of(db, asked).id
        locks.hold(db, select(sets.c.created_at).where(sets.c.id == set_id))
        # It may have been deleted during the wait.
        yield db, queries.row_of(db, set_id).id
        changes.announce(db, [topic_of_set(set_id)])


def _store_puzzles(db: Connection, set_id: str, chosen: Sequence[CountedPuzzle]) -> None:
    # Stored in one order, or two sets of the same new boards could wait for each other.
    in_order = sorted(chosen, key=lambda known: known.puzzle.reference)
    ids = {known.puzzle: remember(db, known) for known in in_order}
    rows = [
        {"set_id": set_id, "position": position, "puzzle_id": ids[puzzle]}
        for position, puzzle in enumerate(dict.fromkeys(known.puzzle for known in chosen))
    ]
    db.execute(insert(set_puzzles), rows)


def _delete(db: Connection, which: ColumnElement[bool]) -> None:
    ids = db.scalars(select(sets.c.id).where(which)).all()
    for column in (members.c.set_id, set_puzzles.c.set_id, sets.c.id):
        db.execute(delete(column.table).where(column.in_(ids)))


def _has_begun(db: Connection, set_id: str, player_id: int) -> bool:
    its_puzzles = select(set_puzzles.c.puzzle_id).where(set_puzzles.c.set_id == set_id)
    begun = select(attempts.c.id).where(
        attempts.c.player_id == player_id, attempts.c.puzzle_id.in_(its_puzzles)
    )
    return db.scalar(begun.limit(1)) is not None
