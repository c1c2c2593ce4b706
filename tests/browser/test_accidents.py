"""Each timed mode goes through the same accidents, and no finish is lost, doubled or reordered.

A seed orders the accidents, shares the moves out among them, and chooses the one in which the last
move falls. It may then keep that finish from being answered until every accident is over.
"""

import random
from contextlib import contextmanager
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.sweeps import sweep
from tests.browser.visitor import answer
from tests.records.playing import contents, winning_moves
from tests.server import wait_for
from yakazu_web.records.play import RECONNECT_MS
from yakazu_web.records.rooms.rules import COUNTDOWN_MS
from yakazu_web.records.storage import move_log

THINKING_MS = 5000
SET_BACK_MS = 600_000
OUTAGE_MS = 200_000
"""Longer than a round or a run."""


def entries(log):
    return [(cell, value) for _, cell, value in log]


def exact_time(ms):
    seconds, tenths = divmod(ms // 100, 10)
    return f"{seconds // 60}:{seconds % 60:02}.{tenths}"


class FirstSolve:
    path = "yakazu/1"
    finishes_in_any_tab = False

    def __init__(self, live, player):
        self.live, self.player, self.moves = live, player.go(self.path), answer(self.path).moves

    def wait_until_open(self, tab):
        expect(tab["[role=grid]"]).to_be_visible()

    def has_arrived(self, me):
        return me.read("attempts", puzzle=self.path)["attempt"]["result"]

    def check(self, _me, reloaded_first):
        [solve] = contents(self.live.site.store)["solves"]
        assert entries(move_log.unpack(solve.moves)) == self.moves
        assert solve.reason == ("interrupted" if reloaded_first else None)
        assert reloaded_first or solve.time_ms >= THINKING_MS
        expect(self.player["#standing"]).to_contain_text(exact_time(solve.time_ms))


class Race:
    finishes_in_any_tab = True

    def __init__(self, live, player):
        self.live, self.player = live, player
        self.first, self.last = live.program(), live.program()
        code = self.first.call("rooms", deal="yakazu/5x5-easy", name="First")["code"]
        self.path, self.route = f"r/{code}", f"rooms/{code}"
        player.page.request.post(f"api/{self.route}/join", data={"name": "Me"})
        self.last.call(f"{self.route}/join", name="Last")
        self.first.call(f"{self.route}/start", limit_ms=120_000)
        live.clock.advance(COUNTDOWN_MS + THINKING_MS)
        self.puzzle = self.first.read(self.route)["puzzle"]
        self.moves = answer(self.puzzle).moves
        self.first.call(f"{self.route}/moves", round=1, moves=winning_moves(self.puzzle))
        self.wait_until_open(player.go(self.path, start=False))

    def wait_until_open(self, tab):
        tab.skip_to("[role=grid]:visible, #overview-title:visible")

    def has_arrived(self, me):
        return me.read(self.route)["players"][1]["time_ms"]

    def check(self, me, _reloaded_first):
        self.player.skip_to("#overview-detail", "place 2 of 3")
        self.live.clock.advance(RECONNECT_MS)
        self.last.call(f"{self.route}/moves", round=1, moves=winning_moves(self.puzzle))
        standings = [
            (it["name"], it["place"], it["points"]) for it in me.read(self.route)["players"]
        ]
        assert standings == [("First", 1, 10), ("Me", 2, 8), ("Last", 3, 6)]
        assert entries(me.read(f"{self.route}/moves")["players"][1]["moves"]) == self.moves


class Run:
    path = "yakazu/run"
    finishes_in_any_tab = True

    def __init__(self, live, player):
        self.live, self.player = live, player
        run = player.page.request.post("api/runs/yakazu").json()
        self.solutions = [answer(board).moves for board in run["boards"]]
        self.moves = [move for solution in self.solutions for move in solution]
        self.wait_until_open(player.go(self.path, start=False))

    def wait_until_open(self, tab):
        expect(tab["[role=grid]:visible, #run-waiting:visible"]).to_be_visible()

    def has_arrived(self, me):
        # Finishes go in order, so the second waits for as long as the first goes unanswered.
        is_queued = self.live.trouble == "unanswered" and self.player.unanswered() == 2
        return me.read("runs/yakazu")["running"]["solved"] == (1 if is_queued else 2)

    def check(self, me, _reloaded_first):
        expect(self.player["#heading"]).to_have_text("2 solved")
        self.player["#way-out"].click()
        self.player.button("End the sprint").click()
        self.player.skip_to("#cover-start:not([aria-disabled=true])", "Again")
        expect(self.player[".run-score"]).to_have_text("2 puzzles solved")
        [run] = me.read("me/export.json")["runs"]
        assert [entries(board["moves"]) for board in run["boards"]] == self.solutions
        times = [board["time_ms"] for board in run["boards"]]
        assert (run["too_fast"], THINKING_MS <= times[0] <= times[1]) == (False, True)


class Rated:
    path = "yakazu/rated"
    finishes_in_any_tab = True

    def __init__(self, live, player):
        self.live, self.player = live, player
        # An outage gives no time back, and this ladder's limit outlasts one.
        self.puzzle = player.page.request.post("api/ladders/yakazu/hard/start").json()["puzzle"]
        self.moves = answer(self.puzzle).moves
        self.wait_until_open(player.go(self.path, start=False))

    def wait_until_open(self, tab):
        # Once a tab has shown the result, a new one has the cover, with the rating.
        opened = tab[":is([role=grid], #result-title, #rated-rating):visible"]
        expect(tab.button("Resume").or_(opened).first).to_be_visible()
        # A reload resumes by itself, and may hide the button at any moment.
        tab["#cover-start"].evaluate("it => it.textContent === 'Resume' && it.click()")
        expect(opened).to_be_visible()

    def has_arrived(self, me):
        return me.read("attempts", puzzle=self.puzzle)["attempt"]["result"]

    def check(self, me, _reloaded_first):
        [solve] = contents(self.live.site.store)["solves"]
        assert entries(move_log.unpack(solve.moves)) == self.moves
        assert (solve.reason, solve.time_ms >= THINKING_MS) == (None, True)
        ladders = me.read("ladders/yakazu")
        assert (ladders["live"], ladders["ladders"][2]["you"]["solves"]) == (None, 1)
        self.player.skip_to("#result-time", exact_time(solve.time_ms))
        expect(self.player["#result-rating"]).to_have_text(f"{ladders['rating']['rating']}?")


@contextmanager
def offline(mode):
    mode.player.context.set_offline(True)
    yield mode.player
    mode.player.context.set_offline(False)


@contextmanager
def reload(mode):
    mode.player.page.reload()
    mode.wait_until_open(mode.player)
    yield mode.player


@contextmanager
def second_tab(mode):
    tab = mode.player.new_tab(mode.path, start=False)
    mode.wait_until_open(tab)
    yield tab
    marks = tab.marks() if tab["[role=grid]:visible"].count() else None
    tab.page.close()
    # The first tab has caught up, or has left its board because the finish has arrived.
    wait_for(lambda: marks in (None, mode.player.marks()) or mode.is_finished)


@contextmanager
def restart(mode):
    mode.live.stop()
    yield mode.player
    mode.live.clock.advance(OUTAGE_MS)
    mode.live.start()


@contextmanager
def refusal(mode):
    before, mode.live.trouble = mode.live.trouble, "refused"
    yield mode.player
    if not mode.is_finished:
        mode.live.trouble = before


@contextmanager
def clock_set_back(mode):
    mode.live.clock.set_back(SET_BACK_MS)
    mode.player.sleep(-SET_BACK_MS)
    yield mode.player


def shares(draw, moves, count):
    """The moves in this many shares, of which the last is never empty."""
    cuts = sorted(draw.randrange(len(moves)) for _ in range(count - 1))
    return [moves[start:end] for start, end in pairwise([0, *cuts, len(moves)])]


@pytest.mark.slow
@pytest.mark.parametrize("mode", [FirstSolve, Race, Run, Rated])
@sweep("seed", sample=[3], rest=[0, 1, 2, *range(4, 18)])
def test_no_finish_is_lost_doubled_or_reordered(live, visit, mode, seed):
    draw, player = random.Random(seed), visit(None)
    accidents = draw.sample([offline, reload, second_tab, restart, refusal, clock_set_back], 6)
    before, after = accidents[: seed % 6 + 1], accidents[seed % 6 + 1 :]
    trouble = [None, "refused", "unanswered"][seed // 6]
    player.expects_failed_requests = True
    mode = mode(live, player)
    me, mode.is_finished = live.program(player.context.cookies()), False
    live.clock.advance(THINKING_MS)

    for accident, moves in zip(before, shares(draw, mode.moves, len(before)), strict=True):
        with accident(mode) as tab:
            if accident is before[-1]:
                live.trouble, mode.is_finished = live.trouble or trouble, True
            (tab if mode.finishes_in_any_tab or not mode.is_finished else player).play(moves)
    is_held = live.trouble == "refused"
    wait_for(lambda: is_held or player.skip() or mode.has_arrived(me))
    for accident in after:
        with accident(mode):
            pass
    live.trouble = None

    wait_for(lambda: player.skip() or mode.has_arrived(me))
    mode.check(me, reload in before or is_held)
    wait_for(lambda: not player.unanswered())
