"""A link keeps how its puzzle was named, and the marks of a game in progress."""

from dataclasses import replace

import pytest
from hypothesis import given

from tests.formats.samples import any_position, refusal, seeded
from yakazu_web.atlas.references import Deal
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.formats.reading import read_one

PATH = "/yakazu/3x2:0a2c#at=a1d-3n12_4n23"


def test_entries_and_notes_are_read_and_written():
    position = read_one(f"https://example.org/puzzles{PATH}.")
    assert position.entries == (0, 1, 0, 0, 0, 0)
    assert position.notes == {3: (1, 2), 4: (2, 3)}
    assert position.path == PATH


def test_a_wrapped_link_keeps_its_marks():
    for at in range(1, len(PATH)):
        assert read_one(f"{PATH[:at]}\n{PATH[at:]}").path == PATH, at


def test_notes_may_come_without_entries_and_nothing_is_no_fragment():
    assert read_one("yakazu/3x2:0a2c#at=f-3n21").path == "/yakazu/3x2:0a2c#at=f-3n12"
    assert read_one("yakazu/3x2:0a2c#at=000c").path == "/yakazu/3x2:0a2c"


@pytest.mark.parametrize("path", ["/yakazu/17", "/kurodoko/30x30?seed=a%20b%2E"])
def test_a_chart_or_a_seed_stays_one(path):
    assert read_one(f"https://example.org{path}").path == path


def test_a_chart_keeps_its_number_beside_its_marks():
    chart = read_one("yakazu/17")
    marked = replace(chart, notes={chart.puzzle().board.givens.index(None): (1, 2)})
    assert marked.path.startswith("/yakazu/17#at=")
    assert read_one(marked.path) == read_one(marked.path[1:]) == marked


def test_a_seeds_marks_meet_its_givens_only_when_it_is_dealt():
    position = read_one("/kurodoko/9x6?seed=12345#at=1zza")
    assert isinstance(position.named, Deal)
    with pytest.raises(PuzzleError, match="row 1, column 1"):
        position.puzzle()


@pytest.mark.parametrize("reference", ["yakazu/2026-01-05", "yakazu/6x6-by-k7m2qxcd"])
def test_a_day_or_a_signed_puzzle_keeps_its_marks_but_has_no_board_without_its_server(reference):
    day = read_one(reference)
    marked = replace(day, notes={0: (1, 2)})
    assert read_one(f"See https://example.org{marked.path}.") == read_one(marked.path[1:]) == marked
    assert refusal(f"{reference}#at=1a").code == "bad_position"
    with pytest.raises(PuzzleError, match="only to its server"):
        day.puzzle()


@seeded
@given(any_position)
def test_any_position_reads_back(position):
    assert read_one(f"https://example.org{position.path}") == position


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("yakazu/3x2:0a2c#at=a1c", "1 cell too short"),
        ("yakazu/3x2:0a2c#at=a1f", "2 cells too long"),
        ("yakazu/3x2:0a2c#at=a$d", "“$” at character 2"),
        ("yakazu/3x2:0a2c#at=1e", "row 1, column 1, which cannot be changed"),
        ("yakazu/3x2:0a2c#at=f-2n1", "row 1, column 3, which cannot be changed"),
        ("yakazu/3x2:0a2c#at=f-6n1", "the note “6n1”"),
        ("yakazu/3x2:0a2c#at=f-1n1_1n2", "the note “1n2”"),
        ("kurodoko/3x3:a3a2a3a2a#at=3h", "marks go up to 2"),
    ],
)
def test_a_broken_position_is_refused(text, cause):
    assert cause in refusal(text).message
