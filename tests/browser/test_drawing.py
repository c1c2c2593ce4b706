"""How the board is drawn: it keeps still, turns to suit the screen, and numbers its lines."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PAD_SCRIPT, Pad
from tests.browser.source_modules import serve_source_modules
from tests.browser.visitor import YAKAZU, answer

WIDE = "kurodoko/16x11?seed=1"
UPRIGHT = {"width": 390, "height": 720}
SIDEWAYS = {"width": 720, "height": 390}

# The middle of each side and each corner of what shows of the board, just inside it.
EDGES = """() => {
  const [a, b] = ["#stage", "#board"].map(id => document.querySelector(id).getBoundingClientRect());
  const spread = (from, to) => [from + 8, (from + to) / 2 + 3, to - 8];
  const xs = spread(Math.max(a.left, b.left), Math.min(a.right, b.right));
  const ys = spread(Math.max(a.top, b.top), Math.min(a.bottom, b.bottom));
  return xs.flatMap(x => ys.map(y => [x, y])).filter((_, at) => at !== 4);
}"""
# The cursor and the board's box, once a tap has had its effect.
SETTLED = """async () => {
  await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
  const { x, y, width, height } = document.querySelector("#board").getBoundingClientRect();
  return [document.querySelector("[aria-selected=true]").ariaLabel.split(":")[0],
    { x, y, width, height }];
}"""
STOP_TIME = """() => {
  self.stoppedAt = performance.now();
  performance.now = () => stoppedAt;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() { return (this.at ??= stoppedAt); } });
}"""


def press(player, action):
    player[f"[data-do={action}]:visible"].first.tap()


def first_hint(player):
    press(player, "hint")
    player.take_help()
    expect(player["#board .reason"].first).to_be_attached()


@pytest.mark.slow
@pytest.mark.parametrize("zoomed", [pytest.param(False, marks=pytest.mark.slow), True])
def test_two_taps_on_one_point_reach_one_cell_with_or_without_a_hint(visit, zoomed):
    player = visit(WIDE, "phone", viewport=UPRIGHT)
    first_hint(player)
    if zoomed:
        press(player, "fit")
        player["#stage"].evaluate("stage => stage.scrollTo(60, 9999)")
    _, place = player.page.evaluate(SETTLED)
    for x, y in player.page.evaluate(EDGES):
        reached = set()
        # The first tap closes any hint, and the others are made without one.
        for _ in range(3):
            player.page.touchscreen.tap(x, y)
            cell, box = player.page.evaluate(SETTLED)
            reached.add(cell)
            assert box == place
        assert len(reached) == 1
        press(player, "hint")
        expect(player["#board .reason"].first).to_be_attached()
        assert player.page.evaluate(SETTLED)[1] == place


def test_a_wide_board_turns_on_an_upright_phone_says_so_and_stays_turned(visit):
    player = visit(WIDE, "phone", viewport=UPRIGHT)
    expect(player["[role=row]"]).to_have_count(16)
    assert player.cell(0).bounding_box()["width"] >= 29
    expect(player["#message-bar-text"]).to_contain_text("Shown turned")
    player.cell(2).tap()
    player.keys("ArrowDown")
    assert player.cursor() == 13
    expect(player.cell(13)).to_have_attribute("aria-label", re.compile("^Row 2, column 3:"))

    expect(player[".of-rows span"].last).to_be_hidden()
    first_hint(player)
    expect(player[".of-rows span"].last).to_be_visible()
    words = player["#message-bar-text"].text_content()
    row, column = re.search(r"row (\d+), column (\d+)", words).groups()
    expect(player[f"[aria-label^='Row {row}, column {column}:']"]).to_contain_class("reason")

    player.page.set_viewport_size(SIDEWAYS)
    player.page.evaluate(SETTLED)
    assert player["[role=row]"].count() == 16
    expect(player["#message-bar-text"]).to_have_text(words)
    assert player.reload()["[role=row]"].count() == 16


def test_nothing_in_play_turns_a_board_and_a_laptop_never_does(visit):
    puzzle = "kurodoko/9x6?seed=1"
    laptop = visit(puzzle, viewport={"width": 700, "height": 900}, script=PAD_SCRIPT)
    assert laptop["[role=row]"].count() == 6
    laptop.page.set_viewport_size({"width": 1280, "height": 720})
    Pad(laptop).press("Right")
    laptop.page.evaluate(SETTLED)
    assert laptop["[role=row]"].count() == 6

    phone = visit(puzzle, "phone")
    shaded = answer("kurodoko/9x6#1").moves
    phone.play([(cell % 9 * 6 + cell // 9, value) for cell, value in shaded])
    phone.see_result()
    phone.page.evaluate(SETTLED)
    assert phone["[role=row]"].count() == 9


def test_a_double_press_on_start_makes_no_move(visit):
    tall = "kurodoko/6x9:2zza"
    player = visit(tall, "phone", start=False)
    box = player["#cover-start"].bounding_box()
    spot = (box["x"] + box["width"] * 0.6, box["y"] + 4)
    # However slow this machine is, the page's clock then sees two quick taps.
    player.page.evaluate(STOP_TIME)
    player.page.touchscreen.tap(*spot)
    bare = player.ready().marks()
    player.page.touchscreen.tap(*spot)
    player.page.evaluate(SETTLED)
    assert player.marks() == bare
    player.page.evaluate("stoppedAt += 1000")
    player.page.touchscreen.tap(*spot)
    expect(player["#board .dark"]).to_have_count(1)

    typist = visit(tall, start=False)
    expect(typist["#cover-start"]).to_be_focused()
    typist.page.evaluate(STOP_TIME)
    typist.keys("Enter")
    typist.ready().keys("Enter")
    assert typist.marks() == bare
    typist.page.evaluate("stoppedAt += 1000")
    typist.keys("Enter")
    assert typist.flagged("dark") == [1]


def test_the_setting_keeps_a_board_unturned_and_the_editor_never_turns(visit):
    player = visit(WIDE, "phone", viewport=UPRIGHT)
    expect(player["[role=row]"]).to_have_count(16)
    player["[name=turnBoard]"].evaluate("input => input.click()")
    expect(player["[role=row]"]).to_have_count(11)

    author = visit("kurodoko/editor", "phone", viewport=UPRIGHT)
    author.button("Size").click()
    for side, length in (("Width", "16"), ("Height", "11")):
        author.dialog.get_by_label(side).fill(length)
    author.button("Resize").click()
    expect(author["[role=gridcell]"]).to_have_count(16 * 11)
    expect(author["[role=row]"]).to_have_count(11)


@pytest.mark.slow
def test_a_replays_clock_runs_before_the_first_move(visit):
    player = visit(YAKAZU)
    player.keys("d")
    player["#playback-dialog"].wait_for(state="attached")
    serve_source_modules(player.page)
    player.page.evaluate(
        """async () => {
          const { openPlayback } = await import("/source/board/playback.js");
          const { game } = await import("/source/games/yakazu/index.js");
          await openPlayback({
            title: "Replay", game, board: game.readBoard("2x2:d"), length: 2, ending: "Done",
            autoplay: true, waitAfter: () => 600_000,
            frameAt: (index) => ({ looks: [], caption: `Move ${index}` }),
          });
        }"""
    )
    clock = player["#playback-heading"]
    expect(clock).to_have_text(re.compile(r"0:\d\d\.[3-9]"))
    player.button("Pause").click()
    paused = clock.text_content()
    player.page.wait_for_timeout(200)
    assert clock.text_content() == paused
    player.button("Play").click()
    expect(clock).not_to_have_text(paused)
    expect(player["#playback-caption"]).to_have_text("Move 0")
