"""Boards for the tests: drawn as pictures, or made at random from a seed."""

from random import Random

from yakazu_web.engine.board import Board
from yakazu_web.engine.kurodoko import KURODOKO
from yakazu_web.engine.puzzle import Puzzle


def drawn(picture):
    """A puzzle and its entries from rows like `3o. .#.`, where `o` is a dot and `#` is shaded."""
    rows = picture.split()
    cells = "".join(rows)
    givens = tuple(int(cell) if cell.isdigit() else None for cell in cells)
    entries = tuple({"#": 1, "o": 2}.get(cell, 0) for cell in cells)
    return Puzzle(KURODOKO, Board(len(rows[0]), len(rows), givens)), entries


def shading(entries):
    return {cell for cell, entry in enumerate(entries) if entry == 1}


def random_puzzle(seed, longest_side=6):
    """Counts taken from shading that may cut the board, now and then miscounted or left blank."""
    random = Random(seed)
    width, height = random.randint(1, longest_side), random.randint(1, longest_side)
    places = [(row, column) for row in range(height) for column in range(width)]
    white = set(places)
    for row, column in random.sample(places, len(places) // 3):
        beside = {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        if beside.intersection(places) <= white:
            white.remove((row, column))
    density = random.uniform(0.15, 0.6)
    givens = [
        _clue(random, white, place) if place in white and random.random() < density else None
        for place in places
    ]
    return Puzzle(KURODOKO, Board(width, height, tuple(givens)))


def _clue(random, white, place):
    count = 1
    for down, across in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        row, column = place
        while (row := row + down, column := column + across) in white:
            count += 1
    return random.choices([count, count - 1, 0], [30, 1, 2])[0]
