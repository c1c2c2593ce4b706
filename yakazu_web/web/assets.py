"""Serves what `make bundle` built, under a path that names its release and its language.

A page names one release's files and no other's, so an upgrade never mixes scripts, and every
file can be cached for good.
"""

from functools import cache
from io import BytesIO
from typing import Any, BinaryIO, cast
from wsgiref.headers import Headers

from servestatic import ServeStaticASGI
from servestatic.responders import StaticFile
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from yakazu_web.language.current import current_language, languages, use_language
from yakazu_web.resources import folder

# A policy applies to a document or a worker. On the files that they load it is wasted bytes.
_POLICY = "default-src 'none'; connect-src 'self'; frame-ancestors 'none'"
_SUBRESOURCES = (".css", ".js", ".woff2")
# The ETag validates a file, and none is large enough to be fetched in parts.
_UNUSED = ("last-modified", "accept-ranges")


@cache
def release() -> str:
    return (folder("static") / "dist/release.txt").read_text("utf-8")


def static_path(name: str) -> str:
    return f"/static/{release()}-{current_language()}/{name}"


def with_static_files(app: ASGIApp, root_path: str) -> ASGIApp:
    """Answers for static files, and passes every other request to `app`."""
    files = _files(root_path)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        file = files.get(scope.get("path", ""))
        await (_response(file, Request(scope)) if file else app)(scope, receive, send)

    return serve


def _response(file: StaticFile, request: Request) -> Response:
    """Reads it at once. The library's own ASGI app starts a thread for each, which costs more."""
    asked = {f"HTTP_{name.upper().replace('-', '_')}": it for name, it in request.headers.items()}
    found = file.get_response(request.method, asked)
    with cast(BinaryIO | None, found.file) or BytesIO() as content:
        headers = {name: it for name, it in found.headers if it and name.lower() not in _UNUSED}
        return Response(content.read(), found.status, headers)


@cache
def _files(root_path: str) -> dict[str, Any]:
    """Each file by its path. Finding them takes longer than building the rest of an app."""
    static = folder("static")
    server = ServeStaticASGI(
        None,
        allow_all_origins=False,
        mimetypes={".webmanifest": "application/manifest+json"},
        add_headers_function=_add_headers,
    )
    server.add_file_to_dictionary("/sw.js", str(static / "dist/sw.js"))
    server.add_file_to_dictionary("/favicon.ico", str(static / "icons/icon-192.png"))
    for language in languages():
        with use_language(language):
            server.add_files(static / "dist/shared", static_path(""))
            server.add_files(static / "dist" / language, static_path(""))
            server.add_files(static / "fonts", static_path("fonts"))
            server.add_files(static / "icons", static_path("icons"))
    # A proxy may pass the prefix on, or strip it.
    return {root + path: file for root in ("", root_path) for path, file in server.files.items()}


def _add_headers(headers: Headers, _file: str, url: str) -> None:
    is_versioned = url.startswith("/static/")
    headers["Cache-Control"] = "max-age=31536000, immutable" if is_versioned else "no-cache"
    headers["X-Content-Type-Options"] = "nosniff"
    # The default is made of a file's time and size, which two releases can share.
    headers["ETag"] = f'W/"{release()}"'
    if not (is_versioned and url.endswith(_SUBRESOURCES)):
        headers["Content-Security-Policy"] = _POLICY
