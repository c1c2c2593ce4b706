"""Making a board, and what its maker can do with it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PAD_SCRIPT, Pad
from tests.browser.visitor import YAKAZU
from tests.web.hosts import new_link


def resize(maker, width, height):
    maker.button("Size").click()
    maker.dialog.get_by_label("Width").fill(str(width))
    maker.dialog.get_by_label("Height").fill(str(height))
    maker.button("Resize").click()


def test_a_board_is_made_settled_kept_and_played_as_helped(visit):
    maker = visit("yakazu/editor")
    maker.expects_failed_requests = True
    resize(maker, 3, 3)
    maker.tool("Symmetry")
    maker.cell(0).click(button="right")
    assert maker.marks() == "#.......#"
    maker.page.route("**/api/appraise", lambda route: route.abort(), times=1)
    maker.button("Check").click()
    maker.button("Try again").click()
    expect(maker["#message-bar"]).to_contain_text("Several solutions")
    assert (maker.flagged("open"), maker.marks()) == ([1, 2, 3, 5, 6, 7], "#...3...#")
    maker.audit()
    maker.button("Spare clues").click()
    expect(maker["#message-bar"]).to_contain_text("no clue is spare yet")
    maker.button("Add a clue").click()
    maker.skip_to("#message-bar", "One solution")
    assert (maker.flagged("open"), len(maker.flagged("forced")), "." in maker.marks()) == (
        [],
        6,
        False,
    )
    expect(maker[".editor > .outline"]).to_contain_text("The last gap")

    maker.keys("z")
    for cell, number in [(5, 2), (1, 2)]:
        maker.enter(cell, number)
    maker.button("Spare clues").click()
    expect(maker["#message-bar"]).to_contain_text("could go")
    assert maker.flagged("tentative") == [1, 5]
    maker.keys("1")
    maker.skip_to("#message-bar", "No solution")
    maker.reload().keys("z", "z")
    maker.skip_to("#message-bar", "One solution")
    maker.button("Play").click()
    maker.page.wait_for_url(f"**/{YAKAZU}")
    expect(maker["#standing"]).to_have_text("Unranked: you took help.")


@pytest.mark.slow
def test_a_kurodoko_clue_takes_two_digits_by_key_or_by_pad(visit):
    maker = visit("kurodoko/editor", script=PAD_SCRIPT)
    maker.keys("1", "2", "ArrowRight", "9", "9", "ArrowRight")
    Pad(maker).press("A", "A", "Left", "A", "B", "Right", "X")
    assert maker.marks()[:5] == "12910"
    assert maker.flagged("ring") == [3]

    maker.tool("Clear the board")
    maker.button("Play").click()
    expect(maker["#standing"]).to_contain_text("needs no move")
    expect(maker.go("me")["#progress"]).to_contain_text("Your first solves will show here")


@pytest.mark.slow
def test_a_refused_board_goes_nowhere_and_a_shared_one_never_ranks_for_its_maker(visit):
    maker = visit("yakazu/editor")
    resize(maker, 10, 2)
    expect(maker["#message-bar"]).to_contain_text("is 10 cells long")
    assert maker.flagged("wrong") == list(range(20))
    maker.audit()
    maker.button("Play").click(force=True)
    expect(maker["#toast"]).to_contain_text("Fix the marked cells")
    maker.button("More").click()
    maker.button("Share").click(force=True)
    expect(maker["dialog[open]"]).to_have_count(0)
    assert maker.page.url.endswith("/editor?draft=1")

    resize(maker, 2, 2)
    maker.enter(1, 1)
    with maker.page.expect_response("**/api/attempts"):
        maker.tool("Share")
    path = maker["#share-link"].input_value().split("/", 3)[3]
    expect(visit(path)["#standing"]).to_have_text("Your time will be ranked.")
    # The server knows too, as the maker's other browsers need.
    maker.page.evaluate("localStorage.clear()")
    expect(maker.go(path)["#standing"]).to_have_text("Unranked: you made this board.")


@pytest.mark.slow
def test_a_setter_publishes_sees_it_solved_and_reported_and_withdraws_it(visit, live):
    title, board = "<b>Tea</b> & toast", YAKAZU.partition("/")[2]
    maker = visit("yakazu/editor", "phone")
    maker.expects_failed_requests = True
    maker.enter(0, 4)
    maker.button("Publish").click()
    maker.dialog.get_by_label("Title").fill("First try")
    maker.dialog.get_by_label("Your public name").fill("Ada")
    maker.button("Publish").click()
    expect(maker["#publish-error"]).to_contain_text("several solutions")
    maker.audit()

    maker.go("about").go(f"yakazu/editor#board={board}").button("Publish").click()
    maker.dialog.get_by_label("Title").fill(title)
    maker.dialog.get_by_label("Your public name").fill("Ada")
    maker.button("Publish").click()
    expect(maker["#share-link"]).to_have_value(re.compile("3x3-by-"))
    path = maker["#share-link"].input_value().split("/", 3)[3]

    friend = visit(None).go(YAKAZU, start=False)
    expect(friend["#cover-title"]).to_have_text(title)
    friend.go(path, start=False).button("Report").click()
    friend.dialog.get_by_role("textbox").fill("Too hungry")
    friend.keys("Enter")
    expect(friend["#toast"]).not_to_be_empty()
    friend.ready().solve(YAKAZU)
    expect(friend["#detail"]).to_have_text("by Ada · Yakazu 3×3")
    friend.claim("Bo")
    friend.button("Share").click()
    expect(friend["#share-link"]).to_have_value(re.compile(f"{path}.beat="))

    maker.go("me/puzzles")
    expect(maker["#published h3"]).to_have_text([title])
    expect(maker["#published li"]).to_contain_text("Solved by 1 of 1. Fastest")
    expect(maker["#drafts h3"]).to_have_text(["First try"])
    maker.audit()
    maker.page.get_by_role("link", name="Fastest solves").click()
    expect(maker["#heading"]).to_contain_text(title)
    expect(maker["#heading"]).to_contain_text("Ada")

    friend.go(new_link(live.site)[1:])
    case = friend[".case"].filter(has_text="Too hungry")
    expect(case).to_contain_text(f"Puzzle: {title}")
    case.get_by_role("button", name="Let it stand").click()
    expect(case).to_have_count(0)

    maker.go("me/puzzles").button("Withdraw").click()
    expect(maker.dialog).to_contain_text("goes back to your drafts")
    maker.button("Withdraw").click()
    expect(maker["#drafts h3"]).to_have_text([title, "First try"])
    expect(friend.go(path)["#detail"]).to_have_text("A board by its ID")
    friend.tool("Share")
    expect(friend["#share-link"]).to_have_value(re.compile(f"{YAKAZU}.beat="))
    maker.page.get_by_role("link", name="First try").click()
    expect(maker["#heading"]).to_have_text("First try")
    assert maker.marks()[0] == "4"
