"""No route asks the database more often because there are more rows, and no GET adds one."""

from contextlib import contextmanager

import pytest
from sqlalchemy import Engine, event

from tests.records.ladders.climbing import Climbing
from tests.records.playing import contents, counted
from tests.web.hosts import signed_in
from tests.web.teaching import Club
from yakazu_web.atlas.references import read_reference
from yakazu_web.records.days import DAY_MS
from yakazu_web.records.puzzles import dailies

UNFILLED = {"game": "yakazu", "id": "1", "name": "First"}


@contextmanager
def counting(counts, name):
    def note(*_):
        counts[name] = counts.get(name, 0) + 1

    event.listen(Engine, "before_cursor_execute", note)
    try:
        yield
    finally:
        event.remove(Engine, "before_cursor_execute", note)


def reading_paths(site, set_id, room, club):
    """Every GET of the API that ends, so that a new route is held to this too."""
    return [
        path.replace("sets/{id}", f"sets/{set_id}")
        .replace("clubs/{code}", club.path)
        .replace("members/{id}", f"members/{club.read()['members'][0]['id']}")
        .replace("ladders/{game}/{id}", "ladders/{game}/easy")
        .format(**UNFILLED, code=room)
        for path, methods in site.app.openapi()["paths"].items()
        if path.startswith("/api/") and "get" in methods and not path.endswith("/events")
    ]


def crowd(site, numbers):
    """A player in two browsers who has solved these charts, which are dailies too, and rivals."""
    ada, away, charts = site.browser(), site.browser(), [f"yakazu/{n}" for n in numbers]
    club = ada.call("sets", title="Club", puzzles=charts, name=f"Ada {numbers[0]}")["id"]
    climbing = Climbing(site, first=2 * numbers[0])
    for number, chart in zip(numbers, charts, strict=True):
        dailies.keep(
            site.store, read_reference(f"yakazu/2024-01-{number:02}"), counted(chart).puzzle
        )
        site.solve(9000, f"Ada {numbers[0]}", chart, ada)
        rival, _ = site.solve(8000, f"Rival {number}", chart)
        rival.call(f"sets/{club}/join")
        climbing.play(rival, 20_000, name=f"Rival {number}")
        climbing.play(ada, 30_000, name=f"Ada {numbers[0]}")
        site.solve(7000, f"Away {numbers[0]}", chart, away)
    return ada, away, club


def queries(site, numbers):
    ada, away, club = crowd(site, numbers)
    counts, code = {}, ada.call("me/code")["code"]
    form = Club(site, *(f"Pupil {number}" for number in numbers), teacher=ada)
    for number in numbers:
        form.give_set(f"yakazu/{number}")
        form.give_race()
        site.solve(9000, None, f"yakazu/{number}", form.sit(f"Pupil {number}"))
    room = ada.call("rooms", deal="yakazu/5x5-easy")["code"]
    for number in numbers:
        site.browser().call(f"rooms/{room}/join", name=f"Racer {number}")
    signed_in(site, ada)
    before = contents(site.store)
    for number, path in enumerate(reading_paths(site, club, room, form)):
        query = {"puzzle": f"yakazu/{numbers[0]}", "name": f"Ada {numbers[0]}"}
        is_makers = (
            "/members/" in path
            or "/host/" in path
            or (path.endswith(".csv") and "/me/" not in path)
        )
        assert site.browser().get(path, params=query).status_code == (403 if is_makers else 200)
        with counting(counts, number):
            assert ada.get(path, params=query).status_code == 200
    assert contents(site.store) == before
    form.call("delete", confirm=True)
    beaten = [fall["beaten"]["solve"] for fall in ada.read("lost")["lost"]]
    for name, browser, route, body in (
        ("seen", ada, "lost/seen", {"solves": beaten}),
        ("replay", ada, f"solves/{beaten[0]}/replay", {}),
        ("join", away, f"sets/{club}/join", {}),
        ("recover", away, "me/recover", {"code": code}),
        ("forget", ada, "me/forget", {"confirm": True}),
    ):
        with counting(counts, name):
            browser.call(route, **body)
    return counts


@pytest.mark.slow
def test_no_routes_query_count_grows_with_its_rows(site, monkeypatch):
    # The heartbeat keeps its own time, so its queries would be counted against any route.
    monkeypatch.setattr("yakazu_web.records.outages.beat", lambda *_: False)
    # So does the dealing of rated boards, which stops at a fixed number for the whole server.
    monkeypatch.setattr("yakazu_web.records.ladders.stock.neediest", lambda *_: None)
    site.solve(9000, "First", "yakazu/20")
    site.clock.advance(10 * DAY_MS)
    few = queries(site, [1])
    assert len(few) >= 16
    assert queries(site, [2, 3, 4, 5]) == few
