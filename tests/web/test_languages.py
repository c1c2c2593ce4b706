"""The language comes from `?lang=`, which is remembered, and else from `Accept-Language`."""

import gzip
import re
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from tests.records.playing import BOARD
from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of
from yakazu_web.language.current import languages, use_language


def language_of(reply):
    return re.search('<html lang="([^"]+)"', reply.text)[1]


def said(language, key, **values):
    with use_language(language):
        return text_of(Message(key, **values))


@pytest.mark.parametrize(
    ("accepted", "tag"),
    [
        ("", "en-GB"),
        ("*", "en-GB"),
        ("fr-CA, en;q=0.8", "fr"),
        ("pt-BR, ja;q=0.3, DE;q=0.5", "de"),
        ("es;q=0, nl", "en-GB"),
        (";;q=x,", "en-GB"),
    ],
)
def test_the_browsers_best_liked_language_is_taken(site, accepted, tag):
    page = site.browser().get("/about", headers={"Accept-Language": accepted})
    assert language_of(page) == tag
    assert "Accept-Language" in page.headers["Vary"]


def test_a_choice_is_remembered_over_the_browsers_liking_and_an_unknown_one_is_passed_over(site):
    ada = site.browser()
    ada.headers["Accept-Language"] = "de"
    pages = [ada.get(f"/about{query}") for query in ("?lang=ja", "", "?lang=xx", "?lang=en", "")]
    assert list(map(language_of, pages)) == ["ja-JP", "ja-JP", "ja-JP", "en-GB", "en-GB"]


def test_a_picture_that_caches_may_share_sets_no_cookie(site):
    ada = site.browser()
    [picture] = re.findall('og:image" content="([^"]+)', ada.get("/yakazu?lang=fr").text)
    french = site.browser().get(picture.replace("&amp;", "&"))
    assert "set-cookie" not in french.headers
    assert french.content != site.browser().get("/preview.png?game=yakazu").content


@pytest.mark.parametrize("language", languages()[1:])
def test_errors_hints_and_booklets_are_translated_and_codes_are_not(site, language):
    ada = site.browser()
    ada.headers["Accept-Language"] = language
    error = {"code": "not_found", "message": said(language, "request-not-found")}
    assert ada.get("/api/nothing").json() == {"error": error}
    theirs, english = (
        each.call("hint", puzzle=BOARD, moves=[])["step"] for each in (ada, site.browser())
    )
    assert {key for key in theirs if theirs[key] != english[key]} == {"title", "where", "why"}
    booklet = ada.post("/api/booklets", json={"puzzles": ["yakazu/1"]})
    text = PdfReader(BytesIO(booklet.content)).pages[0].extract_text()
    assert said(language, "yakazu-rules-brief")[:6] in text


def test_a_page_keeps_no_sentence_of_a_language_that_was_served_before(site):
    def words(language, path):
        page = BeautifulSoup(
            site.browser().get(path, params={"lang": language}).text, "html.parser"
        )
        return set(page.stripped_strings)

    sentences = {said("en", key) for key in ("yakazu-summary", "toolbar-hint", "yakazu-tool-notes")}
    for path in ("/", "/yakazu/1", "/kurodoko/1", "/yakazu/run"):
        assert words("en", path) & sentences
        assert words("ja", path) & sentences == set()


def test_a_week_begins_on_the_languages_own_first_day(site):
    for language, weekday in (("de", 0), ("ja", 6)):
        assert (
            f'data-first-weekday="{weekday}"' in site.browser().get(f"/daily?lang={language}").text
        )


def test_readers_of_one_table_each_get_their_own_language(site):
    def caption(language):
        table = site.browser().read("records", puzzle="yakazu/5x5-easy#1", lang=language)
        return table["puzzle"]["caption"]

    asked = languages() * 6
    with ThreadPoolExecutor(len(asked)) as readers:
        for language, text in zip(asked, readers.map(caption, asked), strict=True):
            assert said(language, "level", level="easy") in text


def test_a_pages_files_are_in_its_language_whoever_fetches_them(site):
    page = site.browser().get("/yakazu/1?lang=de").text
    [script] = re.findall(r'src="([^"]+/boot\.js)"', page)
    fetched = site.browser().get(script, headers={"Accept-Language": "fr"})
    assert said("de", "start-slow") in fetched.text
    assert site.browser().get(script.replace("-de/", "-xx/")).status_code == 404


@pytest.mark.slow
@pytest.mark.parametrize("path", ["/", "/yakazu/1", "/kurodoko/rules", "/me"])
def test_no_language_adds_more_than_5_kb_to_a_page(site, path):
    def weight(language):
        ada = site.browser()
        page = ada.get(path, params={"lang": language})
        scripts = set(re.findall(r'"(/static/[^"]+\.js)"', page.text))
        sizes = [int(ada.get(script).headers["Content-Length"]) for script in scripts]
        return len(gzip.compress(page.content)) + sum(sizes)

    english, *others = map(weight, languages())
    assert max(others) - english <= 5000


@pytest.mark.parametrize(
    ("language", "title", "file_name"),
    [("fr", "La première lampe", "yakazu-livret.pdf"), ("ja", "最初のランプ", "yakazu-冊子.pdf")],
)
def test_a_charts_title_is_in_the_readers_language_everywhere(site, language, title, file_name):
    english, reader = site.browser(), site.browser()
    reader.headers["Accept-Language"] = language
    assert english.start("yakazu/1")["chart"]["title"] == "The First Lamp"
    assert reader.start("yakazu/1")["chart"]["title"] == title
    for path in ("/yakazu", "/yakazu/1", "/yakazu/charts.json", "/api/records?puzzle=yakazu/1"):
        assert "The First Lamp" in english.get(path).text, path
        text = reader.get(path).text
        assert (title in text, "The First Lamp" in text) == (True, False), path
    booklet = reader.post("/api/booklets", json={"puzzles": ["yakazu/1"]})
    assert title in PdfReader(BytesIO(booklet.content)).pages[0].extract_text()
    assert unquote(booklet.headers["Content-Disposition"]).endswith(f"UTF-8''{file_name}")
