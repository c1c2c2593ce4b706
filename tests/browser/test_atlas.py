"""The atlas remembers where one was."""

from playwright.sync_api import expect


def test_it_filters_by_size_and_state_and_offers_to_continue(visit):
    player = visit("yakazu/45").go("")
    shown = player["li[data-number]:visible"]
    expect(shown).to_have_count(160)
    expect(player["#continue"]).to_have_text("Continue chart 45")
    player["#filters"].get_by_label("5×5").click()
    expect(shown).to_have_count(60)
    player.page.get_by_label("Begun").click()
    expect(shown).to_have_count(1)
    player["#filters"].get_by_label("Solved").click()
    expect(player["#none-shown"]).to_be_visible()


def test_it_keeps_its_filter_scroll_and_focus_while_a_chart_is_played(visit):
    player = visit("yakazu")
    player["#filters"].get_by_label("6×6").click()
    volume = player["[data-number='150'] a"]
    volume.focus()
    player.keys("ArrowRight", "ArrowLeft")
    scroll = player.page.evaluate("scrollY")
    player.keys("Enter")
    player.page.wait_for_url("**/yakazu/150")
    player.ready().keys("Escape")
    expect(volume).to_be_focused()
    assert player.page.evaluate("scrollY") == scroll > 0
    expect(player["li[data-number]:visible"]).to_have_count(60)
