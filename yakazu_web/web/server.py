"""Runs the app under uvicorn, in this process or in several that share one socket."""

import errno
import gc
import logging
import multiprocessing
import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from functools import partial
from threading import Event, Thread

import uvicorn
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of
from yakazu_web.records.hosts.daily_copies import keep_copying
from yakazu_web.records.storage.location import locate
from yakazu_web.web import logs, machine
from yakazu_web.web.addresses import is_loopback, origin_of, origins
from yakazu_web.web.connections import Connections
from yakazu_web.web.machine import StartError
from yakazu_web.web.metrics import shared_between_workers
from yakazu_web.web.settings import Settings, backup_folder

DRAIN_S = 20
_BACKLOG = 2048
_COPY_GRACE_S = 2


def run(settings: Settings, announce: Callable[[list[str], bool], None]) -> None:
    """Serves until told to stop. Raises StartError or DatabaseError if it cannot begin.

    `announce` is given the site's addresses, and whether other machines can reach them.
    """
    with closing(listen(settings.host, settings.port)) as listener:
        # Migrated here, so that a failure is reported once and no worker waits on another.
        settings, advice = machine.prepare(settings)
        bound, port = listener.getsockname()[:2]
        config = _config(settings.model_copy(update={"host": bound, "port": port}))
        # uvicorn raises the signal again once it has drained. That should exit with status 0.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        shared = origins(bound, port)
        own = origin_of(settings.host if is_loopback(bound) else "localhost", port)
        announce([f"{it}{settings.root_path}/" for it in shared or [own]], bool(shared))
        for sentence in advice:
            logging.getLogger("yakazu").warning("%s", text_of(sentence))
        with _copying_daily(settings):
            if settings.workers == 1:
                uvicorn.Server(config).run([listener])
            else:
                with shared_between_workers() if settings.metrics else nullcontext():
                    Multiprocess(config, [listener]).run()


@contextmanager
def _copying_daily(settings: Settings) -> Iterator[None]:
    """Once for all workers. It has its own thread, so that a disk that hangs stops nothing."""
    stop = Event()
    arguments = locate(settings.database), backup_folder(settings), stop
    copying = Thread(target=keep_copying, args=arguments, daemon=True)
    copying.start()
    try:
        yield
    finally:
        stop.set()
        copying.join(_COPY_GRACE_S)


def _config(settings: Settings) -> uvicorn.Config:
    return uvicorn.Config(
        partial(_load_app, settings),
        factory=True,
        loop="yakazu_web.web.windows:new_loop" if sys.platform == "win32" else "auto",
        workers=settings.workers,
        http=Connections(settings, machine.most_connections(settings)),  # type: ignore[arg-type]
        ws="none",
        log_config=logs.configuration(settings),
        access_log=False,
        proxy_headers=False,
        server_header=False,
        backlog=_BACKLOG,
        timeout_graceful_shutdown=DRAIN_S,
        # A worker answers only once it has imported everything, which is slow on a busy machine.
        timeout_worker_healthcheck=60,
        callback_notify=_stop_if_orphaned,
        timeout_notify=0,
    )


def _load_app(settings: Settings) -> ASGIApp:
    """Only in a process that serves: a supervisor has no use for the routes."""
    _limit_what_solvers_import()
    # Beside a busy thread, a start took 57 ms with this, and 85 ms with the default of 0.005.
    sys.setswitchinterval(0.0005)
    # Collecting during the imports took a quarter of their time.
    gc.disable()
    from yakazu_web.web.app import create_app

    app = create_app(settings)
    # Each full collection spent 260 ms on what is loaded by now, and every request waited.
    gc.freeze()
    # With 1,000 racers, a move showed in 0.3 s with this, and in 0.6 s with the default of 700.
    gc.set_threshold(50_000)
    gc.enable()
    return app


def _limit_what_solvers_import() -> None:
    # AnyIO starts a solver by `python -m`, which would import from the working folder.
    os.environ["PYTHONSAFEPATH"] = "1"
    # It would also load the main script there, which took each solver from 29 MB to 39.
    vars(sys.modules["__main__"]).pop("__file__", None)


async def _stop_if_orphaned() -> None:
    """A worker whose supervisor was killed would otherwise hold the port for ever."""
    supervisor = multiprocessing.parent_process()
    if supervisor and not supervisor.is_alive():
        signal.raise_signal(signal.SIGTERM)


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        bound = socket.create_server(address, family=family, backlog=_BACKLOG)
    except (OSError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise StartError(Message("host-serve-port-in-use", port=port)) from error
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        sentence = Message("host-serve-cannot-listen", host=repr(host), port=port, cause=cause)
        raise StartError(sentence) from error
    # asyncio turns off Nagle's 40 ms delay only on sockets that name their protocol.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, bound.detach())
