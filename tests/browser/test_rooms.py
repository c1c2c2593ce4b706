"""Races, in several browsers at once."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PAD_SCRIPT, Pad
from tests.browser.visitor import LAN_HOST, answer, thinking_ms
from tests.server import running_server

LONG_NAMES = ("Wolfeschlegelsteinhausen", "W" * 24, "長谷川美智子" * 4, "Maximiliana Featherstone")
# Names that stand out of their row or step, and any that are too small to read.
UNREADABLE = """names => names.filter((name) => {
  const isWide = name.scrollWidth > name.clientWidth;
  const isTall = name.offsetHeight > name.closest("li").clientHeight;
  return isWide || isTall || parseFloat(getComputedStyle(name).fontSize) < 10;
}).map((name) => name.textContent)"""


@pytest.fixture(autouse=True)
def brief_countdown(monkeypatch):
    monkeypatch.setattr("yakazu_web.records.rooms.rules.COUNTDOWN_MS", 300)


def make_room(host, name=""):
    host.page.get_by_label("Your name").fill(name)
    host.button("Make a room").click()
    expect(host["#invite .invite-code"]).to_have_text(re.compile(r"^\w{6}$"))
    return host["#invite .invite-code"].inner_text()


def join(player, name):
    player.page.get_by_label("Your name").fill(name)
    player.keys("Enter")
    return player


def room_of(player, code):
    return player.page.request.get(f"./api/rooms/{code}").json()


def puzzle_of(player, code):
    expect(player.page.get_by_role("grid")).to_be_visible()
    return room_of(player, code)["puzzle"]


def winning_moves(player, code):
    """Also lets enough time pass for them to be believed."""
    puzzle = puzzle_of(player, code)
    player.think(puzzle)
    return answer(puzzle).moves


def think_in_real_time(player, code):
    """For a server in another process, whose clock cannot be moved."""
    puzzle = puzzle_of(player, code)
    time.sleep(thinking_ms(puzzle) / 1000)
    return answer(puzzle).moves


def come_back(player):
    player.page.reload()
    expect(player.page.get_by_role("grid")).to_be_visible()


@pytest.mark.slow
def test_three_browsers_race_and_one_reloads(visit):
    ada = visit("r")
    code = make_room(ada, "Ada")
    bo = join(visit(f"r/{code.lower()}", "phone", start=False), "ada")
    bo.expects_failed_requests = True
    expect(bo["#join-error"]).to_contain_text("already has the name")
    join(bo, "Bo")
    cy = visit("r")
    cy.page.get_by_label("Code", exact=True).fill(code)
    cy.keys("Enter")
    expect(cy["#join-name"]).to_be_focused()
    join(cy, "<b>Cy")
    expect(ada["#standings bdi"]).to_have_text(["Ada", "Bo", "<b>Cy"])

    ada.button("Start the race").click()
    moves = winning_moves(ada, code)
    for player in (bo, cy):
        expect(player["[role=gridcell]:focus"]).to_be_visible()
        assert player.marks() == ada.marks()
    bo.enter(*moves[0])
    expect(ada["#rivals li"].first).to_have_text(re.compile(r"^1Bo[1-9]\d*%"))
    before = bo.marks()
    come_back(bo)
    assert bo.marks() == before
    expect(bo["#screen-race .tools"]).to_be_in_viewport(ratio=1)

    cy.play(moves)
    cy.skip_to("#overview-detail")
    expect(cy["#overview-detail"]).to_contain_text("place 1 of 3")
    expect(cy["#watching bdi"]).to_have_text(["Ada", "Bo"])
    expect(cy["#watching .board"].last.locator(".pointed")).to_have_text(str(moves[0][1]))
    bo.play(moves[1:])
    expect(ada["#rivals .done"]).to_have_count(2)
    ada.tool("End the round")
    ada.button("End the round").click()

    expect(cy["#overview-title"]).to_have_text("You win!")
    expect(bo["#podium bdi"]).to_have_text(["<b>Cy", "Bo"])
    points = {each["name"]: str(each["points"]) for each in room_of(ada, code)["players"]}
    expect(ada["#standings .score"]).to_have_text([points[n] for n in ("<b>Cy", "Bo", "Ada")])
    bo.button("Replay").click()
    expect(bo["#replay-boards bdi"]).to_have_text(["Bo", "<b>Cy"])
    bo["#replay-place"].press("End")
    expect(bo["#replay-boards .done"]).to_have_count(2)


@pytest.mark.slow
def test_a_race_outlives_its_server_and_a_browsers_storage(visit, tmp_path):
    database = tmp_path / "killed.sqlite3"
    with running_server(database) as server:
        player = visit("r?game=kurodoko", url=server.url)
        player.expects_failed_requests = True
        code = make_room(player, "Ada")
        player.button("Start the race").click()
        first, *rest = think_in_real_time(player, code)
        with player.page.expect_response("**/moves"):
            player.enter(*first)
        player.page.evaluate("localStorage.clear()")
        come_back(player)
        assert player.flagged("dark") == [first[0]]
        server.kill()
    expect(player["#connection"]).to_contain_text("No connection")
    player.play(rest)
    expect(player["#message-bar"]).to_contain_text("Sending it")
    player.keys("z")
    with running_server(database, port=server.port):
        expect(player["#overview-title"]).to_have_text("You win!")
        expect(player["#connection"]).to_be_empty()

        player.button("Change puzzle").click()
        for label in ("Yakazu", "6×6", "2 min"):
            player.dialog.get_by_label(label, exact=True).click()
        player.button("Start the round").click()
        player.play(think_in_real_time(player, code))
        expect(player["#standings-title"]).to_have_text("Points after 2 rounds")
        room = room_of(player, code)
        assert (room["deal"], room["limit_ms"]) == ("yakazu/6x6-easy", 120_000)
        player.page.goto("about:blank")


@pytest.mark.slow
def test_a_teacher_hosts_forty_on_a_projector(visit, live):
    teacher = visit("r", url=live.url.replace("127.0.0.1", LAN_HOST))
    code = make_room(teacher)
    names = [*LONG_NAMES, *(f"Pupil {number}" for number in range(35))]
    pupils = [live.program() for _ in names]
    for pupil, name in zip(pupils, names, strict=True):
        pupil.call(f"rooms/{code}/join", name=name)
    teacher.button("Start the race").click()
    expect(teacher["#overview-title"]).to_have_text("Round 1")

    late = join(visit(f"r/{code}", "phone", start=False), "Late")
    late.expects_failed_requests = True
    late.play(winning_moves(late, code)[:3])
    expect(late["#rivals li"]).to_have_count(4)
    expect(teacher["#standings bdi"].first).to_have_text("Late")
    expect(teacher["#standings li"]).to_have_count(40)
    for part in ("#standings li", "#invite .invite-code", "#invite .invite-qr"):
        expect(teacher[part].last).to_be_in_viewport(ratio=1)
    expect(teacher[".cell:visible"]).to_have_count(0)
    moves = [[0, *move] for move in winning_moves(late, code)]
    for pupil in pupils[:3]:
        pupil.call(f"rooms/{code}/moves", round=1, moves=moves)
    expect(teacher["#standings .done"]).to_have_count(3)
    assert teacher["#standings bdi"].evaluate_all(UNREADABLE) == []
    teacher.button("Watch the boards").click()
    expect(teacher["#watching .board"]).to_have_count(8)

    teacher.button("Projector view").click()
    teacher.tool("End the round")
    teacher.button("End the round").click()
    expect(teacher["#podium li"]).to_have_count(3)
    assert pupils[3].call(f"rooms/{code}/moves", round=1, moves=moves)["late"]
    expect(teacher["#standings .score"].nth(3)).to_have_text("1")
    assert teacher["#screen-overview li bdi"].evaluate_all(UNREADABLE) == []
    expect(teacher["#standings .detail"].nth(3)).to_be_empty()
    teacher.button("Normal view").click()
    expect(teacher["#standings .detail"].nth(3)).to_have_text("Late")
    teacher.button("Next round").click()
    expect(teacher["#overview-title"]).to_have_text("Round 2")

    teacher.tool("Players")
    teacher.dialog.get_by_label(re.compile("Options for .Late")).click()
    teacher.button("Remove from the room").click()
    expect(late["#door-title"]).to_contain_text("removed you")
    teacher.tool("Lock the room")
    other = visit(f"r/{code}", start=False)
    expect(other["#door-title"]).to_have_text("This room is locked")
    teacher.tool("Unlock the room")
    winning_moves(join(other, "Other"), code)
    teacher.tool("Players")
    teacher.dialog.get_by_label(re.compile("Options for .Other")).click()
    teacher.button("Make host").click()
    teacher.button("Make host").click()
    expect(other["#toast"]).to_have_text("You are the host now.")
    expect(late.go("r/K7M2QX", start=False)["#door-about"]).to_contain_text("has expired")


@pytest.mark.slow
def test_a_controller_hosts_and_races_and_axe_finds_nothing(visit):
    player = visit("r", script=PAD_SCRIPT)
    code, pad = make_room(player, "Ada"), Pad(player)
    guest = visit(f"r/{code}", "phone", start=False)
    expect(guest["#join-name"]).to_be_visible()
    guest.audit()
    join(guest, "Bo")
    expect(player["#announcer"]).to_have_text(re.compile("Bo. joined"))
    guest.audit()
    pad.steer_to(player["#start"])
    pad.press("A")
    moves = winning_moves(player, code)
    before = player.marks()
    # After so brief a countdown, A could still be the second half of a double press on Start.
    player.page.wait_for_timeout(450)
    pad.press("A", "A")
    assert player.marks() != before
    pad.press("B")
    expect(player.dialog).to_contain_text("Leave the room?")
    pad.press("B")
    expect(player["[role=gridcell]:focus"]).to_be_visible()
    player.audit()

    guest.play(moves)
    expect(guest["#watching .board"]).to_be_visible()
    guest.audit()
    pad.press("Start")
    pad.steer_to(player.button("End the round"))
    pad.press("A", "Right", "A")
    expect(player["#overview-title:focus"]).to_contain_text("wins!")
    pad.steer_to(player["#replay"])
    pad.press("A")
    expect(player["#replay-boards .board"]).to_have_count(2)
    player.audit()
    pad.press("B")
    player.audit()


@pytest.mark.slow
def test_a_teacher_is_in_charge_of_a_room_and_comes_back_to_it(visit):
    teacher = visit(None)
    old = teacher.page.request.post("api/rooms", data={"deal": "yakazu/5x5-easy"}).json()["code"]
    pupil = visit(f"r/{old}", "phone", start=False)
    pupil.expects_failed_requests = True

    def new_code():
        before = teacher["#invite .invite-code"].inner_text()
        teacher.tool("New code")
        teacher.button("New code").click()
        expect(teacher["#invite .invite-code"]).not_to_have_text(before)
        return teacher["#invite .invite-code"].inner_text()

    teacher.go(f"r/{old}", start=False).button("Normal view").click()
    first = new_code()
    expect(pupil["#door-about"]).to_contain_text("no room with this code")
    join(pupil.go(f"r/{first}", start=False), "Rude")
    expect(pupil["#overview-title"]).to_have_text("You are in!")
    pupil.go("about", start=False)
    code = new_code()
    pupil.page.go_back()
    expect(pupil["#invite .invite-code"]).to_have_text(code)
    expect(pupil.page).to_have_url(re.compile(f"/r/{code}$"))

    teacher.button("Start the race").click()
    pupil.play(winning_moves(pupil, code))
    expect(teacher["#standings .score"]).to_have_text("10")
    teacher.tool("Lock the room")
    teacher.tool("Players")
    teacher.dialog.get_by_label(re.compile("Options for")).click()
    teacher.page.get_by_label("Name in this room").fill("Bo")
    teacher.keys("Enter")
    teacher.dialog.get_by_label(re.compile("Options for .Bo")).click()
    teacher.button("Remove from the room").click()
    expect(pupil["#door-title"]).to_have_text("The host removed you")
    teacher.tool("Players")
    teacher["#removed button"].click()
    expect(pupil["#standings .you"]).to_have_text(re.compile("Bo.*10"))

    teacher.keys("Escape")
    teacher.tool("New match")
    with teacher.page.expect_download() as saved:
        teacher["#match-export"].click()
    assert "\n1,Bo,10," in saved.value.path().read_text("utf-8")
    teacher.button("Clear the points").click()
    expect(pupil["#overview-title"]).to_have_text("You are in!")

    teacher["#screen-overview [data-do=leave]"].click()
    teacher.button("Leave the room").click()
    teacher.page.get_by_role("link", name=f"Back to room {code}").click()
    expect(pupil["#start"]).to_be_hidden()
    teacher.button("Start the race").click()
    expect(pupil["#heading"]).to_have_text("Round 1")
