"""A puzzle with a title and its setter's name: who may sign it, where it shows, and how it goes."""

from dataclasses import replace
from io import BytesIO

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from tests.records.playing import AMBIGUOUS
from tests.web.hosts import signed_in
from tests.web.importing import import_file
from tests.web.setters import SETTERS, hand_made, sign
from tests.web.site import fault
from yakazu_web.atlas.references import puzzle_of, read_reference
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.records.moderation import commands

TITLE = '<b>Tea & "toast"</b>'
MISSING = (404, "no_such_puzzle")


@pytest.fixture
def ada(site):
    ada = site.browser()
    ada.call("me/name", name="Ada <i>")
    return ada


def turned(board):
    return read_reference(board).symmetries()[1].reference


def label(browser, puzzle):
    found = browser.read("records", puzzle=puzzle)["puzzle"]
    return found["kind"], found["title"], found["setter"]


def test_its_page_its_preview_its_table_and_its_booklet_show_both_as_text(site, ada):
    reference, bo = sign(ada, title=TITLE), site.browser()
    reply = bo.get(f"/{reference}")
    page = BeautifulSoup(reply.text, "html.parser")
    assert page.select_one("#cover-title").text == TITLE
    assert page.select_one("#cover-detail").text == "by Ada <i> · Yakazu 3×3"
    assert page.select_one('[property="og:title"]')["content"] == TITLE
    assert "by Ada <i>" in page.select_one('[property="og:description"]')["content"]
    assert SETTERS.partition(":")[2] not in reply.text

    picture = bo.get(page.select_one('[property="og:image"]')["content"])
    assert picture.content != bo.get("/preview.png", params={"puzzle": SETTERS}).content
    assert (picture.status_code, picture.headers["cache-control"]) == (200, "private, no-cache")

    assert label(bo, reference) == label(bo, SETTERS) == ("signed", TITLE, "Ada <i>")
    assert bo.read("attempts", puzzle=reference)["attempt"] is None
    for puzzle in (reference, SETTERS):
        pdf = bo.post("/api/booklets", json={"puzzles": [puzzle], "titles": ["I am a fool"]})
        text = PdfReader(BytesIO(pdf.content)).pages[0].extract_text()
        assert (TITLE in text, "Ada <i>" in text, "fool" in text) == (True, True, False)


def test_it_ranks_for_everyone_but_its_setter_who_sees_how_it_is_solved(site, ada):
    reference = sign(ada)
    assert ada.start(reference)["cause"] == "authored"
    for time_ms, name in [(9000, "Bo"), (4000, None), (20_000, None)]:
        site.solve(time_ms, name, reference)
    helped = site.browser()
    helped.finish(helped.start(reference, assisted=True))
    site.browser().start(reference)
    ada.finish(ada.start(reference))
    assert ada.table(SETTERS) == [("Bo", 9000)]
    [own] = ada.read("me/puzzles")["puzzles"]
    figures = own["begun"], own["solved"], own["best_ms"], own["median_ms"]
    assert (own["reference"], own["board"], figures) == (reference, SETTERS, (5, 4, 4000, 9000))
    assert helped.read("me/puzzles") == {"name": None, "puzzles": []}


def test_the_name_is_the_signers_own_and_follows_them(site, ada):
    eve, [board] = site.browser(), hand_made(1)
    asked = {"puzzle": board, "title": "Mine"}
    assert eve.refusal("puzzles", **asked) == (409, "name_needed")
    for name in ("ADA <I>", "\u0410d\u0430 <i>", "Ada\u200b <i>"):
        assert eve.refusal("puzzles", **asked, name=name) == (409, "name_taken")
    reference = sign(ada)
    ada.call("me/name", name="Countess")
    eve.call("me/name", name="Ada <i>")
    assert label(eve, reference) == ("signed", "Lighthouse", "Countess")
    assert eve.refusal("puzzles/withdraw", puzzle=reference) == MISSING


def test_nobody_signs_what_is_anothers_or_the_librarys(site, ada):
    eve = site.browser()
    eve.call("me/name", name="Eve")
    shared, checked, played, ranked = hand_made(4)
    sign(ada)
    ada.start(shared, cause="authored")
    ada.call("appraise", puzzle=checked)
    ada.start(played)
    site.solve(9000, None, ranked, eve)
    dealt = eve.start("kurodoko/7x6#dealt")["puzzle"]
    chart = read_reference("kurodoko/50").puzzle.reference
    eve.start(shared, elapsed_ms=10**9)
    eve.start(checked)
    for board in (SETTERS, shared, checked, played, ranked, dealt, chart):
        for given in (board, turned(board)):
            assert eve.refusal("puzzles", puzzle=given, title="Mine") == (409, "not_yours"), given
    for board in (shared, checked, played):
        sign(ada, board)
    assert ada.start(played)["reason"] == "assisted"


@pytest.mark.parametrize(
    ("puzzle", "title", "code", "words"),
    [
        (AMBIGUOUS, "Mine", "not_a_puzzle", "several solutions"),
        ("yakazu/2x2:11b", "Mine", "not_a_puzzle", "no solution"),
        ("yakazu/2x2:1221", "Mine", "not_a_puzzle", "solved as it stands"),
        (SETTERS, "Two\nlines", "bad_title", "control"),
        (SETTERS, "x" * 61, "bad_title", "60"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_no_name(site, puzzle, title, code, words):
    browser = site.browser()
    reply = browser.post("/api/puzzles", json={"puzzle": puzzle, "title": title, "name": "New"})
    assert (fault(reply), words in reply.text) == ((422, code), True)
    assert browser.read("me/puzzles") == {"name": None, "puzzles": []}


WAYS_OUT = {
    "withdrawn": lambda site, ada, it: ada.call("puzzles/withdraw", puzzle=it),
    "hidden": lambda site, ada, it: signed_in(site).call("host/puzzles/hide", puzzle=it),
    "banned": lambda site, ada, it: commands.ban(site.store, "Ada <i>"),
    "forgotten": lambda site, ada, it: ada.call("me/forget", confirm=True),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_once_it_is_gone_its_words_show_nowhere_and_its_solvers_keep_their_times(site, ada, way):
    reference, stranger = sign(ada), site.browser()
    bo, _ = site.solve(9000, "Bo", reference)
    homework = bo.call("sets", title="Homework", puzzles=[reference])["id"]
    paths = [f"/{reference}", f"/api/sets/{homework}", "/api/me", f"/api/records?puzzle={SETTERS}"]
    assert all("Lighthouse" in bo.get(path).text for path in paths)
    WAYS_OUT[way](site, ada, reference)
    for path in [*paths, "/api/me/export.json"]:
        assert not {"Lighthouse", "Ada"} & set(bo.get(path).text.replace('"', " ").split()), path
    assert stranger.get(f"/{reference}").status_code == 404
    assert stranger.get("/preview.png", params={"puzzle": reference}).status_code == 404
    assert fault(stranger.get("/api/attempts", params={"puzzle": reference})) == MISSING
    assert bo.table(SETTERS) == [("Bo", 9000)]
    if way != "forgotten":
        assert bo.get(f"/{reference}?set=1").headers["location"] == f"/{SETTERS}?set=1"


def test_signing_again_keeps_the_link_and_does_not_undo_a_ruling(site, ada):
    reference, host = sign(ada), signed_in(site)
    ada.call("puzzles/withdraw", puzzle=reference)
    assert ada.read("me/puzzles")["puzzles"] == []
    assert sign(ada, title="Second") == reference
    assert label(ada, reference.upper().replace("YAKAZU/3X3-BY", "yakazu/3x3-by"))[1] == "Second"
    host.call("host/puzzles/hide", puzzle=reference)
    assert ada.read("me/puzzles")["puzzles"][0]["hidden"]
    ada.call("puzzles/withdraw", puzzle=reference)
    for board in (SETTERS, turned(SETTERS)):
        assert ada.refusal("puzzles", puzzle=board, title="Third") == (409, "hidden")


def test_a_report_waits_for_the_host_and_a_new_title_can_be_reported_afresh(site, ada):
    reference, bo, host = sign(ada), site.browser(), signed_in(site)
    assert ada.refusal("puzzles/report", puzzle=reference) == (409, "own_puzzle")
    for note in ("Rude\x00word", "Again"):
        bo.call("puzzles/report", puzzle=reference, note=note)
    review = host.read("host/review")
    [case] = review["puzzles"]
    assert (review["count"], case["title"], case["name"]) == (1, "Lighthouse", "Ada <i>")
    assert (case["reports"], case["notes"]) == (1, [{"name": None, "note": "Rude word"}])
    assert label(bo, reference)[0] == "signed"

    host.call("host/puzzles/restore", puzzle=reference)
    bo.call("puzzles/report", puzzle=reference)
    assert host.read("host/review")["count"] == 0
    sign(ada, title="Ruder")
    bo.call("puzzles/report", puzzle=reference)
    assert host.read("host/review")["count"] == 1
    host.call("host/puzzles/hide", puzzle=reference)
    assert host.read("host/review")["count"] == 0
    assert [it["title"] for it in host.read("host/hidden")["puzzles"]] == ["Ruder"]
    assert host.read("host/results", name="Ada <i>")["puzzles"][0]["hidden"]
    done = [it["action"] for it in host.read("host/history")["actions"]]
    assert done[:2] == ["hide_puzzle", "uphold_puzzle"]


def test_a_setters_puzzles_follow_a_merge(site, ada):
    phone = site.browser()
    reference = sign(phone, name="Phone")
    phone.call("me/recover", code=ada.call("me/code")["code"], merge=True)
    assert [it["reference"] for it in ada.read("me/puzzles")["puzzles"]] == [reference]
    assert label(phone, reference)[2] == "Ada <i>"


def test_checking_moves_on_it_counts_as_seeing_its_numbers(site, ada):
    reference, bo = sign(ada), site.browser()
    bo.call("check", puzzle=reference, moves=[])
    assert bo.start(reference)["cause"] == "checked"


def test_a_clue_more_does_not_make_anothers_puzzle_ones_own(site, ada):
    original = puzzle_of(read_reference("yakazu/5x5-medium#1"))
    [solution], givens = original.solve(), list(original.board.givens)
    gap = givens.index(None)
    givens[gap] = solution[gap]
    copy = Puzzle(original.game, replace(original.board, givens=tuple(givens))).reference
    sign(ada, original.reference)
    for board in (copy, turned(copy)):
        refusal = site.browser().refusal("puzzles", puzzle=board, title="Mine", name="Eve")
        assert refusal == (409, "not_yours")
    assert sign(ada, copy) != sign(ada, original.reference)


def test_a_setter_who_was_forgotten_can_sign_again_what_they_import(site, ada):
    site.solve(9000, "Bo", sign(ada))
    export = ada.read("me/export.json")
    ada.call("me/forget", confirm=True)
    import_file(ada, export)
    assert label(ada, sign(ada, name="Ada")) == ("signed", "Lighthouse", "Ada")


def test_the_host_sees_the_title_that_was_reported(site, ada):
    site.browser().call("puzzles/report", puzzle=sign(ada, title="Rude"))
    sign(ada, title="Sweet")
    [case] = signed_in(site).read("host/review")["puzzles"]
    assert (case["title"], case["old_titles"]) == ("Sweet", ["Rude"])
