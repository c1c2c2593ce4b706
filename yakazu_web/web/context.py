"""What a route can ask for. Each is `async` only so that FastAPI spends no thread on it."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Annotated

from fastapi import Depends, Request

from yakazu_web.records.storage.store import Store
from yakazu_web.web.batches import Answer, Batches, Question
from yakazu_web.web.callers import caller_of, player_key
from yakazu_web.web.settings import Settings
from yakazu_web.web.solving.fair_play import FairPlay
from yakazu_web.web.solving.resolver import Resolver


async def _settings(request: Request) -> Settings:
    settings: Settings = request.app.state.settings
    return settings


async def _store(request: Request) -> Store:
    store: Store = request.app.state.store
    return store


async def _player(request: Request) -> str:
    return player_key(request.scope)


async def resolver_of(request: Request) -> Resolver:
    return Resolver(request.app.state.pool, request.app.state.store, caller_of(request.scope))


async def _fair_play(request: Request) -> FairPlay:
    return FairPlay(await resolver_of(request), player_key(request.scope))


def batches_of(
    request: Request,
    work: Callable[[Store, Sequence[Question]], Sequence[Answer | Exception]],
    rest_s: float = 0,
    apart: Hashable = None,
) -> Batches[Question, Answer]:
    """This app's queue for this work. Heavy requests, and any set `apart`, have their own."""
    state, key = request.app.state, (work, caller_of(request.scope).cost, apart)
    if key not in state.batches:
        state.batches[key] = Batches(partial(work, state.store), rest_s)
    batches: Batches[Question, Answer] = state.batches[key]
    return batches


SettingsDep = Annotated[Settings, Depends(_settings)]
StoreDep = Annotated[Store, Depends(_store)]
PlayerDep = Annotated[str, Depends(_player)]
"""The key of the browser that asks. It may have no row yet."""
ResolverDep = Annotated[Resolver, Depends(resolver_of)]
FairPlayDep = Annotated[FairPlay, Depends(_fair_play)]
