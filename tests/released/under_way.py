"""A set, a race, a sprint and a rated board: left half played in one browser, and taken up again.

Each has a `begin`, which leaves its board on the page and says what is being played, and a
`check`, which is given that once the board has been solved.
"""

import time
from collections.abc import Callable
from typing import NamedTuple

from playwright.sync_api import expect

from tests.browser.visitor import answer, thinking_ms
from tests.records.playing import winning_moves
from tests.server import wait_for
from yakazu_web.records.runs.rules import QUICKEST_LOOK_MS
from yakazu_web.web.callers import COOKIE

HOMEWORK = ("yakazu/5", "yakazu/42")


def call(player, route, **body):
    reply = player.context.request.post(f"api/{route}", data=body)
    assert reply.ok, reply.text()
    return reply.json()


def read(player, route):
    reply = player.context.request.get(f"api/{route}")
    assert reply.ok, reply.text()
    return reply.json()


def think(puzzle):
    time.sleep((thinking_ms(puzzle) + QUICKEST_LOOK_MS) / 1000)


def see_board(player):
    expect(player.page.get_by_role("grid")).to_be_visible()


def begin_set(player, other):
    made = other.call("sets", title="Homework", puzzles=HOMEWORK, name="Eve")["id"]
    call(player, f"sets/{made}/join", name="Dee")
    first, second = HOMEWORK
    player.go(f"{first}?set={made}")
    think(first)
    player.play(answer(first).moves)
    expect(player["#finish-dialog"]).to_be_visible()
    player.go(f"{second}?set={made}")
    return {"puzzle": second, "route": f"sets/{made}"}


def check_set(player, game):
    def states():
        [own] = (row for row in read(player, game["route"])["standings"] if row["yours"])
        return own["states"]

    wait_for(lambda: states()[1] != "playing")
    assert states() == ["ranked", "reloaded"]


def begin_race(player, other):
    """The player won the first round, and the other has finished the second."""
    code = other.call("rooms", deal="yakazu/5x5-easy", name="Eve")["code"]
    room = f"rooms/{code}"

    def next_board():
        other.call(f"{room}/start")
        wait_for(lambda: other.read(room)["state"] == "playing")
        think(puzzle := other.read(room)["puzzle"])
        return puzzle

    call(player, f"{room}/join", name="Dee")
    call(player, f"{room}/moves", round=1, moves=winning_moves(next_board()))
    other.call(f"{room}/end")
    player.go(f"r/{code}", start=False)
    puzzle = next_board()
    other.call(f"{room}/moves", round=2, moves=winning_moves(puzzle))
    return {"puzzle": puzzle, "route": room}


def check_race(player, game):
    wait_for(lambda: read(player, game["route"])["state"] == "finished")
    racers = read(player, game["route"])["players"]
    assert {it["name"]: (it["place"], it["points"]) for it in racers} == {
        "Eve": (1, 10),
        "Dee": (2, 18),
    }


def begin_sprint(player, _other):
    """One board is solved, and so is a second, of which the server is never told."""

    def solve_next():
        puzzle, following = read(player, "runs/yakazu")["running"]["boards"]
        think(puzzle)
        player.play(answer(puzzle).moves)
        return following

    player.go("yakazu/run", start=False).button("Start").click()
    see_board(player)
    solve_next()
    wait_for(lambda: read(player, "runs/yakazu")["running"]["solved"] == 1)
    wait_for(lambda: len(read(player, "runs/yakazu")["running"]["boards"]) == 2)
    player.context.route("**/solve", lambda route: route.abort())
    puzzle = solve_next()
    expect(player["#heading"]).to_have_text("2 solved")
    return {"puzzle": puzzle}


def check_sprint(player, _game):
    wait_for(lambda: read(player, "runs/yakazu")["running"]["solved"] == 3)
    ended = call(player, f"runs/{read(player, 'runs/yakazu')['running']['id']}/end")["result"]
    assert (ended["solved"], ended["too_fast"]) == (3, False)


def begin_rated(player, _other):
    player.go("yakazu/rated", start=False).button("Start").click()
    see_board(player)
    return {"puzzle": call(player, "ladders/yakazu/easy/start")["puzzle"]}


def check_rated(player, _game):
    wait_for(lambda: read(player, "ladders/yakazu")["live"] is None)
    assert read(player, "ladders/yakazu")["ladders"][0]["you"]["best_ms"] > 0


class Mode(NamedTuple):
    begin: Callable
    check: Callable


MODES = {
    "set": Mode(begin_set, check_set),
    "race": Mode(begin_race, check_race),
    "rated": Mode(begin_rated, check_rated),
    "sprint": Mode(begin_sprint, check_sprint),
}
"""The sprint has the least time, so it is begun last and taken up first."""


def begin(player, other, modes=MODES):
    """Gives a tab for each mode, and what it is playing. No move on its board has been sent."""
    tabs, games = {}, {}
    for mode in modes:
        tab = tabs[mode] = player.new_tab("healthz")
        game = MODES[mode].begin(tab, other)
        see_board(tab)
        tab.context.route("**/moves", lambda route: route.abort())
        first, second, third, *_ = answer(game["puzzle"]).moves
        tab.play([first, second])
        undone = tab.marks()
        tab.keys("n")
        tab.enter(*third)
        tab.keys("n")
        assert "(" in tab.marks()
        path = tab.page.url.split("/", 3)[3]
        games[mode] = game | {"path": path, "marks": tab.marks(), "undone": undone}
    return tabs, games


def kept_by(player):
    [cookie] = (it["value"] for it in player.context.cookies() if it["name"] == COOKIE)
    return {"cookie": cookie, "storage": player.page.evaluate("({...localStorage})")}


def finish(player, game):
    """The page must show the entries and the note, and remember enough to undo the note."""
    see_board(player)
    assert player.marks() == game["marks"]
    player.keys("z")
    assert player.marks() == game["undone"]
    player.play(answer(game["puzzle"]).moves[2:])
