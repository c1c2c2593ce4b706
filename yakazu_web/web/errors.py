"""Every failure as one shape: a status, a stable code, and a sentence that a player can act on.

Under /api that is `{"error": {"code": ..., "message": ...}}`. Elsewhere it is a page.
"""

import logging
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of
from yakazu_web.records.errors import (
    ConflictError,
    ForbiddenError,
    MissingError,
    RecordError,
    UnavailableError,
)
from yakazu_web.web.callers import is_api, path_of
from yakazu_web.web.lanes import BusyError

_RETRY_AFTER_S = 2
_STATUSES = {ForbiddenError: 403, MissingError: 404, ConflictError: 409}
_MISSING_PUZZLES = ("no_such_chart", "no_such_day", "unknown_game")

_log = logging.getLogger("yakazu")


class Refusal(HTTPException):
    """Raise one from a route or a middleware to answer with this error."""

    def __init__(self, status: int, code: str, sentence: Message, retry_after_s: int = 0) -> None:
        headers = {"Retry-After": str(retry_after_s)} if retry_after_s else None
        super().__init__(status, code, headers)
        self.code = code
        self.sentence = sentence


def handle_errors(app: FastAPI) -> None:
    """Anything that is not named here is a bug, and reaches `respond` through the middleware."""
    expected = (PuzzleError, RecordError, UnavailableError, BusyError)
    for kind in (HTTPException, RequestValidationError, *expected):
        app.add_exception_handler(kind, respond)


async def respond(request: Request, error: Exception) -> Response:
    refusal = _refusal(error)
    status, code, message = refusal.status_code, refusal.code, text_of(refusal.sentence)
    response: Response
    if is_api(request.scope) or path_of(request.scope) == "/healthz":
        response = JSONResponse({"error": {"code": code, "message": message}}, status)
    else:
        response = request.app.state.error_page(request, status, code, message)
    response.headers.update(refusal.headers or {})
    return response


def _refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case PuzzleError(code=code, sentence=sentence):
            return Refusal(404 if code in _MISSING_PUZZLES else 422, code, sentence)
        case RecordError(code=code, sentence=sentence):
            status = _STATUSES.get(type(error), 422)
            return Refusal(status, code, sentence)
        case RequestValidationError():
            return Refusal(422, "bad_request", _describe(error.errors()[0]))
        case HTTPException():
            refusal = _framework_refusal(error)
            refusal.headers = error.headers
            return refusal
        case BusyError():
            return Refusal(503, "busy", Message("server-busy"), _RETRY_AFTER_S)
        case UnavailableError():
            _log.error("%s", error)
            return Refusal(503, "unavailable", Message("server-unavailable"), _RETRY_AFTER_S)
    _log.error("A request failed.", exc_info=error)
    return Refusal(500, "server_error", Message("server-failed"))


def _framework_refusal(error: HTTPException) -> Refusal:
    match error.status_code:
        case 400:
            return Refusal(400, "bad_request", Message("request-unreadable"))
        case 404:
            return Refusal(404, "not_found", Message("request-not-found"))
        case 405:
            return Refusal(405, "wrong_method", Message("request-wrong-method"))
    return Refusal(error.status_code, "refused", Message("request-refused", reason=error.detail))


def _describe(problem: Mapping[str, Any]) -> Message:
    """Never repeats the input, which may be huge, secret or impossible to write as JSON."""
    field = ".".join(map(str, problem["loc"][1:]))
    if problem["type"] == "json_invalid" or not field:
        return Message("request-not-object")
    if problem["type"] == "missing":
        return Message("request-lacks-field", field=quoted(field))
    return Message("request-wrong-field", field=quoted(field), reason=problem["msg"])
