"""Every operation in the API's description is called, and its replies are held to it.

`python -m benchmarks.server_fuzz` fuzzes for longer.
"""

import pytest
from schemathesis.specs.openapi.checks import content_type_conformance

from tests.records.playing import BOARD, OTHER_BOARD, TICKET, winning_moves
from tests.web.fuzzing import CHECKS, described, fuzz, send
from tests.web.hosts import HOST_ROUTES, SIGNED, signed_in, signed_puzzle
from tests.web.setters import hand_made

CHART = "yakazu/1"


@pytest.mark.slow
def test_every_operation_succeeds_with_a_reply_that_the_description_allows(site):
    bo, _ = site.solve(9000, "Bo", CHART)
    ada = site.browser()
    operations, succeeded = described(ada), set()

    def call(label, body=None, query=None, browser=ada, **path):
        parts = {} if body is None else {"body": body, "media_type": "application/json"}
        case = operations[label].Case(path_parameters=path, query=query, **parts)
        reply = send(browser, case)
        assert reply.status_code == 200, reply.text
        case.validate_response(reply, checks=[*CHECKS, content_type_conformance])
        succeeded.add(label)
        return reply

    # Ada beats Bo, so that the tables, the hall and his list of lost bests all have rows.
    puzzle = {"puzzle": CHART}
    attempt = call("POST /api/attempts", puzzle | {"ticket": TICKET}).json()["id"]
    site.clock.advance(5000)
    finish = {"ticket": TICKET, "moves": winning_moves(CHART)}
    call("POST /api/attempts/{id}/finish", finish, id=attempt)
    call("POST /api/attempts/{id}/claim", {"name": "Ada"}, id=attempt)
    call("POST /api/attempts/{id}/withdraw", id=attempt)
    call("POST /api/me/claim", {})
    call("GET /api/attempts", query=puzzle)
    call("GET /api/par", query=puzzle)
    call("GET /api/me/stalls/{game}", game="yakazu")
    call("POST /api/deals", {"deal": "kurodoko/9x6-easy"})
    call("POST /api/packs", {"deal": "kurodoko/5x4", "turned": True})
    call("POST /api/exercises", {"game": "yakazu", "technique": "last_gap"})
    call("POST /api/review", puzzle)
    call("GET /api/records", query=puzzle)
    call("GET /api/lost", browser=bo)
    call("POST /api/lost/seen", {"solves": [1]}, browser=bo)
    call("GET /api/solves/{id}", id=1)
    call("GET /api/solves/{id}/ghost", id=1)
    call("POST /api/solves/{id}/replay", id=1)
    call("POST /api/solves/{id}/report", {"note": "Too quick."}, id=1)
    call("GET /api/players/{name}", name="Ada")
    for subject in ("atlas", "hall", "daily"):
        call(f"GET /api/{subject}/{{game}}", game="yakazu")
    for name in ("charts", "patterns"):
        assert call(f"GET /{{game_name}}/{name}.json", game_name="yakazu").json()
    for path in ("/api/address", "/api/daily", "/api/formats", "/healthz"):
        call(f"GET {path}")

    for route in ("check", "hint"):
        call(f"POST /api/{route}", {"puzzle": OTHER_BOARD, "moves": []})
    for route in ("solution", "walkthrough", "appraise"):
        call(f"POST /api/{route}", {"puzzle": OTHER_BOARD})
    call("POST /api/open", {"text": BOARD})
    call("POST /api/open/preview", {"text": BOARD})
    call("POST /api/export", puzzle | {"format": "svg"})
    for route in ("booklets/plan", "booklets/cost", "booklets"):
        call(f"POST /api/{route}", {"puzzles": [CHART]})
    call("GET /preview.png", query=puzzle)
    call("POST /api/qr", {"texts": ["http://library.test/"]})
    call("GET /qr.svg", query={"text": "http://library.test/"})

    club = call("POST /api/sets", {"title": "Club", "puzzles": [BOARD]}).json()["id"]
    call("POST /api/sets/{id}/join", {}, browser=bo, id=club)
    call("GET /api/sets/{id}", id=club)
    assert '"title":"Club"' in call("GET /api/sets/{id}/events", id=club).text
    call("POST /api/sets/{id}/leave", browser=bo, id=club)
    call("POST /api/sets/{id}/join", {}, browser=bo, id=club)
    call("POST /api/sets/{id}/remove", {"name": "Bo"}, id=club)
    call("POST /api/sets/{id}/restore", {"name": "Bo"}, id=club)
    call("POST /api/sets/{id}/rename", {"name": "Bo", "new_name": "Bob"}, id=club)
    call("POST /api/sets/{id}/lock", {"locked": True}, id=club)
    call("POST /api/sets/{id}/table", {"shown": True}, id=club)
    call("POST /api/sets/{id}/code", id=club)
    call("POST /api/sets/{id}/edit", {"title": "Form 4", "puzzles": [BOARD]}, id=club)
    call("GET /api/sets/{id}/export.csv", id=club)
    call("POST /api/sets/{id}/delete", id=club)

    names = call("POST /api/names", {"text": "Cy\nDi\ncy"}).json()["names"]
    made = call("POST /api/clubs", {"title": "Form 4", "members": [names[0]["name"]]}).json()
    other = call("POST /api/clubs", {"title": "Form 5"}).json()["code"]
    club, cy = {"code": made["code"]}, site.browser()
    seated = call(
        "POST /api/clubs/{code}/join", {"key": made["members"][0]["key"]}, browser=cy, **club
    )
    call("POST /api/sets", {"title": "Week 1", "puzzles": [CHART], "club": club["code"]})
    call("POST /api/rooms", {"deal": "yakazu/5x5-easy", "club": club["code"]})
    given = call("POST /api/clubs/{code}/lessons", {"lesson": "yakazu/rules"}, **club).json()
    call("POST /api/me/lessons", {"found": {"yakazu/rules": 1}}, browser=cy)
    site.solve(9000, None, CHART, cy)
    call("GET /api/clubs/{code}/members/{id}", id=seated.json()["mine"]["id"], **club)
    for rest in ("", "/events", "/export.csv"):
        call(f"GET /api/clubs/{{code}}{rest}", **club)
    invitation = call("POST /api/clubs/{code}/invite", **club).json()
    teachers = call("POST /api/clubs/{code}/teach", invitation, browser=bo, **club).json()[
        "teachers"
    ]
    for action, body in (
        ("dismiss", {"teacher": next(it["id"] for it in teachers if it["yours"])}),
        ("take-back", {"assignment": given["assignments"][0]["id"]}),
        ("members", {"members": ["Di", "Ed"]}),
        ("keys", {"members": ["Di"]}),
        ("rename", {"name": "Di", "new_name": "Dee"}),
        *((it, {"name": "Dee"}) for it in ("remove", "restore", "remove", "erase")),
        ("move", {"members": ["Ed"], "to": other}),
        ("title", {"title": "Form 4B"}),
        ("lock", {"locked": False}),
        ("table", {"shown": True}),
        ("season", None),
    ):
        call(f"POST /api/clubs/{{code}}/{action}", body, **club)
    call("POST /api/clubs/{code}/leave", browser=bo, **club)
    for code in (club["code"], other):
        call("POST /api/clubs/{code}/delete", {"confirm": True}, code=code)

    room = call("POST /api/rooms", {"deal": "yakazu/5x5-easy", "name": "Ada"}).json()
    call("POST /api/rooms/{code}/join", {"name": "Bo"}, browser=bo, **room)
    call("POST /api/rooms/{code}/start", {}, **room)
    site.clock.advance(5000)
    moves = winning_moves(call("GET /api/rooms/{code}", **room).json()["puzzle"])
    call("POST /api/rooms/{code}/moves", {"round": 1, "moves": moves}, **room)
    call("GET /api/rooms/{code}/moves", **room)
    call("POST /api/rooms/{code}/lock", {"locked": True}, **room)
    assert '"locked":true' in call("GET /api/rooms/{code}/events", **room).text
    call("POST /api/rooms/{code}/end", **room)
    call("GET /api/rooms/{code}/export.csv", **room)
    call("POST /api/rooms/{code}/match", **room)
    call("POST /api/rooms/{code}/code", **room)
    call("POST /api/rooms/{code}/rename", {"player": 2, "name": "Bob"}, **room)
    call("POST /api/rooms/{code}/restore", {"player": 2}, **room)
    call("POST /api/rooms/{code}/host", {"player": 2}, **room)
    call("POST /api/rooms/{code}/remove", {"player": 1}, browser=bo, **room)
    call("POST /api/rooms/{code}/leave", browser=bo, **room)

    run = call("POST /api/runs/{game}", game="yakazu").json()
    site.clock.advance(5000)
    solve = {"number": 1, "moves": winning_moves(run["boards"][0])}
    call("POST /api/runs/{id}/solve", solve, id=run["id"])
    call("GET /api/runs/{game}", game="yakazu")
    call("POST /api/runs/{id}/end", id=run["id"])
    call("POST /api/runs/{game}/claim", {}, game="yakazu")
    call("POST /api/runs/{game}/withdraw", game="yakazu")

    easy = {"game": "yakazu", "id": "easy"}
    rated = call("POST /api/ladders/{game}/{id}/start", **easy).json()
    site.clock.advance(20_000)
    call(
        "POST /api/attempts/{id}/finish", {"moves": winning_moves(rated["puzzle"])}, id=rated["id"]
    )
    call("POST /api/attempts/{id}/claim", {}, id=rated["id"])
    rated = call("POST /api/ladders/{game}/{id}/start", **easy).json()
    call("GET /api/ladders/{game}", game="yakazu")
    call("POST /api/ladders/{game}/{id}/give-up", {"attempt": rated["id"]}, **easy)
    assert call("GET /api/ladders/{game}/{id}", **easy).json()["rows"]

    signed_puzzle(bo)
    call("POST /api/puzzles/report", {"puzzle": SIGNED, "note": "Rude."})
    own = call("POST /api/puzzles", {"puzzle": hand_made(2)[1], "title": "Mine"}).json()
    assert call("GET /api/me/puzzles").json()["puzzles"]
    call("POST /api/puzzles/withdraw", {"puzzle": own["reference"]})

    host = signed_in(site)
    for label, sends in HOST_ROUTES.items():
        parts = {"query" if label.startswith("GET") else "body": sends or None}
        path = {"id": run["id"] if "/runs/" in label else 1} if "{id}" in label else {}
        call(label, browser=host, **parts, **path)

    call("POST /api/me/listing", {"lists_solves": True})
    call("POST /api/me/import", {"attempts": [{"board": "yakazu/2x1:1a", "started_at": 0}]})
    call("POST /api/me/name", {"name": "Ada L"})
    code = call("POST /api/me/code").json()["code"]
    call("POST /api/me/recover/preview", {"code": code}, browser=bo)
    away = site.browser()
    call("POST /api/me/recover", {"code": code}, browser=away)
    call("POST /api/me/part", browser=away)
    call("POST /api/me/known", {"attempts": []})
    call("POST /api/me/switch", {"player": None}, browser=away)
    for path in ("me", "me/players", "me/cards", "me/export.json", "me/export.csv"):
        call(f"GET /api/{path}")
    call("POST /api/me/forget", {"confirm": True})
    assert succeeded == set(operations)


@pytest.mark.slow
@pytest.mark.parametrize("examples", [2, pytest.param(25, marks=pytest.mark.slow)])
def test_generated_requests_reach_every_operation_and_get_no_5xx(site, examples):
    operations = described(site.browser())
    assert [label for label, it in operations.items() if not fuzz(site, it, examples)[200]] == []
