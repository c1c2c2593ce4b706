"""The Open page: it shows what it understood before it goes on."""

from urllib.parse import unquote

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from yakazu_web.atlas.charts import charts_of
from yakazu_web.engine.games import GAMES


def paste(player, text):
    player["#open-text"].fill(text)
    player.button("Open").click()


def test_a_fault_is_named_a_flaw_is_told_and_two_readings_are_two_buttons(visit):
    player = visit("open")
    player.expects_failed_requests = True
    paste(player, "# . .\n. . 2 .\n. . #")
    expect(player["#open-error"]).to_contain_text("Row 2")
    expect(player["#open-text"]).to_have_value("# . .\n. . 2 .\n. . #")
    player["#open-mend"].click()
    expect(player["#board .dark"]).to_have_count(2)
    assert player.flagged("given") == [5]
    assert player.flagged("wrong") == [3, 4, 5]
    player.page.go_back()
    huge = {"name": "huge.txt", "mimeType": "text/plain", "buffer": b"." * (2**20 + 1)}
    player["#open-file"].set_input_files(huge)
    expect(player["#open-error"]).to_have_text("huge.txt is over the limit of 1 MB.")

    paste(player, "https://puzz.link/p?kurodoko/9/6/75k4j5m8")
    expect(player["#found"]).to_contain_text("Kurodoko 9×6")
    expect(player["#found"]).to_contain_text("more than one solution")
    expect(player["#found-play"]).to_have_text("Play anyway")
    player.audit()

    player.button("Open something else").click()
    paste(player, "2,,,,\n,,,,\n,7,,,\n3,,,4,")
    expect(player["#found-puzzles button"]).to_have_count(2)
    expect(player["#found-puzzles button"].last).to_contain_text("Kurodoko 5×4")
    player.audit()
    player.button("Kurodoko 4×4 It has one solution.").click()
    player.page.wait_for_url("**/kurodoko/4x4:2h7b3b4")

    player.go("kurodoko/9x6:7_5e4d5g8zg", start=False)
    expect(player["#cover"]).to_contain_text("several solutions")


@pytest.mark.slow
def test_a_dropped_file_opens_with_its_marks_and_a_list_becomes_a_set(visit):
    player = visit("open")
    references = [chart.puzzle.reference for chart in charts_of(GAMES["yakazu"])[:50]]
    paste(player, "\n".join(["Week <i>1</i> of 2", *references, "yakazu/2x2:c"]))
    expect(player["#found-puzzles a"]).to_have_count(50)
    expect(player["#found-broken"]).to_contain_text("Line 52 Not understood The ID is 1 cell")
    player["#found-summary"].click()
    expect(player["#found-parts li"].first).to_contain_text("Title of puzzle 1 Week <i>1</i> of 2")
    expect(player["#found-limits"]).to_contain_text("A set holds up to 20")
    player.audit()
    player["#found-first"].fill("47")
    booklet = player.page.get_by_role("link", name="Print a Yakazu booklet").get_attribute("href")
    assert unquote(booklet) == "/yakazu/print#puzzles=" + "\n".join(references[46:])
    player.page.get_by_role("link", name="Make a set").click()
    expect(player["#chosen b"]).to_have_text(["Yakazu 5×5"] * 4)

    rows = ["2 . . .", ". . . .", ". 7 . .", "3 . . 4", ". + # .", *[". . . ."] * 3]
    saved = "\r\n".join(["pzprv3", "kurodoko", "4", "4", *rows]).encode("utf-16")
    dropped = player.go("open").page.evaluate_handle(
        """bytes => {
          const data = new DataTransfer();
          data.items.add(new File([new Uint8Array(bytes)], "puzzle.txt"));
          return data;
        }""",
        list(saved),
    )
    player["#open-text"].dispatch_event("drop", {"dataTransfer": dropped})
    player["#found-play"].click()
    player.page.wait_for_url("**/kurodoko/**")
    expect(player.ready()["#standing"]).to_have_text("Unranked: it came from a link or a file.")
    assert player.marks() == "2o#......7..3..4"


@pytest.mark.slow
def test_a_list_keeps_its_titles_through_back_and_a_flawed_board_opens_in_the_editor(visit):
    player = visit("open")
    paste(player, "Monday,kurodoko/4x4:2h7b3b4\nTuesday,kurodoko/4x4:2o")
    titles = player["#found-puzzles strong"]
    expect(titles).to_have_text(["Monday", "Tuesday"])
    player.page.reload()
    expect(player["#found-limits"]).to_contain_text("One faulty puzzle is left out")
    hrefs = player["#found-links a"].evaluate_all("links => links.map((link) => link.href)")
    assert [("Monday" in href, "Tuesday" in href) for href in hrefs] == [(True, False)] * 2
    player.page.get_by_role("link", name="Mend it").click()
    player.page.wait_for_url("**/kurodoko/editor?draft=1")
    expect(player["#board .open"].first).to_be_visible()
    player.page.go_back()
    expect(titles).to_have_text(["Monday", "Tuesday"])
    player.button("Open something else").click()
    player.page.reload()
    expect(player["#open-text"]).to_be_visible()

    paste(player, "<i>Monday,kurodoko/4x4:2h7b3b4\nkurodoko/2")
    player.page.get_by_role("link", name="Make a set").click()
    expect(player["#chosen b"].first).to_contain_text("<i>Monday")
    player["#new-set [name=heading]"].fill("Week")
    player["#set-make"].click()
    player.page.wait_for_url("**/sets/*")
    player.page.goto(player.page.url + "/edit")
    expect(player["#chosen b"].first).to_contain_text("<i>Monday")
    player["#set-make"].click()
    expect(player["#heading"]).to_have_text("Week")
    player.button("Print").click()
    player.button("Download PDF").click()
    with player.page.expect_download() as download:
        player.button("Download anyway").click()
    assert "<i>Monday" in PdfReader(download.value.path()).pages[0].extract_text()
