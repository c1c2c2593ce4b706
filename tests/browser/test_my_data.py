"""Export, Forget me and import, as one player with two devices meets them."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import KURODOKO, answer
from tests.records.playing import contents, winning_moves

CHART = "yakazu/7"
STORED = "JSON.stringify([localStorage, sessionStorage])"


@pytest.mark.slow
def test_nothing_is_left_or_sent_again_and_the_export_brings_it_all_back(visit, live):
    home = visit(KURODOKO)
    home.enter(2, 1)
    home.go(CHART).solve(CHART)
    home.claim("=Traveller")
    first_time = home["#finish-time"].inner_text()
    api = live.program(home.context.cookies())
    run = api.call("runs/yakazu")
    live.clock.advance(5000)
    api.call(f"runs/{run['id']}/solve", number=1, moves=winning_moves(run["boards"][0]))
    api.call(f"runs/{run['id']}/end")
    [solve] = api.read("me")["solves"]
    editor = home.new_tab("yakazu/editor")
    editor.enter(0, 4)
    away = visit(None, storage_state=home.context.storage_state() | {"cookies": []}).go("healthz")
    live.program(away.context.cookies()).call("me/recover", **api.call("me/code"))

    home.go("me")["#data-fold summary"].click()
    with home.page.expect_download() as export:
        home.button("Export everything").click()
    text = export.value.path().read_text()
    assert json.loads(text)["name"] == "=Traveller"
    with home.page.expect_download() as times:
        home.button("Export times as CSV").click()
    assert "'=Traveller" in times.value.path().read_text()
    home.button("Forget me").click()
    expect(home.dialog).to_contain_text("Forget =Traveller?")
    expect(home["#confirm-no"]).to_be_focused()
    home.button("Forget me").click()
    expect(home["#toast"]).to_have_text("You have been forgotten.")
    expect(editor.cell(0)).to_have_text("")
    [draft] = json.loads(text)["browser"]["drafts"].values()
    traces = ("Traveller", "card.", "game.", draft["ids"][-1])
    assert [it for it in traces if it in home.page.evaluate(STORED)] == []

    away.expects_failed_requests = True
    away.go(CHART).tool("Your result")
    expect(away["#finish-text"]).to_contain_text("The server no longer has this puzzle")
    expect(away.go(KURODOKO)["#standing"]).to_contain_text("the server no longer has")
    away.play(answer(KURODOKO).moves[1:])
    away.see_result()
    away["#finish-lost"].click()
    expect(away["#lost"]).to_contain_text("no longer has 2 of the puzzles")
    assert "players" not in contents(live.site.store)
    away.button("Send back as personal times").click()
    expect(away["#lost-status"]).to_have_text("2 puzzles are back on the server.")
    expect(away["#progress"]).to_contain_text(f"{first_time}, unranked")
    away.page.request.post("api/me/forget", data={"confirm": True})
    away.reload()["#lost-clear"].click()
    away["#confirm-yes"].click()
    expect(away["#lost"]).to_be_hidden()
    assert "card." not in away.page.evaluate(STORED)

    def choose(data):
        home["#import"].set_input_files({"name": "x", "mimeType": "text/plain", "buffer": data})

    home["#data-fold summary"].click()
    choose(text.encode()[:-1])
    expect(home["#data-status"]).to_contain_text("not whole")
    choose(text.encode("utf-16"))
    expect(home.dialog).to_contain_text("This file is from =Traveller.")
    home.button("Import it").click()
    expect(home["#data-status"]).to_contain_text("2 puzzles restored")
    expect(home["#data-status"]).to_contain_text("1 sprint restored. Your name and your places")
    expect(home["#progress"]).to_contain_text(f"{first_time}, unranked")
    [back] = api.read("me")["solves"]
    assert back["result"]["finished_at"] == solve["result"]["finished_at"]
    assert home.go(KURODOKO).flagged("dark") == [2]
    assert home.go("yakazu/editor").marks()[0] == "4"
