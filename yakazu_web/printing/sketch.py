"""A page as a small picture that costs no rank: empty grids, and grey bars for the words."""

from collections.abc import Iterator
from math import ceil

from yakazu_web.printing.layout import MARGIN, MILLIMETRES_A_POINT, RULE_TOP, Area, Page


def sketch_svg(page: Page) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {page.width} {page.height}">'
        f"{''.join(_elements(page))}</svg>"
    )


def _elements(page: Page) -> Iterator[str]:
    yield _box(Area(0, 0, page.width, page.height), 'fill="#fff"')
    yield _box(Area(MARGIN, RULE_TOP, page.width - 2 * MARGIN, 0.3), 'fill="#222"')
    for text in page.texts:
        (x, y, width, height), size = text.area, text.points * MILLIMETRES_A_POINT
        length, paint = text.length, f'rx="1" fill="{"#555" if text.bold else "#ccc"}"'
        for line in range(min(ceil(length / width), int(height // (1.35 * size)))):
            bar = min(width, length - line * width)
            left, top = x + (width - bar if text.right else 0), y + size * (0.4 + 1.35 * line)
            yield _box(Area(left, top, bar, size * 0.6), paint)
    for code in page.codes:
        x, y, side, _ = code.area
        yield _box(code.area, 'fill="#ddd"')
        for across, down in (0, 0), (0.7, 0), (0, 0.7):
            corner = Area(x + across * side, y + down * side, 0.3 * side, 0.3 * side)
            yield _box(corner, 'fill="#555"')
    for _, area, cell, _ in page.figures:
        for column in range(1, round(area.width / cell)):
            yield _box(area._replace(x=area.x + column * cell, width=0.3), 'fill="#888"')
        for row in range(1, round(area.height / cell)):
            yield _box(area._replace(y=area.y + row * cell, height=0.3), 'fill="#888"')
        yield _box(area, 'fill="none" stroke="#222" stroke-width="0.8"')


def _box(area: Area, paint: str) -> str:
    x, y, width, height = area
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" {paint}/>'
