"""A seat's key: eight characters, shown once and stored as a hash.

That is 36 bits, which a fast hash would not protect in a stolen backup. So the hash is scrypt,
salted with the club's code as it is printed on the card. That code works after a move too.
"""

import hashlib
from typing import NamedTuple

from sqlalchemy import Connection, exists, select

from yakazu_web.engine.messages import Message
from yakazu_web.records.errors import ConflictError, MissingError
from yakazu_web.records.groups import KEY_LENGTH, new_code
from yakazu_web.records.storage.schema import seat_keys


class Key(NamedTuple):
    shown: str
    hash: str


class Holder(NamedTuple):
    player_id: int
    club: str


def new_key(code: str) -> Key:
    """It takes milliseconds, so make it before the transaction."""
    shown = new_code(KEY_LENGTH)
    return Key(shown, _hash(shown, code))


def hashes_of(db: Connection, code: str, seat_key: str) -> list[str]:
    """What the key would be stored as, on this club's cards or on those of seats moved to it."""
    salts = db.scalars(select(seat_keys.c.printed_code).where(seat_keys.c.club == code).distinct())
    return [_hash(seat_key, salt) for salt in {code, *salts}]


def holder(db: Connection, code: str, hashes: list[str]) -> Holder:
    is_here = (seat_keys.c.printed_code == code) | (seat_keys.c.club == code)
    found = select(*seat_keys.c["player_id", "club"]).where(seat_keys.c.hash.in_(hashes), is_here)
    if not (row := db.execute(found).first()):
        raise MissingError("no_such_key", Message("club-refused-key"))
    return Holder(*row)


def is_seat(db: Connection, player_id: int | None) -> bool:
    return bool(db.scalar(select(exists().where(seat_keys.c.player_id == player_id))))


def refuse_if_seat(db: Connection, player_id: int | None) -> None:
    """A teacher can always make a way into a seat, so it must never hold more than itself."""
    if is_seat(db, player_id):
        raise ConflictError("is_seat", Message("club-refused-seat"))


def seats_of(db: Connection, code: str) -> set[int]:
    """The players whose keys this club's teachers can replace."""
    return set(db.scalars(select(seat_keys.c.player_id).where(seat_keys.c.club == code)))


def _hash(key: str, salt: str) -> str:
    return hashlib.scrypt(key.encode(), salt=salt.encode(), n=1024, r=8, p=1, dklen=32).hex()
