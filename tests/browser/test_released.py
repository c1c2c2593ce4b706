"""What a player stored or sent with any release opens whole."""

import shutil
import time

import pytest
from playwright.sync_api import expect

from tests.released import under_way
from tests.released.releases import each_release, for_each, releases_with
from yakazu_web.web.callers import COOKIE

pytestmark = pytest.mark.usefixtures("another_machine")

RESTART_MS = 5000


def serve(live, release, back_ms=0):
    live.stop()
    shutil.copy(release.folder / "database.sqlite3", live.database)
    live.clock.set_back(back_ms)
    live.start()


def come_back(visit, live, kept, back_ms):
    """The browser that kept this cookie and storage."""
    player = visit(None, script=f"{{ const now = Date.now; Date.now = () => now() - {back_ms}; }}")
    player.context.add_cookies([{"name": COOKIE, "value": kept["cookie"], "url": live.url}])
    player.go("healthz").page.evaluate("it => Object.assign(localStorage, it)", kept["storage"])
    return player


def check_turns(desk, then):
    """The last to play still has the turn, and the first is in the list."""
    first, last = then["marks"]
    assert desk.go(then["chart"]).marks() == then["marks"][last]
    desk.go("about").button("Switch").click()
    with desk.page.expect_navigation():
        desk.button(first).click()
    assert desk.go(then["chart"]).marks() == then["marks"][first]


def check_whole(player, then):
    for chart, game in then["games"].items():
        assert player.go(chart).marks() == game["marks"]
        expect(player.button("To checkpoint")).to_be_visible()
        player.keys("y")
        assert player.marks() == game["redone"]
    expect(player.go("yakazu")["[data-number='1']"]).to_have_attribute("data-state", "solved")
    assert player.go("kurodoko/editor").marks() == then["draft"]
    expect(player["html"]).to_have_attribute("data-theme", "day")
    if "drafts" in then:
        links = player.go("me/puzzles")["#drafts h3 a"]
        expect(links).to_have_count(len(then["drafts"]))
        paths = [link.get_attribute("href")[1:] for link in links.all()]
        assert sorted(player.go(path).marks() for path in paths) == sorted(then["drafts"])


@each_release
def test_its_browser_storage_opens(release, visit):
    player = visit("healthz", color_scheme="dark")
    player.page.evaluate("kept => Object.assign(localStorage, kept)", release["browser"]["storage"])
    check_whole(player, release["browser"])


@pytest.mark.slow
@each_release
def test_its_exported_profile_imports(release, visit):
    player = visit("me", color_scheme="dark")
    player["#import"].set_input_files(release.folder / "profile.json")
    player.page.get_by_role("button", name="Import it").click()
    expect(player["#data-status"]).to_contain_text("puzzles restored")
    check_whole(player, release["browser"])


@pytest.mark.slow
@each_release
def test_each_kind_of_link_opens_the_same_board(release, visit, live):
    serve(live, release)
    held = release["player"]
    player = visit(f"sets/{held['set']}")
    expect(player["h1"]).to_have_text(held["replies"][f"/api/sets/{held['set']}"]["title"])
    for path, marks in release["links"].items():
        if "#" in path:  # From the same puzzle, the page would not load again.
            player.go("healthz")
        player.go(path)
        if "#at=" in path:
            player.page.wait_for_function("() => !location.hash")
        if "?beat=" in path:
            expect(player["#best"]).to_contain_text("Your challenge")
        assert player.marks() == marks, path


@pytest.mark.slow
@for_each(releases_with("under_way"))
def test_what_was_under_way_is_finished_with_nothing_lost(release, visit, live):
    kept = release["under_way"]
    back_ms = time.time_ns() // 10**6 - kept["now"] - RESTART_MS
    serve(live, release, back_ms)
    player = come_back(visit, live, kept, back_ms)
    for mode, game in reversed(kept["games"].items()):
        player.go(game["path"], start=False)
        if mode == "rated":
            player.button("Resume").click()
        player.think(game["puzzle"])
        under_way.finish(player, game)
        under_way.MODES[mode].check(player, game)
    assert ".aside." not in player.page.evaluate("Object.keys(localStorage).join()")
    if "shared_browser" in release:
        shared = release["shared_browser"]
        check_turns(come_back(visit, live, shared, back_ms), shared)
