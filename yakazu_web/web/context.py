"""What a route can ask for. Each is `async` only so that FastAPI spends no thread on it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Any

from fastapi import Depends, Request, Response

from yakazu_web.records.storage.store import Store
from yakazu_web.web.batches import Answer, Batches, Question
from yakazu_web.web.callers import caller_of, player_key
from yakazu_web.web.heartbeat import Heartbeat
from yakazu_web.web.rates import Guesses, KeyGuesses
from yakazu_web.web.settings import Settings
from yakazu_web.web.solving.pool import Pool
from yakazu_web.web.solving.resolver import Resolver
from yakazu_web.web.solving.revealer import Revealer
from yakazu_web.web.streams import Streams


@dataclass(slots=True)
class AppState:
    """What all of an app's requests share."""

    settings: Settings
    store: Store
    pool: Pool
    streams: Streams
    heartbeat: Heartbeat
    guesses: Guesses
    key_guesses: KeyGuesses
    error_page: Callable[[Request, int, str, str], Response]
    batches: dict[Hashable, Batches[Any, Any]] = field(default_factory=dict)


def state_of(request: Request) -> AppState:
    state: AppState = request.app.state
    return state


async def _store(request: Request) -> Store:
    return state_of(request).store


async def _player(request: Request) -> str:
    return player_key(request.scope)


async def resolver_of(request: Request) -> Resolver:
    state = state_of(request)
    return Resolver(state.pool, state.store, caller_of(request.scope))


async def _revealer(request: Request) -> Revealer:
    return Revealer(await resolver_of(request), player_key(request.scope))


def batches_of(
    request: Request,
    work: Callable[[Store, Sequence[Question]], Sequence[Answer | Exception]],
    rest_s: float = 0,
    apart: Hashable = None,
) -> Batches[Question, Answer]:
    """This app's queue for this work. Heavy requests, and any set `apart`, have their own."""
    state, key = state_of(request), (work, caller_of(request.scope).cost, apart)
    if key not in state.batches:
        state.batches[key] = Batches(partial(work, state.store), rest_s)
    return state.batches[key]


StoreDep = Annotated[Store, Depends(_store)]
PlayerDep = Annotated[str, Depends(_player)]
"""The key of the browser that asks. It may have no row yet."""
ResolverDep = Annotated[Resolver, Depends(resolver_of)]
RevealerDep = Annotated[Revealer, Depends(_revealer)]
