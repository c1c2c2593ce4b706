"""What goes out: text that reads back, and pictures that show the right things."""

from io import BytesIO
from xml.etree import ElementTree

import pytest
from hypothesis import given
from PIL import Image, ImageChops, ImageColor

from tests.formats.samples import KURODOKO, YAKAZU, any_position, seeded
from yakazu_web.atlas.references import read_reference
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.games import GAMES
from yakazu_web.formats.drawing import INK, PAPER
from yakazu_web.formats.exports import export_named, exported
from yakazu_web.formats.png import board_png, preview_png
from yakazu_web.formats.reading import read_one
from yakazu_web.formats.svg import MAX_QR_BYTES, board_svg, qr_svg


@seeded
@given(any_position)
@pytest.mark.parametrize("name", ["text", "reference"])
def test_any_board_reads_back_without_naming_its_game(name, position):
    written = exported(export_named(position.game, name), position.named, position.entries)
    assert read_one(written).named == position.named


@pytest.mark.parametrize(
    "reference", ["yakazu/2x3:22d", "yakazu/1x1:a", "yakazu/3x1:1a0", "kurodoko/1x12:12j11"]
)
def test_narrow_boards_read_back_from_text(reference):
    puzzle = read_reference(reference)
    assert read_one(exported(export_named(puzzle.game, "text"), puzzle)).named == puzzle


def test_a_format_that_cannot_hold_the_game_says_so():
    with pytest.raises(PuzzleError, match="URL cannot hold a Yakazu board"):
        export_named(GAMES["yakazu"], "puzz.link")
    with pytest.raises(PuzzleError, match="no format called “pdf”"):
        export_named(GAMES["yakazu"], "pdf")


def test_svg_shows_givens_and_entries_in_their_cells():
    entries = (0, 1, *[0] * 10)
    picture = ElementTree.fromstring(board_svg(read_reference(YAKAZU), entries))
    labels = {
        (int(text.get("y")) // 100, int(text.get("x")) // 100): (text.text, text.get("fill") == INK)
        for text in picture.findall("{*}text")
    }
    assert labels == {
        (0, 1): ("1", False),
        (0, 2): ("2", True),
        (1, 1): ("3", True),
        (2, 0): ("1", True),
    }
    walls = [box for box in picture.findall("{*}rect") if box.get("width") == "100"]
    assert [(wall.get("x"), wall.get("y")) for wall in walls] == [("0", "0"), ("300", "200")]


def test_svg_has_no_inline_style():
    for picture in (board_svg(read_reference(KURODOKO)), qr_svg("https://example.org/<b>")):
        assert ElementTree.fromstring(picture).get("viewBox")
        assert "style" not in picture


@pytest.mark.parametrize("text", ["", "a" * (MAX_QR_BYTES + 1)], ids=["empty", "long"])
def test_a_qr_code_has_limits(text):
    with pytest.raises(PuzzleError, match="A QR code holds"):
        qr_svg(text)


def test_png_shows_walls_numbers_and_empty_cells():
    picture = Image.open(BytesIO(board_png(read_reference(YAKAZU))))

    def colours(column):
        left = 45 + 96 * column
        return {colour for _, colour in picture.crop((left, 45, left + 76, 121)).getcolors(9999)}

    ink, paper = ImageColor.getrgb(INK), ImageColor.getrgb(PAPER)
    assert colours(0) == {ink}
    assert colours(1) == {paper}
    assert colours(2) > {ink, paper}


def test_a_preview_shows_walls_and_nothing_of_the_numbers():
    def preview(reference):
        return preview_png(read_reference(reference))

    walls = preview(YAKAZU)
    assert Image.open(BytesIO(walls)).size == (1200, 630)
    assert walls == preview("yakazu/4x3:0j0") != preview("yakazu/4x3:0k")
    assert preview(KURODOKO) == preview("kurodoko/9x6#1")
    monday = read_reference("yakazu/2026-01-05")
    assert preview_png(monday) == preview(f"yakazu/{monday.size}#1")


def test_a_long_title_stays_within_a_preview_and_one_that_cannot_be_drawn_gives_way():
    named = read_reference("yakazu/3x2:0a2c")
    usual = preview_png(named)
    assert preview_png(named, "灯台", "by 髙橋") == usual
    for title in ("W" * 60, "A rather long title for the Friday club and its very last one"):
        pictures = (Image.open(BytesIO(it)) for it in (usual, preview_png(named, title)))
        left, top, right, bottom = ImageChops.difference(*pictures).getbbox()
        assert 630 < left < right < 1160
        assert 20 < top < bottom < 334
    assert bottom - top > 150, "The words take several lines."
