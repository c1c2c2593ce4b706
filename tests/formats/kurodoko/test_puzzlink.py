"""puzz.link's links and files, against ones that pzprjs wrote."""

import json
from pathlib import Path

import pytest
from hypothesis import given

from tests.formats.samples import KURODOKO, positions, reference_of, refusal, seeded
from yakazu_web.formats.kurodoko.puzzlink import write_link
from yakazu_web.formats.kurodoko.pzprv3 import write_file
from yakazu_web.formats.reading import read_one

WRITTEN_BY_PZPRJS = (Path(__file__).parents[2] / "data" / "puzzlink.jsonl").read_text()
DATA = "9/6/75k4j5m8r7m9jbk8d"
FILE = "pzprv3\nkurodoko\n2\n3\n. 3 .\n- . .\n# + +\n. . .\n"


@pytest.mark.parametrize("row", [json.loads(line) for line in WRITTEN_BY_PZPRJS.splitlines()])
def test_links_and_files_match_both_ways(row):
    puzzle = read_one(f"kurodoko/{row['id']}").puzzle()
    assert read_one(row["link"]).named == read_one(row["file"]).named == puzzle
    assert write_link(puzzle, puzzle.board.blank) == row["link"] + "\n"
    assert write_file(puzzle, puzzle.board.blank) == row["file"]


@pytest.mark.parametrize(
    "link",
    [
        f"http://pzv.jp/p.html?kurodoko/{DATA}",
        f"https://puzz.link/p?kurodoko_edit/{DATA}",
        f"https://puzz.link/p?kurodoko_play/{DATA}/",
        f"https://mirror.example/pzpr/p?type=editor&kurodoko/{DATA}",
        f"https://puzz.link/p?fbclid=1&kurodoko/{DATA}",
        f"https://puzz.link/p?kurodoko%2F{DATA.replace('/', '%2F')}=&fbclid=1",
    ],
)
def test_every_form_of_link_is_read(link):
    assert reference_of(link) == KURODOKO


@pytest.mark.parametrize(
    ("data", "cells"),
    [
        ("g3", "a3g"),
        ("", "i"),
        ("g3.", "a3g"),
        ("g3.g", "a3_0f"),
        ("g3l.", "a3f0"),
        ("g3m.", "a3g"),
    ],
)
def test_empty_cells_may_be_missing_and_a_last_dot_is_a_circle_if_it_completes_the_board(
    data, cells
):
    assert reference_of(f"puzz.link/p?kurodoko/3/3/{data}") == f"kurodoko/3x3:{cells}"


@pytest.mark.parametrize(
    "text",
    [
        FILE,
        FILE.replace("\n", "/"),
        FILE.replace("\n", " \r\n\r\n").encode("utf-16"),
        f"My puzzle\n```\n{FILE}```",
        FILE.replace("v3", "v3.1") + 'history:{\n "type": "pzpr"\n}',
        "https://puzz.link/p?" + FILE.replace("\n", "/").replace(" ", "%20").replace("#", "%23"),
    ],
)
def test_a_file_brings_its_marks(text):
    assert read_one(text).path == "/kurodoko/3x2:a3a0b#at=1a2c"


@seeded
@given(positions("kurodoko"))
def test_any_board_reads_back(position):
    puzzle = position.named
    link = write_link(puzzle, puzzle.board.blank).strip()
    assert link[-1].isalnum()
    assert read_one(link).named == read_one(f"{link}.").named == puzzle
    assert read_one(write_file(puzzle, position.entries or puzzle.board.blank)) == position


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://puzz.link/p?nurikabe/3/3/g3", "“nurikabe” puzzle"),
        ("https://puzz.link/p?kurodoko/3/3/g3o", "2 cells too long"),
        ("https://puzz.link/p?kurodoko/3/3/g0", "“0” at character 2"),
        ("https://puzz.link/p?kurodoko/3/3/g-1", "“-” at character 2"),
        ("https://puzz.link/p?kurodoko/3/3/g9", "9 at row 1, column 2 is too large"),
        ("https://puzz.link/p?kurodoko/3/3/.g3.", "a circle or a full stop"),
        ("https://puzz.link/p?kurodoko/3", "WIDTH/HEIGHT/DATA"),
        ("https://puzz.link/p?kurodoko/99/3/", "1 to 64"),
        (FILE.replace("kurodoko", "slither"), "“slither” puzzle"),
        ("pzprv3\nkurodoko\n2", "should begin with four lines"),
        (FILE.removesuffix(". . .\n"), "has 3 rows"),
        (FILE.replace("- . .", "- ."), "2 cells in row 2 of its clues"),
        (FILE.replace("# + +", "# + 7"), "“7” at row 1, column 3 of its marks"),
        (FILE.replace("# + +", ". # ."), "clue at row 1, column 2 is shaded"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refusal(text).message
