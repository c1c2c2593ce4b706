"""From the par on a cover to the medal in the atlas and on the player's page."""

from playwright.sync_api import expect

CHARTS = ("kurodoko/7", "kurodoko/8", "kurodoko/9")


def test_a_lone_player_has_a_par_to_beat_and_sees_their_medals(visit):
    player = visit(CHARTS[0], "phone", start=False)
    expect(player["#cover-par"]).to_contain_text("An estimate")
    par = player["#cover-par b"].inner_text().removeprefix("Par ")
    player.ready().solve(CHARTS[0])
    expect(player["#finish-medal"]).to_have_text(f"Gold medal Par was {par}.")
    for chart in CHARTS[1:]:
        player.go(chart).solve(chart)
        expect(player["#finish-medal"]).to_contain_text("Gold medal")

    expect(player.go("kurodoko").page.get_by_role("img", name="Gold medal")).to_have_count(3)
    expect(player.go("me")[".game-card h2"]).to_have_text("Kurodoko")
    expect(player.page.get_by_role("img", name="Gold medals: 3")).to_be_visible()
    player.audit()
