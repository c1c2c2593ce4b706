"""Calls an operation with generated requests, most of whose parts are then made real.

Random text never names a puzzle, a room or a solved board, and would be turned away at the door.
"""

import random
from collections import Counter
from contextlib import suppress

import httpx
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.records.playing import AMBIGUOUS, BOARD, OTHER_BOARD, SEED, TICKET, winning_moves
from tests.web.hosts import signed_in
from tests.web.racing import DEAL, Race
from tests.web.setters import hand_made, sign
from tests.web.teaching import Club
from yakazu_web.records.storage.tokens import new_token

CHECKS = [not_a_server_error, response_schema_conformance]
PUZZLES = (BOARD, OTHER_BOARD, AMBIGUOUS, "yakazu/2x2:1b2", SEED, "kurodoko/1", "yakazu/1")


def described(browser):
    schema = schemathesis.openapi.from_dict(browser.get("/openapi.json").json())
    return {found.ok().label: found.ok() for found in schema.get_all_operations()}


def send(browser, case):
    parts = case.as_transport_kwargs(base_url=str(browser.base_url))
    request = requests.Request(**{name: it for name, it in parts.items() if name != "cookies"})
    ready = request.prepare()
    return browser.request(ready.method, ready.url, headers=ready.headers, content=ready.body)


def real_values(site, path):
    """A new player in the middle of what this path is about, and real values for each field."""
    ada, board, puzzles, values = site.browser(), OTHER_BOARD, PUZZLES, {}
    ada.call("me/name", name=new_token(9))
    if path.startswith("/api/clubs"):
        return real_club(site, path)
    if path.startswith(("/api/puzzles", "/api/host/puzzles")):
        return real_signature(site, path, ada)
    if path.startswith("/api/host/"):
        rival, attempt = site.solve(5000, name := new_token(9))
        solve, run = rival.finish(attempt)["solve"], rival.call("runs/yakazu")["id"]
        values = {"id": [run if "/runs/" in path else solve], "name": [name], "search": [name]}
        return signed_in(site, ada), values | {"new_name": [name.upper()], "limit": [1, 20]}
    if any(subject in path for subject in ("/attempts/", "/me", "/review")):
        values["id"] = [site.solve(5000, browser=ada)[1]["id"]]
    if "/attempts/" in path:
        if path.endswith("/withdraw"):
            ada.call("me/claim")
        values["id"].append(ada.start(board)["id"])
    elif "/solves/" in path or "/recover" in path:
        rival, rivals = site.solve(6000, new_token(9), BOARD)
        values = {"id": [rival.finish(rivals)["solve"]], "code": [rival.call("me/code")["code"]]}
    elif "/sets" in path:
        puzzles = (BOARD, SEED, "kurodoko/1")
        values["id"] = [ada.call("sets", title="Club", puzzles=puzzles)["id"]]
        site.browser().call(f"sets/{values['id'][0]}/join", name="Bo")
        if path.endswith("/restore"):
            ada.call(f"sets/{values['id'][0]}/remove", name="Bo")
    elif "/rooms/" in path:
        race = Race(site, "Bo", host_name="Ada")
        ada, values["code"] = race.host, [race.code]
        if not path.endswith(("/start", "/match")):
            race.begin()
            board = race.puzzle
    elif "/runs/" in path:
        run = ada.call("runs/yakazu")
        board, values["id"] = run["boards"][0], [run["id"]]
        site.clock.advance(5000)
        if path.endswith("/claim"):
            ada.call(f"runs/{run['id']}/solve", number=1, moves=winning_moves(board))
            ada.call(f"runs/{run['id']}/end")
    elif "/ladders/" in path:
        values = {"id": ["easy"], "attempt": [ada.call("ladders/yakazu/easy/start")["id"]]}
    elif "/players/" in path:
        site.solve(5000, name := new_token(9))
        return ada, {"name": [name]}
    elif path.endswith("/part"):
        ada.call("me/code")
    moves = winning_moves(board)
    return ada, values | {
        "moves": [moves, moves[:-1], moves[::-1] + moves, []],
        "puzzle": puzzles,
        "puzzles": [puzzles[:1], puzzles],
        "text": puzzles,
        "deal": [DEAL, "kurodoko/5x5"],
        "game": ["yakazu"],
        "game_name": ["kurodoko"],
        "technique": ["last_gap", "crossing"],
        "format": ["text", "svg"],
        "month": ["2024-01"],
        "ticket": [TICKET],
        "name": ["Bo"] if path.endswith(("/rename", "/restore")) else [new_token(9), "Bo", "Bo"],
        "new_name": ["Bob"],
        "title": ["Form 4"],
        "club": [None],
        "found": [{"yakazu/rules": 1}],
        "deadline": [None, site.clock.now + 10**6],
        "file": [None],
        "round": [1],
        "number": [1],
        "player": [None] if path.endswith("/switch") else [2],
    }


def real_signature(site, path, ada):
    setter = site.browser() if path.endswith("/report") else ada
    board = hand_made(1, seed=path)[0]
    puzzles = [sign(setter, board, name=new_token(9)), board, *PUZZLES]
    asker = signed_in(site, ada) if "/host/" in path else ada
    return asker, {"puzzle": puzzles, "title": ["Mine"], "name": [None, "Bo"], "note": ["Rude"]}


def real_club(site, path):
    club = Club(site, "Bo")
    club.give_set()
    club.second_teacher()
    seen, action = club.read(), path.rpartition("/")[2]
    if action in ("restore", "erase"):
        club.call("remove", name="Bo")
    club.call("lock", locked=False)
    asker = site.browser() if action in ("join", "leave", "teach") else club.teacher
    asker.call("me/name", name=new_token(9))
    return asker, {
        "code": [club.code],
        "to": [Club(site, teacher=club.teacher).code],
        "id": [seen["members"][0]["id"]],
        "teacher": [seen["teachers"][1]["id"]],
        "assignment": [seen["assignments"][0]["id"]],
        "token": [club.call("invite")["token"]],
        "key": [None, club.keys["Bo"]],
        "name": ["Cy" if action == "join" else "Bo"],
        "members": [["Cy"] if action == "members" else ["Bo"]],
        "new_name": ["Bob"],
        "title": ["Form 4"],
        "lesson": ["yakazu/rules"],
        "season": [1],
    }


def fuzz(site, operation, examples, number=0):
    """Counts the replies by status. Raises at a 5xx, or a reply outside the description."""
    ada, values = real_values(site, operation.path)
    statuses, modes, draw = Counter(), schemathesis.GenerationMode, random.Random(number)

    @seed(number)
    @settings(
        deadline=None,
        database=None,
        max_examples=examples,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(
        st.one_of(operation.as_strategy(generation_mode=mode) for mode in modes),
    )
    def call(case):
        # The first request is wholly real, so that no operation goes without one.
        share = draw.choice((0, 0.7, 1)) if statuses else 1
        if not statuses and "/open" in operation.path:
            case.body = {"text": ""}  # Every field is optional, yet one is needed.
        for part in (case.path_parameters, case.query, case.body):
            for name in sorted(part.keys() & values.keys()) if isinstance(part, dict) else ():
                if draw.random() < share:
                    part[name] = draw.choice(values[name]) if statuses else values[name][0]
        with suppress(httpx.InvalidURL):  # Too long for the client to send.
            reply = send(ada, case)
            statuses[reply.status_code] += 1
            case.validate_response(reply, checks=CHECKS)

    call()
    return statuses
