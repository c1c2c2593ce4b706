"""Recognises a board in a draft that was made from it: turned, padded, cut or a little changed.

A board is described by patterns, each a list of traits such as "a 4 here" or "a wall there". The
draft's eight symmetries lie in one bit mask for each kind of trait, so one shift tests a trait at
every place at once.

A trait is worth the bits of surprise in finding it on an unrelated board. A pattern may miss as
many traits as still leaves enough bits to rule out chance. So a large board is recognised through
many changes or by half of it, and a small one only if it is nearly whole.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from math import log2
from typing import NamedTuple

from yakazu_web.engine.board import Board, Size
from yakazu_web.engine.game import Game
from yakazu_web.engine.puzzle import Puzzle

_SURE_BITS = 30
_BITS_PER_MISS = 6
_COUNTER_BITS = 3
_MOST_MISSES = 2**_COUNTER_BITS - 1
_TILE = 10
_MOST_RAISED = 2
_SMALLEST_AREA = 6
_TELLING_CLUES = 5

_Kind = tuple[str, int]
_WALL, _WHITE, _UNNUMBERED = ("wall", 0), ("white", 0), ("unnumbered", 0)


class _Trait(NamedTuple):
    bits: float
    kind: _Kind
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Pattern:
    size: Size
    traits: tuple[_Trait, ...]
    """The rarest first, so that a search ends early."""
    bits: float
    outline: tuple[_Trait, ...] = ()
    """Walls and white cells that must all be there."""
    own_misses: int | None = None
    """How many may miss where the draft has the same outline or size, however few the bits."""


class Draft:
    def __init__(self, puzzle: Puzzle) -> None:
        # A wall lies between any two rows, and between any two symmetries.
        self._stride = max(puzzle.size) + 1
        self._size, self._corners = puzzle.size, []
        self._places: dict[Size, int] = {}
        givens: list[int | None] = [-1] * (self._stride + 1)
        for board in puzzle.board.symmetries():
            self._corners.append((len(givens), board.size))
            for at in range(0, len(board.givens), board.width):
                givens += board.givens[at : at + board.width]
                givens += [-1] * (self._stride - board.width)
            givens += [-1] * self._stride
        self._masks: dict[_Kind, int] = defaultdict(int)
        for given, mask in _masks_of(givens).items():
            for kind in _kinds_of(puzzle.game, given):
                self._masks[kind] |= mask

    def holds(self, patterns: Iterable[Pattern]) -> bool:
        return any(map(self._has, patterns))

    def _has(self, pattern: Pattern) -> bool:
        if not (places := self._places_for(pattern.size)):
            return False
        spare_bits = pattern.bits - _SURE_BITS - log2(places.bit_count())
        misses = int(spare_bits // _BITS_PER_MISS)
        is_same_size = sorted(pattern.size) == sorted(self._size)
        if pattern.own_misses is not None and (pattern.outline or is_same_size):
            misses = max(misses, pattern.own_misses)
        if misses < 0:
            return False
        for trait in pattern.outline:
            if not (places := places & self._where(trait)):
                return False
        return self._has_most(pattern.traits, places, min(misses, _MOST_MISSES))

    def _has_most(self, traits: Iterable[_Trait], places: int, misses: int) -> bool:
        """Each place counts its misses in binary, one mask to a digit, and drops out at a carry."""
        counter = [places * (_MOST_MISSES - misses >> digit & 1) for digit in range(_COUNTER_BITS)]
        for trait in traits:
            carry = places ^ (places & self._where(trait))
            for digit, mask in enumerate(counter):
                counter[digit], carry = mask ^ carry, mask & carry
            if not (places := places ^ carry):
                return False
        return True

    def _where(self, trait: _Trait) -> int:
        """The places for a pattern's top left cell at which this trait holds."""
        mask, offset = self._masks[trait.kind], trait.y * self._stride + trait.x
        return mask >> offset if offset >= 0 else mask << -offset

    def _places_for(self, size: Size) -> int:
        if size not in self._places:
            self._places[size] = sum(
                (1 << width - size.width + 1) - 1 << corner + row * self._stride
                for corner, (width, height) in self._corners
                if width >= size.width
                for row in range(height - size.height + 1)
            )
        return self._places[size]


def resembles(draft: Puzzle, original: Puzzle) -> bool:
    return draft.game == original.game and Draft(draft).holds(patterns_of(original))


def patterns_of(puzzle: Puzzle) -> list[Pattern]:
    """There are none for a board so small that it would be found everywhere."""
    describe = _walled_patterns if _has_walls(puzzle.game) else _open_patterns
    return [it for part in parts_of(puzzle) for it in describe(part.board)]


def parts_of(puzzle: Puzzle) -> list[Puzzle]:
    """The puzzles that walls divide it into, each without its padding. Tiny ones are left out."""
    board, parts = puzzle.board, []
    cells = _cells_of(board)
    unseen = {at for at, given in cells.items() if not puzzle.game.face(given, 0).dark}
    while unseen:
        region = [unseen.pop()]
        for at in region:
            beside = unseen.intersection(_neighbours(*at))
            unseen -= beside
            region += beside
        xs, ys = (range(min(each), max(each) + 1) for each in zip(*region, strict=True))
        own = {at: cells[at] for at in region}
        if len(region) >= _SMALLEST_AREA and None in own.values():
            givens = tuple(own.get((x, y), 0) for y in ys for x in xs)
            parts.append(Puzzle(puzzle.game, Board(len(xs), len(ys), givens)))
    return parts


def _walled_patterns(board: Board) -> Iterator[Pattern]:
    cells = _cells_of(board)
    whites = [at for at, given in cells.items() if given != 0]
    walls = sorted({it for at in whites for it in _neighbours(*at)}.difference(whites))
    shape = [_Trait(2, _WALL, *at) for at in walls if at in cells]
    shape += [_Trait(0.3, _WHITE, *at) for at in whites]
    edge = [_Trait(0, _WALL, *at) for at in walls if at not in cells]
    clues = [_Trait(2.5, _number(given), *at) for at, given in cells.items() if given]
    blanks = [_Trait(0, _UNNUMBERED, *at) for at in whites if not cells[at]]
    outline, bits = (*edge, *shape), sum(trait.bits for trait in shape + clues)
    yield Pattern(board.size, (*clues, *blanks), 0, outline, _few_of(clues))
    yield Pattern(board.size, tuple(clues), bits, outline, (len(clues) - _TELLING_CLUES) // 2)
    yield from _pieces(board.size, clues + shape)


def _open_patterns(board: Board) -> Iterator[Pattern]:
    """An added line raises the clues that see it, so they may be a little higher."""
    cells = _cells_of(board)
    clues = [_Trait(4.5, ("number", given), *at) for at, given in cells.items() if given]
    raised = [_Trait(3.2, ("raised", it.kind[1]), it.x, it.y) for it in clues]
    blanks = [_Trait(0.25, _UNNUMBERED, *at) for at, given in cells.items() if not given]
    if clues:
        yield Pattern(board.size, (*clues, *blanks), 0, own_misses=_few_of(clues))
    yield from _pieces(board.size, clues)
    yield from _pieces(board.size, raised + blanks)


def _few_of(clues: list[_Trait]) -> int:
    return max(1, len(clues) // 3)


def _pieces(size: Size, traits: list[_Trait]) -> Iterator[Pattern]:
    """A board and its four halves, or the tiles of a large one."""
    across, down = range(size.width), range(size.height)
    windows = list(product(_tiles(across), _tiles(down)))
    if len(windows) == 1:
        windows += [(half, down) for half in _halves(across)]
        windows += [(across, half) for half in _halves(down)]
    for xs, ys in windows:
        inside = tuple(
            _Trait(bits, kind, x - xs.start, y - ys.start)
            for bits, kind, x, y in traits
            if x in xs and y in ys
        )
        if (bits := sum(trait.bits for trait in inside)) > _SURE_BITS:
            yield Pattern(Size(len(xs), len(ys)), inside, bits)


def _tiles(line: range) -> list[range]:
    return [line[start : start + _TILE] for start in line[::_TILE]]


def _halves(line: range) -> list[range]:
    length = len(line) // 2 + 1
    return [line[:length], line[-length:]]


def _kinds_of(game: Game, given: int | None) -> list[_Kind]:
    """A given of -1 is a cell off the board."""
    if _has_walls(game):
        if given in (-1, 0):
            return [_WALL]
        return [_WHITE, _number(given) if given else _UNNUMBERED]
    if not given:
        return [_UNNUMBERED]
    return [("number", given), *(("raised", given - by) for by in range(_MOST_RAISED + 1))]


def _number(given: int) -> _Kind:
    """Between walls, every run has both a 1 and a 2, so swapping them gives the same puzzle."""
    return "number", max(given, 2)


def _masks_of(givens: list[int | None]) -> dict[int | None, int]:
    masks: dict[int | None, bytearray] = defaultdict(lambda: bytearray(len(givens) // 8 + 1))
    for at, given in enumerate(givens):
        masks[given][at >> 3] |= 1 << (at & 7)
    return {given: int.from_bytes(mask, "little") for given, mask in masks.items()}


def _has_walls(game: Game) -> bool:
    return game.face(0, 0).dark


def _cells_of(board: Board) -> dict[tuple[int, int], int | None]:
    return {(at % board.width, at // board.width): it for at, it in enumerate(board.givens)}


def _neighbours(x: int, y: int) -> list[tuple[int, int]]:
    return [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
