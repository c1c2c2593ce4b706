"""Every block of a file is a puzzle, an answer or a title, or is named as not understood."""

import csv
import json
import re
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import pytest

from tests.formats.samples import refusal
from yakazu_web.atlas.charts import chart_of, charts_of
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.games import GAMES
from yakazu_web.formats.blocks import titles_in
from yakazu_web.formats.reading import read_blocks, read_each

FILES = Path(__file__).parents[1] / "data" / "collections"
A, B = "kurodoko/5x4:5_7d5f6d5_2", "kurodoko/5x4:a5c7a6d7a5c7a"
GRID_A = "5 7 . . .\n. 5 . . .\n. . . 6 .\n. . . 5 2\n"
GRID_B = ". 5 . . .\n7 . 6 . .\n. . 7 . 5\n. . . 7 .\n"
_, *EXPECTED = csv.reader((FILES / "expected.tsv").read_text().splitlines(), delimiter="\t")


def references(source):
    return [each.named.reference for each in read_each(source)]


def account(source):
    blocks = read_blocks(source)
    return [(each.line, each.kind, *([each.of.line] if each.of else [])) for each in blocks]


@pytest.mark.parametrize(("name", "expected"), EXPECTED)
def test_a_file_gives_its_puzzles_unmarked(name, expected):
    boards = [each.split()[0] for each in expected.split(";")[0].split(",")]
    paths = [each.path for each in read_each((FILES / name).read_bytes())]
    assert paths == ["/" + {"A": A, "B": B}.get(board, board) for board in boards]


def test_answers_and_titles_are_told_with_what_they_belong_to():
    assert account((FILES / "answers-in-german.txt").read_bytes()) == [
        *[(1, "title", 2), (2, "puzzle"), (7, "title", 8), (8, "puzzle"), (13, "words")],
        *[(15, "title", 16), (16, "answer", 2), (21, "title", 22), (22, "answer", 8)],
    ]


@pytest.mark.parametrize(
    "text",
    [
        f"name,id\nMonday,{A}\nTuesday,{B}\n",
        f"id;name\n{A};Monday\n{B};Tuesday",
        f"Monday\n{GRID_A}\nTuesday:\n\n{B}",
        f"{GRID_A}Monday\n\n{GRID_B}Tuesday\n\n",
        json.dumps([{"name": "Monday", "grid": GRID_A}, {"name": "Tuesday", "grid": GRID_B}]),
        json.dumps([{"grid": GRID_A, "name": "Monday"}, {"grid": GRID_B, "name": "Tuesday"}]),
    ],
)
def test_a_title_goes_with_its_own_puzzle(text):
    titles = [each for each in read_blocks(text) if each.kind == "title"]
    named = {each.text: each.of.readings[0].named.reference for each in titles}
    assert named == {"Monday": A, "Tuesday": B}


@pytest.mark.parametrize(
    ("middle", "cause"),
    [
        ("5 7 . . .\n. 5 . .\n. . . 6 .\n", "Row 2 (line 7) has 4 cells"),
        ("9 . .\n. . .\n. . 2\n", "its numbers go up to 5"),
        ("1 2 3\n2 3 1\n3 1 2\n", "fits no puzzle"),
        (f"{B}c\n", "3 cells too long"),
    ],
)
def test_a_broken_puzzle_is_named_and_the_others_are_read(middle, cause):
    first, broken, last = read_blocks(f"{GRID_A}\n{middle}\n{GRID_B}")
    assert [each.readings[0].named.reference for each in (first, last)] == [A, B]
    assert (broken.kind, broken.line) == ("broken", 6)
    assert cause in broken.error.message


def test_a_broken_link_in_a_table_is_named():
    [error] = [each.error for each in read_blocks(f"Monday,{A}\nTuesday,{B}c") if each.error]
    assert "3 cells too long" in error.message


def test_a_grid_may_answer_a_link_or_come_before_its_puzzle():
    answer = "5 7 . . #\n. 5 # . .\n# . . 6 #\n. . # 5 2\n"
    assert account(f"{A}\n\n{answer}") == [(1, "puzzle"), (3, "answer", 1)]
    assert account(f"{answer}\n{GRID_A}") == [(1, "answer", 6), (6, "puzzle")]


def test_a_spreadsheets_error_in_a_first_row_is_not_a_title():
    assert "Row 1, column 2" in refusal("5,#DIV/0!,,,\n,5,,,\n,,,6,\n,,,5,2").message


def test_a_sheet_of_countless_bands_is_refused_without_a_search():
    assert "too much text" in refusal("1,,3\n,,\n" * 10_001).message


def test_bands_that_are_a_puzzle_only_together_are_one_grid():
    assert references(GRID_A.replace(". . . 6", "\n. . . 6")) == [A]


@pytest.mark.parametrize("name", ["two-under-titles.csv", "two-in-a-sheet.csv"])
def test_a_separator_at_the_end_of_each_line_of_a_list_changes_nothing(name):
    assert references((FILES / name).read_text().replace("\n", ",\n")) == [A, B]


def test_a_blank_line_within_a_grid_of_a_sheet_changes_nothing():
    assert references((FILES / "two-with-dots.csv").read_text().replace("\n", "\n \n", 1)) == [A, B]


def test_the_gap_below_a_faulty_board_is_not_taken_for_its_row():
    faulty = ",7,,,\n,5,,,\n,,,6,\n,,,5,2\n"
    first, _ = read_blocks(f"{faulty},,,,\n,,,,\n,5,,,\n,,6,,\n,,7,,5\n,,,7,\n")
    assert "not clear where the grid ends" in first.error.message
    faulty = "5,7,,,\n,5,,,\n,,,6,\n,,,5,3\n"
    other = GRID_B.replace(" ", ",").replace(".", "")
    assert references(f"{faulty},,,,\n,,,,\n{other}") == ["kurodoko/5x4:5_7d5f6d5_3", B]


def test_a_blank_row_under_a_title_is_queried_even_if_the_board_is_a_puzzle_with_it():
    error = refusal("Monday,,,\n,,,\n,,,#\n3,#,,\n,2,#,\n#,,3,\n")
    assert [str(each.named.size) for each in error.readings] == ["4x4", "4x5"]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (f'"Monday (easy), by Zoë",{A}', "Monday (easy), by Zoë"),
        (f"sep=,\n{A}", None),
        (f"## **Monday**\n{GRID_A}", "Monday"),
        (f"1.\n{GRID_A}", None),
        (json.dumps({"name": "Café 🎉 :[", "grid": GRID_A}), "Café 🎉"),
        (f"{'Long ' * 20}\n{GRID_A}", "Long " * 11 + "Long…"),
        (f"Bell\a\u061c\n{GRID_A}", "Bell"),
    ],
)
def test_a_title_is_fit_to_print(text, title):
    assert [*titles_in(read_blocks(text)).values()] == [title] * bool(title)


def test_an_answer_right_under_its_puzzle_in_a_list_is_named():
    answer = "5 7 . . #\n. 5 # . .\n# . . 6 #\n. . # 5 2\n"
    assert "two grids" in read_blocks(f"{GRID_A}{answer}\n{GRID_B}")[0].error.message


def test_numbers_along_one_edge_are_queried():
    assert refusal(f"1 2 3 4 5\n{GRID_A}").readings[0].named.reference == A


@pytest.mark.parametrize("text", ["ab\tcd\nef\tgh\n", "2\t2\n1\t.\n.\t.", "1,.\ta\n.,.\n2,."])
def test_a_message_shows_no_escape_for_a_line_end_or_a_tab(text):
    assert "\\" not in refusal(text).message


HEADINGS = ["Puzzle {}", "Rätsel {}", "Puzle n.º {}", "Grille {}", "問題{}", "{}.", "#{}", "({})"]
HEADINGS += ["Q{}", "第{}問", "Solved by {} of us", "Solutions: {}", "---", None, None, None]
KEYS = ["Key", "Lösungen", "Soluciones", "Corrigés", "解答", None]


@cache
def solved(game):
    """Turned, since a chart is known by its board, whatever its edges."""
    charts = [chart for chart in charts_of(GAMES[game]) if 16 <= chart.size.area <= 49][::3]
    turned = (next(it for it in chart.puzzle.symmetries() if not chart_of(it)) for chart in charts)
    return [(puzzle, puzzle.solve()[0]) for puzzle in turned]


def cells_of(puzzle, empty, wall, solution=None, shading=None):
    def cell(given, entry):
        if given is not None:
            return shading[0] if shading and shading[2] else str(given or wall)
        return shading[entry == 1] if shading else str(entry or empty)

    cells, width = (
        list(map(cell, puzzle.board.givens, solution or puzzle.board.blank)),
        puzzle.size.width,
    )
    return [cells[at : at + width] for at in range(0, len(cells), width)]


def laid_out(chance):
    """A file, the puzzles in it, and how many answers it holds."""
    game, between = chance.choice(sorted(GAMES)), chance.choice([" ", " ", "  ", ",", ";", "\t"])
    is_sheet = " " not in between
    empty, wall = (
        chance.choice([".", "-", "0", *["", ""] * is_sheet]),
        chance.choice(["#", "x", "-1"]),
    )
    chosen = chance.sample(solved(game), chance.randint(1, 4))
    heading, answers = chance.choice(HEADINGS), chance.choice([None, None, "after", "at the end"])
    shading = chance.choice(
        [("W", "B", False), (".", "#", False), ("0", "1", True), (".", "x", True)]
    )
    numbered, beside = chance.random() < 0.15, chance.random() < 0.2 and not answers
    gap = [[]] * chance.randint(1, 2)

    def block(number, grid):
        if numbered and not beside:
            top = ["", *map(str, range(1, len(grid[0]) + 1))]
            grid = [top, *([str(at), *row] for at, row in enumerate(grid, 1))]
        return [*([[heading.format(number)]] if heading else []), *grid, *gap]

    rows, key, answered = [], [], 0
    if beside:
        chosen = [each for each in chosen if each[0].size.height == chosen[0][0].size.height]
        grids = [cells_of(puzzle, empty, wall) for puzzle, _ in chosen]
        spacer = [""] if is_sheet else ["", "", ""]
        lines = (
            [cell for row in each for cell in spacer + row] for each in zip(*grids, strict=True)
        )
        rows = block(1, [line[len(spacer) :] for line in lines])
    for number, (puzzle, solution) in enumerate([] if beside else chosen, 1):
        if chance.random() < 0.2:
            rows += [[chance.choice(["", "https://example.org/"]) + puzzle.reference], *gap]
            continue
        rows += block(number, cells_of(puzzle, empty, wall))
        if answers:
            answer = cells_of(
                puzzle, empty, wall, solution, shading if game == "kurodoko" else None
            )
            (rows if answers == "after" else key).extend(block(number, answer))
            answered += 1
    if key and (word := chance.choice(KEYS)):
        rows += [[word], *gap]
    rows = (rows + key)[: -len(gap)]
    width = max(map(len, rows)) if is_sheet and chance.random() < 0.5 else 0
    if width and chance.random() < 0.3:
        left, right, top, bottom = (chance.randint(0, 1) for _ in range(4))
        rows = [[""] * left + row for row in [*[[]] * top, *rows, *[[]] * bottom]]
        width += left + right
    lines = (between.join(row + [""] * (width - len(row))) for row in rows)
    return "\n".join(lines) + "\n", [puzzle.reference for puzzle, _ in chosen], answered


@pytest.mark.parametrize("trials", [150, pytest.param(3000, marks=pytest.mark.slow)])
def test_known_boards_in_any_layout_come_back_or_a_message_names_the_cause(trials):
    outcomes = Counter()
    for seed in range(trials):
        text, expected, answers = laid_out(Random(seed))
        try:
            blocks = read_blocks(text)
            errors = [each.error for each in blocks if each.error]
        except PuzzleError as error:
            blocks, errors = [], [error]
        found = [each.readings[0].path[1:] for each in blocks if each.kind == "puzzle"]
        for error in errors:
            assert re.search(
                "Row [0-9]|Line [0-9]|row [0-9]|edges|first row|fits no puzzle", error.message
            ), text
        if errors:
            assert found == [each for each in expected if each in found], text
        else:
            assert found == expected, text
            assert sum(each.kind == "answer" for each in blocks) == answers, text
        outcomes[bool(errors)] += 1
    assert outcomes[True] < trials / 25
