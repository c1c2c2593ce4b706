"""Traces pages as a PDF. The same pages always give the same bytes."""

from collections.abc import Iterator, Sequence
from html import escape
from io import BytesIO
from itertools import groupby

import segno
from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from yakazu_web.engine.board import Entries
from yakazu_web.engine.messages import Message
from yakazu_web.formats.drawing import CELL, GRID_LINE, INK, PAPER, Box, Disc, board_shapes
from yakazu_web.printing.booklet import Content
from yakazu_web.printing.layout import (
    MARGIN,
    RULE_TOP,
    Code,
    Figure,
    Page,
    Text,
    is_wide,
    smallest_cell,
)
from yakazu_web.printing.lettering import BOLD, JAPANESE, REGULAR, load, printable

_ON_WHITE = {PAPER: "#ffffff", INK: "#1a1a1a", GRID_LINE: "#777777"}
_SMALLEST_WRITABLE_CELL = 5
_FINEST_MODULE = 0.25
"""In millimetres. A phone cannot read a finer QR code, so none is drawn."""


def pdf_of(pages: Sequence[Page], contents: Sequence[Content]) -> bytes:
    load(REGULAR)
    load(BOLD)
    file = BytesIO()
    size = (pages[0].width * mm, pages[0].height * mm)
    canvas = Canvas(file, size, invariant=True, initialFontName=REGULAR)  # type: ignore[arg-type]
    canvas.setTitle(pages[0].texts[0].words)
    canvas.setAuthor("")
    canvas.setSubject("")
    for page in pages:
        # From here on, a point at (x, -y) lies y below the top of the paper.
        canvas.translate(0, size[1])
        canvas.setLineWidth(0.6)
        canvas.line(MARGIN * mm, -RULE_TOP * mm, size[0] - MARGIN * mm, -RULE_TOP * mm)
        for text in page.texts:
            _write(canvas, text)
        for code in page.codes:
            _draw_code(canvas, code)
        for figure in page.figures:
            _draw_board(canvas, figure, contents[figure.index_in_booklet])
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def warnings_about(pages: Sequence[Page], per_page: int) -> Iterator[Message]:
    if (cell := smallest_cell(pages)) < _SMALLEST_WRITABLE_CELL:
        yield Message("booklet-small-cells", size=int(cell), perPage=per_page)
    if not all(printable(text.words) for page in pages for text in page.texts):
        yield Message("booklet-letters-lacking")


def _write(canvas: Canvas, text: Text) -> None:
    x, y, width, height = (length * mm for length in text.area)
    words, usual = printable(text.words) or printable(text.otherwise), load(REGULAR)
    runs = [(has, escape("".join(run))) for has, run in groupby(words, usual.__contains__)]
    markup = "".join(run if has else f'<font name="{JAPANESE}">{run}</font>' for has, run in runs)
    for percent in range(100, 40, -4):
        points = text.points * percent / 100
        style = ParagraphStyle(
            "text",
            fontName=BOLD if text.bold else REGULAR,
            fontSize=points,
            leading=points * 1.35,
            alignment=TA_RIGHT if text.right else TA_LEFT,
            textColor=HexColor("#000000" if text.bold else "#404040"),
            wordWrap="CJK" if any(map(is_wide, words)) else None,
        )
        paragraph = Paragraph(markup, style)
        if (used := paragraph.wrap(width, height)[1]) <= height:
            break
    paragraph.drawOn(canvas, x, -y - used)


def _draw_code(canvas: Canvas, code: Code) -> None:
    url = next((it for it in code.urls if _can_be_scanned(it, code.area.width)), None)
    if not url:
        return
    rows = segno.make_qr(url).matrix
    x, y, side, _ = (length * mm for length in code.area)
    module = side / len(rows)
    # One path, so that no viewer shows seams between the modules.
    path = canvas.beginPath()
    for number, row in enumerate(rows):
        column = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                path.rect(column, number, length, 1)
            column += length
    canvas.saveState()
    canvas.transform(module, 0, 0, -module, x, -y)
    canvas.drawPath(path, stroke=0, fill=1)
    canvas.restoreState()
    canvas.linkURL(url, (x, -y - side, x + side, -y), relative=1)


def _can_be_scanned(url: str, side: float) -> bool:
    try:
        # A mask changes no size, and choosing the best one takes most of the time.
        return side / len(segno.make_qr(url, mask=0).matrix) >= _FINEST_MODULE
    except segno.DataOverflowError:
        return False


def _draw_board(canvas: Canvas, figure: Figure, content: Content) -> None:
    scale = figure.cell * mm / CELL
    canvas.saveState()
    canvas.transform(scale, 0, 0, scale, figure.area.x * mm, -figure.area.y * mm)
    for shape in board_shapes(content.puzzle, _answer(content) if figure.solved else ()):
        canvas.setFillColor(_ON_WHITE.get(shape.colour, shape.colour))
        if isinstance(shape, Box):
            canvas.rect(shape.x, -shape.y, shape.width, -shape.height, stroke=0, fill=1)
        elif isinstance(shape, Disc):
            canvas.circle(shape.x, -shape.y, shape.radius, stroke=0, fill=1)
        else:
            canvas.setFont(BOLD, shape.size)
            canvas.drawCentredString(shape.x, -shape.baseline, shape.text)
    canvas.restoreState()


def _answer(content: Content) -> Entries:
    """Without dots, which only say that a cell stays white."""
    face = content.puzzle.game.face
    entries = content.solutions[0] if content.solutions else ()
    return tuple(0 if face(None, entry).dot else entry for entry in entries)
