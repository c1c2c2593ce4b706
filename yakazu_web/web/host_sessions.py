"""The host's cookie. Nothing else admits a host: not an address, a header or a player's cookie."""

from fastapi import Request, Response

from yakazu_web.engine.messages import Message
from yakazu_web.records.hosts import access
from yakazu_web.web.context import StoreDep
from yakazu_web.web.errors import Refusal

HOST_COOKIE = "yakazu_host"


def is_host(request: Request, store: StoreDep) -> bool:
    session = request.cookies.get(HOST_COOKIE)
    return bool(session and access.is_signed_in(store, session))


def require_host(request: Request, store: StoreDep) -> None:
    if not is_host(request, store):
        raise Refusal(403, "not_signed_in", Message("hosting-refused"))


def set_cookie(request: Request, response: Response, session: str | None) -> None:
    """None removes it."""
    response.set_cookie(
        HOST_COOKIE,
        session or "",
        max_age=access.SESSION_MS // 1000 if session else 0,
        path=request.scope.get("root_path") or "/",
        secure=request.scope["scheme"] == "https",
        httponly=True,
        # Strict would be withheld after the redirect, if the link was opened from a mail or a chat.
        samesite="lax",
    )
