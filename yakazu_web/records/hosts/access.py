"""Who may open the host's page. Whoever can write to the database makes a link, and the link is
exchanged, once, for a session. Both are stored hashed, and timed by the database's clock.
"""

from typing import Literal

from sqlalchemy import ColumnElement, Connection, delete, insert, select

from yakazu_web.records.moderation import history
from yakazu_web.records.storage.schema import host_tokens
from yakazu_web.records.storage.store import Store
from yakazu_web.records.storage.tokens import digest, new_token

LINK_MS = 10 * 60_000
SESSION_MS = 8 * 60 * 60_000

_Kind = Literal["link", "session"]


def new_link(store: Store) -> str:
    """Returns its token."""
    with store.writing() as db:
        now = store.now(db)
        db.execute(delete(host_tokens).where(host_tokens.c.expires_at <= now))
        return _issue(db, "link", now + LINK_MS)


def sign_in(store: Store, link: str) -> str | None:
    """Spends a link, and returns a session's token. Of two requests that race, one gets None."""
    if not _is_live(store, "link", link):  # So that a stranger's guess takes no turn to write.
        return None
    with store.writing() as db:
        now = store.now(db)
        if not db.execute(delete(host_tokens).where(_live("link", link, now))).rowcount:
            return None
        history.add(db, now, "sign_in", "page")
        return _issue(db, "session", now + SESSION_MS)


def is_signed_in(store: Store, session: str) -> bool:
    return _is_live(store, "session", session)


def sign_out(store: Store, session: str) -> None:
    with store.writing() as db:
        db.execute(delete(host_tokens).where(host_tokens.c.digest == digest(session)))


def _issue(db: Connection, kind: _Kind, expires_at: int) -> str:
    token = new_token()
    db.execute(insert(host_tokens).values(digest=digest(token), kind=kind, expires_at=expires_at))
    return token


def _is_live(store: Store, kind: _Kind, token: str) -> bool:
    with store.reading() as db:
        return bool(db.scalar(select(host_tokens.c.kind).where(_live(kind, token, store.now(db)))))


def _live(kind: _Kind, token: str, now: int) -> ColumnElement[bool]:
    stored = host_tokens.c
    return (stored.digest == digest(token)) & (stored.kind == kind) & (stored.expires_at > now)
