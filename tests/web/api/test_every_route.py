"""What each route does to an unbegun, a running and a finished attempt. No route is left out.

The puzzle is a day's, since its numbers are the most closely kept. Each call is aimed at it.
"""

from typing import NamedTuple

import pytest

from tests.records.playing import TICKET, counted, finish, winning_moves
from tests.web.setters import SETTERS, hand_made, sign
from yakazu_web.records import players
from yakazu_web.records.attempts import commands
from yakazu_web.records.storage.tokens import digest, new_token
from yakazu_web.web.callers import COOKIE

DAY = "yakazu/2024-01-01"
PUZZLE = {"puzzle": DAY}
SAME = ("unbegun", "running", "ranked")
HELP = ("assisted", "assisted", "ranked")
GONE = ("unbegun", "unbegun", "unbegun")


class Route(NamedTuple):
    leaves: tuple[str, str, str] = SAME
    sends: dict | None = None
    """A string in braces is filled in."""


ROUTES = {
    "POST /api/attempts": Route(("running", "running", "ranked"), PUZZLE | {"ticket": TICKET}),
    "POST /api/attempts/{id}/finish": Route(
        ("unbegun", "ranked", "ranked"), {"ticket": TICKET, "moves": "{moves}"}
    ),
    "POST /api/attempts/{id}/claim": Route(("unbegun", "running", "listed")),
    "POST /api/me/claim": Route(("unbegun", "running", "listed")),
    "POST /api/check": Route(("checked", "running", "ranked"), PUZZLE | {"moves": []}),
    "POST /api/export": Route(("exported", "running", "ranked"), PUZZLE | {"format": "svg"}),
    "POST /api/booklets": Route(("printed", "running", "ranked"), {"puzzles": [DAY]}),
    "POST /api/booklets/plan": Route(SAME, {"puzzles": [DAY], "solutions": True}),
    "POST /api/booklets/cost": Route(SAME, {"puzzles": [DAY], "solutions": True}),
    "POST /api/hint": Route(HELP, PUZZLE | {"moves": []}),
    "POST /api/solution": Route(HELP, PUZZLE),
    "POST /api/walkthrough": Route(HELP, PUZZLE),
    "POST /api/appraise": Route(HELP, PUZZLE),
    "POST /api/solves/{id}/replay": Route(HELP),
    "POST /api/me/forget": Route(GONE, {"confirm": True}),
    "POST /api/me/part": Route(GONE),
    "POST /api/me/switch": Route(GONE, {"player": None}),
    "POST /api/me/known": Route(SAME, {"attempts": []}),
    "GET /api/me/players": Route(),
    "GET /api/me/cards": Route(),
    # The code is that of a player who has not played the day. Two who have are tested elsewhere.
    "POST /api/me/recover": Route(SAME, {"code": "{code}"}),
    "POST /api/me/recover/preview": Route(SAME, {"code": "{code}"}),
    "POST /api/attempts/{id}/withdraw": Route(),
    "POST /api/deals": Route(SAME, {"deal": "yakazu/6x6-easy"}),
    "POST /api/packs": Route(SAME, {"deal": "yakazu/5x5-easy"}),
    "POST /api/exercises": Route(SAME, {"game": "yakazu", "technique": "last_gap"}),
    "POST /api/open": Route(SAME, {"text": DAY}),
    "POST /api/open/preview": Route(SAME, {"text": DAY}),
    "POST /api/review": Route(SAME, PUZZLE),
    "POST /api/lost/seen": Route(SAME, {"solves": [1]}),
    "POST /api/solves/{id}/report": Route(),
    "POST /api/sets": Route(SAME, {"title": "Club", "puzzles": [DAY]}),
    "POST /api/sets/{id}/join": Route(),
    "POST /api/sets/{id}/leave": Route(),
    "POST /api/sets/{id}/edit": Route(SAME, {"title": "Club", "puzzles": [DAY]}),
    "POST /api/sets/{id}/remove": Route(SAME, {"name": "Bo"}),
    "POST /api/sets/{id}/restore": Route(SAME, {"name": "Bo"}),
    "POST /api/sets/{id}/rename": Route(SAME, {"name": "Bo", "new_name": "Bob"}),
    "POST /api/sets/{id}/lock": Route(SAME, {"locked": True}),
    "POST /api/sets/{id}/table": Route(SAME, {"shown": True}),
    "POST /api/sets/{id}/code": Route(),
    "POST /api/sets/{id}/delete": Route(),
    "POST /api/clubs": Route(SAME, {"title": "Club", "members": ["Bo"]}),
    "POST /api/puzzles": Route(SAME, {"puzzle": SETTERS, "title": "Mine"}),
    "POST /api/puzzles/withdraw": Route(SAME, {"puzzle": "{signed}"}),
    "POST /api/puzzles/report": Route(SAME, {"puzzle": "{signed}"}),
    "GET /api/me/puzzles": Route(),
    "POST /api/names": Route(SAME, {"text": DAY}),
    "POST /api/me/lessons": Route(SAME, {"found": {"yakazu/rules": 1}}),
    "POST /api/me/name": Route(SAME, {"name": "{name}"}),
    "POST /api/me/code": Route(),
    "POST /api/me/listing": Route(SAME, {"lists_solves": True}),
    "POST /api/me/import": Route(("restored", "running", "ranked"), {"attempts": "{attempts}"}),
    "POST /api/ladders/{game}/{id}/start": Route(),
    "POST /api/ladders/{game}/{id}/give-up": Route(SAME, {"attempt": "{rated}"}),
    "GET /api/ladders/{game}": Route(),
    "GET /api/ladders/{game}/{id}": Route(),
    "GET /api/attempts": Route(SAME, PUZZLE),
    "GET /api/par": Route(SAME, PUZZLE),
    "GET /api/me/stalls/{game}": Route(),
    "GET /api/records": Route(SAME, PUZZLE),
    "GET /api/atlas/{game}": Route(),
    "GET /api/hall/{game}": Route(),
    "GET /api/players/{name}": Route(),
    "GET /api/daily": Route(),
    "GET /api/daily/{game}": Route(),
    "GET /api/address": Route(),
    "GET /api/formats": Route(),
    "GET /api/lost": Route(),
    "GET /api/solves/{id}": Route(),
    "GET /api/solves/{id}/ghost": Route(),
    "GET /api/sets/{id}": Route(),
    "GET /api/sets/{id}/export.csv": Route(),
    "GET /api/me": Route(),
    "GET /api/me/export.json": Route(),
    "GET /api/me/export.csv": Route(),
    "GET /preview.png": Route(SAME, PUZZLE),
    "POST /api/qr": Route(SAME, {"texts": [DAY]}),
    "GET /qr.svg": Route(SAME, {"text": DAY}),
    "GET /{game_name}/charts.json": Route(),
    "GET /{game_name}/patterns.json": Route(),
    "GET /healthz": Route(),
}


def state_of(browser):
    attempt = browser.read("attempts", puzzle=DAY)["attempt"]
    if not attempt:
        return "unbegun"
    if result := attempt["result"]:
        return result["reason"] or ("listed" if result["name"] else "ranked")
    # Asked with the first page's ticket, to learn whether that page could still rank.
    return attempt["cause"] or browser.start(DAY)["reason"] or "running"


def test_the_table_holds_every_route(site):
    """Rooms, runs and clubs take no puzzle, and their own tests cover those that they make."""
    paths = site.app.openapi()["paths"]
    paths = {
        p: it
        for p, it in paths.items()
        if not p.startswith(("/api/rooms", "/api/runs", "/api/clubs/"))
    }
    # These refuse every player: see test_host_access.py.
    paths = {p: it for p, it in paths.items() if not p.startswith("/api/host/")}
    del paths["/api/sets/{id}/events"]  # It never ends, and holds less than the set's GET.
    assert {f"{verb.upper()} {path}" for path in paths for verb in paths[path]} == ROUTES.keys()


@pytest.mark.slow
def test_each_route_does_what_the_table_says(site):
    bo, played = site.solve(9000, "Bo", DAY)
    board, unsigned = played["puzzle"], iter(hand_made(18))

    def after(label, state, name):
        ada, token, attempt_id = site.browser(), new_token(), "none"
        ada.cookies.set(COOKIE, token, "library.test")
        players.rename(site.store, digest(token), name)
        if state != "unbegun":
            attempt_id = commands.start(site.store, digest(token), counted(board), TICKET).id
            site.clock.advance(9000)
        if state == "ranked":
            finish(site.store, digest(token), attempt_id, winning_moves(board))
        fills = {"{moves}": winning_moves(board), "{name}": f"New {name}"}
        fills["{attempts}"] = [{"board": board, "started_at": 0}]
        if "/me/recover" in label or "/me/part" in label:
            holder = site.browser() if "/me/recover" in label else ada
            fills["{code}"] = holder.call("me/code")["code"]
        if label.endswith("/give-up"):
            fills["{rated}"] = ada.call("ladders/yakazu/easy/start")["id"]
        if "/api/puzzles" in label:
            fills[SETTERS] = next(unsigned)
            signer = ada if label.endswith("/withdraw") else bo
            fills["{signed}"] = sign(signer, next(unsigned))
        sends = {key: fills.get(str(it), it) for key, it in (ROUTES[label].sends or {}).items()}
        verb, path = label.split()
        club = "/sets/" in path and ada.call("sets", title="Club", puzzles=[DAY])["id"]
        if club:
            bo.call(f"sets/{club}/join")
        if path.endswith("/restore"):
            ada.call(f"sets/{club}/remove", name="Bo")
        ids = {"attempts": attempt_id, "solves": 1, "sets": club, "ladders": "easy"}
        own_id = next((ids[it] for it in ids if it in path), None)
        path = path.format(game="yakazu", game_name="yakazu", id=own_id, name="Bo")
        reply = ada.get(path, params=sends) if verb == "GET" else ada.post(path, json=sends)
        assert reply.status_code == 200 or state != "ranked", (label, reply.text)
        left = state_of(ada)
        assert left != "unbegun" or board.partition(":")[2] not in reply.text, label
        return left

    for number, (label, route) in enumerate(ROUTES.items()):
        assert tuple(after(label, it, f"{it} {number}") for it in SAME) == route.leaves, label
