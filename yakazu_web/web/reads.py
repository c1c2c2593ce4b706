"""Lets an `async` route query the store without holding up the event loop."""

from collections.abc import Callable
from typing import TypeVar

from starlette.concurrency import run_in_threadpool

from yakazu_web.records.store import Store

T = TypeVar("T")


async def read(store: Store, query: Callable[..., T], *arguments: object) -> T:
    """Calls `query(db, *arguments)` in a thread."""

    def run() -> T:
        with store.reading() as db:
            return query(db, *arguments)

    return await run_in_threadpool(run)
