"""Range's save files, copied text and links, and our IDs in Range itself."""

import os
import shutil
import subprocess

import pytest
from hypothesis import given, settings

from tests.formats.samples import KURODOKO, RANGE_ID, positions, reference_of, refusal, seeded
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.formats.kurodoko.tatham import write_id
from yakazu_web.formats.reading import read_one

SGT_RANGE = shutil.which("sgt-range", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
needs_range = pytest.mark.skipif(not SGT_RANGE, reason="sgt-range is not installed")

TABLE = """\
+--+--+--+--+--+--+
| 7|##|..|  |  |  |
+--+--+--+--+--+--+
|  |  |  |  |  | 6|
+--+--+--+--+--+--+
"""


def saved(*steps, state=None, game="Range"):
    records = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", game),
        ("PARAMS", "9x6"),
        ("CPARAMS", "3x3"),
        ("DESC", "a3a2a3a2a"),
        ("NSTATES", str(len(steps) + 1)),
        ("STATEPOS", str(len(steps) + 1 if state is None else state)),
        *(step if isinstance(step, tuple) else ("MOVE", step) for step in steps),
    ]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in records)


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        (saved(), ""),
        (saved("B,0,0", "W,0,2W,1,1"), "#at=1a2a2d"),
        (saved("B,0,0", "W,0,2", state=2), "#at=1h"),
        (saved("B,0,0", "B,2,2", "E,0,0"), "#at=h1"),
        (saved("B,0,0", ("RESTART", "a3a2a3a2a"), "W,2,0"), "#at=f2b"),
        (saved(("SOLVE", "SB,2,0W,0,0")), "#at=2e1b"),
        (saved("B,0,0").replace("\n", "\r\n").encode("utf-16"), "#at=1h"),
    ],
)
def test_a_save_file_gives_the_position_in_effect(text, marks):
    assert read_one(text).path == f"/kurodoko/3x3:a3a2a3a2a{marks}"


def test_copied_text_brings_its_marks():
    assert read_one(TABLE).path == "/kurodoko/6x2:7j6#at=a12i"


def test_a_table_of_nothing_but_dots_and_numbers_was_typed_and_has_no_marks():
    assert read_one(TABLE.replace("##", "..").replace("  ", "..").replace("..", " .")).entries == ()
    assert read_one("Kurodoko\n+-+-+\n|3|.|\n+-+-+\n|.|.|\n+-+-+").entries == ()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://example.org/js/singles.html#3x3:a3a2a3a2a", "“singles” puzzle"),
        ("https://example.org/lightup?id=7x7b20s4d0%23123", "“lightup” puzzle"),
        ("https://example.org/range.html#9x6%23", "seed is empty"),
        (saved(game="Solo"), "“Solo” puzzle"),
        (saved().replace("DESC", "NOTE"), "no DESC line"),
        (saved("B,0,0")[:-3], "promises 5 characters on line 9, but has 3"),
        (saved("B,0,0", state=3), "STATEPOS cannot be “3”"),
        (saved("B,3,0"), "off the board in move 1"),
        (saved("B,0,0", "Q,0,0"), "“Q,0,0” as move 2"),
        (saved() + "oops", "“oops” on line 9"),
        (TABLE.replace("| 6|", "|"), "Row 2 (line 4) has 5 cells"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refusal(text).message


def test_range_cannot_hold_a_circle_without_a_number():
    puzzle = read_one("kurodoko/3x2:a3a0b").puzzle()
    with pytest.raises(PuzzleError, match="row 2, column 1"):
        write_id(puzzle, puzzle.board.blank)


def run_range(*arguments):
    return subprocess.run(
        [SGT_RANGE, "--generate", "1", *arguments], capture_output=True, text=True
    )


@needs_range
@settings(seeded, max_examples=10)
@given(positions("kurodoko", circles=False))
def test_range_accepts_our_ids(position):
    game_id = write_id(position.named, ()).strip()
    assert run_range(game_id).stdout.strip() == game_id
    assert reference_of(game_id, "kurodoko") == position.named.reference


@needs_range
def test_range_would_refuse_a_wrong_id_and_its_own_save_file_is_read(tmp_path):
    assert run_range(f"{RANGE_ID}a").returncode != 0
    run_range("--save", tmp_path / "game", "9x6#12345")
    assert reference_of(next(tmp_path.iterdir()).read_bytes()) == KURODOKO
