"""A recovery code brings a player to another browser, with no account.

It is 120 random bits in an alphabet without I, L, O or U, and only its hash is stored.
"""

import re
import secrets
import unicodedata

from sqlalchemy import Connection, select, update

from yakazu_web.engine.messages import Message
from yakazu_web.records import players
from yakazu_web.records.accounts import merging, sharing
from yakazu_web.records.accounts.sharing import Leaver
from yakazu_web.records.clubs import keys
from yakazu_web.records.errors import MissingError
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
        player_id = players.find_and_hold(db, key)
        keys.refuse_if_seat(db, player_id)
        sharing.require_owner(db, key, store.now(db))
        sharing.stop_waiting(db, key, player_id)
        player = schema.players.c.id == player_id
        db.execute(update(schema.players).where(player).values(code=_hash(code)))
    return code


def preview(store: Store, key: str, code: str) -> merging.RecoveryPreview:
    """What `redeem` would do now. It changes nothing."""
    with store.reading() as db:
        return merging.preview(db, _holder(db, code), key, store.now(db))


def redeem(
    store: Store, key: str, code: str, merge: bool | None = None, leaver: Leaver | None = None
) -> None:
    """Gives the code's player the turn at this browser.

    With `merge`, all that its last player had becomes theirs. With None, only if the two are
    plainly one person. Otherwise it is a switch, as `sharing.give_turn` describes.
    """
    # Asked before writing too, so that wrong codes never hold up anyone's finish.
    with store.reading() as db:
        _holder(db, code)
    with store.writing(locks.exclude) as db:
        keeper, now = _holder(db, code), store.now(db)
        if (joiner := players.find_and_hold(db, key)) != keeper:
            if merging.is_one_person(db, keeper, key) if merge is None else merge:
                sharing.require_owner(db, key, now)
                merging.merge(db, keeper, joiner, now)
            else:
                sharing.give_turn(db, key, keeper, now, leaver or Leaver())
        # They have shown their code, so this turn is known to be theirs.
        sharing.stop_waiting(db, key, keeper)


def _holder(db: Connection, code: str) -> int:
    holder = db.scalar(select(schema.players.c.id).where(schema.players.c.code == _hash(code)))
    if holder is None:
        raise MissingError("no_such_code", Message("refused-no-such-code"))
    return int(holder)


def _hash(code: str) -> str:
    plain = unicodedata.normalize("NFKC", code).upper()
    return digest(re.sub("[^0-9A-Z]", "", plain).translate(_LOOKALIKES))
