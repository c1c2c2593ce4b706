import io
import itertools

import pytest
from pypdf import PdfReader

from yakazu_web.atlas.charts import charts_of
from yakazu_web.atlas.references import puzzle_of, read_reference
from yakazu_web.engine.games import GAMES
from yakazu_web.language.current import languages, use_language
from yakazu_web.printing.booklet import Booklet, Content, Heading, Paper, PerPage, paper_for
from yakazu_web.printing.layout import MARGIN, Area, Text, lay_out
from yakazu_web.printing.lettering import printable
from yakazu_web.printing.pdf import pdf_of, warnings_about

SHAPES = "yakazu/1 kurodoko/30x30#1 kurodoko/30x2#1 kurodoko/2x30#1 yakazu/2024-01-01 yakazu/160"
LONG = [Heading("W" * 60, "M" * 24), Heading("灯" * 60, "髙" * 24), Heading("Rook " * 11 + "Rooks")]


def overlap(a, b):
    return (
        a.x < b.x + b.width
        and b.x < a.x + a.width
        and a.y < b.y + b.height
        and b.y < a.y + a.height
    )


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("per_page", PerPage)
@pytest.mark.parametrize("headings", [[], LONG])
def test_everything_stays_within_the_margins_and_nothing_covers_a_board(per_page, paper, headings):
    references = list(map(read_reference, SHAPES.split()))
    booklet = Booklet(references, per_page, paper, solutions=True, headings=headings)
    pages = lay_out(booklet, "https://example.org")
    assert [each.index_in_booklet for page in pages for each in page.figures] == [*range(6)] * 2
    assert sum(len(page.codes) for page in pages) == 6
    for page in pages:
        drawn = [each.area for each in (*page.figures, *page.codes)]
        for x, y, width, height in drawn:
            assert MARGIN <= round(x) < round(x + width) <= round(page.width - MARGIN)
            assert MARGIN <= y < y + height <= page.height - MARGIN
        written = [text.area for text in page.texts]
        pairs = [*itertools.combinations(drawn, 2), *itertools.product(drawn, written)]
        assert not any(overlap(*pair) for pair in pairs)


def test_the_fonts_hold_french_spanish_german_and_japanese():
    chart = read_reference("yakazu/1")
    [page] = lay_out(Booklet([chart], PerPage.ONE, Paper.A4, solutions=False), "")
    lines = ["Œuvre «déjà»", "¿Añadir?", "Größe „Lösung“", "黒マスを塗る", "<b>&amp;"]
    page.texts = [Text(line, Area(20, 10 * at, 90, 9), 9) for at, line in enumerate(lines)]
    text = (
        PdfReader(io.BytesIO(pdf_of([page], [Content(puzzle_of(chart))]))).pages[0].extract_text()
    )
    assert text.splitlines()[:5] == lines


def test_paper_follows_the_region():
    assert {paper_for(it) for it in ("en-US", "es-MX", "fr_CA.UTF-8")} == {Paper.LETTER}
    assert {paper_for(it) for it in ("en-GB", "en", "ca-ES", "sv", "C", "")} == {Paper.A4}


def printed(*headings):
    """The pages as laid out, six to a page, and the first as it is read back."""
    charts = [read_reference(f"yakazu/{number}") for number in range(1, len(headings) + 1)]
    pages = lay_out(Booklet(charts, PerPage.SIX, Paper.LETTER, False, headings=headings), "")
    pdf = pdf_of(pages, [Content(chart.puzzle) for chart in charts])
    return pages, PdfReader(io.BytesIO(pdf)).pages[0]


def test_the_longest_titles_and_names_are_whole_and_legible():
    sizes = []
    text = printed(*LONG)[1].extract_text(visitor_text=lambda *each: sizes.append(each[-1]))
    for words in filter(None, itertools.chain(*LONG)):
        assert "".join(words.split()) in "".join(text.split())
    assert min(sizes) >= 5.5


def test_a_title_is_text_and_one_that_recurs_is_numbered():
    pages, page = printed(Heading("<b>&amp;", "<i>Zoë"), Heading("Easy"), Heading("Easy"))
    assert {"<b>&amp;", "by <i>Zoë", "2. Easy", "3. Easy"} < {*page.extract_text().splitlines()}
    assert not list(warnings_about(pages, 6))


def test_what_the_fonts_lack_is_left_out_with_a_warning():
    pages, page = printed(Heading("لغز", "김민"), Heading("Tiệc 🎉 time", "Łukasz Жуков"))
    text = page.extract_text()
    assert pages[0].texts[2].otherwise in text
    assert "Tiec time" in text
    assert text.count("by ") == 1
    assert "Łukasz Жуков" in text
    assert [each.key for each in warnings_about(pages, 6)] == ["booklet-letters-lacking"]


@pytest.mark.parametrize(("title", "count"), [("Lamp", 2), ("灯台", 3)])
def test_every_font_is_embedded_and_japanese_only_where_it_is_used(title, count):
    fonts = printed(Heading(title))[1]["/Resources"]["/Font"].values()
    assert ["/FontFile2" in font["/FontDescriptor"] for font in fonts] == [True] * count


@pytest.mark.parametrize("language", languages())
def test_the_fonts_hold_every_word_of_our_own(language):
    for game in GAMES.values():
        with use_language(language):
            pages = lay_out(Booklet(charts_of(game), PerPage.SIX, Paper.A4, solutions=True), "")
        for words in {text.words for page in pages for text in page.texts}:
            assert printable(words).split() == words.split()
