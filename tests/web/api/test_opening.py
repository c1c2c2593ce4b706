from base64 import b64encode

import pytest

from tests.records.playing import contents

DAY = "yakazu/2026-01-05"


def as_file(data):
    return b64encode(data).decode()


@pytest.mark.parametrize(
    ("text", "reference", "path"),
    [
        ("Try yakazu/17.", "yakazu/17", "/yakazu/17"),
        ("Beat https://a.test/yakazu/2026-01-05?beat=8!", DAY, f"/{DAY}?beat=8"),
        ("30x30#a.b", "kurodoko/30x30#a.b", "/kurodoko/30x30?seed=a.b"),
        ("#.2\n.2.\n\nYakazu", "yakazu/3x2:0a2a2a", "/yakazu/3x2:0a2a2a"),
    ],
)
def test_opening_reveals_no_more_than_it_was_given_and_stores_nothing(site, text, reference, path):
    before = contents(site.store)
    assert site.browser().call("open", text=text) == {"reference": reference, "path": path}
    assert contents(site.store) == before


def test_a_file_brings_its_marks(site):
    file = as_file("pzprv3/kurodoko/1/3/2 . ./. + #".encode("utf-16"))
    assert site.browser().call("open", file=file)["path"] == "/kurodoko/3x1:2b#at=a21"


def test_the_game_is_asked_for_when_it_cannot_be_told(site):
    ada = site.browser()
    assert ada.refusal("open", text="3x2:0a2c") == (422, "which_game")
    assert ada.call("open", text="3x2:0a2c", game="yakazu")["reference"] == "yakazu/3x2:0a2c"


def test_a_file_may_hold_a_megabyte_and_no_more(site):
    ada = site.browser()
    assert ada.call("open", file=as_file(b"yakazu/1".ljust(2**20)))["reference"] == "yakazu/1"
    assert ada.refusal("open", file=as_file(b"yakazu/1".ljust(2**20 + 1))) == (422, "too_large")


def preview(site, text):
    return site.browser().call("open/preview", text=text)


def test_a_preview_shows_the_shape_and_a_chart_or_a_day_gives_away_no_number(site):
    before = contents(site.store)
    board, chart, day = preview(site, f"yakazu/3x2:0a2c\nyakazu/1\n{DAY}\nyakazu/1")["puzzles"]
    assert (board["size"], board["shape"]) == ("3x2", "#.o...")
    assert (chart["reference"], set(chart["shape"]) - {*"#.o"}) == ("yakazu/1", set())
    assert (day["reference"], day["shape"]) == (DAY, "")
    assert contents(site.store) == before


def test_a_preview_says_what_became_of_each_block(site):
    text = "Monday\n# . 2\n. . .\n\nyakazu/3x2:0a\n\nKey\n# 1 2\n3 2 1\n\nyakazu/1\n\n\nBye"
    reply = preview(site, text)
    assert [each["reference"] for each in reply["puzzles"]] == ["yakazu/3x2:0a2c", "yakazu/1"]
    assert [(*part.values(),)[:4] for part in reply["parts"]] == [
        (1, "title", 0, "Monday"),
        (2, "puzzle", 0, ""),
        (5, "broken", None, "The ID is 4 cells too short: it describes 2, and a 3×2 board has 6."),
        (7, "title", None, "Key"),
        (8, "answer", 0, ""),
        (11, "puzzle", 1, ""),
        (14, "words", None, "Bye"),
    ]


@pytest.mark.parametrize(
    ("text", "editor"),
    [
        ("# . 2 .\n. 3 q .\n1 . . #", "/yakazu/editor#board=4x3:0a2b3b1b0&trouble=6"),
        ("# . 2 .\n. 3 .\n1 . . #", "/yakazu/editor#board=4x3:0a2b3b1b0&trouble=4_5_6_7"),
        ("# . 2 .\n. 12 . .\n1 . . #", "/yakazu/editor#board=4x3:0a2e1b0&trouble=5"),
        ("Kurodoko\n12 . .\n. 3 .\n. . 2", "/kurodoko/editor#board=3x3:12c3c2"),
        ("https://a.test/yakazu/10x1:j", "/yakazu/editor#board=10x1:j"),
    ],
)
def test_a_mistyped_board_leads_to_the_editor_as_far_as_it_can_be_read(site, text, editor):
    ada = site.browser()
    reply = ada.call("open/preview", text=text, mend=True)
    assert (reply["puzzles"], reply["editor"]) == ([], editor)
    assert ada.refusal("open/preview", text=text) == (422, reply["fault"]["code"])


@pytest.mark.parametrize("text", ["hello", "yakazu/3x2:0a", "a b c\nd e f"])
def test_what_the_editor_cannot_take_is_still_refused(site, text):
    assert site.browser().refusal("open/preview", text=text, mend=True)[0] == 422


def test_a_list_keeps_its_titles_and_its_broken_grid_takes_the_game_of_the_rest(site):
    reply = preview(site, "Monday\n# . 2\n. . .\n\nTue & Wed\n1 . q\n. . .\n\n3.\nyakazu/1")
    assert [each["heading"] for each in reply["puzzles"]] == ["Monday", None]
    assert [part["editor"] for part in reply["parts"] if part["editor"]] == [
        "/yakazu/editor#board=3x2:1e&title=Tue%20%26%20Wed&trouble=2"
    ]


def test_a_preview_offers_each_reading(site):
    reply = preview(site, "3x2:0a2c")
    assert reply["doubt"]["code"] == "which_game"
    assert [each["shape"] for each in reply["puzzles"]] == ["#.o...", "o.o..."]


@pytest.mark.parametrize(
    "page",
    [
        "/r/K7M2PQ",
        "/sets/0123456789abcdef",
        "/yakazu/print?first=1&last=4",
        "/kurodoko/learn",
        "/yakazu/sprint",
        "/yakazu/rated",
    ],
)
def test_a_link_to_another_of_our_pages_leads_there(site, page):
    assert preview(site, f"Join us at https://a.test/games{page}.")["page"] == page


def test_a_link_that_only_looks_like_a_rooms_leads_nowhere(site):
    text = "https://www.reddit.com/r/sudoku"
    assert site.browser().refusal("open/preview", text=text) == (422, "unreadable")


def test_a_request_holds_either_text_or_a_file_in_base64(site):
    for body in ({}, {"text": "yakazu/1", "file": ""}, {"file": "not base64"}, {"file": "é"}):
        assert site.browser().refusal("open", **body) == (422, "bad_request")
