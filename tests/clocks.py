"""The machine's two real clocks, as a server in this process reads them, moved by a test."""

from yakazu_web.records.storage import monotonic_guard, store


class RunningClock:
    """Unlike the `clock` fixture it runs by itself, and a timer's guard sees it."""

    def __init__(self, monkeypatch):
        self._wall_ms = self._steady_ms = 0
        now, new_mark, no_earlier = store.Store.now, store.new_mark, monotonic_guard.no_earlier
        monkeypatch.setattr(store.Store, "now", lambda *given: now(*given) + self._wall_ms)
        monkeypatch.setattr(store, "new_mark", lambda ahead: new_mark(ahead + self._steady_ms))
        monkeypatch.setattr(
            monotonic_guard,
            "no_earlier",
            lambda wall, at, *start: no_earlier(wall, at + self._steady_ms / 1000, *start),
        )

    def advance(self, ms):
        self._wall_ms += ms
        self._steady_ms += ms

    def set_back(self, ms):
        self._wall_ms -= ms
