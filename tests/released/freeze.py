"""Uses this release as players and a host would, and keeps what it stored and answered.

    python -m tests.released.freeze

Run it once for each release, and commit the new folder.
"""

import json
import shutil
import sqlite3
import tempfile
import time
import tomllib
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

import yakazu_web
from tests.browser import chromium
from tests.browser.visitor import PATIENCE_MS, SCREENS, Visitor, answer
from tests.cli.running import yakazu
from tests.records.playing import AMBIGUOUS, SEED
from tests.released import players, under_way
from tests.released.players import DAILY, account_of
from tests.released.releases import EXPORT, HERE, command_lines, signatures
from tests.server import running_server
from tests.web.site import Browser
from yakazu_web.atlas.charts import charts_of
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.steps import Level
from yakazu_web.records.storage.schema import metadata
from yakazu_web.web.callers import COOKIE
from yakazu_web.web.host_sessions import HOST_COOKIE

TRANSIENT = {"changes"}
IN_PROGRESS = ("yakazu/41", "kurodoko/30")
SHARED = "yakazu/43"
DEALT_SIZES = {"yakazu": ("5x5", "7x6", "9x9"), "kurodoko": ("5x5", "9x6", "16x11")}
COMMANDS = (
    ("solve", "--json", "yakazu/17", SEED, AMBIGUOUS, "yakazu/2x2:11b"),
    ("solve", "--json", "--game", "kurodoko", "3x3:a3a2a3a2a"),
    ("generate", "yakazu", "6x6-hard", "--seed", "lamp", "--count", "2"),
    *(("convert", SEED, "--to", to) for to in ("range", "puzzlink", "pzprv3", "reference", "text")),
)


def play(ada, folder):
    """Leaves games in progress, drafts and a setting in the browser, and exports them."""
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
    drafts = []
    for game, key in (("yakazu", "2"), ("kurodoko", "4"), ("kurodoko", "5")):
        ada.go(f"{game}/editor?draft=new").keys(key, "ArrowRight", "3")
        drafts.append(ada.marks())
    ada.go("me")["#data-fold summary"].click()
    with ada.page.expect_download() as export:
        ada.button("Export everything").click()
    shutil.copyfile(export.value.path(), folder / "profile.json")
    storage = ada.page.evaluate("({...localStorage})")
    return {"storage": storage, "games": games, "draft": drafts[-1], "drafts": drafts}, shared


def take_turns(desk):
    """Two players at one browser, each with their own entry in the same chart."""
    marks = {}
    for name, move in zip(("Morning", "Evening"), answer(SHARED).moves, strict=False):
        if marks:
            desk.go("me")["#data-fold summary"].click()
            desk.button("Switch player").click()
            with desk.page.expect_navigation():
                desk.button("New player").click()
        under_way.call(desk, "me/name", name=name)
        desk.go(SHARED).enter(*move)
        marks[name] = desk.marks()
    return under_way.kept_by(desk.go("about")) | {"chart": SHARED, "marks": marks}


def links(ada, held, signed):
    """Each kind of link to a puzzle, and the board that it shows."""
    paths = (
        *("yakazu/17", "kurodoko/17", "yakazu/3x2:0a2c", "kurodoko/9x6:7_5e4d5g8l7g9d11e8_13"),
        *("kurodoko/9x6?seed=12345", "kurodoko/9x6#12345", "yakazu/7x7-hard?seed=abc"),
        *("kurodoko/9x6-easy?seed=abc", DAILY, f"yakazu/1?beat={held['challenge']}", signed),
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


def seal(database):
    """Fails if a table is empty, and takes this machine's folder out of the record of backups."""
    with closing(sqlite3.connect(database, isolation_level=None)) as db:
        tables = metadata.tables.keys() - TRANSIENT
        empty = [name for name in tables if not db.execute(f"SELECT 1 FROM {name}").fetchall()]
        assert not empty, f"Nothing here leaves a row in {', '.join(sorted(empty))}."
        db.execute("UPDATE backups SET file = 'backup.sqlite3'")
        db.execute("VACUUM")


def check_no_paths(folder):
    places = (tempfile.gettempdir(), HERE.parents[1], Path.home())
    for file in folder.iterdir():
        found = [it for it in places if str(Path(it, "_"))[:-1].encode() in file.read_bytes()]
        assert not found, f"{file.name} holds a path under {found[0]}."


def freeze(folder, database):
    def keep(name, value):
        text = json.dumps(value, ensure_ascii=False, indent=1)
        (folder / f"{name}.json").write_text(f"{text}\n", encoding="utf-8")

    def back_up(file):
        assert yakazu("backup", file, "--database", database).status == 0

    def visitor():
        return Visitor(browser.new_context(base_url=server.url, **SCREENS["laptop"]))

    expect.set_options(timeout=PATIENCE_MS)
    with running_server(database) as server, sync_playwright() as playwright:
        player, held, rival = players.compete(server.url, database)
        teacher, pupil, card = players.teach(server.url)
        setter, signed, withdrawn = players.publish(server.url, rival)
        host = players.sign_in(Browser(server.url), database)
        host.call("host/rename", name="Cy", new_name="Cyrus")
        back_up(database.with_name("earlier.sqlite3"))

        browser = chromium.launch(playwright, *chromium.CHEAP)
        ada = visitor()
        ada.context.add_cookies([{"name": COOKIE, "value": held["cookie"], "url": server.url}])
        stored, shared = play(ada, folder)
        expect(ada["#data-status"]).to_have_text("Exported.")
        keep("browser", stored)
        keep("links", links(visitor(), held, signed) | shared)
        keep("shared_browser", take_turns(visitor()))
        keep("openapi", player.get("/openapi.json").json())

        dee = visitor().go("healthz")
        tabs, games = under_way.begin(dee, Browser(server.url))
        for tab in tabs.values():
            tab.page.close()
        now = {"now": time.time_ns() // 10**6}
        keep("under_way", under_way.kept_by(dee) | now | {"games": games})
        keep("player", held | now | {"replies": players.first_players_replies(player, held)})
        club = f"/api/clubs/{card['club']}"
        accounts = [
            account_of(player),
            account_of(rival, f"/api/records?puzzle={signed}", "/api/runs/yakazu"),
            account_of(teacher, club, f"{club}?season=1"),
            account_of(pupil, club),
            account_of(setter, "/api/me/puzzles"),
        ]
        keep("others", {"accounts": accounts, "card": card, "withdrawn": withdrawn})
        pages = players.replies(host, *(f"/api/host/{page}" for page in players.HOST_PAGES))
        keep("host", {"cookie": host.cookies[HOST_COOKIE], "replies": pages})
        back_up(folder / "backup.sqlite3")
    for file in (database, folder / "backup.sqlite3"):
        seal(file)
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
    check_no_paths(folder)


def main(name):
    """A run that fails leaves no folder."""
    assert not (HERE / name).exists(), f"{name} is frozen. Raise the version first."
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, name)).mkdir()
        freeze(folder, Path(scratch, "database.sqlite3"))
        shutil.copytree(folder, HERE / name)


if __name__ == "__main__":
    declared = tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
    assert version("yakazu-web") == declared["version"], "Install it again: pip install -e ."
    main(declared["version"])
