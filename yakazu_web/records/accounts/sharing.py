"""Players take turns at a browser, which keeps its cookie. Nothing here merges or deletes work.

`browsers` says whose turn it is, and `waiting_players` who else is one press away. A player who is
chosen from that list keeps their row during their turn. So the row also says that they have shown
no recovery code, and may be a classmate. A club's seat never waits: its key leads back to it.
"""

from collections.abc import Sequence
from itertools import chain, count
from typing import Annotated, NamedTuple

from pydantic import Field
from sqlalchemy import Connection, delete, exists, insert, select, update
from typing_extensions import TypedDict

from yakazu_web.engine.errors import quoted
from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of
from yakazu_web.records import players
from yakazu_web.records.accounts import identity
from yakazu_web.records.errors import ConflictError, ForbiddenError, MissingError
from yakazu_web.records.storage import locks, schema, tidying
from yakazu_web.records.storage.schema import browsers, waiting_players
from yakazu_web.records.storage.store import Store

MAX_WAITING = 40


class Waiting(TypedDict):
    id: int
    name: Annotated[str, Field(description="What they go by, or else a number: `Player 2`.")]


class Playing(TypedDict):
    id: Annotated[int | None, Field(description="Null until something is stored for them.")]
    name: str
    has_code: bool
    has_played: Annotated[bool, Field(description="Whether the server holds anything of theirs.")]
    is_in_charge: Annotated[bool, Field(description="Of a set, a club or a live room.")]
    is_seat: Annotated[bool, Field(description="Made by a club's teacher: a key, and no code.")]
    can_wait: Annotated[bool, Field(description="If not, only their code or key leads back.")]


class Players(TypedDict):
    playing: Playing
    waiting: Annotated[list[Waiting], Field(description="The others at this browser, by name.")]


class Leaver(NamedTuple):
    """What the browser says of the player whose turn is ending."""

    has_played: bool = False
    """It holds something of theirs, such as lessons."""
    is_absent: bool = False
    """Someone else is switching, who must not be given their code."""


class _Person(NamedTuple):
    id: int | None
    name: str
    has_code: bool = False
    has_played: bool = False
    is_in_charge: bool = False
    is_seat: bool = False
    since: int | None = None
    """When they began to wait, if they have a row."""


class _Browser(NamedTuple):
    playing: _Person
    others: list[_Person]
    """The longest waiting first."""

    @property
    def waiting(self) -> list[Waiting]:
        """Someone who has taken charge of a group from elsewhere is not offered either."""
        offered = [it for it in self.others if not (it.is_in_charge and it.has_code)]
        offered.sort(key=lambda it: it.name.casefold())
        return [Waiting(id=it.id, name=it.name) for it in offered if it.id]

    @property
    def has_room(self) -> bool:
        return sum(not it.has_code for it in self.others) < MAX_WAITING


def players_at(store: Store, key: str) -> Players:
    with store.reading() as db:
        here = _read(db, key, store.now(db))
    me = here.playing
    playing = Playing(
        id=me.id,
        name=me.name,
        has_code=me.has_code,
        has_played=me.has_played,
        is_in_charge=me.is_in_charge,
        is_seat=me.is_seat,
        can_wait=here.has_room and not (me.is_in_charge or me.is_seat),
    )
    return Players(playing=playing, waiting=here.waiting)


def switch(store: Store, key: str, player_id: int | None, leaver: Leaver) -> None:
    """To a player who waits here, or with None to a new one."""
    with store.writing(locks.exclude) as db:
        now = store.now(db)
        here = _read(db, key, now)
        if player_id is not None and player_id == here.playing.id:
            return
        if player_id not in (None, *(it["id"] for it in here.waiting)):
            raise MissingError("no_such_player", Message("refused-not-waiting"))
        give_turn(db, key, player_id, now, leaver)


def part(store: Store, key: str) -> None:
    """Takes the player off this browser, and makes it a new one. They need a code or key."""
    with store.writing(locks.exclude) as db:
        me = _read(db, key, store.now(db)).playing
        if me.id is None:
            return
        if not (me.has_code or me.is_seat):
            raise _code_needed(me)
        stop_waiting(db, key, me.id)
        _seat(db, key, None)


def give_turn(db: Connection, key: str, player_id: int | None, now: int, leaver: Leaver) -> None:
    """The last player waits here if they can, and otherwise must have a code or a key.

    Needs `locks.exclude`.
    """
    last = players.find_and_hold(db, key)
    me, others = _read(db, key, now)
    staying = _Browser(me, [it for it in others if it.id != player_id])
    stop_waiting(db, key, last)
    if (me.has_played or leaver.has_played) and not me.is_seat:
        if staying.has_room and (not me.is_in_charge or (leaver.is_absent and not me.has_code)):
            _wait(db, key, staying, now)
        elif not me.has_code:
            raise _code_needed(me)
    _seat(db, key, player_id)
    tidying.delete_if_unused(db, schema.players, [last])


def stop_waiting(db: Connection, key: str, player_id: int | None) -> None:
    theirs = (waiting_players.c.key == key, waiting_players.c.player_id == player_id)
    db.execute(delete(waiting_players).where(*theirs))


def is_shared(db: Connection, key: str) -> bool:
    others = waiting_players.c.player_id.is_distinct_from(players.THIS_PLAYER)
    rows = select(waiting_players.c.since).where(waiting_players.c.key == key, others)
    return db.scalar(rows.limit(1), {"key": key}) is not None


def is_known(store: Store, player_id: int | None, attempt_ids: Sequence[str]) -> bool:
    """A merge changes a player's id, and keeps their attempts."""
    attempts = schema.attempts
    known = exists().where(schema.players.c.id == player_id) | exists().where(
        attempts.c.id.in_(attempt_ids)
    )
    with store.reading() as db:
        return bool(db.scalar(select(known)))


def require_owner(db: Connection, key: str, now: int) -> None:
    """Comes before anything that would destroy a player, or take them over for good."""
    me = _read(db, key, now).playing
    if me.has_code and me.since is not None:
        sentence = Message("refused-own-code-needed", name=quoted(me.name))
        raise ForbiddenError("own_code_needed", sentence)


def require_turn(store: Store, key: str, expected: str) -> None:
    """Refuses a request that was meant for another player than the one whose turn it is."""
    with store.reading() as db:
        if str(players.find(db, key)) != expected:
            raise ConflictError("player_changed", Message("refused-player-changed"))


def _read(db: Connection, key: str, now: int) -> _Browser:
    playing = players.find(db, key)
    rows = {
        row.player_id: row
        for row in db.execute(select(waiting_players).where(waiting_players.c.key == key))
    }
    ids = [*rows, playing] if playing else [*rows]
    names = _told_apart({it: row.name for it, row in rows.items()} | identity.names_of(db, ids))
    numbered = (text_of(Message("player-numbered", number=number)) for number in count(1))
    unused = next(name for name in numbered if name not in names.values())
    since = {it: row.since for it, row in rows.items()}
    people = {
        it: _Person(it, names.get(it) or unused, *facts, since.get(it))
        for it, facts in identity.facts_of(db, ids, now).items()
    }
    me = people.pop(playing) if playing else _Person(None, unused)
    return _Browser(me, sorted(people.values(), key=lambda it: (it.since, it.id)))


def _told_apart(names: dict[int, str]) -> dict[int, str]:
    """Two classes may each have an Emma. The later one is `Emma (2)`."""
    shown: dict[int, str] = {}
    for player_id, name in sorted(names.items()):
        choices = chain([name], (f"{name} ({number})" for number in count(2)))
        shown[player_id] = next(it for it in choices if it not in shown.values())
    return shown


def _wait(db: Connection, key: str, here: _Browser, now: int) -> None:
    """When the list is full, the longest waiting of those who have a code gives way."""
    if len(here.others) >= MAX_WAITING:
        stop_waiting(db, key, next(it.id for it in here.others if it.has_code))
    row = {"key": key, "player_id": here.playing.id, "name": here.playing.name, "since": now}
    db.execute(insert(waiting_players).values(row))


def _seat(db: Connection, key: str, player_id: int | None) -> None:
    if player_id is not None:
        db.execute(update(browsers).where(browsers.c.key == key).values(player_id=player_id))
        return
    db.execute(delete(browsers).where(browsers.c.key == key))
    # On a shared browser even a new player has an id, by which its pages tell them from the others.
    if is_shared(db, key):
        players.find_and_hold(db, key)


def _code_needed(player: _Person) -> ConflictError:
    return ConflictError("code_needed", Message("refused-code-needed", name=quoted(player.name)))
