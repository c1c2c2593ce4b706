"""Boards as PNG: the export, and the picture that a link unfurls with."""

from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from textwrap import wrap

from PIL import Image, ImageDraw, ImageFont

from yakazu_web.atlas.charts import Chart, charts_of, title_of
from yakazu_web.atlas.references import Reference, puzzle_of
from yakazu_web.engine.board import Entries, Size
from yakazu_web.engine.game import Game
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.formats.drawing import (
    CELL,
    FRAME,
    PAPER,
    Box,
    Disc,
    Shape,
    board_shapes,
    grid_shapes,
)
from yakazu_web.language.catalogue import text_of
from yakazu_web.language.current import ENGLISH, use_language
from yakazu_web.resources import folder

PREVIEW_SIZE = (1200, 630)

_DARK = "#1b120c"
_GLOW = "#4d3419"
_ACCENT = "#dfae57"
_MARGIN = 30
_LONGEST_SIDE = 2000
# Pillow does not smooth the edges of shapes, so they are drawn larger and scaled down.
_OVERSIZE = 2


def board_png(puzzle: Puzzle, entries: Entries = ()) -> bytes:
    size = puzzle.board.size
    pixels_a_cell = min(96, _LONGEST_SIDE // max(size))
    return _encoded(_paint(size, board_shapes(puzzle, entries), pixels_a_cell))


def site_preview_png(game: Game | None) -> bytes:
    """For a page that is about no one puzzle."""
    charts = charts_of(game or next(iter(GAMES.values())))
    title = game.title if game else _drawable(Message("site-name"))
    return preview_png(charts[len(charts) // 2], title, _drawable(Message("format-preview-site")))


def preview_png(named: Reference, title: str = "", caption: str = "") -> bytes:
    """Walls and never a number. A seed or a day is not dealt, so its grid is empty."""
    size = named.size
    givens = puzzle_of(named).board.givens if isinstance(named, Chart | Puzzle) else ()
    dark = [named.game.face(given, 0).dark for given in givens]
    board = _paint(size, grid_shapes(size, dark), 500 * CELL // (max(size) * CELL + 2 * _MARGIN))
    picture = _background()
    picture.paste(board, (315 - board.width // 2, 315 - board.height // 2))
    pen = ImageDraw.Draw(picture)
    lines = wrap(title, 20 if title[30:] else 16, max_lines=4) if _has_letters(title) else []
    _write_fitted(pen, lines or [named.game.title], 300, 96 if len(lines) < 3 else 60, PAPER)
    pen.rectangle((640, 334, 760, 337), _ACCENT)
    usual = title_of(named) if isinstance(named, Chart) else Message("format-preview-caption")
    _write_fitted(pen, [caption if _has_letters(caption) else _drawable(usual)], 400, 44, _ACCENT)
    return _encoded(picture)


def _has_letters(text: str) -> bool:
    """Whether there is any text, and all of it is in the font, which is Western European."""
    return bool(text.strip()) and text == text.encode("cp1252", "ignore").decode("cp1252")


def _drawable(message: Message) -> str:
    if _has_letters(text := text_of(message)):
        return text
    with use_language(ENGLISH):
        return text_of(message)


def _background() -> Image.Image:
    glow = Image.radial_gradient("L").resize((1700, 1300), Image.Resampling.BILINEAR)
    shade = glow.crop((450, 400, 450 + PREVIEW_SIZE[0], 400 + PREVIEW_SIZE[1]))
    dark, light = (Image.new("RGB", PREVIEW_SIZE, colour) for colour in (_DARK, _GLOW))
    return Image.composite(dark, light, shade.point(lambda level: min(255, 3 * level // 2)))


def _write_fitted(
    pen: ImageDraw.ImageDraw, lines: list[str], baseline: int, size: int, colour: str
) -> None:
    """The last line stands on the baseline."""
    size = min(size, int(size * 510 / max(1, *map(_font(size).getlength, lines))))
    for above, line in enumerate(reversed(lines)):
        pen.text((640, baseline - 1.2 * size * above), line, colour, _font(size), anchor="ls")


def _paint(size: Size, shapes: Iterable[Shape], pixels_a_cell: int) -> Image.Image:
    scale = pixels_a_cell * _OVERSIZE / CELL

    def at(length: int) -> int:
        return round((length + FRAME + _MARGIN) * scale)

    width, height = (at(side * CELL + FRAME + _MARGIN) for side in size)
    picture = Image.new("RGB", (width, height), PAPER)
    pen = ImageDraw.Draw(picture)
    for shape in shapes:
        if isinstance(shape, Box):
            left, top = at(shape.x), at(shape.y)
            right, bottom = at(shape.x + shape.width) - 1, at(shape.y + shape.height) - 1
            pen.rectangle((left, top, max(left, right), max(top, bottom)), shape.colour)
        elif isinstance(shape, Disc):
            pen.circle((at(shape.x), at(shape.y)), shape.radius * scale, shape.colour)
        else:
            font = _font(round(shape.size * scale))
            pen.text((at(shape.x), at(shape.baseline)), shape.text, shape.colour, font, anchor="ms")
    return picture.reduce(_OVERSIZE)


@lru_cache(maxsize=32)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(folder("static") / "fonts" / "literata-bold.woff2", size)


def _encoded(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
