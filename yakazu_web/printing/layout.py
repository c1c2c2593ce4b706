"""Lays a booklet out on pages. It needs only each puzzle's name and size, so it deals nothing.

Lengths are in millimetres, from the top left corner of the paper.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from unicodedata import east_asian_width

from yakazu_web.atlas.charts import Chart, title_of
from yakazu_web.atlas.references import Daily, Deal, Reference, path_of
from yakazu_web.engine.board import Size
from yakazu_web.engine.game import Game
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of
from yakazu_web.printing.booklet import Booklet, PerPage

MILLIMETRES_A_POINT = 0.353
MARGIN = 15
RULE_TOP = MARGIN + 11
"""Of the line under the heading."""

_RULES_HEIGHT = 14
_GAP = 11
_LARGEST_SOLVED_CELL = 13
_NARROWEST_CAPTION = 58
_TITLE_POINTS, _TITLE_LINE = 11.5, 5.5
_DETAIL_POINTS, _DETAIL_LINE = 9, 4.5
_BESIDE_CODE = 3


class _Grid(NamedTuple):
    across: int
    down: int
    largest_cell: int
    code: int
    """The side of a QR code."""
    for_solutions: PerPage
    """Solutions are only glanced at, so more go on a page."""


_GRIDS = {
    PerPage.ONE: _Grid(1, 1, 26, 24, PerPage.TWO),
    PerPage.TWO: _Grid(1, 2, 19, 17, PerPage.FOUR),
    PerPage.FOUR: _Grid(2, 2, 17, 16, PerPage.SIX),
    PerPage.SIX: _Grid(2, 3, 15, 14, PerPage.SIX),
}


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Text(NamedTuple):
    words: str
    area: Area
    points: float
    """The largest size. It shrinks until the words fit."""
    bold: bool = False
    right: bool = False
    otherwise: str = ""
    """What to write if the fonts lack one of its letters."""

    @property
    def length(self) -> float:
        """On one line, roughly."""
        ems = sum(1 if is_wide(character) else 0.55 for character in self.words)
        return ems * self.points * MILLIMETRES_A_POINT


class Figure(NamedTuple):
    index_in_booklet: int
    area: Area
    cell: float
    solved: bool


class Code(NamedTuple):
    urls: Sequence[str]
    """The first that is short enough to scan is drawn."""
    area: Area


@dataclass(slots=True)
class Page:
    width: float
    height: float
    texts: list[Text] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    codes: list[Code] = field(default_factory=list)


def lay_out(booklet: Booklet, site: str, solution_counts: Sequence[int] = ()) -> list[Page]:
    """`site` is the address that the QR codes lead to."""
    pages = list(_pages(booklet, booklet.per_page, site.rstrip("/"), None))
    if booklet.solutions:
        counts = solution_counts or [1] * len(booklet.references)
        pages += _pages(booklet, _GRIDS[booklet.per_page].for_solutions, site, counts)
    for number, page in enumerate(pages, 1):
        foot = Area(MARGIN, page.height - MARGIN, page.width - 2 * MARGIN, 5)
        folio = Message("sheet-page", page=number, pages=len(pages))
        page.texts.append(Text(text_of(Message("site-name")), foot, 8))
        page.texts.append(Text(text_of(folio), foot, 8, right=True))
    return pages


def is_wide(character: str) -> bool:
    return east_asian_width(character) in "WF"


def smallest_cell(pages: Sequence[Page]) -> float:
    """Of those that are to be written in."""
    return min(each.cell for page in pages for each in page.figures if not each.solved)


def _pages(
    booklet: Booklet, per_page: PerPage, site: str, solution_counts: Sequence[int] | None
) -> Iterator[Page]:
    grid, solved = _GRIDS[per_page], solution_counts is not None
    largest_cell = _LARGEST_SOLVED_CELL if solved else grid.largest_cell
    code = 0 if solved else grid.code
    beside = code and code + _BESIDE_CODE
    listed = list(enumerate(booklet.references))
    for first in range(0, len(listed), per_page):
        here = listed[first : first + per_page]
        page = Page(*booklet.paper.millimetres)
        top = _add_heading(
            page, sorted({it.game for _, it in here}, key=[*GAMES.values()].index), solved
        )
        slots = list(_slots(page, top, grid))
        captions = [
            _caption(booklet, at, solution_counts, slots[0].width - beside) for at, _ in here
        ]
        # One height for all, so that the boards of a page line up.
        height = max(code, *(lines[-1].area.y + lines[-1].area.height for lines in captions))
        for (index, named), slot, lines in zip(here, slots, captions, strict=False):
            width = max(line.length for line in lines) + beside
            board, caption = _fit(named.size, slot, largest_cell, width, height)
            page.figures.append(Figure(index, board, board.width / named.size.width, solved))
            if code:
                corner = Area(caption.x + caption.width - code, caption.y, code, code)
                page.codes.append(Code(_links(site, named, booklet.set_id), corner))
            for line in lines:
                x, y = caption.x, caption.y + line.area.y
                area = Area(x, y, caption.width - beside, line.area.height)
                page.texts.append(line._replace(area=area))
        yield page


def _caption(
    booklet: Booklet, index: int, solution_counts: Sequence[int] | None, room: float
) -> list[Text]:
    """The title, the setter and the details, each below the last, in a width of `room`."""
    named, (title, by) = booklet.references[index], booklet.heading_of(index)
    usual = text_of(_title(named, index + 1))
    if title and sum(each.title == title for each in booklet.headings) > 1:
        # Its solution could not be told from another's.
        title = text_of(Message("sheet-chart-title", number=index + 1, title=title))
    area = Area(0, 0, room, _TITLE_LINE)
    lines = [Text(title or usual, area, _TITLE_POINTS, bold=True, otherwise=usual)]
    if lines[0].length > room:
        area = area._replace(height=2 * _TITLE_LINE)
        lines = [lines[0]._replace(area=area)]
    if solution_counts:
        details = [Message("sheet-solution", solutions=solution_counts[index])]
    else:
        details = [Message("sheet-by", name=by), _detail(named)] if by else [_detail(named)]
    for detail in details:
        area = Area(0, area.y + area.height, room, _DETAIL_LINE)
        lines.append(Text(text_of(detail), area, _DETAIL_POINTS))
    return lines


def _add_heading(page: Page, games: Sequence[Game], solved: bool) -> float:
    """Returns where the room for boards begins."""
    width, titles = page.width - 2 * MARGIN, [game.title for game in games]
    heading = (
        Message("sheet-solutions-heading") if solved else Message("sheet-heading", games=titles)
    )
    page.texts.append(Text(text_of(heading), Area(MARGIN, MARGIN - 1, width, 11), 22, bold=True))
    top = RULE_TOP + 2.5
    for game in () if solved else games:
        rules = Message("sheet-rules", game=game.name)
        if len(games) > 1:
            rules = Message("sheet-named-rules", game=game.title, rules=rules)
        page.texts.append(Text(text_of(rules), Area(MARGIN, top, width, _RULES_HEIGHT), 9))
        top += _RULES_HEIGHT
    return top + 3


def _slots(page: Page, top: float, grid: _Grid) -> Iterator[Area]:
    width = (page.width - 2 * MARGIN + _GAP) / grid.across
    height = (page.height - MARGIN - top) / grid.down
    for row in range(grid.down):
        for column in range(grid.across):
            yield Area(MARGIN + column * width, top + row * height, width - _GAP, height - 5)


def _fit(
    size: Size, slot: Area, largest_cell: float, caption_width: float, caption_height: float
) -> tuple[Area, Area]:
    """The board, as large as fits, and its caption under it."""
    space = 3
    room = slot.height - caption_height - space
    cell = min(slot.width / size.width, room / size.height, largest_cell)
    width, height = cell * size.width, cell * size.height
    middle, top = slot.x + slot.width / 2, slot.y + (room - height) / 2
    caption_width = min(slot.width, max(width, caption_width, _NARROWEST_CAPTION))
    return (
        Area(middle - width / 2, top, width, height),
        Area(middle - caption_width / 2, top + height + space, caption_width, caption_height),
    )


def _links(site: str, named: Reference, set_id: str | None) -> list[str]:
    link = f"{site}{path_of(named.reference)}"
    if not set_id:
        return [link]
    return [f"{link}{'&' if '?' in link else '?'}set={set_id}", f"{site}/sets/{set_id}"]


def _title(named: Reference, number: int) -> Message:
    if isinstance(named, Chart):
        return Message("sheet-chart-title", number=named.number, title=title_of(named))
    if isinstance(named, Daily):
        return Message("sheet-daily-title", day=named.date)
    return Message("sheet-puzzle-title", number=number)


def _detail(named: Reference) -> Message:
    game, size = named.game.title, named.size.label
    match named:
        case Chart(grade=level) | Daily(level=level) | Deal(level=level) if level:
            return Message(
                "sheet-graded", game=game, size=size, level=Message("level", level=level)
            )
    return Message("sheet-ungraded", game=game, size=size)
