"""What a player stored or sent with any release opens whole."""

import shutil

from playwright.sync_api import expect

from tests.released.releases import each_release


def check_whole(player, then):
    for chart, game in then["games"].items():
        assert player.go(chart).marks() == game["marks"]
        expect(player.button("To checkpoint")).to_be_visible()
        player.keys("y")
        assert player.marks() == game["redone"]
    expect(player.go("yakazu")["[data-number='1']"]).to_have_attribute("data-state", "solved")
    assert player.go("kurodoko/editor").marks() == then["draft"]
    expect(player["html"]).to_have_attribute("data-theme", "day")


@each_release
def test_its_browser_storage_opens(release, visit):
    player = visit("healthz", color_scheme="dark")
    player.page.evaluate("kept => Object.assign(localStorage, kept)", release["browser"]["storage"])
    check_whole(player, release["browser"])


@each_release
def test_its_exported_profile_imports(release, visit):
    player = visit("me", color_scheme="dark")
    player["#import"].set_input_files(release.folder / "profile.json")
    player.page.get_by_role("button", name="Import it").click()
    expect(player["#data-status"]).to_contain_text("puzzles restored")
    check_whole(player, release["browser"])


@each_release
def test_each_kind_of_link_opens_the_same_board(release, visit, live):
    live.stop()
    shutil.copy(release.folder / "database.sqlite3", live.database)
    live.start()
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
