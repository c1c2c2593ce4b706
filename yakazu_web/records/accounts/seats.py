"""A club's seats as players: taking one with its key, replacing the key, and deleting them."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, delete, select, update

from yakazu_web.engine.errors import quoted
from yakazu_web.engine.messages import Message
from yakazu_web.records import players
from yakazu_web.records.accounts import forgetting, sharing
from yakazu_web.records.accounts.sharing import Leaver
from yakazu_web.records.clubs import commands, keys, rows
from yakazu_web.records.clubs.membership import Card
from yakazu_web.records.errors import ConflictError
from yakazu_web.records.rooms import commands as rooms
from yakazu_web.records.roster import members
from yakazu_web.records.roster.rules import Status, removed
from yakazu_web.records.storage import locks
from yakazu_web.records.storage.schema import assignments, browsers, race_points, seat_keys
from yakazu_web.records.storage.store import Store


def take(store: Store, key: str, code: str, seat_key: str, leaver: Leaver) -> str:
    """Gives the seat the turn at this browser, and merges nothing. Returns its club's code."""
    # Asked before writing too, so that wrong keys never hold up anyone's finish.
    with store.reading() as db:
        keys.holder(db, code, hashes := keys.hashes_of(db, code, seat_key))
    with store.writing(locks.exclude) as db:
        player_id, club = keys.holder(db, code, hashes)
        member = members.of_player(db, club, player_id)
        if not member or member.status != Status.IN:
            raise removed("club")
        if players.find(db, key) != player_id:
            sharing.give_turn(db, key, player_id, store.now(db), leaver)
    return club


def replace_keys(store: Store, key: str, code: str, names: Sequence[str]) -> list[Card]:
    """Whoever found an old card is put out, so each of these seats leaves every browser."""
    with store.reading() as db:
        rows.find(db, key, code).require_teacher()
    new = [keys.new_key(code) for _ in names]
    with rows.teaching(store, key, code, is_alone=True) as (db, _):
        seats, cards = keys.seats_of(db, code), dict[int, Card]()
        for name, new_key in zip(names, new, strict=True):
            member = members.named(db, code, name, Status.IN)
            if member.player_id not in seats:
                sentence = Message("club-refused-own-player", name=quoted(member.name))
                raise ConflictError("not_a_seat", sentence)
            theirs = update(seat_keys).where(seat_keys.c.player_id == member.player_id)
            db.execute(theirs.values(hash=new_key.hash, printed_code=code))
            cards[member.player_id] = Card(name=member.name, key=new_key.shown)
        db.execute(delete(browsers).where(browsers.c.player_id.in_(cards)))
    return list(cards.values())


def erase(store: Store, key: str, code: str, name: str) -> None:
    """Deletes what the club has of someone who is out of it. A seat goes with all its play."""
    with rows.teaching(store, key, code, is_alone=True) as (db, club):
        member = members.named(db, code, name, Status.LEFT, Status.REMOVED)
        members.drop_from(db, rows.rosters_of(club), member.player_id)
        rooms.forget(db, member.player_id, store.now(db), code)
        is_ours = race_points.c.assignment_id.in_(select(assignments.c.id).filter_by(club=code))
        db.execute(delete(race_points).where(race_points.c.player_id == member.player_id, is_ours))
        _forget(store, db, code, [member.player_id])
    forgetting.wipe(store)


def delete_club(store: Store, key: str, code: str) -> None:
    """With its seats and all their play. Those who joined as themselves keep their own."""
    with store.reading() as db:
        rows.find(db, key, code).require_teacher()
        seats = keys.seats_of(db, code)
    # One at a time, so that a large club holds up nobody's finish.
    for player_id in seats:
        with store.writing(locks.exclude) as db:
            _forget(store, db, code, [player_id])
    with store.writing(locks.exclude) as db:
        _forget(store, db, code, keys.seats_of(db, code))
        commands.delete_club(db, code)
    forgetting.wipe(store)


def _forget(store: Store, db: Connection, code: str, player_ids: Iterable[int]) -> None:
    """Only those who are this club's seats."""
    for player_id in keys.seats_of(db, code).intersection(player_ids):
        forgetting.forget_player(db, player_id, store.now(db))
