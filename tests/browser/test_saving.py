"""No move is lost: not to another tab, a full or blocked store, or a damaged save."""

from playwright.sync_api import expect

from tests.browser.visitor import KURODOKO, YAKAZU

FILL_STORAGE = """() => {
  for (let size = 1 << 20, n = 0; size; ) {
    try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""

DAMAGED_GAMES = [
    "{not json",
    '{"version":99}',
    '{"version":1,"moves":[[[0,1,0,0,0]]],"index":1,"log":[[5,0,1]],"checkpoint":null}',
    '{"version":1,"moves":[[[1,1,0,0,0]]],"index":1,"log":[],"checkpoint":null}',
]


def test_two_tabs_are_one_game(visit):
    first = visit(YAKAZU)
    second = first.new_tab(YAKAZU)
    expect(second["#standing"]).to_contain_text("only if you finish in the tab where you started")
    first.enter(1, 2)
    expect(second.cell(1)).to_have_text("2")
    second.enter(2, 1)
    expect(first.cell(2)).to_have_text("1")
    first.keys("z")
    expect(second.cell(2)).to_have_text("")
    assert first.marks() == second.marks() == "#2...2..#"


def test_a_tab_that_missed_the_news_does_not_overwrite_it(visit):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    first = visit(YAKAZU, script=deaf)
    first.new_tab(YAKAZU).enter(1, 2)
    first.page.wait_for_function(
        "() => Object.keys(localStorage).some(key => key.includes('.game.'))"
    )
    first.enter(2, 1)
    assert first.marks() == "#21..2..#"


def test_back_and_forward_keep_the_board(visit):
    player = visit("yakazu").go(YAKAZU)
    player.enter(1, 2)
    player.page.go_back()
    player.button("Leave").click()
    expect(player["#continue"]).to_have_text("Continue 3×3")
    player.page.go_forward()
    assert player.ready().marks() == "#2...2..#"


def test_blocked_storage_leaves_the_game_playable_with_a_notice(visit):
    blocked = """for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get() { throw new Error("Blocked") } })"""
    player = visit("yakazu", script=blocked).go(YAKAZU)
    expect(player["#toast"]).to_contain_text("blocked or full")
    player.solve(YAKAZU)
    player.claim("No storage")


def test_full_storage_gives_up_a_solved_game_and_never_its_time(visit):
    player = visit(YAKAZU)
    player.solve(YAKAZU)
    expect(player["#claim"]).to_be_visible()
    player.go(KURODOKO).page.evaluate(FILL_STORAGE)
    player.enter(2, 1)
    keys = player.page.evaluate("Object.keys(localStorage)")
    assert f"yakazu.card.{YAKAZU}" in keys
    assert f"yakazu.game.{YAKAZU}" not in keys
    assert player.reload().marks().startswith("2.#")


def test_an_unreadable_game_is_set_aside_and_the_page_opens(visit):
    player = visit("healthz")
    for damage in DAMAGED_GAMES:
        player.context.clear_cookies()
        player.page.evaluate(
            "kept => { localStorage.clear(); Object.assign(localStorage, kept) }",
            {f"yakazu.{kind}.{YAKAZU}": damage for kind in ("game", "card")},
        )
        assert player.go(YAKAZU).marks() == "#....2..#"
        expect(player["#toast"]).to_contain_text("kept apart")
        stored = player.go("healthz").page.evaluate("({...localStorage})")
        assert [text for key, text in stored.items() if ".aside." in key] == [damage, damage]
