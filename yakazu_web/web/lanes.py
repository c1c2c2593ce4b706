"""A lane runs a few pieces of work at once, and keeps the rest in a bounded, fair queue.

Work holds a place from when it arrives, and a turn while it runs. With no place free it is refused
at once. It queues with its player's work, then its address's, then everyone's, so a newcomer's
first job passes another's fiftieth.
"""

import asyncio
import time
from collections.abc import Hashable
from typing import NamedTuple
from weakref import WeakValueDictionary

_SHORT_TURN_S = 0.01


class BusyError(Exception):
    """The work was not done, through no fault of its own. It may be asked for again."""


class Sender(NamedTuple):
    address: str
    player: str


class Share(NamedTuple):
    turns: int
    places: int


class Capacity(NamedTuple):
    player: Share
    address: Share
    everyone: Share
    timeout_s: float | None = None
    """The longest wait for a first turn."""
    longest_rest_s: float = 0
    """After a long turn its player has none for as long again, so that other lanes get a gap."""

    def undivided(self) -> "Capacity":
        return self._replace(player=self.everyone, address=self.everyone)


class _Queue:
    def __init__(self, share: Share) -> None:
        self.turns = asyncio.Semaphore(share.turns)
        self.free_places = share.places


class Lane:
    def __init__(self, capacity: Capacity) -> None:
        self._capacity = capacity
        self._queues = WeakValueDictionary[Hashable, _Queue]()

    def enter(self, sender: Sender) -> "Place":
        """Raises BusyError if there is no place. The place must be closed."""
        player, address, everyone, timeout_s, longest_rest_s = self._capacity
        shares = ((sender, player), (sender.address, address), (None, everyone))
        queues = [self._queues.get(key) or self._add(key, share) for key, share in shares]
        if not all(queue.free_places for queue in queues):
            raise BusyError
        return Place(queues, timeout_s, longest_rest_s)

    def _add(self, key: Hashable, share: Share) -> _Queue:
        queue = self._queues[key] = _Queue(share)
        return queue


class Place:
    def __init__(
        self, queues: list[_Queue], timeout_s: float | None, longest_rest_s: float
    ) -> None:
        for queue in queues:
            queue.free_places -= 1
        self._queues, self._timeout_s, self._longest_rest_s = queues, timeout_s, longest_rest_s
        self._held: list[_Queue] = []
        self._turn_began = 0.0
        self.is_open, self.has_turn = True, False
        self.busy_s = 0.0
        """How long it has held turns."""

    async def take_first_turn(self) -> None:
        """Raises BusyError if it does not come within the lane's timeout."""
        if not any(queue.turns.locked() for queue in self._queues):
            await self.take_turn()  # It comes at once, and a timer is dear.
            return
        try:
            async with asyncio.timeout(self._timeout_s):
                await self.take_turn()
        except TimeoutError:
            raise BusyError from None

    async def take_turn(self) -> None:
        """A place that is closed, or closes meanwhile, gets none."""
        try:
            for queue in self._queues if self.is_open else ():
                await queue.turns.acquire()
                self._held.append(queue)
            self.has_turn, self._turn_began = self.is_open, time.monotonic()
        finally:
            if not self.has_turn:
                self.leave_turn()

    def leave_turn(self) -> None:
        if self.has_turn:
            self.has_turn = False
            turn_s = time.monotonic() - self._turn_began
            self.busy_s += turn_s
            if (rest_s := min(turn_s, self._longest_rest_s)) > _SHORT_TURN_S:
                own = self._held.pop(0)  # The callback holds the queue, and so keeps it alive.
                asyncio.get_running_loop().call_later(rest_s, lambda: own.turns.release())
        while self._held:
            self._held.pop().turns.release()

    def close(self) -> None:
        self.leave_turn()
        if self.is_open:
            self.is_open = False
            for queue in self._queues:
                queue.free_places += 1
