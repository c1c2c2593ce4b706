"""Making a board, and what its maker can do with it."""

from playwright.sync_api import expect

from tests.browser.devices import PAD_SCRIPT, Pad
from tests.browser.visitor import YAKAZU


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
    assert maker.flagged("reason")
    maker.audit()
    maker.button("Spare clues").click()
    expect(maker["#message-bar"]).to_contain_text("no clue is spare yet")
    maker.button("Add it").click()
    maker.skip_to("#message-bar", "One solution")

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
    assert maker.page.url.endswith("/editor")

    resize(maker, 2, 2)
    maker.enter(1, 1)
    with maker.page.expect_response("**/api/attempts"):
        maker.tool("Share")
    path = maker["#share-link"].input_value().split("/", 3)[3]
    expect(visit(path)["#standing"]).to_have_text("Your time will be ranked.")
    # The server knows too, as the maker's other browsers need.
    maker.page.evaluate("localStorage.clear()")
    expect(maker.go(path)["#standing"]).to_have_text("Unranked: you made this board.")
