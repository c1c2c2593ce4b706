"""The fonts that a booklet embeds, and what becomes of characters that they lack."""

from functools import cache
from pathlib import Path
from unicodedata import combining, normalize

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

REGULAR, BOLD = "literata-regular", "literata-bold"
JAPANESE = "bizudpmincho-regular"
"""Also the Greek, Russian and Latin letters that Literata lacks. It is large, so it loads late."""


@cache
def load(font: str) -> frozenset[str]:
    """Registers a font with ReportLab, and returns its characters."""
    loaded = TTFont(font, Path(__file__).with_name("fonts") / f"{font}.ttf")
    registerFont(loaded)
    return frozenset(chr(code) for code, glyph in loaded.face.charToGlyph.items() if glyph)


def printable(words: str) -> str:
    """Without the accents and symbols that the fonts lack. Empty if they lack a letter."""
    words = normalize("NFC", words)
    plain = "".join(each if _has(each) else normalize("NFKD", each) for each in words)
    if any(each.isalnum() and not _has(each) for each in plain):
        return ""
    return " ".join("".join(each for each in plain if _has(each) or each.isspace()).split())


def _has(character: str) -> bool:
    """ReportLab would set an accent beside its letter."""
    return not combining(character) and (character in load(REGULAR) or character in load(JAPANESE))
