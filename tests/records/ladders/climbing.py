"""Rated play through the API, on boards that are dealt once for all tests."""

from functools import cache
from itertools import count

from tests.records.playing import winning_moves
from yakazu_web.atlas.ladders import board_for, ladders_of
from yakazu_web.engine.games import GAMES
from yakazu_web.records.ladders import stock

EASY = "ladders/yakazu/easy"


def ladder(game="yakazu"):
    return ladders_of(GAMES[game])[0]


@cache
def board(number, game="yakazu"):
    return board_for(ladder(game), f"test{number}")


class Climbing:
    """It puts one board in stock for each that it starts."""

    def __init__(self, site, first=0):
        self.site, self._numbers = site, count(first)

    def stock(self, game="yakazu"):
        stock.add(self.site.store, ladder(game), board(next(self._numbers), game))

    def start(self, browser, game="yakazu"):
        self.stock(game)
        return browser.call(f"ladders/{game}/easy/start")

    def play(self, browser, *times, name=None):
        """None gives up. Returns each board's start, with its `outcome` and `solve`."""
        played = []
        for time_ms in times:
            started = self.start(browser)
            self.site.clock.advance(time_ms or 1000)
            if time_ms is None:
                played.append(started | {"outcome": give_up(browser, started)})
                continue
            finished = finish(browser, started)
            played.append(started | {"outcome": finished["rated"], "solve": finished["solve"]})
            if name:
                browser.claim(started, name)
        return played

    def table(self, **query):
        rows = self.site.browser().read(EASY, **query)["rows"]
        return [(row["name"], row["best_ms"], row["average_ms"]) for row in rows]


def finish(browser, started, **more):
    moves = winning_moves(started["puzzle"])
    return browser.call(f"attempts/{started['id']}/finish", moves=moves, **more)


def give_up(browser, started):
    return browser.call(f"{EASY}/give-up", attempt=started["id"])
