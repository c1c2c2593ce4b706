"""Which sizes can be dealt at which levels, and which deal makes them.

Both deals try fresh shading until a board comes out, so a size where none can is refused here.
"""

from yakazu_web.engine.board import Board, Size
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.kurodoko.deal.classic import deal_classic
from yakazu_web.engine.kurodoko.deal.graded import deal_graded
from yakazu_web.engine.messages import Message
from yakazu_web.engine.steps import Level

LONGEST_SIDE = 30
_SHORTEST_SHADED_LINE = 6

_SMALLEST: dict[Level | None, tuple[tuple[int, int], ...]] = {
    None: ((1, 3),),
    Level.EASY: ((2, 3),),
    Level.MEDIUM: ((2, 6), (3, 4)),
    Level.HARD: ((2, 3),),
    Level.EXPERT: ((3, 6), (4, 5)),
}
"""A size is dealt if one of these fits inside it, either way round."""

_EXCEPTIONS = {(Size(3, 3), Level.HARD)}


def deal(size: Size, level: Level | None, seed: str, budget: Budget | None = None) -> Board:
    check_deal(size, level)
    return deal_graded(size, level, seed, budget) if level else deal_classic(size, seed)


def check_deal(size: Size, level: Level | None) -> None:
    if can_deal(size, level):
        return
    values = {
        "size": size.label,
        "level": level or "none",
        "nearest": _nearest_size(size, level).label,
    }
    if max(size) > LONGEST_SIDE:
        raise PuzzleError(
            "bad_size", Message("kurodoko-deal-too-large", most=LONGEST_SIDE, **values)
        )
    levels = [other for other in Level if can_deal(size, other)]
    if level is None or not levels:
        raise PuzzleError("bad_size", Message("kurodoko-deal-too-small", **values))
    other = Message("level", level=min(levels, key=lambda other: abs(other.rank - level.rank)))
    raise PuzzleError("bad_level", Message("kurodoko-deal-bad-level", other=other, **values))


def can_deal(size: Size, level: Level | None) -> bool:
    short, long = sorted(size)
    fits = any(short >= least and long >= most for least, most in _SMALLEST[level])
    return fits and long <= LONGEST_SIDE and (size, level) not in _EXCEPTIONS


def _is_blank(size: Size) -> bool:
    """Range deals so short a line with nothing to shade, and New game refuses it."""
    return min(size) == 1 and max(size) < _SHORTEST_SHADED_LINE


def _nearest_size(size: Size, level: Level | None) -> Size:
    sides = range(1, LONGEST_SIDE + 1)
    sizes = (Size(width, height) for height in sides for width in sides)
    return min(
        (other for other in sizes if can_deal(other, level) and not _is_blank(other)),
        key=lambda other: (other.width - size.width) ** 2 + (other.height - size.height) ** 2,
    )
