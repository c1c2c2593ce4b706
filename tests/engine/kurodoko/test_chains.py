from random import Random

from yakazu_web.engine.board import Board, Size
from yakazu_web.engine.kurodoko.chains import link
from yakazu_web.engine.kurodoko.grid import grid_of, spots
from yakazu_web.engine.kurodoko.rules import violations


def is_cut(grid, shaded):
    board = Board(*grid.size, (None,) * grid.size.area)
    return any(rule == "cut_off" for rule, _ in violations(board, grid.entries(board, shaded)))


def test_chains_find_just_the_cells_that_would_cut_the_board():
    for seed in range(40):
        random = Random(seed)
        grid = grid_of(Size(random.randint(1, 7), random.randint(1, 7)))
        shaded, anchored, cuts = 0, 0, grid.bridges
        while free := grid.all & ~shaded & ~grid.beside(shaded) & ~cuts:
            cell = 1 << random.choice(list(spots(free)))
            shaded |= cell
            more, anchored = link(grid, shaded, cell, anchored)
            cuts |= more
            for spot in spots(grid.all & ~shaded & ~grid.beside(shaded)):
                assert bool(cuts >> spot & 1) == is_cut(grid, shaded | 1 << spot), seed


def test_cells_shaded_all_at_once_are_caught_if_they_cut_the_board():
    outcomes = set()
    for seed in range(200):
        random, grid, shaded = Random(seed), grid_of(Size(7, 6)), 0
        for spot in random.sample(grid.spots, 16):
            shaded |= 1 << spot & ~grid.beside(shaded)
        cuts, _ = link(grid, shaded, shaded, 0)
        assert bool(cuts & shaded) == is_cut(grid, shaded), seed
        outcomes.add(bool(cuts & shaded))
    assert outcomes == {True, False}
