"""Kills the server with SIGKILL under load, again and again, and checks that nothing is lost.

    python -m benchmarks.server_kills [--postgres] [--rounds 300]

Players of every mode play on through all the kills, as fast as ranks. Each kill comes within 5 ms
of an acknowledgement, of each kind in turn, while the others' requests are in flight. Each new
server must find its database whole, and the last must show all that was ever acknowledged.

A server has one worker, and is forked from a process that has only imported it. This tests the
death of a process; against the loss of power the server relies on the flush at each commit.
"""

import asyncio
import multiprocessing
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager, closing
from itertools import cycle, islice

from sqlalchemy import Integer, cast, func, select, text

from benchmarks import server_modes as modes
from benchmarks.server_modes import Promise, Site
from benchmarks.server_rig import NO_RATE_LIMITS, options, set_up
from tests.forking import Fork
from tests.server import Server, running
from yakazu_web.records.storage.location import locate
from yakazu_web.records.storage.schema import solves, tallies
from yakazu_web.records.storage.store import Store

LOAD: dict[modes.Mode, int] = {
    modes.first_solve: 6,
    modes.rated: 6,
    modes.sprint: 4,
    modes.race: 4,
    modes.club: 2,
}
KILL_AFTER = (
    *("first start", "first finish", "first claim", "rated start", "rated finish"),
    *("sprint solve", "race move", "race finish", "club key", "homework finish"),
)


def check_whole(database: str) -> None:
    """The file is sound, and no transaction was kept by half."""
    with closing(Store(locate(database))) as store, store.reading() as db:
        if store.location.file:
            assert db.scalar(text("PRAGMA integrity_check")) == "ok"
            assert not db.execute(text("PRAGMA foreign_key_check")).all()
        tallied = select(func.sum(tallies.c.ranked), func.sum(tallies.c.listed))
        flags = solves.c.reason.is_(None), solves.c.listed
        counted = select(*(func.sum(cast(flag, Integer)) for flag in flags))
        assert db.execute(tallied).one() == db.execute(counted).one()


@asynccontextmanager
async def serving(database: str) -> AsyncIterator[Server]:
    started = running(["serve", "--database", database, "--port", "0"], NO_RATE_LIMITS, Fork)
    with ExitStack() as stack:
        server = await asyncio.to_thread(stack.enter_context, started)
        await asyncio.to_thread(check_whole, database)
        yield server
        assert "Traceback" not in server.log, server.log


async def kill_after(kind: str, site: Site, server: Server) -> None:
    """Its solvers store nothing, and end by themselves."""
    acknowledged, earliest = asyncio.Event(), time.monotonic() + site.draw.uniform(0.05, 0.25)

    def on_promise(made: str) -> None:
        if made == kind and time.monotonic() > earliest:
            acknowledged.set()

    site.on_promise, site.ports = on_promise, [server.port]
    await asyncio.wait_for(acknowledged.wait(), 120)
    time.sleep(site.draw.choice((0, site.draw.uniform(0, 0.005))))
    site.ports = []
    server.kill()


async def kill_repeatedly(
    database: str, kinds: Sequence[str], load: dict[modes.Mode, int] = LOAD
) -> tuple[list[Promise], Counter[str]]:
    """Kills once after each of `kinds`. Returns every promise, and a count of the broken ones."""
    site = Site()
    async with modes.playing(site, load):
        for number, kind in enumerate(kinds, 1):
            async with serving(database) as server:
                await kill_after(kind, site, server)
            if number % 50 == 0:
                print(f"{number} kills, {len(site.promises)} acknowledgements", flush=True)
    async with serving(database) as server:
        return site.promises, await modes.broken(server.port, site.promises)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--rounds", type=int, default=300)
    chosen, began = parser.parse_args(), time.monotonic()
    # Each fork runs this module again, so what it imports is loaded once too.
    multiprocessing.set_forkserver_preload(["tests.preloaded", modes.__name__])
    with set_up(chosen.postgres) as (database, _):
        kinds = list(islice(cycle(KILL_AFTER), chosen.rounds))
        promises, lost = asyncio.run(kill_repeatedly(database, kinds))
    print(f"{chosen.rounds} kills in {time.monotonic() - began:.0f} s")
    modes.report(promises, lost)
    sys.exit(bool(lost))


if __name__ == "__main__":
    main()
