"""What players, a teacher and a host do through the API before a release is frozen."""

import time

from tests.cli.running import yakazu
from tests.records.playing import BOARD, SEED, TICKET, winning_moves
from tests.released.under_way import think
from tests.server import wait_for
from tests.web.setters import hand_made, sign
from tests.web.site import Browser
from yakazu_web.engine.games import GAMES
from yakazu_web.web.callers import COOKIE

DAILY = "yakazu/2024-01-01"
COPIED = "yakazu/120"
EASY = "ladders/yakazu/easy"
HOST_PAGES = ("review", "names", "hidden", "history")


def solve(player, puzzle, name=None, dawdle_s=0.0, **finish):
    attempt = player.start(puzzle)
    think(attempt["puzzle"])
    time.sleep(dawdle_s)
    player.finish(attempt, **finish)
    if name:
        player.claim(attempt, name)
    return player.read("records", puzzle=puzzle)["mine"]["result"]["solve"]


def win_round(room, host, winner):
    number = host.call(f"{room}/start")["round"]
    wait_for(lambda: host.read(room)["state"] == "playing")
    think(puzzle := host.read(room)["puzzle"])
    assert not winner.call(f"{room}/moves", round=number, moves=winning_moves(puzzle))["too_fast"]
    host.call(f"{room}/end")


def race_and_sprint(ada, bo):
    room = f"rooms/{ada.call('rooms', deal='yakazu/5x5-easy', name='Ada')['code']}"
    bo.call(f"{room}/join", name="Bo")
    run = bo.call("runs/yakazu")
    win_round(room, ada, ada)
    bo.call(f"runs/{run['id']}/solve", number=1, moves=winning_moves(run["boards"][0]))
    bo.call(f"runs/{run['id']}/end")
    bo.call("runs/yakazu/claim")


def climb(player):
    """Five rated boards, of which one is given up, make an average."""
    player.call(f"{EASY}/give-up", attempt=player.call(f"{EASY}/start")["id"])
    for _ in range(4):
        attempt = player.call(f"{EASY}/start")
        think(attempt["puzzle"])
        player.finish(attempt)
    player.call("me/claim", ladder_of=attempt["id"])


def compete(url, database):
    """Returns the first player, what she holds, and her rival."""
    ada, bo, cheat = (Browser(url) for _ in range(3))
    challenge = solve(ada, "yakazu/1", "Ada <é>", dawdle_s=1)
    for puzzle in ("kurodoko/1", SEED, DAILY):
        solve(ada, puzzle, "Ada <é>")
    solve(ada, "yakazu/2")
    solve(ada, "yakazu/3", assisted=True)
    solve(ada, "yakazu/4", ticket=None)
    ada.call(f"solves/{solve(bo, 'yakazu/1', 'Straße')}/report", note="Very quick")
    hidden = solve(bo, "kurodoko/1", "Straße")
    solve(cheat, "yakazu/1", "Cheat")
    for ruling in (("hide", hidden), ("ban", "Cheat")):
        assert yakazu("records", *ruling, "--database", database).status == 0
    cheat.call("solution", puzzle=COPIED)
    solve(bo, COPIED, "Straße")
    assert bo.read("records", puzzle=COPIED)["mine"]["result"]["held"]
    contents = {"puzzles": ["yakazu/1", SEED], "titles": ["Warm-up", None]}
    homework = ada.call("sets", title="Friday club", **contents)["id"]
    bo.call(f"sets/{homework}/join")
    race_and_sprint(ada, bo)
    climb(ada)
    held = {
        "cookie": ada.cookies[COOKIE],
        "code": ada.call("me/code")["code"],
        "running": {"attempt": ada.start(BOARD)["id"], "ticket": TICKET, "puzzle": BOARD},
        "challenge": challenge,
        "set": homework,
    }
    return ada, held, bo


def teach(url):
    """Two seasons of a club. Returns its teacher, a pupil, and the card of one who has not come."""
    teacher, pupil = Browser(url), Browser(url)
    made = teacher.call("clubs", title="Form 4", name="Ms Ito", members=["Finn", "Gül", "Hana"])
    code, (finn, absent, _) = made["code"], made["members"]
    club = f"clubs/{code}"
    pupil.call(f"{club}/join", key=finn["key"])
    teacher.call(f"{club}/lessons", lesson="yakazu/rules")
    pupil.call("me/lessons", found={"yakazu/rules": 1})
    room = teacher.call("rooms", deal="yakazu/5x5-easy", club=code)["code"]
    win_round(f"rooms/{room}", teacher, pupil)
    teacher.call(f"{club}/season")
    teacher.call("sets", title="Week 1", puzzles=["yakazu/6"], club=code)
    solve(pupil, "yakazu/6")
    teacher.call(f"{club}/remove", name="Hana")
    teacher.call(f"{club}/table", shown=True)
    return teacher, pupil, {"club": code, **absent}


def publish(url, solver):
    """Returns the setter, a puzzle of theirs that is reported, and one that is withdrawn."""
    setter = Browser(url)
    signed, withdrawn = (sign(setter, board, name="Cy") for board in hand_made(2))
    for puzzle in (signed, withdrawn):
        solve(solver, puzzle, "Straße")
    solver.call("puzzles/report", puzzle=signed, note="Too hard")
    setter.call("puzzles/withdraw", puzzle=withdrawn)
    return setter, signed, withdrawn


def sign_in(host, database):
    assert host.get(yakazu("host-link", "--database", database).text.strip()).status_code == 303
    return host


def replies(player, *paths):
    """Without the fields that follow the clock, which moves on while they are read."""

    def timeless(fields):
        return {key: it for key, it in fields.items() if key not in ("elapsed_ms", "exported_at")}

    return {path: player.get(path).raise_for_status().json(object_hook=timeless) for path in paths}


def first_players_replies(player, held):
    tables = ("yakazu/1", "kurodoko/1", SEED.replace("#", "%23"), DAILY)
    return replies(
        player,
        *(f"/api/records?puzzle={puzzle}" for puzzle in tables),
        *(f"/api/{subject}/{game}" for subject in ("hall", "atlas") for game in GAMES),
        *("/api/me", "/api/lost", f"/api/sets/{held['set']}", f"/api/solves/{held['challenge']}"),
        *(f"/api/{EASY}", "/api/players/Ada <é>"),
    )


def account_of(player, *paths):
    """The export holds all that is stored of a player."""
    answered = replies(player, "/api/me/export.json", *paths)
    return {"cookie": player.cookies[COOKIE], "replies": answered}
