"""Simon Tatham's Range: its links, its save file, its copied text and its game ID.

…/range.html#3x3:a3a2a3a2a      GAME    :5:Range              +-+-+-+
…/range?id=9x6%2312345          CPARAMS :3:3x3                |.|3|.|
                                DESC    :9:a3a2a3a2a          +-+-+-+
                                MOVE    :5:B,0,0              |2|#| |
"""

import re
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote

from yakazu_web.atlas.references import read_reference
from yakazu_web.engine.board import Board, Entries, checked_size
from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.kurodoko import KURODOKO
from yakazu_web.engine.kurodoko.board import DOT, EMPTY, SHADED
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.formats.dialect import other_genre
from yakazu_web.formats.kurodoko.cells import CIRCLE, from_cells
from yakazu_web.formats.marks import MarkedPuzzle
from yakazu_web.formats.tidying import tidy_name

# The rest of the collection. Their IDs can look just like Range's.
_OTHER_GAMES = re.compile(
    "blackbox|bridges|cube|dominosa|fifteen|filling|flip|flood|galaxies|group|guess|inertia|keen"
    "|lightup|loopy|magnets|map|mines|mosaic|net|netslide|palisade|pattern|pearl|pegs|rect"
    "|samegame|signpost|singles|sixteen|slant|solo|tents|towers|tracks|twiddle|undead|unequal"
    "|unruly|untangle"
)
_ID_PARAMETER = re.compile(r"[?&]id=([^&#]*(?:#.+)?)", re.IGNORECASE)
_GAME_ID = re.compile(r"[0-9]+(?:[x×][0-9]+)?[:#]", re.IGNORECASE)
_SAVE_LINE = re.compile(r"([A-Z]{1,8})\s*:([0-9]{1,7}):(.*)")
_MOVE = re.compile(r"([BWE]),([0-9]{1,3}),([0-9]{1,3})")
_MARKS = {"B": SHADED, "W": DOT, "E": EMPTY, "#": SHADED, ".": DOT}
_STEPS = ("MOVE", "SOLVE", "RESTART")
_BORDER = re.compile(r"\+(-{1,3})\+(?:\1\+)*")
_bad = partial(PuzzleError, "bad_file")


def read_link(link: str) -> MarkedPuzzle | None:
    link = re.sub(r"(?i)^sgtpuzzles:/*(\w+):", r"/\1#", link)  # The Android app's.
    page, _, fragment = link.rstrip(".").partition("#")
    if "/" not in page and not page.lower().endswith(".html"):
        return None
    parameter = _ID_PARAMETER.search(link.rstrip("."))
    fragment = re.split(r"[?&]\w+=", fragment)[0]
    game_id = unquote(parameter[1].replace("+", " ") if parameter else fragment)
    name = page.partition("?")[0].rstrip("/").rpartition("/")[2].lower().removesuffix(".html")
    if game_id and _OTHER_GAMES.fullmatch(name):
        raise other_genre(name)
    if not _GAME_ID.match(game_id):
        return None
    return MarkedPuzzle(read_reference(f"{KURODOKO.name}/{tidy_name(game_id)}"))


def read_save(text: str) -> MarkedPuzzle | None:
    header = re.search(r"^[ \t]*SAVEFILE:", text, re.MULTILINE)
    if not header:
        return None
    records = list(_records(text, header.start()))
    values = dict(records)
    if values.get("GAME", "Range") != "Range":
        raise other_genre(values["GAME"])
    for key in ("GAME", "CPARAMS", "DESC", "STATEPOS"):
        if key not in values:
            raise _bad(Message("format-save-missing", name=key))
    board = KURODOKO.read_board(f"{values['CPARAMS']}:{values['DESC']}")
    steps = [(key, value) for key, value in records if key in _STEPS]
    state = values["STATEPOS"]
    if not re.fullmatch("[0-9]{1,7}", state) or not 1 <= int(state) <= len(steps) + 1:
        raise _bad(Message("format-save-state", count=len(steps), text=quoted(state)))
    return from_cells(board.size, board.givens, _marks_after(steps[: int(state) - 1], board))


def _records(text: str, start: int) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(text[start:].split("\n"), text.count("\n", 0, start) + 1):
        if not (line := line.strip().strip("`")):
            continue
        record = _SAVE_LINE.fullmatch(line)
        if not record:
            raise _bad(Message("format-save-line", text=quoted(line), line=number))
        key, length, value = record[1], int(record[2]), record[3]
        if key in ("CPARAMS", "DESC", *_STEPS) and len(value) != length:
            raise _bad(Message("format-save-length", stated=length, line=number, found=len(value)))
        yield key, value


def _marks_after(steps: list[tuple[str, str]], board: Board) -> list[int]:
    marks: dict[int, int] = {}
    for number, (key, moves) in enumerate(steps, 1):
        if key == "RESTART":
            marks.clear()
            continue
        if _MOVE.sub("", moves.removeprefix("S")):
            raise _bad(Message("format-save-move", text=quoted(moves), move=number))
        for mark, row, column in _MOVE.findall(moves):
            if int(row) >= board.height or int(column) >= board.width:
                raise _bad(Message("format-save-off-board", move=number))
            marks[int(row) * board.width + int(column)] = _MARKS[mark]
    return [marks.get(cell, EMPTY) for cell in range(board.size.area)]


def read_table(text: str) -> MarkedPuzzle | None:
    """Only a table drawn just as Range draws it: in any other, a dot is an empty cell."""
    drawn = "\n".join(line for line in map(str.strip, text.split("\n")) if line.strip("`"))
    if not (border := _BORDER.match(drawn)):
        return None
    wide, width, rule = len(border[1]), border[0].count("+") - 1, re.escape(border[0])
    cell = rf"\|(?=[^|]{{{wide}}}\|)(?: *[1-9][0-9]*|#+|\.+| +)"
    if not re.fullmatch(rf"(?:{rule}\n(?:{cell}){{{width}}}\|\n)+{rule}", drawn):
        return None
    fields = [field.strip() for field in re.findall(r"\|([^|\n]+)", drawn)]
    height = len(fields) // width
    clues = [int(field) if field.isdigit() else None for field in fields]
    marks = [_MARKS.get(field[:1], EMPTY) for field in fields]
    all_dots = "" not in fields and SHADED not in marks
    return None if all_dots else from_cells(checked_size(width, height), clues, marks)


def write_id(puzzle: Puzzle, entries: Entries) -> str:
    board = puzzle.board
    if CIRCLE in board.givens:
        place = board.place(board.givens.index(CIRCLE))
        raise PuzzleError("cannot_hold", Message("format-range-circle", place=place))
    return f"{KURODOKO.board_id(board)}\n"
