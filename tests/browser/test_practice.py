"""After a round: its board as practice, and its walkthrough."""

from playwright.sync_api import expect

from tests.browser.test_rooms import join, make_room, room_of, winning_moves


def test_a_racer_goes_on_after_the_round_until_the_next_begins(visit, monkeypatch):
    monkeypatch.setattr("yakazu_web.records.rooms.rules.COUNTDOWN_MS", 300)
    teacher = visit("r")
    code = make_room(teacher)
    bo = join(visit(f"r/{code}", "phone", start=False), "Bo")
    expect(teacher["#standings bdi"]).to_have_text(["Bo"])
    teacher.button("Start the race").click()
    first, (slip, value), (noted, _), *rest = moves = winning_moves(bo, code)
    bo.play([first, (slip, value % 2 + 1)])
    bo.cell(noted).click()
    bo.keys("Shift+Digit1")
    marks = bo.marks()
    teacher.page.request.post(f"./api/rooms/{code}/end", data={})

    bo.button("Finish the board").click()
    expect(bo.page.get_by_role("grid")).to_be_visible()
    assert bo.marks() == marks
    bo.button("Walkthrough").click()
    expect(bo["#playback-caption"]).to_contain_text("The marked cell is wrong")
    bo.keys("Escape")
    bo.play(rest)
    marks = bo.marks()
    bo.page.reload()
    expect(bo.page.get_by_role("grid")).to_be_visible()
    assert bo.marks() == marks
    bo.play(moves[1:3])
    expect(bo["#message-bar"]).to_contain_text("Solved.")
    assert not bo.unanswered()
    assert [(it["time_ms"], it["points"]) for it in room_of(bo, code)["players"]] == [(None, 0)]

    teacher.button("Walkthrough").click()
    expect(teacher["#playback-caption"]).to_contain_text("steps from the start")
    teacher.keys("Escape")
    bo.button("Walkthrough").click()
    expect(bo.dialog).to_be_visible()
    teacher.button("Next round").click()
    expect(bo["#heading"]).to_have_text("Round 2")
    expect(bo["#clock"]).to_be_visible()
    expect(bo["[role=gridcell]:focus"]).to_be_visible()
