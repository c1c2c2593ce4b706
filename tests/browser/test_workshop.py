"""Opening and exporting."""

from playwright.sync_api import expect

from tests.browser.visitor import KURODOKO


def test_a_saved_game_that_was_solved_by_its_program_is_nobodys_solve(visit):
    fields = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        *[("VERSION", "1"), ("GAME", "Range"), ("PARAMS", "4x4"), ("CPARAMS", "4x4")],
        *[("DESC", "2h7b3b4"), ("NSTATES", "2"), ("STATEPOS", "2"), ("SOLVE", "SB,0,2B,1,0B,3,2")],
    ]
    saved = "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in fields)
    player = visit(None)
    path = player.page.request.post("api/open", data={"text": saved}).json()["path"]
    with player.page.expect_response("**/finish"):
        player.go(path.lstrip("/"))
    expect(player.go("me")["#progress"]).to_contain_text("With help")
    expect(player["#progress .plot"]).to_have_count(0)


def test_a_puzzle_goes_out_as_text_and_as_a_picture(visit):
    player = visit(KURODOKO, permissions=["clipboard-read", "clipboard-write"])
    player.tool("Share")
    expect(player["#share-about"]).to_contain_text("works only on this computer")
    expect(player["#share-qr"]).to_be_hidden()
    player.dialog.locator("summary").click()
    player["#export-format"].select_option("puzzlink")
    player.button("Copy").click()
    expect(player["#share-status"]).to_have_text("Copied.")
    assert player.page.evaluate("navigator.clipboard.readText()").endswith("/4/4/2n7h3h4")
    player["#export-format"].select_option("png")
    with player.page.expect_download() as saved:
        player.button("Save").click()
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    expect(player["#standing"]).to_have_text("Your time will be ranked.")
