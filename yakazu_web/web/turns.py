"""A page of a shared browser says which player it speaks for, and is refused if that is stale."""

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.types import Scope

from yakazu_web.records.accounts import sharing
from yakazu_web.web.callers import is_api, player_key
from yakazu_web.web.context import state_of


async def refuse_if_out_of_turn(scope: Scope) -> None:
    request = Request(scope)
    if (expected := request.headers.get("yakazu-player")) and is_api(scope):
        store = state_of(request).store
        await run_in_threadpool(sharing.require_turn, store, player_key(scope), expected)
