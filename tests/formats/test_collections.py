"""What collections and other programs hold: arrays, answers, several puzzles, foreign links."""

import json
from pathlib import Path

import pytest

from tests.formats.samples import KURODOKO, YAKAZU, YAKAZU_ROWS, reference_of, refusal
from yakazu_web.atlas.charts import charts_of
from yakazu_web.engine.games import GAMES
from yakazu_web.formats.reading import read_each, read_one

FILES = Path(__file__).parents[1] / "data" / "files"
SMALL = "kurodoko/4x4:2h7b3b4"
ROWS = [[2, 0, 0, 0], [0, 0, 0, 0], [0, 7, 0, 0], [3, 0, 0, 4]]
SHADING = [[0, 0, 1, 0], [1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 1, 0]]
GRID = "2 . . .\n. . . .\n. 7 . .\n3 . . 4\n"
ANSWER = "2 . # .\n# . . .\n. 7 . .\n3 . # 4\n"
OTHER = "\n".join(YAKAZU_ROWS) + "\n"
XML = (
    '<?xml version="1.0"?>\n<puzzle type="kurodoko"><size row="2" col="3"/><board>'
    '<number r="1" c="1" n="2"/><number r="2" c="3" n="-4"/></board><answer>'
    '<arow row="1"><u/><w/><s/></arow><arow row="2"><u/><u/><u/></arow></answer></puzzle>'
)
READ = {
    SMALL: "puzzle-then-answer.txt sections.txt array.json task.json zeros.txt android.txt",
    KURODOKO: "kanpen.txt pencilbox.txt edge-marks.txt trial.txt",
    "kurodoko/3x3:a3a2a3a2a": "duplicated-board.txt",
    "kurodoko/2026-01-05": "daily-result.txt",
}


@pytest.mark.parametrize("game", ["kurodoko", None])
@pytest.mark.parametrize(("name", "reference"), [(n, r) for r in READ for n in READ[r].split()])
def test_a_file_is_read(name, reference, game):
    assert reference_of((FILES / name).read_bytes(), game) == reference


@pytest.mark.parametrize(
    "name", ["title-row.csv", "trailing-separator.csv", "puzzle-then-answer-unparted.txt"]
)
def test_a_doubt_offers_the_likely_board_first(name):
    assert refusal((FILES / name).read_bytes()).readings[0].named.reference == SMALL


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ((FILES / "slip-in-first-row.csv").read_bytes(), "Row 1, column 2"),
        ((FILES / "penpa.txt").read_bytes(), "Penpa+"),
        ((FILES / "variant.txt").read_bytes(), "variant rules"),
        ("sgtpuzzles:solo:3x3:a3a2a3a2a", "“solo”"),
        ("http://www.kanpen.net/sudoku.html?problem=4/1_._._._/", "“sudoku”"),
        (f"{GRID}\n{OTHER.replace('3', 'q')}", "Row 2, column 2 (line 7)"),
        ("a = [\n[2, 0, 0],\n[0, -2, 0],\n[0, 0, 3]]", "Row 2, column 2 (line 3)"),
        ("■ ・ \uff12\n・ \uff13 ・\n".encode("shift-jis"), "Save it as UTF-8"),
        ("■ . 2\n. 3 .\n".encode("shift-jis"), "Save it as UTF-8"),
    ],
)
def test_what_cannot_be_read_is_named(source, cause):
    assert cause in refusal(source).message


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(ROWS, indent=2),
        json.dumps(ROWS).replace("0", "null"),
        json.dumps(ROWS).replace("0", "-1"),
        json.dumps(ROWS).replace("0", '""'),
        json.dumps({"solution": SHADING, "name": "One", "grid": ROWS}, indent=1),
        json.dumps([ROWS, SHADING]),
        json.dumps({"problem": f"4 4\n{GRID}", "solution": f"4 4\n{ANSWER}"}),
        json.dumps(GRID.replace(" ", "").split()),
        f"board = np.array({ROWS})".replace("],", "],\n  "),
        str(ROWS).replace("],", "]\n").replace(",", ""),
        f"int board[4][4] = {str(ROWS).replace('[', '{').replace(']', '}')};",
        str(tuple(map(tuple, ROWS))),
        "\n".join(map(str, ROWS)),
        "\n".join(str(row.split()) for row in GRID.splitlines()),
        "var task = '2h7b3b4'; start({ puzzleHeight: 4, puzzleWidth: 4 });",
        "2000\n0000\n0700\n3004",
        "2,0,0,0,\n0,0,0,0,\n0,7,0,0,\n3,0,0,4,\n",
        f"4\n{GRID}",
        f"{GRID}\n{ANSWER}",
        f"Puzzle:\n{GRID}\nAnswer:\nW W B W\n. . . .\n. . . .\n. . . .\n".replace("W", "o"),
        f"4 4\n{GRID}\n4 4\n- - x -\nx - - -\n- - - -\n- - x -\n",
        "http://www.kanpen.net/kurodoko.html?pzpr=/4/4/2n7h3h4",
    ],
)
def test_other_spellings_give_the_puzzle_and_nothing_of_its_answer(text):
    found = read_one(text)
    assert (found.named.reference, found.marked) == (SMALL, False)


@pytest.mark.parametrize("text", [XML, "2\n3\n2 # + \n. . ? \n"])
def test_pencilbox_brings_its_circles_and_marks(text):
    assert read_one(text, GAMES["kurodoko"]).path == "/kurodoko/3x2:2d0#at=a12c"


@pytest.mark.parametrize(
    "text",
    [
        f"{GRID}\n{OTHER}",
        f"Puzzle 1\n{GRID}Solution\n{ANSWER}Puzzle 2\n{OTHER}",
        f"# One\n\n{GRID}\n{ANSWER}\n# Two\n\n{OTHER}\nThanks!",
        f"{GRID}\n{OTHER}\nSolutions\n\n{ANSWER}\n{ANSWER}",
        json.dumps([{"grid": ROWS}, {"grid": [row.split() for row in YAKAZU_ROWS]}]),
        f"{json.dumps({'problem': GRID})}\n{json.dumps({'problem': OTHER})}",
    ],
)
def test_a_collection_gives_each_puzzle(text):
    assert [each.named.reference for each in read_each(text)] == [SMALL, YAKAZU]


def test_saved_files_may_follow_one_another():
    text = (FILES / "trial.txt").read_text() + "pzprv3/kurodoko/1/3/2 . ./"
    assert [each.named.reference for each in read_each(text)] == [KURODOKO, "kurodoko/3x1:2b"]


def test_a_long_list_of_bare_ids_may_change_its_game():
    references = [c.puzzle.reference for game in GAMES.values() for c in charts_of(game)[30:45]]
    text = "\n".join(reference.partition("/")[2] for reference in references)
    assert [each.named.reference for each in read_each(text)] == references


def test_a_chart_is_read_from_a_spreadsheet_whatever_its_edges():
    for chart in (chart for game in GAMES.values() for chart in charts_of(game)[10:30]):
        cells = ["" if n is None else str(n or "#") for n in chart.puzzle.board.givens]
        wide = chart.size.width
        text = "\n".join("\t".join(cells[at : at + wide]) for at in range(0, len(cells), wide))
        assert reference_of(text) == chart.puzzle.reference


@pytest.mark.parametrize(
    "path", ["/yakazu/17?beat=8", "/kurodoko/9x6?seed=1&beat=8", "/yakazu/3x2:0a2c?beat=8#at=a1d"]
)
def test_a_challenge_keeps_its_time_to_beat(path):
    assert read_one(f"Can you beat that? https://example.org{path}").path == path
