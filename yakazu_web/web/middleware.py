"""What every request but a static file's passes through, before the router: `Exchange`, `Site`."""

import re
import time
from collections.abc import Sequence
from functools import lru_cache
from urllib.parse import parse_qsl

from anyio import CancelScope
from starlette import types as asgi
from starlette.middleware.gzip import DEFAULT_EXCLUDED_CONTENT_TYPES, GZipMiddleware
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from werkzeug.http import parse_accept_header

from yakazu_web.engine.messages import Message
from yakazu_web.language.current import ENGLISH, languages, use_language
from yakazu_web.records.storage.tokens import digest, new_token
from yakazu_web.web.callers import (
    COOKIE,
    GZIP_IN_SCOPE,
    HEAD_IN_SCOPE,
    PLAYER_IN_SCOPE,
    is_api,
    is_write,
)
from yakazu_web.web.errors import Refusal, respond
from yakazu_web.web.logs import Observer, summary_of

RawHeaders = dict[bytes, bytes]

LANGUAGE_COOKIE = "yakazu_language"

_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")
_COOKIE_LIFETIME_S = 400 * 24 * 60 * 60
"""Browsers keep none for longer, so each page view renews the player's."""
_LONGEST_ACCEPT_HEADER = 500
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' data: blob:",
    "font-src 'self'",
    "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
)
_PAGE_POLICY = "; ".join(_POLICY).encode()
_API_POLICY = b"default-src 'none'; frame-ancestors 'none'"
"""A reply of the API loads nothing."""
_PAGE_CACHING = b"private, no-cache"
"""Not no-store, which would keep a page, and its ticket, out of the back-forward cache."""


class Exchange:
    """Answers HEAD as GET without the body, and tells the log and the metrics of each request."""

    def __init__(self, app: ASGIApp, observers: Sequence[Observer] = ()) -> None:
        self._app, self._observers = app, observers

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        method, status, began, replied = scope["method"], 500, time.perf_counter(), 0.0

        async def reply(message: asgi.Message) -> None:
            nonlocal status, replied
            status = message.get("status", status)
            await send(message)
            # Work that a route leaves for after its reply is not counted.
            replied = time.perf_counter()

        # A copy, since the server reads the method again as it sends.
        routed = {**scope, "method": "GET" if method == "HEAD" else method}
        routed[HEAD_IN_SCOPE] = method == "HEAD"
        try:
            if method == "HEAD":
                await _without_body(self._app, routed, receive, reply)
            else:
                await self._app(routed, receive, reply)
        finally:
            seconds = (replied or time.perf_counter()) - began
            for observe in self._observers:
                observe(summary_of(routed, method, status, seconds))


async def _without_body(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    async def reply(message: asgi.Message) -> None:
        if "status" in message:
            await send(message)
            await send({"type": "http.response.body"})
        elif message.get("more_body"):
            answering.cancel()  # A stream may be endless.

    with CancelScope() as answering:
        await app(scope, receive, reply)


class Site:
    """Finds the player and the language, refuses cross-site writes, and completes each reply."""

    def __init__(self, app: ASGIApp) -> None:
        self._plain = app
        # Starlette's list holds event streams, which a compressor would hold back.
        excluded = (*DEFAULT_EXCLUDED_CONTENT_TYPES, "application/pdf")
        self._gzip = GZipMiddleware(app, 1400, compresslevel=4, exclude_content_types=excluded)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._plain(scope, receive, send)
        request, has_replied = Request(scope), False
        # Starlette's own lookup goes through every header each time.
        headers: RawHeaders = dict(reversed(scope["headers"]))
        query = dict(parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True))
        token = request.cookies.get(COOKIE, "")
        if is_new := not _TOKEN.fullmatch(token):
            token = new_token()
        scope[PLAYER_IN_SCOPE] = digest(token)
        # GZipMiddleware alone would also compress for a client that says `gzip;q=0`.
        scope[GZIP_IN_SCOPE] = "gzip" in _accepted(headers, b"accept-encoding")
        asked_language = _known_language(query.get("lang", ""))
        is_cross_site = is_write(scope) and _is_cross_site(headers)

        async def reply(message: asgi.Message) -> None:
            nonlocal has_replied
            if message["type"] == "http.response.start":
                has_replied, own = True, dict(message["headers"])
                settled = _settled(own, is_api(scope), "token" in query)
                is_page = own.get(b"content-type", b"").startswith(b"text/html")
                cookies = {LANGUAGE_COOKIE: asked_language} if asked_language else {}
                # A cross-site write arrives without the cookie, and a new one would replace it.
                if (is_page or (is_new and is_api(scope))) and not is_cross_site:
                    cookies[COOKIE] = token
                if not asked_language:
                    vary = own[b"vary"] + b", " if b"vary" in own else b""
                    settled[b"vary"] = vary + b"Accept-Language, Cookie"
                message["headers"] = [
                    *[each for each in message["headers"] if each[0] not in settled],
                    *settled.items(),
                    *_setting(cookies, settled[b"cache-control"], scope),
                ]
            await send(message)

        app = self._gzip if scope[GZIP_IN_SCOPE] else self._plain
        with use_language(asked_language or _usual_language(request, headers)):
            try:
                if is_cross_site:
                    raise Refusal(403, "cross_site", Message("request-cross-site"))
                await app(scope, receive, reply)
            except Exception as error:
                if has_replied:
                    raise
                response = await respond(request, error)
                await response(scope, receive, reply)


def _settled(own: RawHeaders, is_of_api: bool, has_secret_address: bool) -> RawHeaders:
    """The headers that every reply has. Of these, a route may choose only its caching."""
    caching = own.get(b"cache-control", b"no-store" if is_of_api else _PAGE_CACHING)
    return {
        b"content-security-policy": _API_POLICY if is_of_api else _PAGE_POLICY,
        b"x-content-type-options": b"nosniff",
        # The host's link is secret. Even a refusal's page must not pass its address on.
        b"referrer-policy": b"no-referrer" if has_secret_address else b"same-origin",
        b"cache-control": b"no-store" if has_secret_address else caching,
    }


def _is_cross_site(headers: RawHeaders) -> bool:
    """A request that names no origin is from a program, which has only its own cookie."""
    if site := headers.get(b"sec-fetch-site"):
        return site not in (b"same-origin", b"none")
    # On plain http, as in a classroom, a browser sends only Origin.
    origin, host = headers.get(b"origin"), headers.get(b"host", b"")
    return origin is not None and origin.partition(b"://")[2].lower() != host.lower()


def _setting(cookies: dict[str, str], caching: bytes, scope: Scope) -> list[tuple[bytes, bytes]]:
    """None on a reply that a shared cache may keep, since everyone would then get them.

    The values are tokens and language codes, which need no quoting.
    """
    if not cookies or (b"max-age" in caching and b"private" not in caching):
        return []
    path, secure = scope.get("root_path") or "/", "; Secure" * (scope["scheme"] == "https")
    terms = f"HttpOnly; Max-Age={_COOKIE_LIFETIME_S}; Path={path}; SameSite=Lax{secure}"
    return [(b"set-cookie", f"{name}={it}; {terms}".encode()) for name, it in cookies.items()]


def _usual_language(request: Request, headers: RawHeaders) -> str:
    """The one last chosen with `?lang=`, else the browser's best liked, else English."""
    tags = (request.cookies.get(LANGUAGE_COOKIE, ""), *_accepted(headers, b"accept-language"))
    return next(filter(None, map(_known_language, tags)), ENGLISH)


def _known_language(tag: str) -> str | None:
    """`fr-CA` is read as `fr`."""
    language = tag.lower().replace("_", "-").partition("-")[0]
    return language if language in languages() else None


def _accepted(headers: RawHeaders, name: bytes) -> tuple[str, ...]:
    return _best_liked_first(headers.get(name, b"")[:_LONGEST_ACCEPT_HEADER])


@lru_cache(maxsize=256)
def _best_liked_first(header: bytes) -> tuple[str, ...]:
    liked = sorted(parse_accept_header(header.decode("latin-1")), key=lambda each: -each[1])
    return tuple(value for value, quality in liked if quality)
