"""solve, explain, generate and convert."""

import json

import pytest

from tests.cli.running import yakazu
from tests.formats.samples import KURODOKO, PUZZLINK

ONE, NONE, SEVERAL = "yakazu/3x2:0a2c", "yakazu/2x2:11b", "yakazu/2x2:d"


def lines_of(outcome):
    return [json.loads(line) for line in outcome.text.splitlines()]


def test_solve_prints_a_line_of_json_for_each_input():
    outcome = yakazu("solve", "--json", ONE, NONE, SEVERAL, "9x6#12345")
    one, none, several, dealt = lines_of(outcome)
    assert (outcome.status, outcome.errors) == (0, "")
    assert one == {"puzzle": ONE, "solutions": 1, "solution": ["#12", "321"]}
    assert none == {"puzzle": NONE, "solutions": 0, "solution": None}
    assert several["solutions"] == 2
    assert several["solution"] in (["12", "21"], ["21", "12"])
    assert (dealt["puzzle"], dealt["solution"][0]) == (KURODOKO, ".....#...")


def test_solve_draws_a_kurodoko_without_dots():
    assert yakazu("solve", "kurodoko/3x2:0a2c").text.splitlines()[1:] == [" o  #  2", " .  .  ."]


def test_solve_reads_files_and_lists_on_standard_input(tmp_path):
    file = tmp_path / "grid.csv"
    file.write_bytes("Yakazu\r\n#,,2\r\n,,\r\n".encode("utf-16"))
    outcome = yakazu("solve", "--json", file, "-", stdin=f"{PUZZLINK}\n{NONE}\n".encode())
    assert [line["puzzle"] for line in lines_of(outcome)] == [ONE, KURODOKO, NONE]


def test_solve_says_what_else_a_file_holds_and_solves_around_a_broken_puzzle():
    text = f"Monday\n# . 2\n. . .\n\n# 1 2\n3 2 1\n\nyakazu/2x2:c\n{NONE}\n\nBye".encode()
    outcome = yakazu("solve", "--json", "-", stdin=text)
    assert (outcome.status, [line["puzzle"] for line in lines_of(outcome)]) == (2, [ONE, NONE])
    assert outcome.errors.splitlines() == [
        "yakazu: Line 1: “Monday” is the title of line 2.",
        "yakazu: Line 5: the answer to the puzzle on line 2.",
        "yakazu: Line 11: “Bye” is not understood.",
        "yakazu: Line 8: The ID is 1 cell too short: it describes 3, and a 2×2 board has 4.",
    ]
    assert "Line 8" in yakazu("convert", "--to", "text", "-", stdin=text).errors


def test_one_bad_input_does_not_stop_the_others():
    outcome = yakazu("solve", "--json", "yakazu/2x2:c", ONE)
    assert outcome.status == 2
    assert [line["puzzle"] for line in lines_of(outcome)] == [ONE]
    assert outcome.errors.startswith("yakazu: Input 1: The ID is 1 cell too short")


def test_solve_prints_the_longest_reference_whole():
    reference = "yakazu/64x64:" + "0" * 64**2
    assert yakazu("solve", reference).text.startswith(f"{reference}: one solution\n")


def test_the_game_can_be_named():
    assert yakazu("solve", "--game", "Kurodoko", "3x2:0a2c").text.startswith("kurodoko/")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "3x2:0a2c"], "--game yakazu or --game kurodoko"),
        (["solve", "--game", "chess", ONE], "no game called “chess”"),
        (["solve", "puzzles/missing.txt"], "no file called “puzzles/missing.txt”"),
        (["solve", "."], "Cannot read “.”"),
        (["solve", "-"], "empty"),
        (["solve", "\x1b[2J" + "a" * 5000], "“\\x1b[2Jaaa"),
        (["explain", f"{ONE}\n{NONE}"], "more than one puzzle"),
        (["generate", "kurodoko", "9by6"], "not a size"),
        (["generate", "kurodoko", "9x6-silly"], "not a level"),
        (["generate", "kurodoko", "9x6", "--seed", ""], "seed is empty"),
        (["convert", ONE, "--to", "range"], "cannot hold a Yakazu board"),
        (["convert", ONE, "--to", "text", "-o", "."], "Cannot write “.”"),
    ],
)
def test_a_refusal_is_one_line_and_status_2(arguments, cause):
    status, output, errors = yakazu(*arguments)
    assert (status, output, errors.count("\n")) == (2, b"", 1)
    assert cause in errors


def test_a_file_is_named_in_its_refusal_and_limited_to_a_megabyte(tmp_path):
    file = tmp_path / "large"
    file.write_text(ONE.ljust(2**20))
    assert yakazu("solve", file).status == 0
    file.write_text(ONE.ljust(2**20 + 1))
    assert "large”: This is larger than 1 MB" in yakazu("solve", file).errors


def test_generate_starts_with_the_seeds_own_board_and_the_rest_follow_from_it():
    boards = yakazu("generate", "kurodoko", "9x6", "--seed", "12345", "--count", 3).text.split()
    seeds = yakazu("solve", "--json", "9x6#12345", "9x6#12345-2", "9x6#12345-3")
    assert boards == [line["puzzle"] for line in lines_of(seeds)]
    assert boards[0] == KURODOKO
    assert len(set(boards)) == 3


def test_generate_without_a_seed_deals_afresh():
    assert yakazu("generate", "kurodoko", "7").text != yakazu("generate", "kurodoko", "7").text


@pytest.mark.parametrize("reference", [ONE, KURODOKO])
def test_explain_prints_the_same_steps_as_text_and_as_json(reference):
    [explained] = lines_of(yakazu("explain", "--json", reference))
    text = yakazu("explain", reference).text
    assert explained["complete"]
    for number, step in enumerate(explained["steps"], 1):
        assert f"{number}. {step['title']}. {step['why']}" in " ".join(text.split())
    changed = sum(
        len({cell for cell, _ in s["entries"] + s["strikes"]}) for s in explained["steps"]
    )
    assert text.count("[") == 1 + changed > 1
    assert text.endswith(f"The solver grades it {explained['grade']}.\n")


@pytest.mark.parametrize(("reference", "words"), [(NONE, "no solution"), (SEVERAL, "several")])
def test_explain_is_frank_about_a_board_that_is_no_puzzle(reference, words):
    assert words in yakazu("explain", reference).text
    [explained] = lines_of(yakazu("explain", "--json", reference))
    assert (explained["complete"], explained["grade"], explained["steps"]) == (False, None, [])


def test_convert_keeps_marks_where_the_format_holds_them():
    written = yakazu("convert", "kurodoko/3x2:a3a0b#at=1a2c", "--to", "pzprv3").text
    assert written.endswith("# . + \n. . . \n")


def test_convert_writes_a_picture_to_a_file_or_a_pipe(tmp_path):
    assert yakazu("convert", ONE, "--to", "PNG", "-o", tmp_path / "a.png").output == b""
    assert (tmp_path / "a.png").read_bytes() == yakazu("convert", ONE, "--to", "png").output
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
