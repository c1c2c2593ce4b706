"""The board that a seed gives. Released seeds never change, so neither may what this deduces."""

from yakazu_web.engine.board import Board, Size
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.kurodoko.deal.classic import deal_classic
from yakazu_web.engine.kurodoko.deal.graded import deal_graded
from yakazu_web.engine.steps import Level


def check_deal(size: Size, level: Level | None) -> None:
    if max(size) > 30 or max(size) < 3:
        raise PuzzleError("bad_size", f"A {size.label} Kurodoko cannot be dealt.")


def deal(size: Size, level: Level | None, seed: str) -> Board:
    check_deal(size, level)
    return deal_graded(size, level, seed) if level else deal_classic(size, seed)
