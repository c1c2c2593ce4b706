"""The player's own page: claims, recovery codes, a shared computer, and their data."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import KURODOKO, answer

TICKET = "a-ticket-for-a-test"
NO_SOLVES = "Your first solves will show here"


def post(player, path, /, **body):
    reply = player.context.request.post(f"api/{path}", data=body)
    assert reply.ok, reply.text()
    return reply.json()


def rank(player, *boards):
    """Ranked, unclaimed solves, made with no page."""
    begun = [post(player, "attempts", puzzle=board, ticket=TICKET)["id"] for board in boards]
    for attempt, board in zip(begun, boards, strict=True):
        player.think(board)
        moves = [[0, *move] for move in answer(board).moves]
        assert post(player, f"attempts/{attempt}/finish", ticket=TICKET, moves=moves)["ranked"]


def unfold(player, title):
    fold = player["details"].filter(has=player["summary"].filter(has_text=title))
    if fold.get_attribute("open") is None:
        fold.locator("summary").click()
    return player


def check_code(player, code):
    player.button("Use a recovery code").click()
    player["#recover-code"].fill(code)
    player.button("Continue").click()


def choose(player, label):
    """Presses what changes the player, and waits for their page."""
    with player.page.expect_navigation():
        player.button(label).click()
    return player


def answer_with(player, label):
    player["#confirm-dialog"].get_by_role("button", name=label).click()


@pytest.mark.slow
def test_times_are_claimed_together_withdrawn_and_beaten(visit):
    boards = ["yakazu/4x1:123a", "yakazu/4x1:132a"]
    slow, fast = visit(None), visit(None)
    for board in boards:
        post(slow, "attempts", puzzle=board, ticket=TICKET)
    rank(fast, *boards)
    rank(slow, *boards)
    expect(slow.go("me")["#unclaimed"]).to_contain_text("2 of your times are not in the tables")
    slow.audit()
    slow["#claim-name"].fill("Tortoise")
    slow.button("Claim all 2").click()
    expect(slow["#progress .place"]).to_have_text(["1", "1"])
    slow["#public-page"].click()
    expect(slow["h1"]).to_have_text("Tortoise")
    expect(slow[".game-card dl"]).to_have_text("Times in tables2")
    slow.audit()
    slow.go("me")

    fast.go(f"table?puzzle={boards[0]}")
    expect(fast["#records td.name"]).to_have_text(["You (not claimed)", "Tortoise"])
    expect(fast["#records .place"]).to_have_text(["1"])
    expect(fast["#records"]).to_contain_text("Claim it to take place 1.")
    fast.go("me")["#claim-name"].fill("Stale")
    post(fast, "me/name", name="Hare")
    fast.button("Claim all 2").click()
    expect(fast["#claim-status"]).to_have_text("2 times are now in the tables as Hare.")
    post(fast, "me/name", name="March Hare")
    unfold(fast, "Name, devices and data Hare").button("Save name").click()
    expect(fast["#name"]).to_have_value("March Hare")
    expect(slow.go("")["#news p"]).to_contain_text(["March Hare has beaten your best"] * 2)
    slow.audit()

    unfold(fast, "Your claimed times")["#claims button"].first.click()
    expect(fast["#unclaimed"]).to_contain_text("1 of your times is not in the tables")
    expect(fast["#claims button"]).to_have_count(1)


@pytest.mark.slow
def test_a_code_says_what_it_will_cost_before_it_merges_or_is_replaced(visit):
    board = "yakazu/4x1:213a"
    phone, laptop = visit(board), visit(None)
    post(phone, "me/name", name="Pocket")
    rank(laptop, board)
    post(laptop, "me/claim", name="Desk")
    unfold(laptop.go("me"), "Name, devices and data").button("Make a recovery code").click()
    code = laptop["dialog .code"].inner_text()
    laptop.audit()
    laptop.button("I have saved it").click()
    laptop.button("Replace my recovery code").click()
    expect(laptop.dialog).to_contain_text("Replace the recovery code for Desk?")
    expect(laptop["#confirm-no"]).to_be_focused()
    assert code not in laptop.page.content()

    check_code(unfold(phone.go("me"), "Name, devices and data"), code.lower())
    expect(phone["dialog[open] .primary"]).to_have_text("Switch to Desk")
    phone.audit()
    phone.button("I am Pocket too…").click()
    expect(phone.dialog).to_contain_text("Make Pocket and Desk one player?")
    losses = phone.dialog.get_by_role("listitem")
    expect(losses).to_contain_text(["lose the name Pocket", "the best time"])
    phone.audit()
    expect(laptop.reload()["#progress .place"]).to_have_text("1")
    expect(choose(phone, "Make them one")["#name-about"]).to_have_text("Desk")
    expect(phone["#progress"]).to_contain_text("unranked")
    expect(phone[".who"]).to_be_hidden()


@pytest.mark.slow
def test_a_shared_computer_hides_one_player_from_the_next_and_gives_all_back(visit, live):
    player = visit("yakazu/editor")
    player.enter(0, 4)
    player.go(KURODOKO).enter(2, 1)
    post(player, "me/name", name="Morning")
    desk = unfold(player.new_tab("me"), "Name, devices and data")
    desk.button("Switch player").click()
    expect(desk.dialog).to_contain_text("Morning")
    desk.audit()
    desk.button("New player").click()
    expect(desk.dialog).to_contain_text("being timed in another tab")
    expect(choose(desk, "Switch anyway")[".who bdi"]).to_have_text("Player 1")
    assert "Morning" not in desk.page.content()
    expect(player["#cover .who bdi"]).to_have_text("Player 1")
    player.audit()
    assert player.ready().flagged("dark") == []
    expect(player["#standing"]).to_have_text("Your time will be ranked.")
    player.enter(4, 1)
    player.page.close()
    assert set(desk.go("yakazu/editor").marks()) == {"."}

    # The server switches, and its reply is lost.
    player.expects_failed_requests = True
    desk.go("about").button("Switch").click()
    expect(desk.button("Morning")).to_be_visible()
    desk.audit()
    live.trouble = "unanswered"
    expect(choose(desk, "Morning")[".who bdi"]).to_have_text("Morning")
    live.trouble = None
    assert desk.go("yakazu/editor").marks()[0] == "4"
    assert desk.go(KURODOKO).flagged("dark") == [2]

    # The server switches, and no page has been told.
    [other] = desk.context.request.get("api/me/players").json()["waiting"]
    post(desk, "me/switch", player=other["id"])
    with desk.page.expect_navigation():
        desk.sync()
    assert desk.ready().flagged("dark") == [4]


def test_a_host_returns_by_code_and_a_shared_computer_clears_whoever_is_forgotten(visit):
    desk = visit(None)
    desk.expects_failed_requests = True
    room = f"r/{post(desk, 'rooms', deal='yakazu/5x5-easy')['code']}"
    desk.go(KURODOKO).enter(2, 1)
    tab = desk.new_tab(room, start=False)
    desk.page.close()
    tab.button("Normal view").click()
    tab.button("Make a recovery code").click()
    code = tab["dialog .code"].inner_text()
    tab.button("I have saved it").click()
    tab.tool("Switch player")
    tab.button("New player").click()
    expect(tab.dialog).to_contain_text("will need a recovery code")
    choose(tab, "Switch player")
    expect(tab["#join-name"]).to_have_value("")
    assert KURODOKO in tab.page.evaluate("JSON.stringify(localStorage)")

    home = visit(room, "phone", start=False)
    home.button("Use your recovery code").click()
    home["#recover-code"].fill(code)
    expect(choose(home, "Continue")["#start"]).to_be_visible()
    post(home, "me/forget", confirm=True)

    post(tab, "me/name", name="Finn")
    unfold(tab.go("me"), "Name, devices and data").button("Switch player").click()
    choose(tab, "New player")
    tab.page.wait_for_function("(it) => !JSON.stringify(localStorage).includes(it)", arg=KURODOKO)
