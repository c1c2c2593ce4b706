"""Lessons, from the rules to a technique learned, and the review that leads to them."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import YAKAZU, answer


def open_lesson(player, path):
    """Returns the list that each position joins as it arrives. The first is the example."""
    positions = []

    def keep(route):
        reply = route.fetch()
        positions.append(reply.json())
        route.fulfill(response=reply)

    player.page.route("**/api/exercises", keep)
    player.go(path)
    return positions


def test_from_the_rules_to_a_technique_learned_exported_and_forgotten(visit, tmp_path):
    player = visit("yakazu/learn", "phone")
    words = player["#message-bar-text"]
    player.page.get_by_role("link", name="Start with the rules").click()
    player.ready().keys("1", "1", "2", "1")
    expect(words).to_contain_text("Not quite. Across, the last cell is all alone.")
    player.audit()
    player.keys("3")
    expect(player.button("Begin with chart 1")).to_be_focused()
    player.button("Next lesson").click()
    expect(player["h1"]).to_have_text("The last gap")
    expect(player.button("Show me")).to_be_visible()

    positions = open_lesson(player, "yakazu/learn/naked_pair")
    player.button("Show me").click()
    expect(player["#board .deduced"].first).to_be_visible()
    player.button("Your turn").click()
    player.button("Where?").click()
    player.button("Show me").click()
    for found in range(3):
        expect(player["#tally"]).to_have_text(f"{found} of 3 found")
        player.button("Another one").click()
        expect(words).to_contain_text("Your turn.")
        position = positions[found + 2]
        cell, number = position["step"]["strikes"][0]
        player.enter(cell, position["solution"][cell])
        expect(words).to_contain_text(f"back. {position['step']['where']}")
        player.keys("z", str(number))
        expect(words).to_contain_text(position["step"]["why"])
    expect(words).to_contain_text("You have learned this one.")
    player.keys("Escape", "Escape")
    expect(player["#learned"]).to_have_text("2 of 13 learned")
    expect(player["#onward"]).to_have_text("Next: The last gap")
    assert player.page.evaluate("Object.keys(localStorage)") == ["yakazu.lessons"]

    player.go("me")["details:has(#export-json) summary"].click()
    with player.page.expect_download() as download:
        player["#export-json"].click()
    download.value.save_as(tmp_path / "profile.json")
    player["#forget"].click()
    player["#confirm-yes"].click()
    expect(player["#toast"]).to_have_text("You have been forgotten.")
    assert "lessons" not in player.page.evaluate("Object.keys(localStorage).join()")
    player["#import"].set_input_files(tmp_path / "profile.json")
    player.page.wait_for_function("() => Object.keys(localStorage).join().includes('lessons')")
    expect(player.go("yakazu/learn")["#learned"]).to_have_text("2 of 13 learned")


def test_the_first_lesson_takes_back_any_move_but_the_one_that_it_asks_for(visit):
    player = visit("kurodoko/learn/rules", "phone")
    words = "#message-bar-text"
    player.cell(10).tap()
    player.skip_to(words, "One move at a time.")
    assert player.marks() == "42.2........"
    for number, cell in enumerate((2, 5), 2):
        player.cell(cell).tap()
        player.skip_to("#tally", f"Move {number} of 5")
    player.cell(6).tap()
    player.skip_to(words, re.compile(r"^Now press it again\.$"))
    player.cell(6).tap()
    player.skip_to(words, "All white cells must stay joined.")
    player.cell(10).dblclick()
    player.skip_to(words, "sees three cells")
    player.cell(11).tap()
    player.skip_to(words, "Solved!")


def test_the_review_shows_the_step_at_a_wrong_entry_and_leads_to_its_lesson(visit):
    player = visit(YAKAZU)
    cell, number = answer(YAKAZU).moves[-1]
    player.enter(cell, number + 1)
    player.keys("Delete")
    player.solve(YAKAZU)
    player.button("Review").click()
    stall = player["#review details[open]"]
    expect(stall).to_contain_text("A sure move instead: The last gap")
    expect(stall.locator(".deduced")).to_have_count(1)
    stall.get_by_role("link", name="Lesson: The last gap").click()
    expect(player["#tally"]).to_have_text("An example")
