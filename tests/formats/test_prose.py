"""A puzzle as people really send it reads the same as a clean one."""

import re
from urllib.parse import quote

import pytest

from tests.formats.samples import KURODOKO, PUZZLINK, RANGE_ID, YAKAZU, reference_of, refusal
from yakazu_web.formats.reading import read_each

SEED = "kurodoko/9x6#12345"
DAY = "yakazu/2026-01-05"
SIGNED = "kurodoko/9x6-by-k7m2qxcd"
TATHAM = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/range.html"
ADDRESSES = {
    KURODOKO: KURODOKO,
    RANGE_ID: KURODOKO,
    PUZZLINK: KURODOKO,
    f"{TATHAM}#{RANGE_ID}": KURODOKO,
    f"https://example.org/range?id={quote(RANGE_ID)}": KURODOKO,
    f"http://example.org:8000/games/{KURODOKO}": KURODOKO,
    f"https://example.org/{YAKAZU}": YAKAZU,
    SEED: SEED,
    DAY: DAY,
    f"https://example.org/{SIGNED}": SIGNED,
    f"https://example.org/{DAY}-small": f"{DAY}-small",
    f"https://example.org/{DAY}?beat=8": DAY,
    "9x6#12345": SEED,
    f"{TATHAM}#9x6%2312345": SEED,
    "https://example.org/kurodoko/9x6?seed=12345": SEED,
}
WRAPPINGS = [
    "{}",
    "  {}\r\n",
    '"{}"',
    "'{}'",
    "“{}”",
    "<{}>",
    "({})",
    "`{}`",
    "**{}**",
    "{}.",
    "{}!",
    "{}😀",
    "look:{}",
    "{}\n12:30",
    "{}...",
    "[this one]({})",
    "[{0}]({0})",
    '<a href="{}">here</a>',
    "At 10:30, with the score 1:1, I tried {} and it took 2 hours, or 1/3 of my day.",
    "Have you seen {}?",
    "{} is a good one",
    "Hello,\n\n{}\nThanks\nAda",
    "> {}\n\nNice",
    "\u200b{}\u200e",
]


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_what_surrounds_an_address_does_not_matter(wrapping):
    assert {text: reference_of(wrapping.format(text)) for text in ADDRESSES} == ADDRESSES


@pytest.mark.parametrize("day", [DAY, f"{DAY}-small"])
@pytest.mark.parametrize("result", ["🥇 Gold medal in 1:02:31.4", "✅ Solved in 3:07.0, unranked"])
def test_a_daily_s_card_reads_as_its_day(day, result):
    lines = ["Yakazu daily · 5 January 2026", result, "🔥 Streak: 12 days", f"https://a.org/{day}"]
    card = "\n".join(lines)
    assert reference_of(card) == reference_of(f"{card}?beat=8") == day


@pytest.mark.parametrize(
    "spelling",
    [
        str.upper,
        lambda text: text.replace("9x6", "9×6"),
        lambda text: text.replace("9x6:", "9x6: ") if text == RANGE_ID else text,
        lambda text: text.replace("9x6", "9 × 6") if text.startswith("9") else text,
        lambda text: f"{text}&from=chat" if "//" in text and re.search("[?#]", text) else text,
        lambda text: text.removeprefix("https://"),
        lambda text: quote(text, safe=""),
        lambda text: text.replace("_", "\\_"),
        lambda text: "".join(chr(ord(c) + 0xFEE0) for c in text),
        lambda text: text + ("&" if "?" in text else "?") + "utm_source=chat&fbclid=Ab-1",
        lambda text: (
            f"https://out.example/l.php?u={quote('https://' + text, safe='')}&h=1"
            if text.startswith("kurodoko/")
            else text
        ),
    ],
)
def test_spelling_does_not_matter(spelling):
    assert {text: reference_of(spelling(text)) for text in ADDRESSES} == ADDRESSES


@pytest.mark.parametrize("address", ADDRESSES)
@pytest.mark.parametrize("line_end", ["\n", "\r\n> "])
def test_a_line_may_be_wrapped_anywhere(address, line_end):
    for at in range(1, len(address)):
        wrapped = address[:at] + line_end + address[at:]
        assert reference_of(wrapped) == ADDRESSES[address], wrapped


def test_a_link_may_be_wrapped_many_times_within_a_sentence():
    lines = [PUZZLINK[at : at + 12] for at in range(0, len(PUZZLINK), 12)]
    assert reference_of("Try " + "\n".join(lines) + " today") == KURODOKO


def test_a_wrapped_link_keeps_its_tail_when_the_line_end_became_a_space():
    assert reference_of(f"{PUZZLINK[:-6]} {PUZZLINK[-6:]}") == KURODOKO


@pytest.mark.parametrize("seed", ["Abc", "two words", "a#b", "50%25", "a/b?c", "ü１", "(a)b", "a_"])
def test_a_seed_is_read_exactly(seed):
    reference = f"kurodoko/9x6#{seed}"
    assert reference_of(reference) == reference
    assert reference_of(f'Try "{reference}" today.') == reference


def test_a_chart_may_be_named_as_it_is_spoken():
    assert reference_of("Yakazu 17") == reference_of("yakazu no. 17") == "yakazu/17"


@pytest.mark.parametrize("seed", ["12345", "café", "a×b"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "cp1252"])
def test_a_tiny_file_keeps_its_characters(seed, encoding):
    assert reference_of(f"9×6#{seed}".encode(encoding)) == f"kurodoko/9x6#{seed}"


def test_a_seed_whose_end_is_unclear_is_refused():
    assert "where the seed ends" in refusal("kurodoko/9x6#abc is hard.").message


def test_a_list_holds_several_puzzles_which_cannot_be_opened_as_one():
    references = [KURODOKO, SEED, YAKAZU, "kurodoko/9x6#6", "kurodoko/9x6#abc"]
    text = "\n".join(references)
    assert [position.named.reference for position in read_each(text)] == references
    assert refusal(text).code == "several_puzzles"


def test_a_broken_line_in_a_list_is_not_passed_over():
    error = refusal(f"{KURODOKO}\n{KURODOKO}a\n{KURODOKO}")
    assert "Line 2" in error.message
    assert "1 cell too long" in error.message


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        ("", "unreadable", "empty"),
        ("hello", "unreadable", "“hello” is not a link"),
        ("https://example.org/puzzles/today", "unreadable", "never fetched"),
        ("https://example.org/Kuromasu/003.htm", "unreadable", "never fetched"),
        (f"{KURODOKO}c", "bad_id", "3 cells too long"),
        (f"See {KURODOKO[:-4]} at 10:30.", "bad_id", "2 cells too short"),
        ("kurodoko/9x6:", "bad_id", "54 cells too short"),
        ("kurodoko/9x6#", "bad_seed", "empty"),
        ("9x6#", "bad_seed", "empty"),
        ("https://example.org/kurodoko/9x6?seed=", "bad_seed", "empty"),
        ("https://example.org/kurodoko/9x6?seed=1&seed=2", "bad_seed", "more than one"),
        ("kurodoko/65x6:a", "bad_size", "1 to 64"),
        ("kurodoko/9x6-silly#1", "bad_level", "“silly”"),
        ("kurodoko/seventeen", "bad_reference", "“seventeen”"),
        ("yakazu/2026-02-30", "bad_date", "not a date"),
        ("yakazu/2023-12-31", "no_such_day", "begin on"),
        ("sudoku/17", "unknown_game", "“sudoku”"),
        ("sudoku/3x3:a3a2a3a2a", "unknown_game", "“sudoku”"),
        ("x" * (2**20 + 1), "too_large", "1 MB"),
        ("word " * 100_000, "unreadable", "too much text"),
        (("a" * 900 + "\n") * 400, "unreadable", "too much text"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_names_its_cause(text, code, cause):
    error = refusal(text)
    assert error.code == code
    assert cause in error.message
