"""Sets: a teacher's form and tools, and pupils who share a computer."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import YAKAZU


def add(teacher, way, **fields):
    teacher.button(way).click()
    for name, text in fields.items():
        teacher.dialog.locator(f"[name={name}]").fill(text)
    teacher.button("Add").click()


def test_a_teacher_makes_edits_prints_and_deletes_a_set(visit):
    teacher = visit("sets#puzzles=kurodoko%2F3%0Anonsense")
    teacher.expects_failed_requests = True
    expect(teacher.dialog).to_contain_text("The line above was not added.")
    expect(teacher["[name=lines]"]).to_have_value("nonsense")
    teacher.keys("Escape")
    add(teacher, "Charts", numbers="1-2, 2")
    expect(teacher["#repeats"]).to_contain_text("already in the set")
    add(teacher, "New puzzles", count="1")
    expect(teacher["#chosen b"]).to_have_text(["Kurodoko 3", "Yakazu 1", "Yakazu 2", "Yakazu 5×5"])
    teacher.page.get_by_label("Take out puzzle 3").click()
    teacher.page.get_by_label("Move puzzle 2 up").click()
    teacher.go("about").page.go_back()
    expect(teacher["#chosen b"]).to_have_text(["Yakazu 1", "Kurodoko 3", "Yakazu 5×5"])
    title = teacher.page.get_by_label("The set’s title")
    title.fill("  ")
    title.press("Enter")
    expect(teacher.button("Make the set")).to_be_focused()
    teacher.keys("Enter")
    expect(teacher["#set-error"]).to_contain_text("That title looks blank.")
    title.fill("<u>Class</u> 5")
    teacher.page.get_by_label("Deadline").fill("2900-03-04T15:30")
    teacher.button("Make the set").click()
    expect(teacher["#detail"]).to_contain_text("3 puzzles. Deadline: Thu")

    teacher.page.get_by_role("link", name="Edit").click()
    expect(teacher.page.get_by_label("Deadline")).to_have_value("2900-03-04T15:30")
    teacher.page.get_by_label("Take out puzzle 3").click()
    teacher.button("Save changes").click()
    expect(teacher["#detail"]).to_contain_text("2 puzzles")
    with teacher.page.expect_download() as saved:
        teacher.button("Export CSV").click()
    assert "Puzzle 2: Kurodoko 3" in saved.value.path().read_text("utf-8")
    teacher.button("Print").click()
    teacher.page.wait_for_url("**/yakazu/print#puzzles=yakazu%2F1%0Akurodoko%2F3*")

    teacher.page.get_by_role("link", name="Sets for a class").click()
    teacher.page.get_by_role("link", name="<u>Class</u> 5").click()
    teacher.button("More").click()
    teacher.button("Delete the set").click()
    teacher["#confirm-yes"].click()
    expect(teacher["h1"]).to_have_text("Make a set")


@pytest.mark.slow
def test_two_pupils_share_a_computer_while_the_teacher_watches(visit):
    teacher = visit(None)
    body = {"title": "Homework", "puzzles": [YAKAZU, "kurodoko/9x6#12345"]}
    made = teacher.page.request.post("api/sets", data=body).json()
    teacher.go(f"sets/{made['id']}")
    expect(teacher["#invite .invite-code"]).to_have_text(made["code"])
    expect(teacher["#invite .invite-address"]).to_be_visible()

    desk = visit("", "phone")
    desk.page.get_by_label("Code", exact=True).fill(made["code"].lower())
    desk.keys("Enter")
    desk["#join-name"].fill("Emma Jones")
    desk.keys("Enter")
    desk.page.get_by_role("link", name="Play puzzle 1 of 2").click()
    expect(desk["#cover .set-place"]).to_have_text("1 of 2")
    desk.ready()
    expect(teacher["#standings .mark"]).to_have_text(["Playing", "Not started"])
    desk.solve(YAKAZU)
    expect(teacher["#standings .score"]).to_have_text("1/2")
    expect(desk["#finish-text"]).to_contain_text("not public")
    expect(desk["#claim"]).to_be_hidden()
    desk.button("Next: 2 of 2").click()
    expect(desk["#cover .set-place"]).to_have_text("2 of 2")
    desk.page.get_by_label("Back to the set").click()
    expect(desk["#next"]).to_be_visible()
    desk.go("").page.get_by_role("link", name="Continue: Homework").click()
    expect(desk["#playing-as"]).to_contain_text("Emma Jones")
    desk.audit()

    desk.button("Switch player").click()
    desk.button("New player").click()
    expect(desk["#join-name"]).to_have_value("")
    desk["#join-name"].fill("Finn")
    desk.button("Join").click()
    expect(teacher["#standings .score"]).to_have_text(["1/2", "0/2"])

    expect(desk["#own-puzzles .mark"]).to_have_text(["Not started", "Not started"])
    expect(desk["#standings"]).to_be_hidden()

    teacher.button("Projector view").click()
    expect(teacher["#standings-title"]).to_have_text("2 have joined")
    expect(teacher["#standings bdi"]).to_have_count(0)
    teacher.button("Show the table to members").click()
    for screen in (teacher, desk):
        expect(screen["#standings bdi"]).to_have_text(["Emma Jones", "Finn"])
    teacher.button("Normal view").click()

    teacher.page.get_by_label("Details for \u2068Finn").click()
    teacher.button("Remove from the set").click()
    teacher["#confirm-yes"].click()
    expect(desk["#shut"]).to_contain_text("has removed you")
    expect(teacher["#standings bdi"]).to_have_text(["Emma Jones"])
    teacher.button("More").click()
    teacher.button("Make a new code").click()
    teacher["#confirm-yes"].click()
    expect(teacher["#invite .invite-code"]).not_to_have_text(made["code"])
    teacher["#absent summary"].click()
    teacher.page.get_by_label("Details for \u2068Finn").click()
    teacher.button("Let back in").click()
    expect(desk["#playing-as"]).to_contain_text("Finn")

    code = teacher["#invite .invite-code"].inner_text()
    desk.page.wait_for_url(f"**/sets/{code}")
    desk.button("Switch player").click()
    desk.button("New player").click()
    expect(desk["#join-name"]).to_be_visible()
    desk.go(f"{YAKAZU}?set={code}").solve(YAKAZU)
    desk.button("Join the set to hand it in").click()
    desk["#join-name"].fill("Gus")
    desk.keys("Enter")
    expect(desk["#next"]).to_have_text("Play puzzle 2 of 2")

    desk.expects_failed_requests = teacher.expects_failed_requests = True
    desk.go("about")
    teacher.page.request.post(f"api/sets/{made['id']}/delete", data={})
    expect(teacher["#heading"]).to_have_text("Set not found")
    expect(desk.go("")["#continue"]).to_contain_text("chart")
