"""Puts the server together: a store, a pool of solvers, the middleware and the routes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from importlib.metadata import version
from typing import cast

from fastapi import FastAPI
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from yakazu_web.records.errors import UnavailableError
from yakazu_web.records.puzzles.helped_boards import delete_old_help
from yakazu_web.records.rooms.commands import delete_idle
from yakazu_web.records.runs.commands import delete_old
from yakazu_web.records.storage.erasing import empty_log
from yakazu_web.records.storage.location import locate
from yakazu_web.records.storage.store import Clock, Store
from yakazu_web.records.storage.tidying import delete_unused
from yakazu_web.records.storage.upgrade import open_store
from yakazu_web.web import api, assets, health, pages
from yakazu_web.web.admission import Admission, Terms
from yakazu_web.web.context import AppState
from yakazu_web.web.errors import handle_errors
from yakazu_web.web.heartbeat import Heartbeat
from yakazu_web.web.logs import Observer, log_request
from yakazu_web.web.metrics import Metrics
from yakazu_web.web.middleware import Exchange, Site
from yakazu_web.web.rates import Guesses, KeyGuesses
from yakazu_web.web.refitting import keep_refitting
from yakazu_web.web.routing import route_by_pattern
from yakazu_web.web.settings import Settings
from yakazu_web.web.solving.copying import check_leftovers
from yakazu_web.web.solving.pool import Pool
from yakazu_web.web.solving.stock import stop_dealing
from yakazu_web.web.streams import Streams, most_streams

_SWEEP_S = 600
_SWEEPS = (delete_idle, delete_old, delete_old_help, delete_unused, empty_log)


def create_app(settings: Settings, clock: Clock | None = None) -> FastAPI:
    """Opens and migrates the database at once. The app's shutdown closes it."""
    observers: list[Observer] = [] if settings.log == "off" else [log_request]
    routers = [*api.BUSIEST, *pages.ROUTERS, *api.OTHERS, health.router]
    if settings.metrics:
        metrics = Metrics()
        observers.append(metrics.observe)
        routers.insert(0, metrics.router)
    app = FastAPI(
        title="Yakazu Web",
        summary="Puzzles, verified first solves and their tables.",
        description="A cookie names the player. Any reply sets it if the request had none.",
        version=version("yakazu-web"),
        docs_url=None,
        redoc_url=None,
        middleware=_middleware(settings, observers),
        lifespan=_lifespan,
        # Otherwise each request looks for OpenTelemetry, whose spans would hold its whole address.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    # uvicorn's own setting would add the prefix to paths that already have it.
    app.root_path = settings.root_path
    store = open_store(locate(settings.database), clock)
    app.state = AppState(  # type: ignore[assignment]
        settings,
        store,
        Pool(settings.solvers, settings.solver_queue),
        Streams(store.location, most_streams(settings)),
        Heartbeat(store),
        Guesses(settings.rate_limits),
        KeyGuesses(settings.rate_limits),
        pages.error_page,
    )
    pages.load_languages()
    handle_errors(app)
    # Routes are tried in order. Through `include_router` that would take longer than a page does.
    routes = [*app.routes, *(route for router in routers for route in router.routes)]
    admission = Admission(settings.rate_limits)
    app.router.routes = list(map(admission.guarded, routes))
    app.router.default = partial(admission.run, Terms(), app.router.not_found)
    route_by_pattern(app.router)
    return app


def _middleware(settings: Settings, observers: list[Observer]) -> list[Middleware]:
    """Outermost first."""
    layers = [Middleware(Exchange, observers), Middleware(Site)]
    if settings.trusted_proxies:
        layers.insert(0, Middleware(ProxyHeadersMiddleware, settings.trusted_proxies))
    return [Middleware(assets.with_static_files, settings.root_path), *layers]


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    state = cast(AppState, app.state)
    with closing(state.store), closing(state.pool):
        await _sweep(state.store)
        sweeping = asyncio.create_task(_keep_sweeping(state.store, state.pool))
        refitting = asyncio.create_task(keep_refitting(state.store, state.settings.database))
        async with state.heartbeat:
            yield
        sweeping.cancel()
        refitting.cancel()
        await stop_dealing(state.store)


async def _keep_sweeping(store: Store, pool: Pool) -> None:
    while True:
        await check_leftovers(store, pool)
        await asyncio.sleep(_SWEEP_S)
        await _sweep(store)


async def _sweep(store: Store) -> None:
    with suppress(UnavailableError):
        for delete in _SWEEPS:
            await run_in_threadpool(delete, store)
