"""Change or damage one cell of a written grid: the result is a board of its size, or a refusal."""

from contextlib import suppress
from random import Random

import pytest

from yakazu_web.atlas.charts import charts_of
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.games import GAMES
from yakazu_web.formats.reading import read_one

# What stands between cells, for an empty one, between rows, and around them all.
LAYOUTS = [
    *((between, empty, "\n", "{}\n") for between in ["", " ", ",", "|"] for empty in ".-0"),
    *((between, "", "\n", "{}\n") for between in ",;\t"),
    (", ", "0", "],\n [", "[[{}]]"),
    (", ", "0", "]\n[", "[{}]"),
]
SLIPS = [
    *'?!*+=>"qlO#07é[]_|,:` ',
    *["", "12", "999", "-1", "3.5", "3?", "(3)", "--", "3x3", "ab", "three", "about 3", "TBD"],
    *["n/a", "No", "not sure", "#REF!", "#DIV/0!", "3:5"],
]


@pytest.mark.parametrize("trials", [400, pytest.param(6000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_damage_to_one_cell_never_gives_a_board_of_another_size(game, trials):
    chance, read = Random(trials), 0
    boards = [chart.puzzle.board for chart in charts_of(game) if chart.size.area <= 64]
    for _ in range(trials):
        board, (between, empty, line_end, around) = chance.choice(boards), chance.choice(LAYOUTS)
        cells = [empty if n is None else str(n or "#") for n in board.givens]
        if not between and max(map(len, cells)) > 1:
            continue
        width, area = board.width, board.size.area
        # A first or last row is the easiest to lose.
        places = [0, area - width, area - 1, chance.randrange(width), chance.randrange(area)]
        cells[chance.choice(places)] = chance.choice(SLIPS)
        rows = (between.join(cells[at : at + width]) for at in range(0, area, width))
        text = around.format(line_end.join(rows))
        with suppress(PuzzleError):
            assert read_one(text, chance.choice([game, None])).named.size == board.size, text
            read += 1
    assert read > trials / 20
