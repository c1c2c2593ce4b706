"""Players and their names. A browser has no row until something is stored for it."""

from collections.abc import Set
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, delete, exists, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from yakazu_web.engine.errors import quoted
from yakazu_web.engine.messages import Message
from yakazu_web.records.errors import ConflictError, MissingError
from yakazu_web.records.names import Name, key_in_latin, read_name
from yakazu_web.records.storage import locks
from yakazu_web.records.storage.inserts import insert_all_new
from yakazu_web.records.storage.schema import browsers, members, players, seat_keys
from yakazu_web.records.storage.store import Store

_PLAYER_ID = select(browsers.c.player_id).where(browsers.c.key == bindparam("key"))

THIS_PLAYER = _PLAYER_ID.scalar_subquery()
"""For use in a query that is given `key`: the id of that browser's player."""

_ADD = insert(players).returning(players.c.id)
_HELD = (
    select(browsers.c.key, players.c.id)
    .join_from(browsers, players)
    .where(browsers.c.key.in_(bindparam("keys")))
    .order_by(players.c.id)
    .with_for_update(key_share=True, of=players)
)
_NEXT_NAME_ORDER = select(func.max(players.alias().c.name_order) + 1).scalar_subquery()
_PROFILE = select(
    players.c.name, players.c.banned_at.is_not(None), players.c.code.is_not(None)
).where(players.c.id == THIS_PLAYER)
_IS_ON_CARD = select(
    exists().where(
        seat_keys.c.player_id == bindparam("player"),
        members.c.player_id == seat_keys.c.player_id,
        members.c.name_key == bindparam("name_key"),
    )
)
_KEEPS_NAME = players.c.name == bindparam("shown")
_RENAME = (
    update(players)
    .where(players.c.id == bindparam("player"))
    .values(name=bindparam("shown"))
    .values(name_order=case((_KEEPS_NAME, players.c.name_order), else_=_NEXT_NAME_ORDER))
)


class Profile(NamedTuple):
    name: str | None = None
    banned: bool = False
    has_code: bool = False


def find(db: Connection, key: str) -> int | None:
    return db.execute(_PLAYER_ID, {"key": key}).scalar()


def find_and_hold(db: Connection, key: str) -> int:
    return hold_all(db, {key})[key]


def hold_all(db: Connection, keys: Set[str]) -> dict[str, int]:
    """The id for each key, of a new player if need be.

    Their other writes wait for this transaction, and they cannot be deleted meanwhile.
    """
    while True:
        held = dict(db.execute(_HELD, {"keys": list(keys)}).all())
        if not (new := sorted(keys - held.keys())):
            return held
        ids = db.scalars(_ADD, [{"name": None}] * len(new)).all()
        rows = [{"key": key, "player_id": it} for key, it in zip(new, ids, strict=True)]
        added = {it[0]: it[1] for it in insert_all_new(db, browsers, rows, ("key", "player_id"))}
        if len(added) == len(new):
            return held | added
        # Another transaction made some of them first.
        db.execute(delete(players).where(players.c.id.in_(set(ids) - set(added.values()))))


def find_by_name(db: Connection, name: str) -> int:
    named = select(players.c.id).where(players.c.name_key == read_name(name).key)
    player_id: int | None = db.scalar(named)
    if player_id is None:
        raise MissingError("no_such_player", Message("hosting-no-such-player", name=quoted(name)))
    return player_id


def profile(db: Connection, key: str) -> Profile:
    return Profile(*db.execute(_PROFILE, {"key": key}).first() or ())


def refuse_if_banned(db: Connection, key: str) -> Profile:
    """Comes before anything that would put this player's words in front of others."""
    found = profile(db, key)
    if found.banned:
        raise ConflictError("banned", Message("refused-banned"))
    return found


def require_name(db: Connection, key: str, new_name: str | None) -> int:
    """The id of this browser's player, who takes this name or else must have one."""
    if not refuse_if_banned(db, key).name and new_name is None:
        raise ConflictError("name_needed", Message("refused-name-needed"))
    player_id = find_and_hold(db, key)
    if new_name is not None:
        _refuse_name_on_card(db, player_id, new_name)
        set_name(db, player_id, new_name)
    return player_id


def rename(store: Store, key: str, text: str) -> str:
    """Returns the name as it will be shown."""
    with store.writing(locks.share) as db:
        require_name(db, key, text)
    return read_name(text).shown


def _refuse_name_on_card(db: Connection, player_id: int, text: str) -> None:
    """A pupil who is asked for a name types their own, which a teacher's roster keeps private."""
    if db.scalar(_IS_ON_CARD, {"player": player_id, "name_key": read_name(text).key}):
        raise ConflictError("nickname_needed", Message("refused-name-on-card"))


def set_name(db: Connection, player_id: int, text: str) -> None:
    """Every solve that the player has claimed follows, and the old name falls free."""
    name = read_name(text)
    taken = ConflictError("name_taken", Message("refused-name-taken", name=quoted(name.shown)))
    if _passes_for_anothers(db, player_id, name):
        raise taken
    try:
        db.execute(_RENAME, {"player": player_id, "shown": name.shown, "name_key": name.key})
    except IntegrityError:
        raise taken from None


def _passes_for_anothers(db: Connection, player_id: int, name: Name) -> bool:
    """A player keeps such a name if they had it first."""
    if (latin := key_in_latin(name)) == name.key:
        return False
    wanted = select(players.c.name_key, players.c.id).where(
        players.c.name_key.in_((latin, name.key))
    )
    holders = dict(db.execute(wanted).all())
    return holders.get(name.key) != player_id and holders.get(latin, player_id) != player_id
