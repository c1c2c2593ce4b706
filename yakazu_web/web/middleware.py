"""What every request but a static file's passes through, before the router: `Exchange`, `Site`."""

import re
import time
from collections.abc import Sequence
from functools import lru_cache
from http.cookies import SimpleCookie

from anyio import CancelScope
from starlette import types as asgi
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.gzip import DEFAULT_EXCLUDED_CONTENT_TYPES, GZipMiddleware
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from werkzeug.http import parse_accept_header

from yakazu_web.engine.messages import Message
from yakazu_web.language.current import ENGLISH, languages, use_language
from yakazu_web.records.storage.tokens import digest, new_token
from yakazu_web.web.callers import COOKIE, HEAD_IN_SCOPE, PLAYER_IN_SCOPE, is_api, is_write
from yakazu_web.web.errors import Refusal, respond
from yakazu_web.web.logs import Observer, summary_of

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
_SECURITY_HEADERS = {
    "content-security-policy": "; ".join(_POLICY),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}
# A reply of the API loads nothing.
_API_HEADERS = _SECURITY_HEADERS | {
    "content-security-policy": "default-src 'none'; frame-ancestors 'none'"
}
# For the host's link. Even a refusal's page must not pass its address on.
_SECRET_ADDRESS_HEADERS = {"referrer-policy": "no-referrer", "cache-control": "no-store"}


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
            if method != "HEAD":
                await send(message)
            elif "status" in message:
                await send(message)
                await send({"type": "http.response.body"})
            elif message.get("more_body"):
                answering.cancel()  # A stream may be endless.
            # Work that a route leaves for after its reply is not counted.
            replied = time.perf_counter()

        # A copy, since the server reads the method again as it sends.
        routed = {**scope, "method": "GET" if method == "HEAD" else method}
        routed[HEAD_IN_SCOPE] = method == "HEAD"
        try:
            with CancelScope() as answering:
                await self._app(routed, receive, reply)
        finally:
            seconds = (replied or time.perf_counter()) - began
            for observe in self._observers:
                observe(summary_of(routed, method, status, seconds))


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
        token = request.cookies.get(COOKIE, "")
        if is_new := not _TOKEN.fullmatch(token):
            token = new_token()
        scope[PLAYER_IN_SCOPE] = digest(token)
        asked_language = _known_language(request.query_params.get("lang", ""))
        is_cross_site = is_write(scope) and _is_cross_site(request.headers)

        async def reply(message: asgi.Message) -> None:
            nonlocal has_replied
            if message["type"] == "http.response.start":
                has_replied, headers = True, MutableHeaders(scope=message)
                headers.update(_API_HEADERS if is_api(scope) else _SECURITY_HEADERS)
                caching = "no-store" if is_api(scope) else "private, no-cache"
                headers.setdefault("cache-control", caching)
                if "token" in request.query_params:
                    headers.update(_SECRET_ADDRESS_HEADERS)
                is_page = headers.get("content-type", "").startswith("text/html")
                # A cross-site write arrives without the cookie, and a new one would replace it.
                if (is_page or (is_new and is_api(scope))) and not is_cross_site:
                    _set_cookie(headers, COOKIE, token, scope)
                if asked_language:
                    _set_cookie(headers, LANGUAGE_COOKIE, asked_language, scope)
                else:
                    headers.add_vary_header("Accept-Language, Cookie")
            await send(message)

        # GZipMiddleware alone would also compress for a client that says `gzip;q=0`.
        app = self._gzip if "gzip" in _accepted(request, "accept-encoding") else self._plain
        with use_language(asked_language or _usual_language(request)):
            try:
                if is_cross_site:
                    raise Refusal(403, "cross_site", Message("request-cross-site"))
                await app(scope, receive, reply)
            except Exception as error:
                if has_replied:
                    raise
                response = await respond(request, error)
                await response(scope, receive, reply)


def _is_cross_site(headers: Headers) -> bool:
    """A request that names no origin is from a program, which has only its own cookie."""
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    # On plain http, as in a classroom, a browser sends only Origin.
    origin, host = headers.get("origin"), headers.get("host", "")
    return origin is not None and origin.partition("://")[2].lower() != host.lower()


def _set_cookie(headers: MutableHeaders, name: str, value: str, scope: Scope) -> None:
    """Not on a reply that a shared cache may keep, since everyone would then get this cookie."""
    if "max-age" in headers["cache-control"] and "private" not in headers["cache-control"]:
        return
    cookie = SimpleCookie({name: value})[name]
    cookie["path"] = scope.get("root_path") or "/"
    cookie["max-age"] = _COOKIE_LIFETIME_S
    cookie["httponly"] = True
    cookie["samesite"] = "Lax"
    cookie["secure"] = scope["scheme"] == "https"
    headers.append("set-cookie", cookie.OutputString())


def _usual_language(request: Request) -> str:
    """The one last chosen with `?lang=`, else the browser's best liked, else English."""
    tags = (request.cookies.get(LANGUAGE_COOKIE, ""), *_accepted(request, "accept-language"))
    return next(filter(None, map(_known_language, tags)), ENGLISH)


def _known_language(tag: str) -> str | None:
    """`fr-CA` is read as `fr`."""
    language = tag.lower().replace("_", "-").partition("-")[0]
    return language if language in languages() else None


def _accepted(request: Request, header: str) -> tuple[str, ...]:
    return _best_liked_first(request.headers.get(header, "")[:_LONGEST_ACCEPT_HEADER])


@lru_cache(maxsize=256)
def _best_liked_first(header: str) -> tuple[str, ...]:
    liked = sorted(parse_accept_header(header), key=lambda each: -each[1])
    return tuple(value for value, quality in liked if quality)
