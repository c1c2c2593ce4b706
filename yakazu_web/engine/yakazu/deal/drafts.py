"""Fills a wall pattern, then takes numbers away while the level's reasoning still finishes.

What is left may fall to a lower level, and is then passed over. Reasoning never guesses, so a board
that it finishes has one solution.
"""

from collections.abc import Iterator

from yakazu_web.engine.board import Board
from yakazu_web.engine.steps import Level
from yakazu_web.engine.stream import Stream
from yakazu_web.engine.yakazu.deal.cover import Cover, Option
from yakazu_web.engine.yakazu.deal.fill import filling
from yakazu_web.engine.yakazu.deal.reach import finishes

_FIRST_TRIES = 3
_MOST_TRIES = 40


def drafts(walls: Board, level: Level, fewest: int, stream: Stream) -> Iterator[Board]:
    """Boards on these walls, of exactly this level and with `fewest` fixed numbers or more."""
    cover = Cover(walls)
    tries = _FIRST_TRIES
    for tried in range(_MOST_TRIES):
        givens = filling(cover, stream) if tried < tries else None
        if givens is None:
            return
        givens = _pared(cover, givens, level, fewest, stream)
        if level is Level.EASY or not finishes(cover, givens, list(Level)[level.rank - 1]):
            numbers = {option.cell: option.number for option in givens}
            cells = tuple(numbers.get(cell, wall) for cell, wall in enumerate(walls.givens))
            yield Board(walls.width, walls.height, cells)
        elif not finishes(cover, givens, Level.EASY):
            # Walls that allow a board of some difficulty are the likeliest to allow a harder one.
            tries += _FIRST_TRIES


def _pared(
    cover: Cover, solution: list[Option], level: Level, fewest: int, stream: Stream
) -> list[Option]:
    stream.shuffle(solution)
    givens = solution
    for option in solution:
        fewer = [given for given in givens if given is not option]
        if len(fewer) >= fewest and finishes(cover, fewer, level):
            givens = fewer
    return givens
