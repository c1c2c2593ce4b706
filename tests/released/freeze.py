"""Uses this release as players and a host would, and keeps what it stored and answered.

    python -m tests.released.freeze

Run it once for each release, and commit the new folder.
"""

import json
import shutil
import tempfile
import time
from importlib.metadata import version
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

import yakazu_web
from tests.browser import chromium
from tests.browser.visitor import SCREENS, Visitor, answer
from tests.cli.running import yakazu
from tests.records.playing import AMBIGUOUS, BOARD, SEED, TICKET, winning_moves
from tests.released.releases import EXPORT, HERE, command_lines, signatures
from tests.server import running_server, wait_for
from tests.web.site import Browser
from yakazu_web.atlas.charts import charts_of
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.steps import Level
from yakazu_web.records.play import QUICKEST_CELL_MS
from yakazu_web.web.callers import COOKIE

DAILY = "yakazu/2024-01-01"
IN_PROGRESS = ("yakazu/41", "kurodoko/30")
DEALT_SIZES = {"yakazu": ("5x5", "7x6", "9x9"), "kurodoko": ("5x5", "9x6", "16x11")}
COMMANDS = (
    ("solve", "--json", "yakazu/17", SEED, AMBIGUOUS, "yakazu/2x2:11b"),
    ("solve", "--json", "--game", "kurodoko", "3x3:a3a2a3a2a"),
    ("generate", "yakazu", "6x6-hard", "--seed", "lamp", "--count", "2"),
    *(("convert", SEED, "--to", to) for to in ("range", "puzzlink", "pzprv3", "reference", "text")),
)


def solve(player, puzzle, name=None, dawdle_s=0.0, **finish):
    attempt = player.start(puzzle)
    time.sleep(len(winning_moves(attempt["puzzle"])) * QUICKEST_CELL_MS / 1000 + dawdle_s)
    player.finish(attempt, **finish)
    if name:
        player.claim(attempt, name)
    return player.read("records", puzzle=puzzle)["mine"]["result"]["solve"]


def race_and_run(ada, bo):
    room = f"rooms/{ada.call('rooms', deal='yakazu/5x5-easy', name='Ada')['code']}"
    bo.call(f"{room}/join", name="Bo")
    ada.call(f"{room}/start")
    run = bo.call("runs/yakazu")
    wait_for(lambda: ada.read(room)["puzzle"])
    ada.call(f"{room}/moves", round=1, moves=winning_moves(ada.read(room)["puzzle"]))
    bo.call(f"runs/{run['id']}/solve", number=1, moves=winning_moves(run["boards"][0]))
    bo.call(f"runs/{run['id']}/end")
    bo.call("runs/yakazu/claim")


def compete(url, database):
    """Leaves a row in every table. Returns the first player, and what she holds."""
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
    club = ada.call("sets", title="Friday club", puzzles=["yakazu/1", SEED])["id"]
    bo.call(f"sets/{club}/join")
    race_and_run(ada, bo)
    held = {
        "cookie": ada.cookies[COOKIE],
        "code": ada.call("me/code")["code"],
        "running": {"attempt": ada.start(BOARD)["id"], "ticket": TICKET, "puzzle": BOARD},
        "challenge": challenge,
        "set": club,
    }
    return ada, held


def replies(player, held):
    tables = ("yakazu/1", "kurodoko/1", SEED.replace("#", "%23"), DAILY)
    paths = [
        *(f"/api/records?puzzle={puzzle}" for puzzle in tables),
        *(f"/api/{subject}/{game}" for subject in ("hall", "atlas") for game in GAMES),
        *("/api/me", "/api/lost", f"/api/sets/{held['set']}", f"/api/solves/{held['challenge']}"),
    ]
    return {path: player.get(path).raise_for_status().json() for path in paths}


def play(ada, folder):
    """Leaves games in progress, a draft and a setting in the browser, and exports them."""
    games, shared = {}, {}
    for chart in IN_PROGRESS:
        first, second, third, *_ = answer(chart).moves
        ada.go(chart).enter(*first)
        ada.keys("c", "n")
        ada.enter(*second)
        ada.keys("n")
        ada.enter(*third)
        redone = ada.marks()
        ada.keys("z")
        games[chart] = {"marks": ada.marks(), "redone": redone}
        ada.tool("Share")
        ada.dialog.get_by_label("My position").check()
        shared[ada["#share-link"].input_value().split("/", 3)[3]] = ada.marks()
    ada.go("yakazu/learn/rules").keys("1", "1", "2", "3")
    expect(ada.button("Next lesson")).to_be_visible()
    ada.go("yakazu/1").change_setting("Day")
    ada.go("kurodoko/editor").keys("5", "ArrowRight", "3")
    draft = ada.marks()
    ada.go("me")["#data-fold summary"].click()
    with ada.page.expect_download() as export:
        ada.button("Export everything").click()
    shutil.copyfile(export.value.path(), folder / "profile.json")
    storage = ada.page.evaluate("({...localStorage})")
    return {"storage": storage, "games": games, "draft": draft}, shared


def links(ada, held):
    """Each kind of link to a puzzle, and the board that it shows."""
    paths = (
        *("yakazu/17", "kurodoko/17", "yakazu/3x2:0a2c", "kurodoko/9x6:7_5e4d5g8l7g9d11e8_13"),
        *("kurodoko/9x6?seed=12345", "kurodoko/9x6#12345", "yakazu/7x7-hard?seed=abc"),
        *("kurodoko/9x6-easy?seed=abc", DAILY, f"yakazu/1?beat={held['challenge']}"),
    )
    return {path: ada.go("about").go(path).marks() for path in paths}


def deals():
    kinds = ["", *(f"-{level}" for level in Level)]
    seeds = [
        f"{game}/{size}{kind}#{seed}"
        for game, sizes in DEALT_SIZES.items()
        for size, seed in zip(sizes, ("1", "é ü", "lamp"), strict=True)
        for kind in kinds
    ]
    return {seed: yakazu_web.read(seed).reference for seed in seeds}


def freeze(folder, database):
    def keep(name, value):
        text = json.dumps(value, ensure_ascii=False, indent=1)
        (folder / f"{name}.json").write_text(f"{text}\n", encoding="utf-8")

    with running_server(database) as server, sync_playwright() as playwright:
        player, held = compete(server.url, database)
        browser = chromium.launch(playwright)
        ada, stranger = (
            Visitor(browser.new_context(base_url=server.url, **SCREENS["laptop"])) for _ in range(2)
        )
        ada.context.add_cookies([{"name": COOKIE, "value": held["cookie"], "url": server.url}])
        stored, shared = play(ada, folder)
        expect(ada["#data-status"]).to_have_text("Exported.")
        keep("browser", stored)
        keep("links", links(stranger, held) | shared)
        keep("player", held | {"now": time.time_ns() // 10**6, "replies": replies(player, held)})
        keep("openapi", player.get("/openapi.json").json())
        assert yakazu("backup", folder / "backup.sqlite3", "--database", database).status == 0
    shutil.copyfile(database, folder / "database.sqlite3")
    keep("deals", deals())
    charts = (chart for game in GAMES.values() for chart in charts_of(game))
    keep("charts", {chart.reference: chart.puzzle.reference for chart in charts})
    keep("library", signatures())
    keep(
        "commands",
        {
            "flags": command_lines(),
            "printed": [[command, yakazu(*command).text] for command in COMMANDS],
            "exported": yakazu(*EXPORT, "--database", database).text.splitlines(),
            "explained": json.loads(yakazu("explain", "--json", "yakazu/3x2:0a2c").text),
        },
    )


if __name__ == "__main__":
    release = HERE / version("yakazu-web")
    release.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        freeze(release, Path(scratch, "database.sqlite3"))
