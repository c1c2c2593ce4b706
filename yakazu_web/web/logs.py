"""The log: one line a request on stderr, as text or JSON, and whatever goes wrong."""

import json
import logging
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import quote

from starlette.types import Scope

from yakazu_web.web.callers import is_api, path_of
from yakazu_web.web.settings import Settings

_LONGEST_FIELD = 200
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
    # The API's paths hold private ids, so the route's pattern is given in their place.
    path = route if is_api(scope) and route.startswith("/api/") else path_of(scope)
    return RequestSummary(client, method, path, route, status, seconds)


def log_request(request: RequestSummary) -> None:
    fields = {
        "client": _escaped(request.client),
        "method": _escaped(request.method),
        "path": _escaped(request.path),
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
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"yakazu": {"level": "INFO"}},
    }


class TextLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return f"{_timestamp(record)} {record.levelname} {super().format(record)}"


class JsonLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {"time": _timestamp(record), "level": record.levelname}
        if record.name == _requests.name and isinstance(record.args, dict):
            return json.dumps(line | record.args)
        return json.dumps(line | {"message": super().format(record)})


def _timestamp(record: logging.LogRecord) -> str:
    return datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")


def _escaped(text: str) -> str:
    """Shortened and percent-encoded, so that it holds no line break or terminal escape."""
    return quote(text[:_LONGEST_FIELD], safe="/:{}", errors="replace")
