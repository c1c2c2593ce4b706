"""Turns a template into a response, with what every page needs."""

from functools import cache
from types import CodeType
from typing import Annotated
from urllib.parse import quote

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup
from starlette.convertors import StringConvertor, register_url_convertor

from yakazu_web.engine.game import Game
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.messages import Message
from yakazu_web.engine.steps import Level
from yakazu_web.formats.exports import exports_of
from yakazu_web.language.catalogue import html_of, locale, name_of, text_of
from yakazu_web.language.current import cache_by_language, current_language, languages, use_language
from yakazu_web.resources import folder
from yakazu_web.web.api.schemas import GameName
from yakazu_web.web.assets import static_path
from yakazu_web.web.callers import path_of


class _GameSegment(StringConvertor):
    regex = "|".join(GAMES)


register_url_convertor("game", _GameSegment())


async def _game(game_name: GameName) -> Game:
    return GAMES[game_name]


GameDep = Annotated[Game, Depends(_game)]


def _text(key: str, /, **values: object) -> str:
    """A template's `t`. Only a message whose key ends in -html may hold markup."""
    message = Message(key, **values)
    return Markup(html_of(message)) if key.endswith("-html") else text_of(message)


@cache_by_language()
def _cached_part(template: str, game: Game | None = None, **flags: bool) -> Markup:
    """A template's `cached`: includes a part that depends only on these, rendering it once."""
    return Markup(_templates().get_template(template).render(game=game, **flags))


class _Compiled(BytecodeCache):
    """Lets the languages share the work of compiling a template."""

    def __init__(self) -> None:
        self._code: dict[str, CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get(bucket.key)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.code


_COMPILED = _Compiled()


@cache_by_language()
def _templates() -> Environment:
    """One for each language, since Jinja keeps the text of whatever a template imports."""
    templates = Environment(
        loader=FileSystemLoader(folder("templates")),
        autoescape=True,
        auto_reload=False,
        bytecode_cache=_COMPILED,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(
        games=list(GAMES.values()),
        levels=list(Level),
        exports_of=exports_of,
        text_of=text_of,
        locale=locale,
        language=current_language,
        language_names=cache(lambda: [(code, name_of(code)) for code in languages()]),
        t=_text,
        cached=_cached_part,
    )
    return templates


def render(request: Request, template: str, status: int = 200, **context: object) -> Response:
    root = request.scope.get("root_path", "")
    query = request.scope["query_string"].decode("latin-1")
    html = (
        _templates()
        .get_template(template)
        .render(
            root=root,
            origin=f"{request.url.scheme}://{request.url.netloc}",
            address=quote(path_of(request.scope), safe="/:") + (f"?{query}" if query else ""),
            static=lambda name: root + static_path(name),
            **context,
        )
    )
    return HTMLResponse(html, status)


def load_languages() -> None:
    """Errors are worded and rendered on the event loop, where a first use would stall finishes."""
    request = Request({"type": "http", "path": "/", "query_string": b"", "headers": []})
    for language in languages():
        with use_language(language):
            error_page(request, 404, "", "")


def error_page(request: Request, status: int, code: str, message: str) -> Response:
    return render(request, "error.html", status, http_status=status, code=code, message=message)
