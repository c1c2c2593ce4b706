"""Serves `static/` under a path that holds a digest of everything the browser may keep.

A page names one release's files and no other's, so an upgrade never mixes modules, and every
file can be cached for ever. There is no build step: comments are dropped, and the rest is
compressed, the first time that a file is asked for.

ServeStatic would not do: it sends only files on disk, so each start would have to build them all.
"""

import gzip
import hashlib
import json
import posixpath
import re
from functools import cache
from pathlib import Path, PurePosixPath

import brotli
import rcssmin
import tree_sitter_javascript
from fastapi import APIRouter, HTTPException, Request, Response
from tree_sitter import Language, Parser, Query, QueryCursor
from werkzeug.http import parse_accept_header

from yakazu_web.engine.games import GAMES
from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import locale, text_of
from yakazu_web.language.current import cache_by_language, current_language, languages, use_language
from yakazu_web.language.scripts import patterns_for
from yakazu_web.resources import folder

router = APIRouter(include_in_schema=False)

# The standard library's `mimetypes` gives different answers on different machines.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_ALREADY_COMPRESSED = {".png", ".woff2"}
_JAVASCRIPT = Language(tree_sitter_javascript.language())
_COMMENTS = Query(_JAVASCRIPT, "(comment) @comment")
_IMPORT = re.compile(r'^(?:import|export)\b[^;(]*?"(\.[^"]+)";', re.M)
_CSS_IMPORT = re.compile(rb'^@import "([\w-]+\.css)";', re.M)
_WORKER = "js/service-worker.js"


def _read(root: Path, pattern: str) -> dict[str, bytes]:
    """Sorted by name as text, since paths sort differently on Windows."""
    paths = {path.relative_to(root).as_posix(): path for path in root.glob(pattern)}
    return {name: paths[name].read_bytes() for name in sorted(paths) if paths[name].is_file()}


@cache
def _files() -> dict[str, bytes]:
    found = _read(folder("static"), "**/*")
    return {name: body for name, body in found.items() if name.endswith(tuple(_MEDIA_TYPES))}


@cache
def release() -> str:
    """Covers more than `static/`: modules hold messages, and the service worker keeps pages."""
    digest = hashlib.sha256()
    for files in (
        _files(),
        _read(folder("locales"), "*.ftl"),
        _read(folder("templates"), "**/*.html"),
        _read(folder("charts"), "*/*.json"),
    ):
        for name, body in files.items():
            # Git may check text out with Windows line ends.
            content = hashlib.sha256(body.replace(b"\r\n", b"\n")).hexdigest()
            digest.update(f"{name} {content}\n".encode())
    return digest.hexdigest()[:10]


def _edition() -> str:
    """The release in one language. Scripts hold messages, so no cache may mix two editions."""
    return f"{release()}-{current_language()}"


def static_path(name: str) -> str:
    return f"/static/{_edition()}/{name}"


@cache
def modules_behind(*entries: str) -> list[str]:
    """These modules and all that they import, so that a page can ask for them at once."""
    found = list(entries)
    for name in found:
        for relative in _IMPORT.findall(_files()[name].decode()):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            if imported not in found:
                found.append(imported)
    return found


def without_comments(script: bytes) -> bytes:
    """Keeps the line ends, so that a stack trace still points at the right line.

    rjsmin would not do: it corrupts nested template literals, and regex literals after `=>`.
    """
    found = QueryCursor(_COMMENTS).captures(Parser(_JAVASCRIPT).parse(script).root_node)
    for comment in sorted(found.get("comment", []), key=lambda node: -node.start_byte):
        start, end = comment.byte_range
        script = script[:start] + (b"\n" * script.count(b"\n", start, end) or b" ") + script[end:]
    return script


def with_imports(sheet: bytes) -> bytes:
    """Puts each imported sheet in place of its `@import`, so that all travel in one response."""
    return _CSS_IMPORT.sub(lambda rule: with_imports(_files()[f"css/{rule[1].decode()}"]), sheet)


def _messages_for(name: str, script: str) -> str:
    """Code that registers this module's messages. It adds no line, so line numbers still hold."""
    if not (patterns := patterns_for(script)):
        return ""
    registry = posixpath.relpath("js/core/messages.js", posixpath.dirname(name))
    messages = json.dumps(patterns, ensure_ascii=False, separators=(",", ":"))
    return f'import{{learn}}from"./{registry}";learn("{locale()}",{messages});'


@cache_by_language()
def _body(name: str, encoding: str | None) -> bytes:
    body = _files()[name]
    if name.endswith(".css"):
        body = rcssmin.cssmin(with_imports(body))
    elif name.endswith(".js"):
        body = without_comments(body)
        body = _messages_for(name, body.decode()).encode() + body
    elif name.endswith(".webmanifest"):
        words = {"name": Message("site-name"), "description": Message("atlas-page-tagline")}
        worded = {field: text_of(message) for field, message in words.items()}
        body = json.dumps({**json.loads(body), **worded, "lang": locale()}).encode()
    if encoding == "br":
        return bytes(brotli.compress(body))
    return gzip.compress(body, mtime=0) if encoding else body


@router.get("/static/{version}/{name:path}")
async def static_file(request: Request, version: str, name: str) -> Response:
    digest, _, language = version.partition("-")
    if digest != release() or language not in languages() or name not in _files():
        raise HTTPException(404)
    suffix = PurePosixPath(name).suffix
    accepted = parse_accept_header(request.headers.get("accept-encoding"))
    encoding = None if suffix in _ALREADY_COMPRESSED else accepted.best_match(["br", "gzip"])
    headers = {"Cache-Control": "max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if encoding:
        headers["Content-Encoding"] = encoding
    with use_language(language):
        return Response(_body(name, encoding), media_type=_MEDIA_TYPES[suffix], headers=headers)


@router.get("/favicon.ico")
async def favicon() -> Response:
    return Response(_files()["icons/icon-192.png"], media_type="image/png")


@router.get("/sw.js")
async def service_worker() -> Response:
    return Response(_worker(), media_type="text/javascript", headers={"Cache-Control": "no-cache"})


@cache_by_language()
def _worker() -> bytes:
    """The worker's script, after a list of what it must cache. Paths are relative to /sw.js."""
    kept = {
        "release": release(),
        "edition": _edition(),
        "games": list(GAMES),
        "files": [static_path(name)[1:] for name in _files() if not name.endswith(".txt")],
    }
    return f"const KEPT = {json.dumps(kept)};".encode() + _body(_WORKER, None)
