"""Which sizes and levels are dealt, and the board that a seed gives.

A small deal draws wall patterns until one yields a board of the level. Should a seed be so unlucky
as to use up its patterns, it gets the reserve seed's board. The tests deal that seed at every small
size and level, so every such deal ends. A large deal draws patterns for as long as it takes.
"""

from collections.abc import Iterable, Iterator
from itertools import count

from yakazu_web.engine.board import Board, Size
from yakazu_web.engine.budget import Budget, unlimited
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.messages import Message
from yakazu_web.engine.seeded_random import SeededRandom
from yakazu_web.engine.steps import Level
from yakazu_web.engine.yakazu.deal.givens import boards_on
from yakazu_web.engine.yakazu.deal.large_walls import large_walls
from yakazu_web.engine.yakazu.deal.walls import composed_walls

SIDES = range(4, 15)
SMALL_SIDES = range(4, 10)
RESERVE_SEED = "reserve"

_PATTERNS = 3000
_SYMMETRIC_PATTERNS = 150
"""A board four cells wide has few symmetric patterns that allow a hard deal, and sometimes none."""
_SYMMETRIC_SKETCHES = 3
"""The same for a large board, on which one sketch leads to many patterns."""


def check_deal(size: Size, level: Level | None) -> None:
    nearest = Size(*(min(max(side, SIDES[0]), SIDES[-1]) for side in size))
    too_small = nearest == (4, 4) and level in (Level.HARD, Level.EXPERT)
    if size != nearest:
        nearest = Size(5, 4) if too_small else nearest
        message = Message(
            "yakazu-deal-bad-size",
            least=SIDES[0],
            most=SIDES[-1],
            size=size.label,
            nearest=nearest.label,
        )
        raise PuzzleError("bad_size", message)
    if too_small:
        raise PuzzleError("bad_level", Message("yakazu-deal-bad-level", level=level))


def deal(size: Size, level: Level | None, seed: str, budget: Budget | None = None) -> Board:
    check_deal(size, level)
    level, budget = level or Level.MEDIUM, budget or unlimited()
    # An upright board is dealt on its side and then stood up.
    wide = Size(max(size), min(size))
    dealer = _deal_small if wide.width in SMALL_SIDES else _deal_large
    board = dealer(wide, level, seed, budget)
    return next(symmetry for symmetry in board.symmetries() if symmetry.size == size)


def _deal_small(size: Size, level: Level, seed: str, budget: Budget) -> Board:
    board = _first_board(size, level, seed, range(_PATTERNS), budget) or _first_board(
        size, level, RESERVE_SEED, count(), budget
    )
    assert board
    return board


def _first_board(
    size: Size, level: Level, seed: str, patterns: Iterable[int], budget: Budget
) -> Board | None:
    rng = _random(size, level, seed)
    counts = range(size.area * 16 // 100, size.area * 27 // 100 + 1)
    fewest = _fewest_givens(size, level)
    for drawn in patterns:
        budget.spend(20 * size.area)
        symmetric = drawn < _SYMMETRIC_PATTERNS or size.height > 4
        walls = composed_walls(size, counts, rng, symmetric=symmetric)
        if walls and (board := next(boards_on(walls, level, fewest, rng, budget), None)):
            return board
    return None


def _deal_large(size: Size, level: Level, seed: str, budget: Budget) -> Board:
    rng = _random(size, level, seed)
    counts = range(size.area * 19 // 100, size.area * 26 // 100 + 1)

    def boards() -> Iterator[Board]:
        for sketched in count():
            symmetric = sketched < _SYMMETRIC_SKETCHES or size.height > 4
            for walls in large_walls(size, counts, rng, budget, symmetric=symmetric):
                yield from boards_on(walls, level, _fewest_givens(size, level), rng, budget)

    return next(boards())


def _random(size: Size, level: Level, seed: str) -> SeededRandom:
    return SeededRandom(f"yakazu/{size}-{level}#{seed}")


def _fewest_givens(size: Size, level: Level) -> int:
    return size.area // 5 if level is Level.EASY else 2
