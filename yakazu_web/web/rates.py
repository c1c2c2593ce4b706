"""Counts what each player and each address uses, and refuses with 429 past a limit.

A player's limit stops one runaway page without troubling its classmates. An address's stops a
script that makes up cookies. The counts live in this process, and are for the event loop only.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from cachetools import LRUCache
from limits import RateLimitItem
from starlette.types import Scope

from yakazu_web.engine.messages import Message
from yakazu_web.records.errors import MissingError
from yakazu_web.web import limits
from yakazu_web.web.callers import sender_of
from yakazu_web.web.errors import Refusal
from yakazu_web.web.lanes import Sender

_REMEMBERED = 20_000
_TOO_MANY = Message("request-too-many")


class RateLimit:
    """A fixed window for each of the latest keys.

    The library's limiter takes five times as long, and its storage has no bound.
    """

    def __init__(self, rate: RateLimitItem, is_on: bool, refusal: Message = _TOO_MANY) -> None:
        self._rate, self._is_on, self._refusal = rate, is_on, refusal
        self._windows = LRUCache[tuple[str, ...], tuple[int, float]](_REMEMBERED)

    def check(self, *key: str) -> None:
        used, ends = self._windows.get(key, (0, 0))
        if used >= self._rate.amount and (wait_s := ends - monotonic()) > 0:
            raise Refusal(429, "too_many_requests", self._refusal, math.ceil(wait_s))

    def count(self, *key: str, amount: int = 1) -> None:
        """It may pass the limit, since time and storage are known only once they are used."""
        if self._is_on and amount > 0:
            used, ends = self._windows.get(key, (0, 0))
            if (now := monotonic()) >= ends:
                used, ends = 0, now + self._rate.get_expiry()
            self._windows[key] = used + amount, ends


class Allowance:
    """An address's limit, of which one browser may use only a part."""

    def __init__(self, player: RateLimitItem, address: RateLimitItem, is_on: bool) -> None:
        self._players, self._addresses = RateLimit(player, is_on), RateLimit(address, is_on)

    def check(self, sender: Sender) -> None:
        self._players.check(sender.player)
        self._addresses.check(sender.address)

    def count(self, sender: Sender, amount: int) -> None:
        self._players.count(sender.player, amount=amount)
        self._addresses.count(sender.address, amount=amount)


class Guesses:
    """Limits how many different short codes may be tried.

    A code that an address has tried is free from then on. So a class of any size spends one guess
    on its room, and a pupil who uses up the rest cannot keep the others out of it.
    """

    def __init__(self, is_on: bool) -> None:
        self._players = RateLimit(limits.PLAYER_GUESSES, is_on, Message("group-guessing"))
        self._addresses = RateLimit(limits.ADDRESS_GUESSES, is_on, Message("group-guessing"))
        self._tried = LRUCache[tuple[str, str], bool](_REMEMBERED)

    def admit(self, scope: Scope, code: str) -> None:
        """Call this before looking the code up. Past the limit, a right guess is refused too."""
        address, player = sender_of(scope)
        if not self._tried.get((address, code)):
            self._players.check(player)
            self._addresses.check(address)
            self._players.count(player)
            self._addresses.count(address)
            self.give(scope, code)

    def give(self, scope: Scope, code: str) -> None:
        """For a code that the server has told to this address."""
        self._tried[sender_of(scope).address, code] = True


class KeyGuesses:
    """Limits wrong keys to clubs' seats. A right one costs nothing.

    One count for an address would let one pupil shut the class out. So an address has a count for
    each of the 576 ways in which a key can begin, and no seat can be tried faster than that.
    """

    def __init__(self, is_on: bool) -> None:
        self._players = RateLimit(limits.PLAYER_WRONG_KEYS, is_on, Message("club-guessing"))
        self._similar = RateLimit(limits.SIMILAR_WRONG_KEYS, is_on, Message("club-guessing"))

    @contextmanager
    def trying(self, scope: Scope, key: str) -> Iterator[None]:
        """Past a limit, a right key is refused too. MissingError means a wrong one."""
        address, player = sender_of(scope)
        self._players.check(player)
        self._similar.check(address, key[:2])
        try:
            yield
        except MissingError:
            self._players.count(player)
            self._similar.count(address, key[:2])
            raise
