"""The limits on connections and requests, each set well above real use. They are for each worker.

A board's size and a seed's length are limited where they are read, in the engine and in formats.
"""

from limits import RateLimitItemPerDay, RateLimitItemPerMinute

from yakazu_web.web.costs import RequestCost
from yakazu_web.web.lanes import Capacity, Share

MAX_MOVES = 100_000
MAX_RACE_MOVES = 20_000
"""Less, since a race's log is sent to everyone who watches."""
MAX_REFERENCE = 20_000
"""Holds the ID of a 64×64 board with a clue in every cell."""
MAX_NAME = 200
"""Of a game, a lesson or a format."""
MAX_TABLE_ROWS = 100
MAX_MS = 2**53 - 1
"""The largest whole number that a browser can hold."""

MAX_HEAD_BYTES = 64 * 2**10
USUAL_BODY_BYTES = 32 * 2**10
"""The most for a route that takes no moves and declares no `max_body_size`."""
PUZZLE_LIST_BYTES = 2**20
MAX_BODY_BYTES = 3 * 2**20
"""Holds the longest move log even with a space after each comma."""
LONG_BODY_BYTES = 128 * 2**10
"""About 8,000 moves. A longer body makes any request heavy."""

MAX_CONNECTIONS = 10_000
"""Fewer if the machine allows too few open files."""
ADDRESS_CONNECTIONS = 3_000
"""A browser opens six at most. Its places in all the lanes together are far fewer than this."""
CLIENT_WAIT_S = 30
CLIENT_BYTES = 16 * 2**10
"""In each wait, a client must send a whole head, or move this much of a body or a reply."""
PLAYER_STREAMS = 12
"""For an address and for everyone, it is half of their connections. Past it, pages poll."""

# Each Share is (turns, places), for a player, an address and everyone.
# Threads share one interpreter, so more turns for the others would only slow the timed requests.
LANES = {
    RequestCost.TIMED: Capacity(Share(4, 400), Share(8, 1000), Share(64, 4000), timeout_s=10),
    RequestCost.NORMAL: Capacity(Share(2, 400), Share(2, 1000), Share(8, 5000), timeout_s=20),
    RequestCost.HEAVY: Capacity(
        Share(1, 50), Share(1, 300), Share(2, 1000), timeout_s=20, longest_rest_s=0.25
    ),
}
LONG_BODIES = Capacity(Share(0, 4), Share(0, 8), Share(0, 24))
"""How many may be in memory at once. They take their turns in the heavy lane."""

# Each cost is counted apart, so that browsing never uses up a finish.
PLAYER_REQUESTS = RateLimitItemPerMinute(1_000)
"""A browser back from a long time offline may start and finish both atlases at once."""
ADDRESS_REQUESTS = RateLimitItemPerMinute(20_000)
ADDRESS_TIMED_REQUESTS = RateLimitItemPerMinute(75_000)
"""250 racers, each at five moves a second."""
BYTES_PER_REQUEST = 4096
"""For an address, a body counts as one more request for each time that it is this long."""
PLAYER_BODY_BYTES = RateLimitItemPerMinute(30 * 10**6)
"""So that one browser's bodies cannot use up its address's requests."""

PLAYER_HEAVY_MS = RateLimitItemPerMinute(60_000, 10)
ADDRESS_HEAVY_MS = RateLimitItemPerMinute(300_000, 10)

PLAYER_STORED_BYTES = RateLimitItemPerDay(40 * 10**6)
ADDRESS_STORED_BYTES = RateLimitItemPerDay(100 * 10**6)
BYTES_PER_WRITE = 2000
"""More than a start stores, with its player, its board and the row of its finish."""
PLAYER_LOG_BYTES = RateLimitItemPerDay(250 * 10**6)
ADDRESS_LOG_BYTES = RateLimitItemPerDay(1000 * 10**6)
"""Timed moves are counted apart, so that a clock that has started can stop."""
FREE_LOG_BYTES = 100
"""Of each request. It holds a race's next move or two."""

PLAYER_GUESSES = RateLimitItemPerMinute(30, 3)
ADDRESS_GUESSES = RateLimitItemPerMinute(200, 7)
PLAYER_WRONG_KEYS = RateLimitItemPerMinute(10, 3)
SIMILAR_WRONG_KEYS = RateLimitItemPerMinute(15, 30)
"""From one address, with the same first two characters."""
