"""Chooses the language: `?lang=`, which is remembered, else `Accept-Language`, else English."""

from functools import lru_cache

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from yakazu_web.language.current import ENGLISH, languages, use_language
from yakazu_web.web.middleware.cookie import is_shareable, lasting_cookie
from yakazu_web.web.middleware.scopes import HttpMiddleware, editing_headers, path_of

COOKIE = "yakazu_language"


class ChosenLanguage(HttpMiddleware):
    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A static file's path names its language.
        if path_of(scope).startswith("/static/"):
            await self.app(scope, receive, send)
            return
        request = HTTPConnection(scope)
        asked = _known(request.query_params.get("lang", ""))
        chosen = asked or _known(request.cookies.get(COOKIE, ""))

        def add(headers: MutableHeaders) -> None:
            if not asked:
                headers.add_vary_header("Accept-Language, Cookie")
            elif not is_shareable(headers):
                headers.append("set-cookie", lasting_cookie(COOKIE, asked, scope))

        with use_language(chosen or _accepted(request.headers.get("accept-language", ""))):
            await self.app(scope, receive, editing_headers(send, add))


def _known(tag: str) -> str | None:
    """`fr-CA` is read as `fr`."""
    language = tag.lower().replace("_", "-").partition("-")[0]
    return language if language in languages() else None


@lru_cache(maxsize=256)
def _accepted(header: str) -> str:
    """Werkzeug's own `best_match` would take `en` over a better-liked `fr-CA`."""
    liked = sorted(parse_accept_header(header, LanguageAccept), key=lambda each: -each[1])
    return next(filter(None, (_known(tag) for tag, quality in liked if quality)), ENGLISH)
