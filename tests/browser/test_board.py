"""What solvers expect of a board."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import KURODOKO, YAKAZU


def test_yakazu_shows_runs_and_broken_rules_as_the_settings_say(visit):
    player = visit(YAKAZU)
    player.cell(3).click()
    player.keys("Shift+Digit2")
    player.enter(6, 2)
    assert player.marks() == "#....22.#"
    assert (player.flagged("lit"), player.flagged("equal")) == ([3, 6, 7], [5])
    player.cell(4).click()
    expect(player["#message-bar"]).to_have_text("Across needs 1, 3 Down needs 1, 2, 3")

    player.enter(2, 2)
    assert player.flagged("wrong") == [2, 5]
    expect(player["#announcer"]).to_have_text("A number is in one run twice.")
    player.change_setting("On a full board")
    assert player.flagged("wrong") == []
    for move in [(1, 1), (3, 1), (4, 3), (7, 1)]:
        player.enter(*move)
    expect(player["#message-bar"]).to_contain_text("The board is full, but not right.")

    player.change_setting("Light the cell’s runs")
    assert player.reload().flagged("lit") == []


def test_kurodoko_shows_sight_and_broken_rules_and_can_dot_neighbours(visit):
    player = visit(KURODOKO)
    player.cell(9).hover()
    assert player.flagged("lit") == [1, 5, 8, 9, 10, 11, 13]
    expect(player["#message-bar"]).to_have_text("This 7 sees exactly 7 cells.")
    assert player.flagged("satisfied") == [9]
    for cell in (1, 4, 5):
        player.cell(cell).click()
    assert (player.flagged("wrong"), player.flagged("cut")) == ([0, 1, 4, 5, 9], [0])

    player.keys("z", "z", "z")
    player.change_setting("Dot the neighbours")
    player.cell(4).click()
    assert player.marks()[:12] == "2...#o..o7.."
    player.keys("z")
    assert player.flagged("dot") == []


@pytest.mark.slow
def test_a_restart_and_going_back_to_a_checkpoint_are_each_one_move(visit):
    player = visit(YAKAZU)
    player.enter(1, 2)
    for choice, marks in [("Cancel", "#2...2..#"), ("Restart", "#....2..#")]:
        player.tool("Restart")
        player.button(choice).click()
        expect(player.cell(1)).to_have_text(marks[1].strip("."))
    player.keys("z")
    assert player.marks() == "#2...2..#"
    expect(player["#standing"]).to_have_text("Your time will be ranked.")

    player.keys("z")
    player.enter(2, 1)
    player.tool("Mark a checkpoint")
    player.enter(1, 2)
    player.enter(3, 1)
    assert player.reload().flagged("tentative") == [1, 3]
    player.button("To checkpoint").click()
    assert player.marks() == "#.1..2..#"
    player.keys("z", "c")
    player.enter(4, 3)
    player.button("Keep").click()
    assert (player.marks(), player.flagged("tentative")) == ("#21132..#", [])


def test_the_clock_hides_and_the_theme_is_set_before_any_module_runs(visit):
    player = visit(YAKAZU, color_scheme="light")
    expect(player["html"]).to_have_attribute("data-theme", "day")
    player.change_setting("Show the clock")
    expect(player["#clock"]).to_have_text("")
    player.change_setting("Night")
    player.context.route(
        "**/rest-messages.js", lambda route: route.fulfill(body="", content_type="text/javascript")
    )
    expect(player.go("about")["html"]).to_have_attribute("data-theme", "night")


@pytest.mark.slow
def test_the_toolbar_opens_deals_seeds_and_ids_and_discards_no_game(visit):
    player = visit("kurodoko/9x6#12345")
    player.expects_failed_requests = True
    assert player.page.url.endswith("/kurodoko/9x6?seed=12345")
    player.cell(player.marks().index(".")).click()
    begun = player.marks()
    with player.page.expect_navigation(url=re.compile(r"9x6\?seed=\d{12}$")):
        player.button("New game").click()
        player.button("Leave").click()
    expect(player["#standing"]).to_have_text("Your time will be ranked.")

    player.ready().tool("New game")
    player.dialog.get_by_label("Custom").click()
    player.dialog.get_by_label("Width").fill("31")
    assert "30" in player.dialog.get_by_label("Width").evaluate("it => it.validationMessage")
    player.dialog.get_by_label("Width").fill("5")
    with player.page.expect_navigation(url=re.compile(r"5x6\?seed=")):
        player.button("Play").click()
        player.button("Leave").click()

    player.ready().tool("Enter game ID")
    player["#enter-text"].fill("4x4:2h7b3b")
    player.keys("Enter")
    expect(player["#enter-error"]).to_contain_text("1 cell too short")
    with player.page.expect_navigation(url=f"**/{KURODOKO}"):
        player["#enter-text"].fill("4x4:2h7b3b4")
        player.keys("Enter")
        player.button("Leave").click()

    player.ready().tool("Enter random seed")
    with player.page.expect_navigation():
        player["#enter-text"].fill("9x6#12345")
        player.keys("Enter")
        player.button("Leave").click()
    assert player.ready().marks() == begun
    expect(player.go("kurodoko")["#in-progress li"]).to_have_count(4)


def test_the_page_says_that_it_is_dealing(visit):
    player = visit(None)
    player.page.route("**/api/attempts", lambda route: None)
    player.go("kurodoko/9x9?seed=1", start=False).button("Start").click()
    expect(player["#cover-status"]).to_have_text(re.compile("Making your puzzle"))


@pytest.mark.slow
def test_a_shared_position_never_ranks_or_overwrites_unasked(visit):
    asker = visit(YAKAZU)
    asker.enter(1, 2)
    asker.cell(4).click()
    asker.keys("Shift+Digit3")
    asker.tool("Share")
    asker.dialog.get_by_label("My position").click()
    link = asker["#share-link"].input_value().split("/", 3)[3]

    newcomer = visit(link)
    expect(newcomer["#standing"]).to_have_text("Unranked: it came from a link or a file.")
    assert newcomer.marks() == "#2..(3)2..#"
    newcomer.solve(YAKAZU)
    expect(newcomer["#finish-text"]).to_contain_text("unranked")

    friend = visit(YAKAZU)
    friend.enter(7, 1)
    for choice, entry in [("Keep mine", "1"), ("Open it", "")]:
        friend.go("about").go(link)
        expect(friend.dialog).to_contain_text("your own game")
        friend.button(choice).click()
        expect(friend.cell(7)).to_have_text(entry)
    friend.keys("z")
    assert friend.marks() == "#....2.1#"
