"""Hints, Find mistake, Show solution, the walkthrough and the demonstration."""

import pytest
from playwright.sync_api import expect

from tests.browser.sweeps import sweep
from tests.browser.visitor import KURODOKO, YAKAZU
from yakazu_web.atlas.references import puzzle_of, read_reference
from yakazu_web.engine.games import GAMES
from yakazu_web.language.catalogue import text_of


@pytest.mark.parametrize("reference", [YAKAZU, KURODOKO])
def test_a_hint_says_where_then_why_then_makes_a_move_that_can_be_undone(visit, reference):
    step = puzzle_of(read_reference(reference)).explain()[0]
    player = visit(reference)
    bare = player.marks()
    player.button("Hint").click()
    player.take_help()
    expect(player["#message-bar-text"]).to_have_text(text_of(step.where))
    assert (player.flagged("reason"), player.marks()) == (sorted(step.because), bare)
    player.button("Hint").click()
    expect(player["#message-bar-text"]).to_contain_text(text_of(step.why))
    assert player.flagged("deduced") == sorted(cell for cell, _ in step.entries)
    player.button("Make the move").click()
    assert player.marks() != bare
    player.keys("z")
    assert player.marks() == bare
    expect(player.reload()["#standing"]).to_have_text("Unranked: you took help.")


@pytest.mark.slow
def test_hints_alone_finish_a_chart_that_needs_notes(visit):
    player = visit("yakazu/141")
    player.keys("h")
    player.take_help()
    noted = False
    while True:
        for label in ("Why?", "Make the move"):
            expect(player["#message-bar-actions :focus"]).to_have_text(label)
            player.keys("Enter")
        expect(player["[role=gridcell]:focus"]).to_have_count(1)
        noted |= "(" in player.marks()
        if player["main.won"].count():
            break
        player.keys("h")
    assert noted
    player.see_result()
    expect(player.dialog).to_contain_text("Solved with help")


@pytest.mark.slow
def test_a_hint_rests_on_strikes_that_stand_even_after_a_reload_and_on_no_stray_note(visit):
    player = visit("yakazu/142")
    player.enter(4, 3)
    player.enter(24, 2)
    player["[role=gridcell]"].nth(8).click()
    player.keys("Shift+Digit4", "h")
    player.take_help()
    player.button("Why?").click()
    expect(player["#message-bar-text"]).to_contain_text("A pair.")
    player.button("Make the move").click()
    player.reload().button("Hint").click()
    player.button("Why?").click()
    expect(player["#message-bar-text"]).to_contain_text("The only")

    # After Restart, the step is needed again.
    player.tool("Restart")
    player.dialog.get_by_role("button", name="Restart").click()
    player.enter(4, 3)
    player.enter(24, 2)
    player.button("Hint").click()
    player.button("Why?").click()
    expect(player["#message-bar-text"]).to_contain_text("A pair.")


def test_a_mistake_comes_first_and_one_can_go_back_to_before_it(visit):
    player = visit(YAKAZU)
    for move in [(2, 1), (6, 1), (1, 2)]:
        player.enter(*move)
    player.button("Hint").click()
    player.take_help()
    expect(player["#message-bar-text"]).to_contain_text("there is a mistake")
    player.tool("Find mistake")
    expect(player["#message-bar-text"]).to_contain_text("One entry is wrong")
    assert player.flagged("wrong") == [6]
    player.button("Go back").click()
    assert player.marks() == "#.1..2..#"


def test_show_solution_ends_the_attempt_as_solved_with_help(visit):
    player = visit(KURODOKO)
    player.tool("Show solution")
    player.take_help()
    expect(player["#standing"]).to_contain_text("Solved with help")
    assert player.flagged("dark") == [2, 4, 14]


@pytest.mark.slow
def test_declined_help_marks_nothing_and_the_walkthrough_is_free_after_the_finish(visit):
    steps = puzzle_of(read_reference(YAKAZU)).explain()
    player = visit(YAKAZU)
    player.button("Hint").click()
    expect(player.dialog).to_contain_text("Take help?")
    player.button("Keep trying").click()
    player.solve(YAKAZU)
    expect(player["#finish-text"]).to_contain_text("is checked")
    expect(player["#claim"]).to_be_visible()
    player.keys("Escape")
    player.tool("Walkthrough")
    expect(player.dialog).to_have_accessible_name("Walkthrough")
    for button, index in [("Play", 0), ("Pause", 0), ("Step forward", 1), ("Step back", 0)]:
        player.button(button).click()
        expect(player["#playback-caption"]).to_have_text(text_of(steps[index].why))
    player["#playback-place"].press("End")
    expect(player["#playback-board"]).to_have_text("2113221")
    player.button("Done").click()
    expect(player["#standing"]).to_contain_text("Solved in")


def test_a_board_with_several_solutions_says_so_and_accepts_any(visit):
    player = visit("yakazu/2x2:d")
    expect(player["#standing"]).to_have_text("Unranked: this board has several solutions.")
    player.button("Hint").click()
    player.take_help()
    expect(player["#message-bar-text"]).to_contain_text("The next move is your choice")
    for cell, number in enumerate([2, 1, 1, 2]):
        player.enter(cell, number)
    player.see_result()


@pytest.mark.slow
@sweep("game, ending", sample=[("yakazu", "2113221")], rest=[("kurodoko", "2734")])
def test_the_demonstration_is_offered_on_the_cover_and_is_not_help(visit, game, ending):
    player = visit(f"{game}/1", start=False)
    player.button("Watch how to play").click()
    expect(player.dialog).to_contain_text("Pause")
    player.button("Pause").click()
    erred = False
    while not player.button("My turn").count():
        player.button("Step forward").click()
        erred |= player["#playback-board .wrong"].count() > 0
    assert erred
    expect(player["#playback-board"]).to_have_text(ending)
    expect(player["#playback-board .wrong"]).to_have_count(0)
    expect(player["#playback-caption"]).to_contain_text("Your turn.")
    player.button("My turn").click()
    expect(player.ready()["#standing"]).to_have_text("Your time will be ranked.")


def test_the_guides_draw_every_technique(visit):
    player = visit(None)
    for game in GAMES.values():
        player.go(f"{game.name}/techniques")
        for technique in game.techniques:
            expect(player[f"#{technique.name} :is(.deduced, .refuted)"].first).to_be_visible()


def test_a_tapped_hint_that_is_off_a_zoomed_screen_offers_to_go_there(visit):
    player = visit("kurodoko/150", "phone")
    player["main [data-do=fit]"].tap()
    player["#board"].evaluate("board => board.parentElement.scrollTo(9999, 9999)")
    player.button("Hint").tap()
    player.button("Take help").tap()
    reason = player["#board .reason"].first
    expect(player.button("Show me")).to_be_visible()
    expect(reason).not_to_be_in_viewport()
    player.button("Show me").tap()
    expect(reason).to_be_in_viewport()
    expect(player.button("Why?")).to_be_visible()
