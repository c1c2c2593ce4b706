"""Lessons, from the rules to a technique learned, and the review that leads to them and back.

tests/js/lesson.test.js has every lesson under every setting.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import answer
from yakazu_web.atlas.lessons import charts_needing, technique_named
from yakazu_web.engine.games import GAMES

WORDS = "#message-bar-text"
TWICE_AS_WIDE = "yakazu/8x4-easy#1"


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


def choose_settings(player, **settings):
    player.page.evaluate(
        "it => localStorage.setItem('yakazu.settings', JSON.stringify({version: 1, ...it}))",
        settings,
    )


def tap_number(player, number):
    player["#rail button"].nth(number - 1).tap()


def learned_on_server(player):
    """Waits until the browser has nothing left to send."""
    player.page.wait_for_function("() => localStorage['yakazu.lessons'].includes('\"unsent\":{}')")


@pytest.mark.slow
def test_from_the_rules_to_a_technique_learned_on_two_devices_and_reset(visit, tmp_path):
    player = visit("yakazu/learn", "phone")
    words, count = player[WORDS], len(GAMES["yakazu"].techniques) + 1
    choose_settings(player, entry="number")
    player.page.get_by_role("link", name="Start with the rules").click()
    player.ready()
    for number in (1, 1, 2, 1):
        tap_number(player, number)
    expect(words).to_contain_text("Not quite. Row 3, column 2 cannot be 1. Across, the last cell")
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
        expect(words).to_contain_text(f"Put it back. {position['step']['where']}")
        player.keys(str(number))
        expect(words).to_contain_text("was wrong, and has been taken back.")
    expect(words).to_contain_text("You have learned this one.")
    chart = charts_needing(GAMES["yakazu"], technique_named(GAMES["yakazu"], "naked_pair"))[0]
    learned_on_server(player)
    player.button(f"Use it in chart {chart}").click()
    player.page.wait_for_url(f"**/yakazu/{chart}")
    expect(player.go("yakazu/learn")["#learned"]).to_have_text(f"2 of {count} learned")
    expect(player["#onward"]).to_have_text("Next: The last gap")

    laptop = visit(None)
    laptop.context.add_cookies(player.context.cookies())
    expect(laptop.go("yakazu/learn")["#learned"]).to_have_text(f"2 of {count} learned")
    laptop.go("me")["details:has(#export-json) summary"].click()
    with laptop.page.expect_download() as download:
        laptop["#export-json"].click()
    download.value.save_as(tmp_path / "profile.json")
    laptop.go("yakazu/learn").button("Start again").click()
    laptop["#confirm-yes"].click()
    expect(laptop["#onward"]).to_have_text("Start with the rules")
    expect(player.reload()["#onward"]).to_have_text("Start with the rules")
    expect(player["#learned"]).to_be_empty()

    laptop.go("me")["#import"].set_input_files(tmp_path / "profile.json")
    laptop.page.wait_for_function("() => /found\":{\"/.test(localStorage['yakazu.lessons'])")
    learned_on_server(laptop)
    expect(player.reload()["#learned"]).to_have_text(f"2 of {count} learned")


def test_the_first_lesson_keeps_right_moves_and_names_wrong_ones_whatever_is_set(visit):
    player = visit("kurodoko/learn", "phone")
    choose_settings(player, autoDot=True)
    player.go("kurodoko/learn/rules").cell(11).tap()
    player.skip_to(WORDS, "That is right, too!")
    player.cell(8).tap()
    player.skip_to(WORDS, "Row 3, column 1 cannot be shaded.")
    for number, cell in enumerate((2, 5), 2):
        player.cell(cell).tap()
        player.skip_to("#tally", f"Move {number} of 5")
    assert player.marks() == "42#2.#.....#"
    player.cell(6).tap()
    player.skip_to(WORDS, "That is the right cell. Press it again")
    player.cell(6).tap()
    player.skip_to(WORDS, "All white cells must stay joined.")
    player.button("Dot").tap()
    player.cell(10).tap()
    player.skip_to(WORDS, "You have made this move already.")
    player.button("Go on").tap()
    player.button("Begin with chart 1").tap()
    player.page.wait_for_url("**/kurodoko/1")


@pytest.mark.slow
def test_the_review_of_a_turned_board_leads_to_a_lesson_and_back(visit):
    player = visit(TWICE_AS_WIDE.replace("#", "?seed="), "phone")
    rows = player["#board [role=row]"].count()
    assert rows == 8
    width, moves = answer(TWICE_AS_WIDE)
    seen = [(cell % width * 4 + cell // width, value) for cell, value in moves]
    player.think(TWICE_AS_WIDE)
    player.play([(seen[0][0], 1 if seen[0][1] > 1 else 2), *seen])
    player.see_result()
    player.button("Review").click()
    stall = player["#review details[open]"]
    expect(stall).to_contain_text("A sure move instead:")
    expect(stall.locator(".board .row")).to_have_count(rows)
    stall.get_by_role("link", name="Lesson:").click()
    expect(player["#tally"]).to_have_text("An example")
    player.page.go_back()
    stall.get_by_role("link", name="Lesson:").click()
    player.page.get_by_role("link", name="Back to your review").click()
    expect(stall).to_contain_text("A sure move instead:")


HIDDEN = """() => {
  const words = document.querySelector("#message-bar-text");
  const isHit = (it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const buttons = [...document.querySelectorAll("#lesson button")].filter((it) =>
    it.checkVisibility({ visibilityProperty: true }));
  const cut = words.scrollHeight > words.clientHeight + 1 ? [words] : [];
  return [...cut, ...buttons.filter((it) => !isHit(it))].map((it) => it.textContent);
}"""
LESSONS = [f"{game.name}/learn/{it.name}" for game in GAMES.values() for it in game.techniques]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("paths", "language"),
    [
        (["yakazu/learn/hidden_triple"], "fr"),
        *(pytest.param(LESSONS, it, marks=pytest.mark.slow) for it in ("de", "fr", "ja")),
    ],
)
def test_on_a_small_screen_the_words_are_whole_and_cover_no_button(visit, paths, language):
    player, hidden = visit(None, "phone"), []
    for path in paths:
        for width, height in ((740, 312), (360, 640)):
            player.page.set_viewport_size({"width": width, "height": height})
            player.go(f"{path}?lang={language}")
            for _ in ("asked", "answered"):
                hidden += [(path, width, it) for it in player.page.evaluate(HIDDEN)]
                player["#message-bar-actions button"].last.click()
    assert not hidden, "\n".join(map(str, hidden))
