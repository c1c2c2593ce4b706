"""Finishes of races and runs that come late, too soon, in pieces, or across an outage."""

import time
from types import SimpleNamespace

import pytest

from tests.clocks import RunningClock
from tests.records.playing import winning_moves
from tests.web.racing import Race
from tests.web.site import open_site
from yakazu_web.engine.messages import Message
from yakazu_web.records import outages
from yakazu_web.records.errors import UnavailableError
from yakazu_web.records.play import RECONNECT_MS
from yakazu_web.records.rooms import moves
from yakazu_web.records.rooms.room import OFFLINE_MS
from yakazu_web.records.runs.rules import LIMIT_MS
from yakazu_web.records.storage.tokens import digest
from yakazu_web.web import heartbeat
from yakazu_web.web.api import runs
from yakazu_web.web.callers import COOKIE
from yakazu_web.web.lanes import BusyError


def standings(race):
    return {it["name"]: (it["place"], it["points"], it["late"]) for it in race.read()["players"]}


@pytest.fixture
def beat(site, monkeypatch):
    """Takes the heartbeat over, so that a test decides when the server was last up."""

    async def keep_still():
        pass

    monkeypatch.setattr(site.app.state.heartbeat, "keep_up", keep_still)
    return lambda was_away=False: outages.beat(site.store, was_away)


def test_a_log_arrives_in_pieces_which_may_repeat_but_leave_no_gap(site):
    race = Race(site, "Bo")
    [bo] = race.racers
    race.begin()
    race.send(bo, race.solution[:2])
    for _ in range(2):
        race.send(bo, race.solution[2:4], after=2)
    race.send(bo, race.solution[1:2], after=1)
    assert race.logs(bo) == {2: race.solution[:4]}
    gap = {"round": 1, "after": 5, "moves": race.solution[5:]}
    assert race.refusal(bo, "moves", **gap) == (409, "missing_moves")
    assert race.refusal(bo, "moves", **gap | {"after": 20_000}) == (422, "bad_request")
    site.clock.advance(9000)
    assert race.send(bo, race.solution[4:], after=4)["time_ms"] == 9000
    assert race.logs(bo) == {2: race.solution}


def test_a_silent_racer_is_shown_offline_and_a_late_finish_earns_one_point(site):
    race = Race(site, "Bo", "Cy", "Di")
    bo, cy, di = race.racers
    race.begin()
    race.finish(bo, OFFLINE_MS - 1)
    race.send(cy, [])
    assert not any(race.column("offline").values())
    site.clock.advance(1)
    assert race.column("offline") == {"Bo": False, "Cy": False, "Di": True}
    ended = race.call(race.host, "end")
    for _ in range(2):
        assert race.finish(di)["late"]
    assert standings(race) == {"Bo": (1, 10, False), "Cy": (None, 0, False), "Di": (None, 1, True)}
    assert race.read()["elapsed_ms"] == ended["elapsed_ms"]


def test_a_finish_of_an_earlier_round_is_late_and_counts_once(site):
    race = Race(site, "Bo", "Cy")
    bo, cy = race.racers
    race.begin()
    first = {"round": 1, "moves": race.solution}
    race.send(cy, race.solution[:1])
    in_time = race.finish(bo)
    race.call(race.host, "end")
    race.begin()
    newcomer = race.join("Di")
    rest = {"round": 1, "after": 1, "moves": first["moves"][1:]}
    assert race.refusal(cy, "moves", **rest) == (409, "missing_moves")
    assert race.refusal(cy, "moves", round=1, moves=rest["moves"]) == (409, "wrong_round")
    assert race.refusal(newcomer, "moves", **first) == (409, "wrong_round")
    for _ in range(2):
        assert race.call(bo, "moves", **first) == in_time
        assert race.call(cy, "moves", **first)["late"]
    assert race.column("points") == {"Bo": 10, "Cy": 1, "Di": 0}
    assert set(race.column("time_ms").values()) == {None}


def test_a_finish_faster_than_a_person_takes_no_place(site):
    race = Race(site, "Bo", "Cy")
    race.begin()
    assert race.finish(race.racers[0], 100 * len(race.solution) - 1)["too_fast"]
    assert not race.finish(race.racers[1], 1)["too_fast"]
    assert standings(race) == {"Bo": (None, 0, False), "Cy": (1, 10, False)}


@pytest.mark.parametrize("way", ["leave", "remove", "forget", "merge"])
def test_places_and_points_stand_when_the_winner_goes(site, way):
    race = Race(site, "A", "B", "C", "D")
    racers = dict(zip("ABCD", race.racers, strict=True))
    for order in ("ACBD", "CBAD"):
        race.begin()
        for name in order:
            race.finish(racers[name])
    before, winner = standings(race), racers["C"]
    {
        "leave": lambda: race.call(winner, "leave"),
        "remove": lambda: race.call(race.host, "remove", player=4),
        "forget": lambda: winner.call("me/forget", confirm=True),
        "merge": lambda: winner.call("me/recover", **racers["A"].call("me/code"), merge=True),
    }[way]()
    del before["C"]
    assert standings(race) == before
    race.begin()
    assert race.column("points") == {"A": 16, "B": 14, "D": 10}


def test_a_finisher_who_leaves_and_comes_back_holds_one_place(site):
    race = Race(site, "Bo", "Cy")
    bo, cy = race.racers
    race.begin()
    first = race.finish(bo)
    race.call(bo, "leave")
    race.call(bo, "join", name="Bo")
    assert race.finish(bo) == first
    race.finish(cy)
    assert standings(race) == {"Bo": (1, 10, False), "Cy": (2, 8, False)}


def test_an_outage_runs_no_round_out_and_the_finishes_that_waited_share_a_place(site, beat):
    race = Race(site, "Bo", "Cy", "Di", "Ed", "Flo")
    bo, cy, di, ed, _ = race.racers
    race.begin(limit_ms=60_000)
    site.clock.advance(49_000)
    beat()
    site.clock.advance(24_000)
    beat(was_away=True)
    assert (race.read()["state"], race.read()["limit_ms"]) == ("playing", 84_000)
    site.clock.advance(100)
    race.send(di, race.solution[:1])
    for racer in (di, cy, bo):
        race.finish(racer, 1000)
    race.finish(ed, RECONNECT_MS - 3100)
    times = {"Bo": 73_000, "Cy": 73_000, "Di": 74_100, "Ed": 81_000, "Flo": None}
    assert race.column("time_ms") == times
    assert race.column("place") == {"Bo": 1, "Cy": 1, "Di": 3, "Ed": 4, "Flo": None}
    site.clock.advance(3000)
    assert race.read()["state"] == "finished"


def test_a_finish_made_just_after_an_outage_follows_those_that_waited(site, beat):
    race = Race(site, "Bo", "Cy")
    race.begin()
    beat()
    site.clock.advance(24_000)
    beat(was_away=True)
    site.clock.advance(500)
    race.call(race.racers[1], "moves?waited=false", round=1, moves=race.solution)
    race.finish(race.racers[0], 1000)
    assert race.column("time_ms") == {"Bo": 24_000, "Cy": 24_500}


def test_an_outage_gives_a_run_its_time_back_and_reopens_nothing_that_was_ended(site, beat):
    race, ada, bo = Race(site, "Bo"), site.browser(), site.browser()
    race.begin()
    run, ended = ada.call("runs/yakazu"), bo.call("runs/yakazu")
    site.clock.advance(LIMIT_MS - 11_000)
    beat()
    site.clock.advance(400)
    race.call(race.host, "end")
    bo.call(f"runs/{ended['id']}/end")
    site.clock.advance(24_000)
    beat(was_away=True)
    after = ada.call(f"runs/{run['id']}/solve", number=1, moves=winning_moves(run["boards"][0]))
    assert (after["solved"], after["left_ms"]) == (1, 11_000)
    assert (race.read()["state"], bo.read("runs/yakazu")["running"]) == ("finished", None)


def sleep(site, beat, monkeypatch, ms):
    """The machine sleeps, and its heartbeat is its own again."""
    beat()
    site.clock.advance(ms)
    monkeypatch.undo()
    monkeypatch.setattr(heartbeat, "time", SimpleNamespace(time=lambda: time.time() + ms / 1000))


def test_no_finish_is_judged_until_an_outage_is_settled(site, beat, monkeypatch):
    def fail(*_):
        raise UnavailableError(Message("server-busy"))

    race = Race(site, "Bo", "Cy")
    race.begin(limit_ms=10_000)
    sleep(site, beat, monkeypatch, 60_000)
    with monkeypatch.context() as patch:
        patch.setattr(outages, "beat", fail)
        assert race.refusal(race.racers[0], "moves", round=1, moves=race.solution)[0] == 503
    assert not any(race.finish(racer, 500)["late"] for racer in race.racers)
    assert race.column("place") == {"Bo": 1, "Cy": 1}


def test_a_run_is_not_called_over_as_its_server_wakes(site, beat, monkeypatch):
    ada = site.browser()
    ada.call("runs/yakazu")
    sleep(site, beat, monkeypatch, 2 * LIMIT_MS)
    assert ada.read("runs/yakazu")["running"]["left_ms"] == LIMIT_MS


def test_a_clock_set_back_reorders_no_race(database, pool, monkeypatch):
    with open_site(database, pool=pool) as site:
        site.clock = RunningClock(monkeypatch)
        race = Race(site, "Bo", "Cy")
        race.begin()
        first = race.finish(race.racers[0], 5100)["time_ms"]
        site.clock.set_back(60_000)
        assert (race.read()["state"], race.read()["elapsed_ms"] >= first) == ("playing", True)
        assert race.finish(race.racers[1], 100)["time_ms"] > first
        assert race.column("place") == {"Bo": 1, "Cy": 2}


def test_moves_that_were_refused_early_cannot_backdate_a_finish(database, pool, monkeypatch):
    with open_site(database, pool=pool) as site:
        site.clock = RunningClock(monkeypatch)
        race = Race(site, "Bo")
        race.begin()
        site.clock.advance(60_000)
        key, half_a_minute_ago = digest(race.racers[0].cookies[COOKIE]), time.monotonic() - 30
        for after, move in enumerate(race.solution):
            sent = moves.NewMoves(race.code, key, 1, [move], half_a_minute_ago, after)
            [seat] = moves.receive(site.store, [sent])
        assert seat.time_ms >= 60_000


def test_a_runs_solves_are_stored_and_answered_while_no_solver_is_free(site, monkeypatch):
    async def busy(*_):
        raise BusyError

    ada = site.browser()
    run = ada.call("runs/yakazu")
    route = f"runs/{run['id']}/solve"
    with monkeypatch.context() as patch:
        patch.setattr(runs, "deal_for_run", busy)
        for number, boards_left in enumerate([2, 2, 1], 1):
            site.clock.advance(5000)
            run = ada.call(route, number=number, moves=winning_moves(run["boards"][0]))
            assert (run["solved"], len(run["boards"])) == (number, boards_left)
        site.clock.advance(5000)
        last = {"number": 4, "moves": winning_moves(run["boards"][0])}
        assert ada.refusal(route, **last) == (503, "busy")
    site.clock.advance(5000)
    run = ada.call(route, **last)
    assert (run["solved"], run["time_ms"], len(run["boards"])) == (4, 20_000, 1)
    assert len(ada.read("runs/yakazu")["running"]["boards"]) == 2
