"""A room on the test's site, and the calls that its page makes."""

import json
from contextlib import contextmanager

from tests.records.playing import winning_moves
from yakazu_web.records.rooms.rules import COUNTDOWN_MS

DEAL = "yakazu/5x5-easy"


class Race:
    def __init__(self, site, *names, host_name=None, deal=DEAL, host=None, club=None):
        self.site, self.host = site, host or site.browser()
        self.code = self.host.call("rooms", deal=deal, name=host_name, club=club)["code"]
        self.path = f"rooms/{self.code}"
        self.racers = [self.join(name) for name in names]

    def join(self, name):
        browser = self.site.browser()
        self.call(browser, "join", name=name)
        return browser

    def call(self, browser, action, **body):
        return browser.call(f"{self.path}/{action}", **body)

    def refusal(self, browser, action, **body):
        return browser.refusal(f"{self.path}/{action}", **body)

    def read(self, browser=None):
        return (browser or self.host).read(self.path)

    def column(self, field):
        return {player["name"]: player[field] for player in self.read()["players"]}

    def begin(self, **body):
        """Starts a round and waits out its countdown."""
        self.round = self.call(self.host, "start", **body)["round"]
        self.site.clock.advance(COUNTDOWN_MS)
        self.puzzle = self.read()["puzzle"]
        self.solution = winning_moves(self.puzzle)

    def send(self, browser, moves, **more):
        return self.call(browser, "moves", **{"round": self.round, "moves": moves} | more)

    def finish(self, browser, after_ms=3000):
        self.site.clock.advance(after_ms)
        return self.send(browser, self.solution)

    def logs(self, browser):
        return {it["id"]: it["moves"] for it in browser.read(f"{self.path}/moves")["players"]}


@contextmanager
def following(browser, path):
    """Yields a function that waits for the next document with these values."""
    with browser.stream("GET", f"/api/{path}/events") as reply:
        assert reply.headers["Content-Type"].startswith("text/event-stream")
        assert "Content-Encoding" not in reply.headers
        events = (json.loads(line[6:]) for line in reply.iter_lines() if line.startswith("data: "))
        yield lambda **wanted: next((it for it in events if wanted.items() <= it.items()), None)
