import pytest
from playwright.sync_api import expect

from tests.records.playing import BOARD
from tests.web.hosts import new_link
from yakazu_web.records.hosts.access import SESSION_MS


@pytest.mark.slow
def test_a_host_follows_a_link_and_deals_with_a_report_and_a_rude_name(visit, live):
    ada, rude = live.program(), live.program()
    for player, name in ((ada, "Ada"), (rude, "<i>Rude/100%")):
        attempt = player.start()
        live.clock.advance(9000)
        player.finish(attempt)
        player.claim(attempt, name)
    ada.call("solves/2/report", note="<b>Look</b> at this name")

    host = visit(new_link(live.site)[1:], "phone")
    assert host.page.url == f"{live.url}/host"
    expect(host[".case"]).to_contain_text("<b>Look</b> at this name")
    expect(host["#backup-status"]).to_have_text("No backup yet")
    host.audit()
    host.button("Watch").click()
    expect(host["#playback-board .cell"]).to_have_count(4)
    host.keys("Escape")
    host.button("Hide").click()
    expect(host["#view"]).to_contain_text("Nothing needs you")
    assert [name for name, _ in ada.table(BOARD)] == ["Ada"]

    host.page.get_by_role("link", name="Names").click()
    host["#search"].fill("rude")
    expect(host["#view .line"]).to_have_count(1)
    host["#view .line a"].click()
    expect(host[".player h2"]).to_have_text("<i>Rude/100%")
    host.button("Rename").click()
    host["#rename-name"].fill("Robin")
    host.keys("Enter")
    expect(host[".player h2"]).to_have_text("Robin")
    host.button("Unhide").click()
    expect(host.button("Hide")).to_be_visible()
    assert {name for name, _ in ada.table(BOARD)} == {"Ada", "Robin"}
    host.button("Ban").click()
    expect(host.dialog).to_contain_text("until you lift the ban")
    host.button("Ban").click()
    expect(host.button("Lift the ban")).to_be_visible()
    host.page.get_by_role("link", name="History").click()
    expect(host["#view .line"]).to_contain_text(["Banned", "Put back", "Renamed", "Hid", "Signed"])

    host.expects_failed_requests = True
    host.button("Sign out").click()
    expect(host["main"]).to_contain_text("yakazu host-link")
    host.go(new_link(live.site)[1:])
    expect(host["#view"]).to_contain_text("Nothing needs you")
    live.clock.advance(SESSION_MS)
    host.page.get_by_role("link", name="Hidden").click()
    expect(host["main"]).to_contain_text("yakazu host-link")


def test_a_double_tap_rules_on_one_solve(visit, live):
    players = [live.program() for _ in range(3)]
    for player, name in zip(players, ("Ada", "Bea", "Cal"), strict=True):
        attempt = player.start()
        live.clock.advance(9000)
        player.finish(attempt)
        player.claim(attempt, name)
    for solve in (1, 2):
        players[2].call(f"solves/{solve}/report", note="Odd")

    # The taps' own times are fixed, so that a slow machine does not part them.
    at_once = 'Object.defineProperty(MouseEvent.prototype, "timeStamp", { value: 0 })'
    host = visit(new_link(live.site)[1:], "phone", script=at_once)
    hide = host[".case"].first.get_by_role("button", name="Hide")
    hide.click()
    expect(host[".case"]).to_have_count(1)
    hide.click()
    host.page.get_by_role("link", name="History").click()
    expect(host["#view .line"]).to_contain_text(["Hid", "Signed"])
    assert len(players[2].table(BOARD)) == 2
