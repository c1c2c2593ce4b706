"""Clubs: a teacher's pages, pupils with cards at one computer, and a whole term."""

import csv
import re
from io import BytesIO
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.clubs import (
    all_kept_by,
    card_path,
    expect_pupil,
    keep_recovery_code,
    make_club,
    put_cards_away,
    read_cards,
    row_of,
    take_turn,
    type_key,
)
from tests.browser.visitor import KURODOKO, LAN_HOST, YAKAZU, answer, thinking_ms
from tests.records.playing import winning_moves
from yakazu_web.formats.svg import qr_svg
from yakazu_web.records.days import DAY_MS
from yakazu_web.records.rooms.rules import COUNTDOWN_MS


@pytest.fixture
def lan(live):
    return live.url.replace("127.0.0.1", LAN_HOST)


def link(visitor, name):
    return visitor.page.get_by_role("link", name=name).filter(visible=True).last


def open_race(teacher):
    teacher.button("Give something to do").click()
    teacher["[data-do=give-race]"].click()
    teacher.button("Open the race").click()
    teacher.page.wait_for_url("**/r/*")
    return f"rooms/{teacher.page.url.rpartition('/')[2]}"


def pages_of(visitor, paper):
    printed = visitor.page.pdf(format=paper, prefer_css_page_size=True)
    return ["".join(page.extract_text().split()) for page in PdfReader(BytesIO(printed)).pages]


@pytest.mark.slow
def test_a_teacher_makes_cards_and_two_pupils_share_a_computer(visit, lan):
    teacher, asked = visit("c", url=lan), []
    teacher.page.on("request", lambda request: asked.append(request.url))
    teacher["#names"].fill("Name\tClass\nAda\t7B\n<i>Bo\t7B\nada\t7B")
    expect(teacher["#names-problems"]).to_contain_text("is in the list twice")
    expect(teacher["#names-left-out"]).to_contain_text("7B")
    code, keys = make_club(teacher, "<u>Form</u> 4", "Ada\n<i>Bo")
    picture = unquote(teacher[".cards img"].first.get_attribute("src").partition(",")[2])
    assert picture == qr_svg(f"{lan}/{card_path(code, keys['Ada'])}")
    leaving = "dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    assert not teacher.page.evaluate(leaving)
    put_cards_away(teacher)
    expect(teacher.dialog).to_contain_text("One more step")
    secret = keys["Ada"].replace(" ", "")
    assert not re.search(f"{secret}|{keys['Ada']}", all_kept_by(teacher) + "".join(asked))
    keep_recovery_code(teacher)
    teacher.button("Give something to do").click()
    link(teacher, "A set").click()
    teacher["[name=heading]"].fill("Week 1")
    teacher.button("Links").click()
    teacher["[name=lines]"].fill(YAKAZU)
    teacher.button("Add").click()
    teacher.button("Give the set").click()
    expect(teacher["#standings-title"]).to_have_text("Done by 0 of 2")
    expect(teacher["#invite"]).to_be_hidden()
    link(teacher, "Back to the club").click()

    desk = visit("c", "phone", url=lan)
    desk.expects_failed_requests = True
    type_key(desk, keys["Ada"], ".code-box input")
    assert "key on a club" in desk[".code-box input"].evaluate("it => it.validationMessage")
    type_key(desk, code.lower(), ".code-box input")
    expect(desk["h1:visible"]).to_have_text("<u>Form</u> 4")
    expect(desk["#join-form"]).to_be_hidden()
    type_key(desk, "CCCC CCCC")
    expect(desk["#key-error"]).to_contain_text("not a key of this club")
    type_key(desk, keys["Ada"].lower())
    link(desk, "Start").click()
    link(desk, "Play puzzle 1 of 1").click()
    desk.page.wait_for_url("**/yakazu/**")
    desk.ready().solve(YAKAZU)
    desk.go("about")
    expect(desk[".who bdi"]).to_have_text("Ada")
    take_turn(desk, "<i>Bo", keys["<i>Bo"])
    expect(desk["#next-about"]).to_have_text("0 of 1 done")
    expect(desk["#own-points"]).to_have_text("0 points")
    expect(desk["#standings li"]).to_have_count(0)
    desk.button("Switch").click()
    expect(desk.dialog).to_contain_text("playing now")
    expect(desk.dialog).not_to_contain_text("Ada")
    desk.keys("Escape")

    teacher.sync()
    expect(row_of(teacher, "Ada").last).to_have_text("1/1")
    teacher.button("<i>Bo").click()
    teacher.button("New card").click()
    teacher["#confirm-yes"].click()
    new_key = read_cards(teacher)["<i>Bo"]
    expect(desk["#toast"]).to_contain_text("<i>Bo is signed out")
    desk.go(card_path(code, keys["Ada"]))
    expect(desk["#next-title"]).to_have_text("All done!")
    assert secret not in all_kept_by(desk)
    desk.go(card_path(code, keys["<i>Bo"]))
    expect(desk["#key-error"]).to_contain_text("not a key of this club")
    expect(desk["#next"]).to_be_hidden()
    type_key(desk, new_key)
    expect_pupil(desk, "<i>Bo")
    desk.button("Switch").click()
    desk.button("Sign <i>Bo out").click()
    expect(desk["#key"]).to_be_focused()


@pytest.mark.slow
def test_a_teacher_manages_people_who_join_by_code_and_another_teacher(visit, live, lan):
    teacher = visit("c", url=lan)
    teacher.expects_failed_requests = True
    teacher["[name=heading]"].fill("Chess")
    teacher.button("Make the club").click()
    teacher.button("Not now").click()
    code = teacher["#invite .invite-code:not(:empty)"].inner_text()
    api = live.program(teacher.context.cookies())
    own = visit(f"c/{code}", "phone", url=lan)
    own.expects_failed_requests = True
    expect(own["#join-name"]).to_be_visible()
    own.audit()
    type_key(own, "Cy", "#join-name")
    expect(own["#next-title"]).to_have_text("Nothing to do yet")
    teacher.button("Lock the club").click()
    teacher.button("Members").click()
    teacher.button("Add names").click()
    teacher["#names"].fill("Di, Ed, Flo")
    teacher.button("Make their cards").click()
    keys = read_cards(teacher)
    teacher.audit()
    put_cards_away(teacher)

    teacher.button("Give something to do").click()
    teacher["[data-do=give-lesson]"].click()
    teacher.button("Give the lesson").click()
    expect(own["#next-title"]).to_have_text("The rules")
    own.audit()
    teacher.audit()
    for opener in ("Members", "Cy", "Give something to do", "More"):
        teacher.button(opener).click()
        teacher.audit()
        teacher.keys("Escape")
    teacher.button("Cy").click()
    expect(teacher["#new-card"]).to_be_hidden()
    teacher.button("Rename").click()
    type_key(teacher, "Cyrus", "#new-name")
    expect_pupil(own, "Cyrus")
    teacher.button("Members").click()
    for name in ("Cyrus", "Flo"):
        teacher.dialog.get_by_label(name).check()
    teacher.button("Remove").click()
    teacher["#confirm-yes"].click()
    expect(own["#detail"]).to_contain_text("A teacher has removed you")
    teacher.button("Members").click()
    teacher["#absent-title"].click()
    teacher.button("Let back in").first.click()
    expect(own["#next"]).to_be_visible()
    expect(teacher["#absentees li"]).to_have_count(1)
    teacher.button("Erase").click()
    teacher["#confirm-yes"].click()
    expect(teacher["#members li"]).to_have_count(3)
    expect(teacher["#absent"]).to_be_hidden()
    other = api.call("clubs", title="Go")["code"]
    teacher.dialog.get_by_label("Di").check()
    teacher.button("Move").click()
    teacher["#move-form .primary"].click()
    expect(teacher["#grid tbody th"]).to_have_text(["Cyrus", "Ed"])
    teacher["#grid thead button"].click()
    teacher.button("Take back").click()
    teacher["#confirm-yes"].click()
    expect(own["#next-title"]).to_have_text("Nothing to do yet")

    teacher.tool("Teachers")
    teacher.button("Invite a teacher").click()
    expect(teacher["#teach-link"]).to_be_visible()
    second = visit(teacher["#teach-link"].input_value().removeprefix(f"{lan}/"), url=lan)
    second.expects_failed_requests = True
    type_key(second, "Mr Lee", "#teacher-name")
    assert "#" not in second.page.url
    keep_recovery_code(second)
    expect(teacher["#teachers bdi"]).to_have_text(["You", "Mr Lee"])
    teacher.audit()
    second.tool("Change the title")
    type_key(second, "Draughts", "#new-title")
    expect(own["#heading"]).to_have_text("Draughts")

    # She has no recovery code, so she is given one before a card takes her browser.
    teacher.keys("Escape")
    teacher.go(card_path(code, keys["Ed"]))
    teacher.button("Yes: make my code").click()
    teacher.button("I have saved it").click()
    expect_pupil(teacher, "Ed")
    second.tool("Delete the club")
    expect(second.dialog).to_contain_text("1 player with a card is deleted too")
    second["#confirm-yes"].click()
    expect(second["h1:visible"]).to_have_text("Clubs")
    expect(own["#heading"]).to_have_text("Club not found")
    own.go(card_path(code, keys["Di"]))
    expect_pupil(own, "Di")
    assert own.page.url == f"{lan}/c/{other}"


@pytest.mark.slow
def test_three_weeks_of_thirty_pupils_a_lost_card_and_a_new_address(visit, live, lan):
    names = [f"Pupil {first}{second}" for first in "ABCDEF" for second in "vwxyz"]
    ada, bo, *others = names
    teacher = visit("c", url=lan)
    code, keys = make_club(teacher, "Form 4", "\n".join(names))
    for paper in ("A4", "Letter"):
        pages = pages_of(teacher, paper)
        assert [page.count("Pupil") for page in pages] == [10, 10, 10]
        assert keys[names[-1]].replace(" ", "") in pages[-1]
    put_cards_away(teacher)
    recovery_code = keep_recovery_code(teacher)
    club, api = f"clubs/{code}", live.program(teacher.context.cookies())

    def device():
        program = live.program()
        program.get("/c")
        return program

    def solve(program, name, puzzle):
        program.call(f"{club}/join", key=keys[name])
        attempt = program.start(puzzle)
        live.clock.advance(thinking_ms(puzzle))
        assert program.finish(attempt)["ranked"]

    def solve_next(pupil, puzzle):
        pupil["#club #next"].click()
        pupil["#set #next"].click()
        pupil.page.wait_for_url(f"**/{puzzle.partition('/')[0]}/**")
        pupil.ready().solve(puzzle)
        pupil.page.get_by_text("Back to the set").filter(visible=True).last.click()
        pupil["#to-club.primary"].click()

    # Week one: a set in class, at six computers.
    computers, phones = [device() for _ in range(5)], {name: device() for name in others}
    api.call("sets", title="Week 1", puzzles=[YAKAZU], club=code)
    desk = visit(f"c/{code}", url=lan)
    desk.expects_failed_requests = True
    type_key(desk, keys[ada])
    solve_next(desk, YAKAZU)
    expect(desk["#next-title"]).to_have_text("All done!")
    take_turn(desk, bo, keys[bo])
    solve_next(desk, YAKAZU)
    for at, name in enumerate(others):
        solve(computers[at % 5], name, YAKAZU)
    teacher.sync()
    expect(teacher["#grid thead button"]).to_contain_text("30/30")

    # Week two: homework and a lesson on their phones, and a race. Bo has lost his card.
    live.clock.advance(7 * DAY_MS)
    api.call("sets", title="Week 2", puzzles=[KURODOKO], club=code)
    api.call(f"{club}/lessons", lesson="yakazu/rules")
    printed = api.read(club)["assignments"][1]["path"].rpartition("/")[2]
    phone = visit(f"{KURODOKO}?set={printed}", "phone", url=lan, start=False)
    phone.expects_failed_requests = True
    expect(phone[".set-place"].last).to_contain_text("Use your club card first")
    expect(phone.go(f"sets/{printed}")[".code-box"]).to_be_visible()
    phone.go(card_path(code, keys[ada]))
    expect(phone["#past-list"]).to_contain_text("Week 1")
    solve_next(phone, KURODOKO)
    expect(phone["#next-title"]).to_have_text("The rules")
    phone["#next"].click()
    expect(phone["#way-out"]).to_have_attribute("href", f"/c/{code}")
    with phone.page.expect_response("**/api/me/lessons"):
        phone.ready().keys("1", "1", "2", "3")
    phone["#way-out"].click()
    expect(phone["#next-title"]).to_have_text("All done!")
    for name in others[:20]:
        solve(phones[name], name, KURODOKO)
    link(desk, "Start").click()
    expect(desk["#set #next"]).to_be_visible()
    teacher.sync()
    teacher.button(bo).click()
    teacher.button("New card").click()
    teacher["#confirm-yes"].click()
    lost, keys[bo] = keys[bo], read_cards(teacher)[bo]
    put_cards_away(teacher)
    assert device().refusal(f"{club}/join", key=lost) == (404, "no_such_key")
    desk.sync()
    expect(desk["#toast"]).to_contain_text(f"{bo} is signed out")
    type_key(desk, keys[bo])
    expect(desk["#past-list"]).to_contain_text("1 of 1 done")
    room = open_race(teacher)
    link(phone, "Go to the race").click()
    expect(teacher["#standings-title"]).to_have_text("1 of 30 here")
    expect(teacher["#standings bdi"]).to_have_text([ada])
    teacher.button("Start the race").click()
    expect(teacher["#screen-countdown"]).to_be_visible()
    live.clock.advance(COUNTDOWN_MS)
    puzzle = api.read(room)["puzzle"]
    expect(phone.cell(0)).to_be_visible()
    phones[others[0]].call(f"{room}/moves", round=1, moves=[])
    live.clock.advance(thinking_ms(puzzle))
    phones[others[0]].call(f"{room}/moves", round=1, moves=winning_moves(puzzle))
    phone.play(answer(puzzle).moves)
    expect(teacher["#podium bdi"]).to_have_text([others[0], ada])
    phone.skip_to("#screen-overview")
    phone["#screen-overview [data-do=leave]"].click()
    expect(phone["#own-points"]).not_to_be_empty()

    # Week three: at another address no browser has a cookie, and every card still works.
    live.clock.advance(7 * DAY_MS)
    for visitor in (teacher, desk, phone):
        visitor.page.goto(f"{live.url}/c/{code}")
    teacher.button("Use your recovery code").last.click()
    type_key(teacher, recovery_code, "#recover-code")
    expect(row_of(teacher, ada)).to_have_text(["18", "+8", "1/1", "1/1", "1/1"])
    expect(row_of(teacher, bo)).to_have_text(["5", "–", "–", "–", "1/1"])
    type_key(phone, keys[ada])
    expect(phone["#own-points"]).to_have_text("18 points")
    type_key(desk, keys[bo])
    solve_next(desk, KURODOKO)
    expect(desk["#own-points"]).to_have_text("10 points")
    teacher.button("Projector view").click()
    expect(teacher["#audience"]).to_contain_text("The table is hidden")
    assert "Pupil" not in teacher["body"].inner_text()
    teacher.button("Show the table to members").click()
    expect(teacher["#standings li"]).to_have_count(30)
    expect(phone["#own-place"]).to_have_text("Place 2 of 30")
    teacher.button("Normal view").click()
    teacher.tool("Begin a new season")
    teacher["#confirm-yes"].click()
    expect(phone["#own-points"]).to_have_text("0 points")
    teacher["#seasons"].select_option("1")
    expect(row_of(teacher, ada).first).to_have_text("18")
    teacher["[name=view][value=season]"].check()
    with teacher.page.expect_download() as saved:
        teacher.button("Export CSV").click()
    rows = list(csv.reader(saved.value.path().read_text("utf-8-sig").splitlines()))
    assert (len(rows), rows[2][:3]) == (31, ["2", ada, "18"])
    teacher.button("Certificates").click()
    teacher.button("Continue").click()
    pages = pages_of(teacher, "A4")
    assert len(pages) == 30
    assert "earned18pointsinseason1Secondplace" in pages[1]
    assert "place" not in pages[-1]
