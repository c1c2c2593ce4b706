"""What each route of a club shows to a stranger, a removed member, a member and a teacher.

One pupil is quick, one took help, and one was removed. `test_who_sees_what` fails while a route is
in neither its table nor this one.
"""

import re

import pytest

from tests.records.playing import BOARD
from tests.web.teaching import Club

NOTHING, TABLE, EVERYTHING = "nothing", "table", "everything"
IF_SHOWN = "the table, if a teacher shows it"

IN_CLUB = (NOTHING, NOTHING, IF_SHOWN, EVERYTHING)
OUTSIDERS = ("club_only", "club_only")


def teachers(sight=EVERYTHING):
    return ("not_teacher", "not_teacher", "not_teacher", sight)


CLUB_ROUTES = {
    "GET /api/clubs/{code}": (IN_CLUB, {}),
    "GET /api/clubs/{code}/events": (IN_CLUB, {}),
    "GET /api/clubs/{code}/members/{id}": (teachers(), {}),
    "GET /api/clubs/{code}/export.csv": (teachers(TABLE), {}),
    "POST /api/clubs/{code}/join": (
        ("club_locked", "removed", IF_SHOWN, "is_teacher"),
        {"name": "member"},
    ),
    "POST /api/clubs/{code}/leave": ((NOTHING, "is_seat", "is_seat", "is_teacher"), {}),
    "POST /api/clubs/{code}/teach": (
        (*["no_such_invitation"] * 2, "is_member", "is_teacher"),
        {"token": "x"},
    ),
    "POST /api/clubs/{code}/members": (teachers(NOTHING), {"members": ["New"]}),
    "POST /api/clubs/{code}/keys": (teachers(TABLE), {"members": ["Quentin"]}),
    "POST /api/clubs/{code}/rename": (teachers(), {"name": "member", "new_name": "Other"}),
    "POST /api/clubs/{code}/remove": (teachers(), {"name": "member"}),
    "POST /api/clubs/{code}/restore": (teachers(), {"name": "removed"}),
    "POST /api/clubs/{code}/erase": (teachers(), {"name": "removed"}),
    "POST /api/clubs/{code}/move": (teachers(), {"members": ["member"], "to": "{other}"}),
    "POST /api/clubs/{code}/invite": (teachers(NOTHING), {}),
    "POST /api/clubs/{code}/dismiss": (teachers("last_teacher"), {"teacher": "{teacher}"}),
    "POST /api/clubs/{code}/lessons": (teachers(), {"lesson": "yakazu/rules"}),
    "POST /api/clubs/{code}/take-back": (teachers(), {"assignment": "{assignment}"}),
    "POST /api/clubs/{code}/season": (teachers(), {}),
    "POST /api/clubs/{code}/title": (teachers(), {"title": "New"}),
    "POST /api/clubs/{code}/lock": (teachers(), {"locked": True}),
    "POST /api/clubs/{code}/table": (teachers(), {"shown": True}),
    "POST /api/clubs/{code}/delete": (teachers(NOTHING), {"confirm": True}),
}
ITS_SET_AND_ROOM = {
    "GET /api/{set}": ((*OUTSIDERS, NOTHING, EVERYTHING), {}),
    "GET /api/{set}/events": ((*OUTSIDERS, NOTHING, EVERYTHING), {}),
    "GET /api/{set}/export.csv": ((*OUTSIDERS, "not_maker", EVERYTHING), {}),
    "GET /api/{room}": ((*OUTSIDERS, TABLE, EVERYTHING), {}),
    "GET /api/{room}/events": ((*OUTSIDERS, TABLE, EVERYTHING), {}),
    "GET /api/{room}/moves": ((*OUTSIDERS, NOTHING, NOTHING), {}),
    "GET /api/{room}/export.csv": ((*OUTSIDERS, "not_host", TABLE), {}),
}

OTHERS = re.compile("Quentin|Helga")
PRIVATE = re.compile('Rufus|"helped"|with help|"is_seat":')


class Form:
    def __init__(self, site, shows_table):
        self.club = club = Club(site, "member", "removed", "Quentin", "Helga", "Rufus")
        self.browsers = [site.browser(), club.sit("removed"), club.sit("member"), club.teacher]
        self.fields = {"code": club.code, "set": club.give_set(), "room": club.give_race().path}
        site.solve(9000, browser=club.sit("Quentin"))
        helga = club.sit("Helga")
        helga.finish(helga.start(BOARD, assisted=True))
        for name in ("removed", "Rufus"):
            club.call("remove", name=name)
        seen = club.call("table", shown=shows_table)
        self.fields["id"] = club.read(helga)["mine"]["id"]
        self.fills = {
            "{other}": Club(site, teacher=club.teacher).code,
            "{teacher}": seen["teachers"][0]["id"],
            "{assignment}": seen["assignments"][0]["id"],
        }

    def seen_by_each(self, label, sends):
        verb, path = label.format_map(self.fields).split()
        sends = {name: self.fills.get(str(it), it) for name, it in sends.items()}
        how = {"params": sends} if verb == "GET" else {"json": sends}
        return [outcome(browser.request(verb, path, **how)) for browser in self.browsers]


def outcome(reply):
    text = reply.text + str(reply.headers)
    shown = EVERYTHING if PRIVATE.search(text) else TABLE if OTHERS.search(text) else NOTHING
    if reply.status_code == 200:
        return shown
    assert shown == NOTHING
    return reply.json()["error"]["code"]


@pytest.mark.slow
@pytest.mark.parametrize("shows_table", [True, False])
def test_each_route_shows_each_role_what_the_table_says(site, shows_table):
    unchanged, if_shown = Form(site, shows_table), TABLE if shows_table else NOTHING
    for label, (row, sends) in (CLUB_ROUTES | ITS_SET_AND_ROOM).items():
        if shows_table or IF_SHOWN in row:
            form = unchanged if label.startswith("GET") else Form(site, shows_table)
            expected = [if_shown if it == IF_SHOWN else it for it in row]
            assert form.seen_by_each(label, sends) == expected, label
    for label in ("GET /api/clubs/{code}", "GET /api/clubs/{code}/events"):
        projected = unchanged.seen_by_each(label, {"projector": True})
        assert projected == [NOTHING, NOTHING, if_shown, if_shown]


def test_a_stranger_learns_only_the_title_and_no_public_page_names_a_member(site):
    form = Form(site, shows_table=True)
    stranger = form.browsers[0]
    assert "Week 1" not in stranger.get(f"/api/{form.club.path}").text
    assert stranger.table() == []
    assert stranger.get("/api/players/Quentin").status_code == 404
    for path in (f"/c/{form.club.code}", "/api/hall/yakazu", "/api/solves/1"):
        assert not re.search("Quentin|Form 4", stranger.get(path).text)
