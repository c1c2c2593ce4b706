"""A recovery code brings a player to another browser, with no account.

It is 120 random bits in an alphabet without I, L, O or U, and only its hash is stored.
"""

import re
import secrets

from sqlalchemy import Connection, delete, func, select, update

from yakazu_web.engine.messages import Message
from yakazu_web.records import players
from yakazu_web.records.accounts import merging
from yakazu_web.records.errors import ConflictError, MissingError
from yakazu_web.records.storage import locks, schema
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.tokens import digest

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_GROUPS, _GROUP_LENGTH = 6, 4
_LOOKALIKES = str.maketrans("OIL", "011")


def new_code(store: Store, key: str) -> str:
    """Any earlier code stops working. Browsers that have already joined stay joined."""
    code = "-".join(
        "".join(secrets.choice(_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS)
    )
    with store.writing(locks.share) as db:
        player = schema.players.c.id == players.find_and_hold(db, key)
        db.execute(update(schema.players).where(player).values(code=_hash(code)))
    return code


def preview(store: Store, key: str, code: str) -> merging.RecoveryPreview:
    """What `redeem` would do now. It changes nothing."""
    with store.reading() as db:
        return merging.preview(db, _holder(db, code), players.find(db, key), store.now(db))


def redeem(store: Store, key: str, code: str) -> None:
    """Joins this browser, and all that it has played, to the code's player."""
    # Asked before writing too, so that wrong codes never hold up anyone's finish.
    with store.reading() as db:
        _holder(db, code)
    with store.writing(locks.exclude) as db:
        keeper = _holder(db, code)
        if (joiner := players.find_and_hold(db, key)) != keeper:
            merging.merge(db, keeper, joiner, store.now(db))


def part(store: Store, key: str) -> None:
    """Makes this browser a new player. Refused if nothing else would lead to the old one."""
    browsers = schema.browsers
    with store.writing(locks.exclude) as db:
        if (player_id := players.find(db, key)) is None:
            return
        joined = db.scalar(select(func.count()).where(browsers.c.player_id == player_id))
        if joined == 1 and not players.profile(db, key).has_code:
            raise ConflictError("code_needed", Message("refused-code-needed"))
        db.execute(delete(browsers).where(browsers.c.key == key))


def _holder(db: Connection, code: str) -> int:
    holder = db.scalar(select(schema.players.c.id).where(schema.players.c.code == _hash(code)))
    if holder is None:
        raise MissingError("no_such_code", Message("refused-no-such-code"))
    return int(holder)


def _hash(code: str) -> str:
    return digest(re.sub("[^0-9A-Z]", "", code.upper()).translate(_LOOKALIKES))
