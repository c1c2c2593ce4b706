"""A copy of a board is recognised however it is disguised, and an unrelated board is not."""

from functools import cache
from random import Random

import pytest

from tests.engine.disguises import beside, changed, padded, raised, rows_of, with_rows
from yakazu_web.atlas.charts import charts_of
from yakazu_web.atlas.references import Deal, read_reference
from yakazu_web.engine.board import Size
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.likeness import Draft, parts_of, patterns_of, resembles
from yakazu_web.engine.steps import Level

YAKAZU, KURODOKO = GAMES["yakazu"], GAMES["kurodoko"]
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@cache
def dealt(game, size, count, batch="live"):
    seeds = range(count) if batch == "live" else range(1000, 1000 + count)
    return [Deal(game, Size(*size), Level.EASY, str(seed)).puzzle() for seed in seeds]


def rated(game, count, batch="live"):
    sizes = sorted({size for size, _ in game.ladders})
    return [puzzle for size in sizes for puzzle in dealt(game, size, count, batch)]


def turned(puzzle, rng):
    return rng.choice(puzzle.symmetries())


def test_a_yakazu_is_found_turned_padded_beside_another_and_changed_all_at_once():
    rng = Random(1)
    for puzzle in [*rated(YAKAZU, 25), *dealt(YAKAZU, (4, 4), 25)]:
        copy = changed(puzzle, rng, max(1, puzzle.size.width - 4))
        copy = beside(turned(copy, rng), rng.choice(rated(YAKAZU, 25, "other")))
        copy = padded(turned(copy, rng), *(rng.randrange(4) for _ in range(4)))
        assert resembles(copy, puzzle), (copy.reference, puzzle.reference)


def test_a_yakazu_is_found_with_its_ones_and_twos_swapped_or_half_filled_in():
    for puzzle in rated(YAKAZU, 25):
        swapped = [[{1: 2, 2: 1}.get(it, it) for it in row] for row in rows_of(puzzle)]
        assert resembles(with_rows(puzzle, swapped), puzzle)
    for puzzle in dealt(YAKAZU, (7, 7), 25):
        rows, [solution] = rows_of(puzzle), puzzle.solve()
        for cell in range(25):
            rows[cell // 7][cell % 7] = solution[cell] or rows[cell // 7][cell % 7]
        assert resembles(with_rows(puzzle, rows), puzzle)


def test_a_large_yakazu_is_found_by_a_part_that_is_cut_out_or_with_a_wall_opened():
    for puzzle in dealt(YAKAZU, (8, 8), 25):
        assert resembles(with_rows(puzzle, rows_of(puzzle)[:5]), puzzle)
        rows = rows_of(puzzle)
        y, x = divmod(puzzle.board.givens.index(0), 8)
        rows[y][x] = 9
        assert resembles(with_rows(puzzle, rows), puzzle)


def test_padding_and_the_walls_between_parts_count_for_nothing():
    one, other = dealt(YAKAZU, (5, 5), 25)[:2]
    both = padded(beside(one, other), 1, 2, 0, 3)
    assert set(parts_of(both)) == {one, other}
    assert resembles(one, both)
    assert resembles(beside(other, padded(one, 3, 0, 0, 0)), both)
    assert parts_of(read_reference("yakazu/3x3:000000000")) == []


def test_a_kurodoko_is_found_turned_and_changed_or_with_a_line_added_and_its_clues_raised():
    rng = Random(2)
    for puzzle in rated(KURODOKO, 25):
        for copy in (
            changed(puzzle, rng, 3),
            raised(turned(puzzle, rng)),
            raised(turned(raised(puzzle), rng)),
            changed(padded(puzzle, 1, 0, 2, 0), rng, 1),
            beside(puzzle, rng.choice(rated(KURODOKO, 25, "other"))),
        ):
            assert resembles(turned(copy, rng), puzzle), (copy.reference, puzzle.reference)
    for puzzle in dealt(KURODOKO, (4, 4), 25):
        assert resembles(turned(changed(puzzle, rng, 1), rng), puzzle)


@pytest.mark.slow
@each_game
def test_no_unrelated_board_is_taken_for_one_of_hundreds(game):
    rng, others = Random(3), rated(game, 25, "other")
    live = [it for puzzle in rated(game, 70) for it in patterns_of(puzzle)]
    tiles = [[rows_of(rng.choice(others[-25:])) for _ in range(7)] for _ in range(7)]
    rows = [[it for tile in line for it in tile[y]] for line in tiles for y in range(len(line[0]))]
    for puzzle in [*others, *(it.puzzle for it in charts_of(game)), with_rows(others[0], rows)]:
        assert not Draft(puzzle).holds(live), puzzle.reference


def test_another_game_or_a_tiny_board_is_no_likeness():
    assert not resembles(read_reference("yakazu/3x2:2e"), read_reference("kurodoko/3x2:2e"))
    assert not resembles(read_reference("yakazu/2x2:2c"), read_reference("yakazu/2x2:1c"))
