"""Booklets, from the page to the file."""

import io
import re
from urllib.parse import quote, unquote

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.source_modules import serve_source_modules
from tests.browser.visitor import KURODOKO, YAKAZU


def downloaded(player, button="Download PDF"):
    with player.page.expect_download() as download:
        player.button(button).click()
    expect(player["#order-status"]).to_contain_text("ready")
    return download.value.path()


def begun(player):
    atlas = player.page.request.get("api/atlas/yakazu").json()
    return [number for number, chart in enumerate(atlas["charts"], 1) if chart["mine"]]


def printed(player, paper="A4"):
    """Each page's words, and the greys that it fills shapes with, as 0 for black to 1 for white."""
    pages = PdfReader(io.BytesIO(player.page.pdf(format=paper, print_background=False))).pages
    steps = [step for page in pages for step in page.get_contents().operations]
    fills, grey = [], 0
    for values, name in steps:
        grey = round(float(values[0]), 2) if name == b"rg" else grey
        fills += [grey] * (name == b"f")
    return [" ".join(page.extract_text().split()) for page in pages], fills


def test_the_browsers_own_print_gives_the_bare_puzzle_on_one_page(visit):
    player = visit(YAKAZU, start=False, color_scheme="dark")
    expect(player["#cover-start"]).to_be_visible()
    [covered], _ = printed(player)
    assert covered.endswith("Start this puzzle to print its board.")
    player.ready().enter(3, 1)
    [sheet], fills = printed(player, "Letter")
    assert "A run is a line of white cells" in sheet
    assert re.findall("[0-9]", sheet.partition("Yakazu 3×3")[2]) == ["2"]
    assert fills.count(0.13) == 2

    player.go(KURODOKO).solve(KURODOKO)
    expect(player["#finish-dialog"]).to_be_visible()
    [sheet], fills = printed(player)
    assert re.findall("[0-9]", sheet.partition("Kurodoko 4×4")[2]) == [*"2734"]
    assert min(fills) > 0.4

    pages, fills = printed(player.go("kurodoko/rules"))
    assert "Shade some cells" in pages[0]
    assert fills.count(0.15) >= player["main .diagram .dark:not(.wrong)"].count() > 0


@pytest.mark.slow
def test_a_booklet_asks_before_it_costs_ranks_and_is_had_again_from_its_link(visit):
    player = visit("yakazu/print", locale="en-US")
    expect(player.page.get_by_label("Letter")).to_be_checked()
    player.page.get_by_label("To chart").fill("160")
    expect(player["#sketch"]).to_contain_text("40 pages")
    player.button("Download PDF").click()
    expect(player.dialog).to_contain_text("Give up 160 ranked times?")
    player.keys("Enter")
    player.page.get_by_label("To chart").fill("5")
    player.audit()
    assert begun(player) == []

    player.button("Download PDF").click()
    first = downloaded(player, "Download anyway")
    assert [round(page.mediabox.height) for page in PdfReader(first).pages] == [792, 792]
    assert begun(player) == [1, 2, 3, 4, 5]

    # Nothing is left to lose, so nothing is asked.
    assert downloaded(player.reload()).read_bytes() == first.read_bytes()
    player.page.get_by_label("Add the solutions").click()
    assert "Solutions" in PdfReader(downloaded(player)).pages[-1].extract_text()

    with player.page.expect_response("**/api/atlas/yakazu"):
        player.go("yakazu")
    expect(player["#unfinished-count"]).to_have_text("0")


@pytest.mark.slow
def test_new_puzzles_can_be_stopped_made_afresh_and_refused(visit):
    player = visit(f"kurodoko/print?puzzle={KURODOKO}", locale="nl-NL")
    expect(player.page.get_by_label("This puzzle")).to_be_checked()
    expect(player.page.get_by_label("A4")).to_be_checked()
    player.page.get_by_label("New puzzles").click()
    player.page.get_by_label("How many").fill("2")

    player.page.route("**/api/booklets/cost", lambda _: None)
    player.button("Download PDF").click()
    expect(player["#order-status"]).to_have_text("Making puzzle 1 of 2…")
    player.button("Stop").click()
    expect(player["#order-status"]).to_have_text("Stopped.")
    player.page.unroute("**/api/booklets/cost")
    expect(player.page.get_by_label("These 2 puzzles")).to_be_checked()

    link = player.page.url
    player.button("Make new ones like these").click()
    expect(player["#order-status"]).to_contain_text("new link")
    assert player.page.url != link
    assert unquote(player.page.url).count("kurodoko/9x6#") == 2
    assert "Puzzle 2" in PdfReader(downloaded(player)).pages[-1].extract_text()

    player.go("kurodoko/print#set=K7M2QXC&puzzles=" + quote("kurodoko/9x6#1"))
    expect(player["#set-line"]).to_be_visible()
    expect(player.button("Make new ones like these")).to_be_hidden()
    player.button("Download PDF").click()
    [code] = PdfReader(downloaded(player, "Download anyway")).pages[0].annotations
    assert code["/A"]["/URI"].endswith("/kurodoko/9x6?seed=1&set=K7M2QXC")

    player.expects_failed_requests = True
    player.go("kurodoko/print#perPage=6&puzzles=" + quote("yakazu/1\nkurodoko/30x30#1"))
    expect(player["#order-warning"]).to_contain_text("too small to write in")
    player.go("kurodoko/print#puzzles=" + quote("yakazu/1\nyakazu/999"))
    expect(player["#order-error"]).to_contain_text("Puzzle 2:")
    player.context.set_offline(True)
    player.button("Download PDF").click()
    expect(player["#order-error"]).to_contain_text("needs the internet")


@pytest.mark.slow
def test_each_export_has_its_own_name_clears_an_error_and_asks_before_it_costs_a_rank(visit):
    player = visit(KURODOKO)
    player.tool("Share")
    player.dialog.locator("summary").click()
    player.expects_failed_requests = True
    player.page.route("**/api/export", lambda route: route.abort(), times=1)
    player.button("Save").click()
    expect(player["#share-status"]).not_to_be_empty()
    for name in ("puzzlink", "pzprv3"):
        player["#export-format"].select_option(name)
        with player.page.expect_download() as download:
            player.button("Save").click()
        assert download.value.suggested_filename == f"kurodoko-4x4-{name}.txt"
    expect(player["#share-status"]).to_be_empty()

    # The pages share only puzzles that have begun, so the dialog is given one that has not.
    serve_source_modules(player.page)
    player.page.evaluate(
        """async () => {
          const { showShare } = await import("/source/ui/share.js");
          showShare("kurodoko/9", new Map([["number", "/kurodoko/9"]]));
        }"""
    )
    player.button("Save").click()
    expect(player.dialog).to_contain_text("Give up 1 ranked time?")
    player.keys("Enter")
    expect(player["#share-dialog"]).to_be_visible()
    assert player.page.request.get("api/attempts?puzzle=kurodoko/9").json()["attempt"] is None
    player.button("Save").click()
    with player.page.expect_download():
        player.button("Export anyway").click()
