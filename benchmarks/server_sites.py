"""One site on several servers and PostgreSQL, in use, with one server killed in the middle.

    python -m benchmarks.server_sites [--servers 3] [--seconds 80] [--groups 4] [--group 25]

It needs YAKAZU_TEST_POSTGRES. That many races and that many clubs are under way, each of one group,
with two groups on a ladder and two making first solves. A move takes 1 to 1.5 s. Each player keeps
to one server, and each racer follows the room on another. Halfway, one server gets SIGKILL, and its
players go to the rest, as a proxy would send them after its first failure.

A reply's time includes its retries. A move's delay runs from just before it is sent until a racer
on another server has it. At the end a surviving server must show all that was acknowledged.
The players, the servers and the database share this machine, and the rate limits are off.
"""

import argparse
import asyncio
import json
import sys
import time
from collections import defaultdict
from contextlib import ExitStack, aclosing, suppress

from benchmarks import server_modes as modes
from benchmarks.server_kills import check_whole
from benchmarks.server_modes import Player, Site
from benchmarks.server_rig import NO_RATE_LIMITS, Client, cpu_seconds, percentile_ms, set_up
from benchmarks.server_rooms import events, move_counts
from tests.server import Server, running_server

COLD_S = 8
"""Everyone arrives at once, at servers that have no solver and no board in stock."""
AROUND_THE_KILL_S = (-1, 3)


class Watchers:
    def __init__(self) -> None:
        self.delays: list[tuple[float, float]] = []
        """When each move was sent, and how long it took to reach another server's follower."""

    async def watch(self, racer: Player, room: str) -> None:
        site, shown = racer.site, defaultdict[int, int](int)
        while True:
            others = [port for port in site.ports if port != racer.client.port]
            follower = Client(site.draw.choice(others or site.ports))
            follower.cookie = racer.client.cookie
            with suppress(*modes.DROPPED):
                async with aclosing(events(follower, room)) as stream:
                    async for data in stream:
                        for seat, count in move_counts(json.loads(data)):
                            for move in range(shown[seat] + 1, count + 1):
                                self._note(*site.moves_sent[room, seat, move], follower.port)
                            shown[seat] = count
            site.failures["stream dropped"] += 1
            await asyncio.sleep(0.5)  # As the page waits.

    def _note(self, sent_at: float, sent_to: int, seen_on: int) -> None:
        if sent_to != seen_on:
            self.delays.append((sent_at, time.monotonic() - sent_at))


def print_times(
    what: str, times: list[tuple[float, float]], began: float, killed_at: float
) -> None:
    first, last = (killed_at + it for it in AROUND_THE_KILL_S)
    phases = {
        "cold": [seconds for at, seconds in times if at < began + COLD_S],
        "before": [seconds for at, seconds in times if began + COLD_S <= at < first],
        "at the kill": [seconds for at, seconds in times if first <= at < last],
        "after": [seconds for at, seconds in times if at >= last],
    }
    parts = [
        f"{phase} {'/'.join(f'{percentile_ms(each, p):.0f}' for p in (50, 95, 99))} of {len(each)}"
        for phase, each in phases.items()
        if len(each) > 1
    ]
    if parts:
        print(f"{what:>26}:", "; ".join(parts))


async def measure(servers: list[Server], seconds: float, groups: int, group: int) -> bool:
    """Says whether nothing was lost."""
    watchers, (victim, *survivors) = Watchers(), servers
    site = Site(move_s=1, group=group, ports=[it.port for it in servers], watch=watchers.watch)
    load = {modes.race: groups, modes.club: groups, modes.rated: 2 * group}
    began, cpu_before = time.monotonic(), sum(map(cpu_seconds, servers))
    async with modes.playing(site, {**load, modes.first_solve: 2 * group}):
        await asyncio.sleep(seconds / 2)
        cores = (sum(map(cpu_seconds, servers)) - cpu_before) / (seconds / 2)
        failed_before, killed_at = dict(site.failures), time.monotonic()
        victim.kill()
        site.ports.remove(victim.port)
        await asyncio.sleep(seconds / 2)
    print(f"{len(servers)} servers, {(2 * groups + 4) * group} players")
    print(f"{len(site.replies) / seconds:.0f} requests a second; {cores:.2f} cores before the kill")
    print("In ms, the median/95th/99th percentile:")
    for kind in ["", *sorted({it.kind for it in site.replies})]:
        times = [(it.sent_at, it.seconds) for it in site.replies if kind in ("", it.kind)]
        print_times(kind or "every request", times, began, killed_at)
    print_times("a move, on another server", watchers.delays, began, killed_at)
    print(f"Failures, each tried again: {dict(site.failures)}; before the kill: {failed_before}")
    print("Errors in the logs:", sum(it.log.count(" ERROR ") for it in servers))
    modes.report(site.promises, lost := await modes.broken(survivors[0].port, site.promises))
    return not lost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", type=int, default=3, choices=range(2, 9))
    for name, default in (("seconds", 80), ("groups", 4), ("group", 25)):
        parser.add_argument(f"--{name}", type=int, default=default)
    chosen = parser.parse_args()
    with set_up(postgres=True) as (database, _), ExitStack() as stack:
        starting = (running_server(database, env=NO_RATE_LIMITS) for _ in range(chosen.servers))
        servers = list(map(stack.enter_context, starting))
        is_kept = asyncio.run(measure(servers, chosen.seconds, chosen.groups, chosen.group))
        check_whole(database)
    sys.exit(not is_kept)


if __name__ == "__main__":
    main()
