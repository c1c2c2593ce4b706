"""Every control that can change an attempt, tried as a careless player would.

Each is pressed, and any question is answered with a stray Enter or Escape. The attempt must still
rank. The server's own list of routes is in tests/web/api.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PAD_SCRIPT, Pad
from tests.browser.visitor import RETRY_PAUSE_MS, YAKAZU
from tests.server import wait_for

POSITION = f"{YAKAZU}#at=a2g"
SOLUTION = f"{YAKAZU}#at=a2113a21a"
DAMAGED = f"{YAKAZU}#at=d42"
LEAVE, HELP, OPEN = "Leave this puzzle?", "Take help?", "Open the shared position?"


def follow(link):
    return lambda player: player.page.evaluate("link => location.assign(link)", f"/{link}")


def tool(name):
    return lambda player: player.tool(name)


def enter_id(player):
    player.tool("Enter game ID")
    player["#enter-text"].fill("2x2:1c")
    player.keys("Enter")


def deal(player):
    player.tool("New game")
    player.dialog.get_by_label("5×5").check()
    player.button("Play").click()


def export(player):
    player.tool("Share")
    player.dialog.locator("summary").click()
    player.button("Save").click()
    player.keys("Escape")


# The control, how it is pressed, what it asks, and whether it gets that far with no network.
CONTROLS = {
    "Escape": (lambda player: player.keys("Escape"), LEAVE, True),
    "B": (lambda player: Pad(player).press("B"), LEAVE, True),
    "the back arrow": (lambda player: player["#way-out"].click(), LEAVE, True),
    "the browser's Back": (lambda player: player.page.evaluate("history.back()"), LEAVE, True),
    "a new game": (deal, LEAVE, False),
    "a game ID": (enter_id, LEAVE, True),
    "a hint": (lambda player: player.keys("h"), HELP, True),
    "Find mistake": (tool("Find mistake"), HELP, True),
    "the walkthrough": (tool("Walkthrough"), HELP, True),
    "Show solution": (tool("Show solution"), HELP, True),
    "a position link": (follow(POSITION), OPEN, True),
    "a solution link": (follow(SOLUTION), OPEN, True),
    "a damaged link": (follow(DAMAGED), None, True),
    "an export": (export, None, False),
}


def try_each(player, names, answer):
    for name in names:
        press, question, _ = CONTROLS[name]
        press(player)
        if question:
            expect(player["#confirm-dialog[open]"], name).to_contain_text(question)
            player.keys(answer)
        expect(player["dialog[open]"], name).to_have_count(0)
        assert player.page.url.endswith(YAKAZU) or not question, name
        player.cell(1).click()


@pytest.mark.slow
def test_no_control_costs_the_rank_unasked_online_offline_or_in_a_second_tab(visit):
    player = visit("about", script=PAD_SCRIPT).go(YAKAZU)
    player.expects_failed_requests = True
    try_each(player, CONTROLS, "Enter")

    player.context.set_offline(True)
    try_each(player, [name for name, (*_, offline) in CONTROLS.items() if offline], "Escape")
    player.context.set_offline(False)

    asked = []
    player.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    player.page.evaluate("location.reload()")
    player.page.close(run_before_unload=True)
    while len(asked) < 2:
        player.page.wait_for_timeout(50)
    assert asked == ["beforeunload"] * 2

    second = player.new_tab(YAKAZU)
    expect(second["#standing"]).to_contain_text("only if you finish in the tab where you started")
    try_each(second, ["a hint", "a position link", "a solution link", "a damaged link"], "Enter")
    for move in [(1, 2), (2, 1), (3, 1), (4, 3), (6, 2), (7, 1)]:
        second.enter(*move)
    expect(second.dialog).to_contain_text("Finish here, unranked?")
    second.keys("Enter")
    expect(second.cell(7)).to_have_text("")

    expect(player["#standing"]).to_have_text("Your time will be ranked.")
    player.think(YAKAZU)
    player.enter(7, 1)
    player.see_result()
    expect(player["#finish-text"]).to_contain_text("is checked")
    player.keys("Escape")
    expect(player["#finish-text"]).to_be_hidden()
    player.keys("Escape")
    expect(player["#shelves"]).to_be_visible()


def test_start_takes_one_request(visit):
    player = visit("yakazu/21", start=False)
    expect(player["#cover-par"]).not_to_be_empty()
    requests = []
    player.page.on("request", lambda request: requests.append(request.url))
    player.keys("Enter")
    expect(player["#standing"]).to_have_text("Your time will be ranked.")
    assert [url.rpartition("/")[2] for url in requests] == ["attempts"]


@pytest.mark.slow
def test_a_link_starts_nothing_and_start_waits_for_one_request(visit):
    player = visit("yakazu/21", start=False)
    expect(player["#cover-best"]).to_contain_text("No best time yet")
    player.button("Watch how to play").click()
    expect(player.dialog).to_contain_text("How to play")
    player.keys("Escape")
    player.audit()
    assert player["[role=gridcell]"].count() == 0
    assert player.page.request.get("api/me/export.json").json()["attempts"] == []

    player.page.reload()
    expect(player["#cover-par"]).not_to_be_empty()
    answered, held = [], []

    def answer_only_the_start(route):
        if route.request.url.endswith("/api/attempts"):
            answered.append(route.request.method)
            route.continue_()
        else:
            held.append(route)

    player.page.route("**/*", answer_only_the_start)
    player.page.keyboard.down("Enter")
    expect(player["#standing"]).to_have_text("Your time will be ranked.")
    blank = player.marks()
    player.keys("1")
    assert player.marks() != blank
    player.keys("z")
    assert answered == ["POST"]
    assert [it.request.url for it in held if "/static/" not in it.request.url] == []
    player.page.route("**/*", lambda route: route.continue_())
    for route in held:
        route.continue_()
    player.page.keyboard.up("Enter")

    player.page.evaluate("self.samePage = true")
    player.change_setting("Start the next puzzle without its cover")
    player.ready().solve("yakazu/21")
    expect(player["#claim"]).to_be_visible()
    player.button("Next chart").click()
    expect(player["#detail"]).to_contain_text("Yakazu 22")
    expect(player["#standing"]).to_have_text("Your time will be ranked.")
    assert player.page.evaluate("self.samePage")
    assert player.page.url.endswith("/yakazu/22")
    player.ready().solve("yakazu/22")
    player.claim("Careless")
    player.button("Claim my other time").click()
    expect(player["#claim-note"]).to_have_text("1 more time is claimed.")
    player.button("Withdraw my claim").click()
    expect(player["#claim"]).to_be_visible()
    listed = [player.page.request.get(f"api/records?puzzle=yakazu/{n}").json() for n in (21, 22)]
    assert [table["listed"] for table in listed] == [1, 0]


@pytest.mark.slow
def test_the_servers_troubles_cost_no_rank_and_lose_no_help(visit):
    player = visit(YAKAZU, start=False)
    player.expects_failed_requests = True
    refusal = {"error": {"code": "unavailable", "message": "Away."}}

    def refuse(pattern):
        headers = {"Retry-After": "1"}
        player.page.route(pattern, lambda it: it.fulfill(status=503, json=refusal, headers=headers))

    refuse("**/api/attempts")
    player.button("Start").click()
    expect(player["#cover-status"]).to_have_text("Away. This page keeps trying.")
    expect(player.button("Start now, unranked")).to_be_visible()
    player.page.unroute("**/api/attempts")
    player.skip(RETRY_PAUSE_MS)
    expect(player["#standing"]).to_have_text("Your time will be ranked.")

    refuse("**/finish")
    player.ready().solve(YAKAZU)
    expect(player["#finish-text"]).to_contain_text("your clock runs")
    expect(player["#finish-next"]).to_be_hidden()
    player["#way-out"].click()
    expect(player.dialog).to_contain_text(LEAVE)
    player.button("Stay").click()
    player.page.unroute("**/finish")
    player.skip(RETRY_PAUSE_MS)
    expect(player["#finish-text"]).to_contain_text("is checked")

    player.go("yakazu/23")
    held = []
    player.page.route("**/api/hint", lambda route: held.append(route), times=1)
    player.keys("h")
    player.take_help()
    player.skip_to("#message-bar", "Thinking…")
    player.cell(player.marks().index(".")).click()
    player.keys("Shift+Digit1")
    wait_for(lambda: player.skip() or held)
    held[0].continue_()
    expect(player.button("Why?")).to_be_visible()


@pytest.mark.parametrize(
    ("path", "standing"),
    [("kurodoko/1x2:2_2", "this board needs no move"), (SOLUTION, "Solved with help")],
    ids=["needs no move", "a solution link"],
)
def test_a_board_that_is_solved_on_arrival_wins_nothing(visit, path, standing):
    player = visit(None)
    player.page.request.post("api/me/name", data={"name": "Free"})
    expect(player.go(path)["#standing"]).to_contain_text(standing)
    solves = player.page.request.get("api/me").json()["solves"]
    assert [solve["result"]["time_ms"] for solve in solves if solve["result"]["time_ms"]] == []


@pytest.mark.slow
def test_a_stale_page_lists_and_renames_only_as_the_player_has_said(visit):
    player = visit("yakazu/24")
    server = player.page.request
    player.solve("yakazu/24")
    expect(player["#claim"]).to_be_visible()
    server.post("api/me/name", data={"name": "Before"})
    player["#claim-name"].fill("After")
    player.button("Claim").click()
    expect(player.dialog).to_contain_text("Your name is Before now.")
    player.button("Cancel").click()

    player.go("yakazu/25").solve("yakazu/25")
    expect(player["#claim-name"]).to_have_value("Before")
    expect(player["#claim-later"]).not_to_be_checked()
    assert server.get("api/records?puzzle=yakazu/25").json()["listed"] == 0

    player.go("yakazu/26")
    server.post("api/me/name", data={"name": "After"})
    server.post("api/me/listing", data={"lists_solves": True})
    player.solve("yakazu/26")
    expect(player["#finish-text"]).to_have_text("The best time is yours, After.")
