"""The log: one line a request on stderr, as text or JSON, and whatever goes wrong.

A code, an id or a name lets its reader in, or tells who played. So a line holds nothing that a
visitor chose: a path is its route's pattern, and an exception is its type and its stack.
"""

import json
import logging
import re
import traceback
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from datetime import UTC, datetime
from http import HTTPMethod
from time import monotonic
from typing import Any, NamedTuple, TextIO, cast
from urllib.parse import quote

from starlette.types import Scope

from yakazu_web.engine.games import GAMES
from yakazu_web.web.callers import is_api
from yakazu_web.web.settings import Settings

_LONGEST_FIELD = 200
_PERIOD_S = 60
_KINDS = 30
"""Of error or status, in a period. Each error is written once."""
_REFUSALS_OF_A_STATUS = 60
_PLACEHOLDER = re.compile(r"\{(\w+)(?::\w+)?\}")
_GAME_OR_CHART = re.compile("|".join([*GAMES, "[0-9]{1,3}"]))
_CAUSE_CODES = ("errno", "sqlite_errorname", "sqlstate")
_requests = logging.getLogger("yakazu.requests")


class RequestSummary(NamedTuple):
    """It holds no query, header or body, so that no token can reach a log."""

    client: str
    method: str
    path: str
    route: str
    """The pattern that matched, or empty."""
    status: int
    seconds: float


Observer = Callable[[RequestSummary], None]


def summary_of(scope: Scope, method: str, status: int, seconds: float) -> RequestSummary:
    client = scope["client"][0] if scope.get("client") else "-"
    route = getattr(scope.get("route"), "path", "")
    path = route if is_api(scope) else _page_of(route, scope.get("path_params", {}))
    method = method if method in HTTPMethod.__members__ else "OTHER"
    return RequestSummary(client, method, path or "-", route, status, seconds)


def _page_of(route: str, values: dict[str, str]) -> str:
    """The pattern, with a game's name and a chart's number filled in."""

    def filled(placeholder: re.Match[str]) -> str:
        value = str(values.get(placeholder[1]))
        # A player may be called "120", or after a game.
        is_public = placeholder[1] != "name" and _GAME_OR_CHART.fullmatch(value)
        return value if is_public else f"{{{placeholder[1]}}}"

    return _PLACEHOLDER.sub(filled, route)


def log_request(request: RequestSummary) -> None:
    fields = {
        "client": _escaped(request.client),
        "method": request.method,
        "path": request.path,
        "status": request.status,
        "ms": round(request.seconds * 1000, 1),
    }
    _requests.info("%(client)s %(method)s %(path)s %(status)d %(ms).1f ms", fields)


def configuration(settings: Settings) -> dict[str, Any]:
    """For `logging.config.dictConfig`, in each server process."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"line": {"()": JsonLine if settings.log == "json" else TextLine}},
        "handlers": {"stderr": {"()": SparingHandler, "formatter": "line"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"yakazu": {"level": "INFO"}},
    }


class SparingHandler(logging.StreamHandler[TextIO]):
    """Keeps a flood from filling the log. What it leaves out in a period, it counts in one line."""

    def __init__(self, stream: TextIO | None = None) -> None:
        super().__init__(stream)
        self._written = Counter[Hashable]()
        self._left_out, self._period_ends = 0, 0.0

    def emit(self, record: logging.LogRecord) -> None:
        if monotonic() >= self._period_ends:
            self._begin_period()
        kind: Hashable
        if (status := _status_of(record)) >= 400:
            kind, most = status, _REFUSALS_OF_A_STATUS
        elif record.levelno >= logging.WARNING:
            kind, most = _kind_of(record), 1
        else:
            super().emit(record)
            return
        is_too_varied = kind not in self._written and len(self._written) >= _KINDS
        if is_too_varied or self._written[kind] >= most:
            self._left_out += 1
        else:
            self._written[kind] += 1
            super().emit(record)

    def close(self) -> None:
        self._begin_period()
        super().close()

    def _begin_period(self) -> None:
        if self._left_out:
            text = f"Repeated errors and refusals that were left out: {self._left_out}."
            super().emit(logging.makeLogRecord({"levelname": "WARNING", "msg": text}))
        self._written.clear()
        self._left_out, self._period_ends = 0, monotonic() + _PERIOD_S


def _status_of(record: logging.LogRecord) -> int:
    """Of a request's line. Any other has 0."""
    fields = record.args if record.name == _requests.name else None
    return cast(int, fields["status"]) if isinstance(fields, dict) else 0


def _kind_of(record: logging.LogRecord) -> Hashable:
    """What was said, and where any exception was raised."""
    error_type, _, stack = record.exc_info or (None, None, None)
    places = [(frame.f_code, line) for frame, line in traceback.walk_tb(stack)]
    return _message_of(record), str(error_type), *places[-1:]


class TextLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return f"{_timestamp(record)} {record.levelname} {_text_of(record)}"


class JsonLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {"time": _timestamp(record), "level": record.levelname}
        if record.name == _requests.name and isinstance(record.args, dict):
            return json.dumps(line | record.args)
        return json.dumps(line | {"message": _text_of(record)})


def _text_of(record: logging.LogRecord) -> str:
    error = record.exc_info[1] if record.exc_info else None
    return "\n".join([_message_of(record), *_traceback_of(error, set())])


def _message_of(record: logging.LogRecord) -> str:
    message = record.getMessage()
    # asyncio goes on to quote a callback's arguments, or a task's exception.
    return re.split(r"[(\n]", message)[0] if record.name == "asyncio" else message


def _traceback_of(error: BaseException | None, seen: set[int]) -> Iterator[str]:
    """Its causes come first. An exception's own text may quote any value, so it is left out."""
    if error is None or id(error) in seen:
        return
    seen.add(id(error))
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for cause in (error.__cause__ or error.__context__, *members):
        yield from _traceback_of(cause, seen)
    yield "Traceback (most recent call last):"
    yield from (frame.rstrip() for frame in traceback.format_tb(error.__traceback__))
    codes = [f"[{code}]" for name in _CAUSE_CODES if (code := getattr(error, name, None))]
    yield " ".join([f"{type(error).__module__}.{type(error).__qualname__}", *codes])


def _timestamp(record: logging.LogRecord) -> str:
    return datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")


def _escaped(text: str) -> str:
    """Shortened and percent-encoded, so that it holds no line break or terminal escape."""
    return quote(text[:_LONGEST_FIELD], safe=":", errors="replace")
