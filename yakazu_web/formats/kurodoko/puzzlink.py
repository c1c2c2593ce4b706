"""Links to puzz.link, pzv.jp and their mirrors: `…/p?kurodoko/WIDTH/HEIGHT/DATA`.

g3g-10.j      g to z: 1 to 20 empty cells     3: a clue, in hexadecimal
              -10: a clue above 15            .: a circle without a number
"""

import re
from itertools import groupby
from urllib.parse import unquote

from yakazu_web.engine.board import Entries, Size, checked_size
from yakazu_web.engine.errors import PuzzleError, counted, quoted
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.formats.dialect import other_genre
from yakazu_web.formats.kurodoko import pzprv3
from yakazu_web.formats.kurodoko.cells import CIRCLE, NAMES, position_of
from yakazu_web.formats.position import Position

_QUERY = re.compile(r"(?:^|/)p(?:\.html)?\?(?:[\w-]+=[^&]*&)*([a-z][\w.+-]*)/([^&?#=]*)")
_BODY = re.compile(r"([0-9]{1,6})/([0-9]{1,6})(?:/([^/]*)/?)?\.*")
_TOKEN = re.compile(r"-[0-9a-f]{2}|.", re.DOTALL)
_LONGEST_GAP = 20


def read_link(link: str) -> Position | None:
    query = _QUERY.search(unquote(link).lower())
    if not query:
        return None
    genre = re.sub(r"[_+](edit|play)$", "", query[1])
    if genre.startswith("pzprv3"):
        return pzprv3.read_file(unquote(link.partition("?")[2]))
    if genre not in NAMES:
        raise other_genre(genre)
    body = _BODY.fullmatch(query[2])
    if not body:
        raise _bad(f"should go on with WIDTH/HEIGHT/DATA, not {quoted(query[2])}")
    size = checked_size(int(body[1]), int(body[2]))
    return position_of(size, _fitted(body[3] or "", size))


def _fitted(data: str, size: Size) -> list[int | None]:
    """A dot at the end is a circle if it completes the board, and otherwise a full stop."""
    bare = data[:-1] if data.endswith(".g") and len(_clues(data)) == size.area + 1 else data
    clues = _clues(bare.rstrip("."))
    dots = len(bare) - len(bare.rstrip("."))
    missing = size.area - len(clues)
    if missing < 0:
        raise _bad(f"is {counted(-missing, 'cell')} too long for a {size.label} board")
    if missing <= dots:
        return clues + [CIRCLE] * missing
    if dots and CIRCLE in clues:
        raise _bad(
            "ends in a dot, which may be a circle or a full stop. "
            "Put g after a circle, or remove a full stop"
        )
    return clues + [None] * missing


def _clues(data: str) -> list[int | None]:
    clues: list[int | None] = []
    for token in _TOKEN.finditer(data):
        text = token[0]
        if "g" <= text <= "z":
            clues += [None] * (ord(text) - ord("f"))
        elif text == ".":
            clues.append(CIRCLE)
        elif re.fullmatch("-?[0-9a-f]+", text) and (clue := abs(int(text, 16))):
            clues.append(clue)
        else:
            raise _bad(f"cannot hold {quoted(text)} at character {token.start() + 1} of its data")
    return clues


def write_link(puzzle: Puzzle, entries: Entries) -> str:
    board = puzzle.board
    data = ""
    for clue, stretch in groupby(board.givens):
        length = len(list(stretch))
        if clue is None:
            whole, rest = divmod(length, _LONGEST_GAP)
            data += "z" * whole + (chr(ord("f") + rest) if rest else "")
        else:
            data += ("." if clue == CIRCLE else f"{'-' * (clue > 15)}{clue:x}") * length
    # Chat apps drop a dot at the end of a link, so a spare empty cell guards it.
    guard = "g" if data.endswith(".") else ""
    return f"https://puzz.link/p?kurodoko/{board.width}/{board.height}/{data}{guard}\n"


def _bad(fault: str) -> PuzzleError:
    return PuzzleError("bad_link", f"The puzz.link address {fault}.")
