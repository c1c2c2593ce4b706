"""What every route shows of a class to a stranger, a removed member, a member and its maker.

The class is in a set and in a locked room. One pupil is quick, one took help and finished a race
late, and one was removed. No route is left out.
"""

import re

import pytest

from tests.web.api.test_every_route import DAY
from tests.web.api.test_every_route import ROUTES as BODIES
from tests.web.hosts import HOST_ROUTES
from tests.web.racing import DEAL, Race
from tests.web.test_who_sees_a_club import CLUB_ROUTES

NOTHING, TABLE, EVERYTHING = "nothing", "table", "everything"
IF_SHOWN = "the table, if the maker shows it"

# Each row is for a stranger, a removed member, a member and the maker. Other words are refusals.
IN_SET = (NOTHING, NOTHING, IF_SHOWN, EVERYTHING)
SETS_MAKER = ("not_maker", "not_maker", "not_maker", EVERYTHING)
IN_ROOM = (NOTHING, NOTHING, TABLE, EVERYTHING)
ROOMS_HOST = ("not_host", "not_host", "not_host", EVERYTHING)

CLASS_ROUTES = {
    "GET /api/sets/{id}": (IN_SET, {}),
    "GET /api/sets/{id}/events": (IN_SET, {}),
    "GET /api/sets/{id}/export.csv": (SETS_MAKER, {}),
    "POST /api/sets/{id}/join": ((IF_SHOWN, "removed", IF_SHOWN, EVERYTHING), {"name": "{own}"}),
    "POST /api/sets/{id}/leave": ((NOTHING, NOTHING, NOTHING, EVERYTHING), {}),
    "POST /api/sets/{id}/edit": (SETS_MAKER, {"title": "New", "puzzles": [DAY]}),
    "POST /api/sets/{id}/lock": (SETS_MAKER, {"locked": True}),
    "POST /api/sets/{id}/table": (SETS_MAKER, {"shown": True}),
    "POST /api/sets/{id}/code": (SETS_MAKER, {}),
    "POST /api/sets/{id}/rename": (SETS_MAKER, {"name": "member", "new_name": "Other"}),
    "POST /api/sets/{id}/remove": (SETS_MAKER, {"name": "member"}),
    "POST /api/sets/{id}/restore": (SETS_MAKER, {"name": "removed"}),
    "POST /api/sets/{id}/delete": ((*SETS_MAKER[:3], NOTHING), {}),
    "GET /api/rooms/{code}": (IN_ROOM, {}),
    "GET /api/rooms/{code}/events": (IN_ROOM, {}),
    "GET /api/rooms/{code}/moves": ((NOTHING, NOTHING, TABLE, TABLE), {}),
    "GET /api/rooms/{code}/export.csv": ((*ROOMS_HOST[:3], TABLE), {}),
    "POST /api/rooms/{code}/join": (("room_locked", "removed", *IN_ROOM[2:]), {"name": "{own}"}),
    "POST /api/rooms/{code}/leave": ((NOTHING, NOTHING, NOTHING, NOTHING), {}),
    "POST /api/rooms/{code}/moves": (
        ("not_racing", "removed", NOTHING, "not_racing"),
        {"round": 1, "moves": []},
    ),
    "POST /api/rooms/{code}/start": (ROOMS_HOST, {}),
    "POST /api/rooms/{code}/end": (ROOMS_HOST, {}),
    "POST /api/rooms/{code}/match": (ROOMS_HOST, {}),
    "POST /api/rooms/{code}/lock": (ROOMS_HOST, {"locked": False}),
    "POST /api/rooms/{code}/code": (ROOMS_HOST, {}),
    "POST /api/rooms/{code}/rename": (ROOMS_HOST, {"player": 2, "name": "Other"}),
    "POST /api/rooms/{code}/remove": (ROOMS_HOST, {"player": 2}),
    "POST /api/rooms/{code}/restore": (ROOMS_HOST, {"player": 3}),
    "POST /api/rooms/{code}/host": ((*ROOMS_HOST[:3], TABLE), {"player": 2}),
}

# These show nothing to anyone. They are aimed at the set's puzzle, and at the class's codes.
OTHER_ROUTES = {
    **{label: it.sends or {} for label, it in BODIES.items() if label not in CLASS_ROUTES},
    **HOST_ROUTES,
    "POST /api/rooms": {"deal": DEAL},
    "GET /api/runs/{game}": {},
    "POST /api/runs/{game}": {},
    "POST /api/runs/{id}/solve": {"number": 1, "moves": []},
    "POST /api/runs/{id}/end": {},
    "POST /api/runs/{game}/claim": {},
    "POST /api/runs/{game}/withdraw": {},
}
PAGES = {
    *(
        "/",
        "/about",
        "/daily",
        "/fair-play",
        "/hall",
        "/host",
        "/me",
        "/me/puzzles",
        "/offline",
        "/open",
        "/table",
    ),
    *("/c", "/c/{code}"),
    *("/players/{name}", "/r", "/r/{code}", "/sets", "/sets/{set_id}", "/sets/{set_id}/edit"),
    *(f"/{{game_name}}{rest}" for rest in ("", "/", "/editor", "/learn", "/learn/{name}")),
    *(f"/{{game_name}}/{rest}" for rest in ("offline", "print", "rules", "techniques")),
    *("/{game_name}/run", "/{game_name}/sprint"),
    *("/{game_name}/rated", "/{game_name}/tools", "/{game_name}/{rest}", "/openapi.json"),
}

ROLES = ("stranger", "removed", "member", "maker")
OTHERS = re.compile(r'Quentin|Helga|"moves":\[\[')
PRIVATE = re.compile(r'Rufus|"helped"|with help|"late":true')


class Class:
    def __init__(self, site, shows_table=True):
        self.race = race = Race(site, "member", "removed", "Quentin", "Helga", "Rufus")
        member, removed, quentin, helga, _ = race.racers
        maker = race.host
        made = maker.call("sets", title="Form 4", puzzles=[DAY])
        self.id, self.set_code = made["id"], made["code"]
        for racer, row in zip(race.racers, race.read()["players"], strict=True):
            racer.call(f"sets/{self.id}/join", name=row["name"])
        site.solve(9000, None, DAY, quentin)
        helga.finish(helga.start(DAY, assisted=True))
        race.begin()
        race.finish(quentin)
        race.call(maker, "end")
        assert race.finish(helga)["late"]
        for name, seat in (("removed", 3), ("Rufus", 6)):
            maker.call(f"sets/{self.id}/remove", name=name)
            race.call(maker, "remove", player=seat)
        race.call(maker, "lock", locked=True)
        maker.call(f"sets/{self.id}/table", shown=shows_table)
        self.browsers = dict(zip(ROLES, (site.browser(), removed, member, maker), strict=True))

    def ask(self, role, label, sends, **fields):
        verb, path = label.split()
        path = path.format_map({"id": self.id, "code": self.race.code} | fields)
        sends = {name: role if it == "{own}" else it for name, it in sends.items()}
        browser = self.browsers[role]
        return browser.get(path, params=sends) if verb == "GET" else browser.post(path, json=sends)


def shown_in(reply):
    text = reply.text + str(reply.headers)
    return EVERYTHING if PRIVATE.search(text) else TABLE if OTHERS.search(text) else NOTHING


def outcome(reply):
    if reply.status_code == 200:
        return shown_in(reply)
    assert shown_in(reply) == NOTHING
    return reply.json()["error"]["code"]


def test_the_table_holds_every_route(site):
    served = {f"{verb} {it.path_format}" for it in site.app.routes for verb in it.methods}
    served = {it for it in served if not it.startswith("HEAD") and "/api{rest}" not in it}
    pages = {f"GET {path}" for path in PAGES}
    assert served == CLASS_ROUTES.keys() | CLUB_ROUTES.keys() | OTHER_ROUTES.keys() | pages


@pytest.mark.slow
def test_each_route_of_a_class_shows_each_role_what_the_table_says(site):
    unchanged = Class(site)
    for label, (row, sends) in CLASS_ROUTES.items():
        form = unchanged if label.startswith("GET") else Class(site)
        seen = [outcome(form.ask(role, label, sends)) for role in ROLES]
        assert seen == [TABLE if it == IF_SHOWN else it for it in row], label


def test_a_member_sees_nobody_else_until_the_table_is_shown(site):
    form = Class(site, shows_table=False)
    for label, (row, sends) in CLASS_ROUTES.items():
        if IF_SHOWN in row:
            seen = [outcome(form.ask(role, label, sends)) for role in ROLES]
            assert seen == [NOTHING if it == IF_SHOWN else it for it in row], label


def test_a_projector_shows_no_more_than_the_table_even_in_the_makers_browser(site):
    for shows_table, most in ((False, NOTHING), (True, TABLE)):
        form = Class(site, shows_table)
        form.browsers["member"].start(DAY, assisted=True)
        for label in ("GET /api/sets/{id}", "GET /api/sets/{id}/events"):
            replies = [form.ask(role, label, {"projector": True}) for role in ROLES]
            assert list(map(outcome, replies)) == [NOTHING, NOTHING, most, most]
            assert not any('"playing"' in reply.text for reply in replies)


def test_the_table_does_not_tell_who_took_help_from_who_has_not_begun(site):
    form = Class(site)
    site.browser().call(f"sets/{form.id}/join", name="Abe")
    rows = {it["name"]: it for it in form.browsers["member"].read(f"sets/{form.id}")["standings"]}
    assert list(rows) == ["Quentin", "Abe", "Helga", "member"]
    assert rows["Helga"] == rows["Abe"] | {"name": "Helga"}
    assert (rows["Helga"]["states"], rows["member"]["states"]) == (["private"], ["not_begun"])
    assert rows["Quentin"]["times"] == [{"ranked": True, "time_ms": 9000}]


@pytest.mark.slow
def test_no_other_route_or_page_shows_a_name_from_a_class(site):
    form = Class(site)
    fields = {"game": "yakazu", "game_name": "yakazu", "name": "rules", "rest": "2024-01-01"}
    asks = {f"GET {path}": {"set": form.id, "code": form.set_code} for path in sorted(PAGES)}
    # The routes that make a browser someone else come last.
    asks |= sorted(OTHER_ROUTES.items(), key=lambda it: it[0].startswith("POST /api/me/"))
    for label, sends in asks.items():
        for role in ROLES:
            own_id = "easy" if "/ladders/" in label else 1
            reply = form.ask(role, label, sends, id=own_id, set_id=form.id, **fields)
            assert reply.status_code < 500, label
            assert not re.search("Quentin|Helga|Rufus", reply.text), (label, role)
