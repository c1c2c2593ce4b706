"""Knows an answer by its cells: it fills a puzzle's empty cells, or shades some of them."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from yakazu_web.formats.blocks import Block, Cells


def is_answer(grid: Cells, puzzle: Cells) -> bool:
    """Shading may be in any two signs, such as B and W or 1 and 0, with or without the clues."""
    if [*map(len, grid)] != [*map(len, puzzle)]:
        return False
    light = ("." if cell in "+o" else cell for cell in chain(*grid))
    pairs = set(zip(chain(*puzzle), light, strict=True))
    added, walls = ({new for old, new in pairs if old == sign} for sign in ".#")
    clues = {(old, new) for old, new in pairs if old.isdigit()}
    kept = all(old == new for old, new in clues)
    if added and all(map(str.isdigit, added)) and kept:
        return not any(map(str.isdigit, walls))
    if walls or added <= {"."} or is_bare(puzzle):
        return False
    under = {new for _, new in clues}
    return not any(map(str.isdigit, added)) if kept else is_bare(grid) and len(under) == 1


def is_bare(grid: Cells) -> bool:
    return not any(cell.isdigit() and cell != "1" for cell in set(chain(*grid)))


def answered(blocks: list[Block]) -> Iterator[tuple[Block, Block]]:
    """Each answer with its puzzle, wherever that is. An index spares comparing every pair."""
    index: dict[object, dict[str, Block]] = defaultdict(dict)
    keys: dict[Block, list[object]] = {}
    for block in blocks:
        grid = block.cells
        cells, size = list(chain(*grid)), (len(grid), len(grid[0]))
        numbers = size, *(cell if cell.isdigit() else "" for cell in cells)
        for key in (numbers, (size, *(cell != "#" for cell in cells)), size):
            index[key].setdefault(str(grid), block)
        keys[block] = [numbers, (size, *map(str.isdigit, cells)), *[size] * is_bare(grid)]
    for block in blocks:
        near = ((index[key], *each) for key in keys[block] for each in index[key].items())
        for shelf, name, puzzle in near:
            if puzzle is not block and not puzzle.of and is_answer(block.cells, puzzle.cells):
                shelf[name] = shelf.pop(name)  # Those without an answer are tried first.
                yield block, puzzle
                break
