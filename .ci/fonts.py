"""Cuts the basic web fonts, which every page loads, from the full ones in static/fonts.

uv run --no-project --with 'fonttools[woff]' .ci/fonts.py [BIZUDPMincho-Regular.ttf]

Given that file, from Debian's fonts-morisawa-bizud-mincho 1.05, it cuts the booklets' Japanese font
instead.

The full fonts are Literata 3.103 in two weights, with Western European letters and no hinting.
A character that is left out here belongs in their `unicode-range`, in static/css/ui/theme.css.
"""

import string
import sys
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem

FONTS = Path(__file__).resolve().parents[1] / "static/fonts"
JAPANESE = FONTS.parents[1] / "yakazu_web/printing/fonts/bizudpmincho-regular.ttf"
CHARACTERS = (
    string.ascii_letters
    + string.digits
    + " !#%'()+,-./:;?\xa0¡«·»¿×–’“”„…"
    + "ÀÁÄÉÖÚÜßàáâäçèéêëíîïñóôöùúûüœ"
)
# A coarser grid compresses better. No point moves by more than 0.002 em.
UNITS_PER_EM = 250
# In thousandths of an em.
SMALLEST_KERNING_EXCEPTION = 11


def drop_small_kerning_exceptions(font: TTFont) -> None:
    """A pair of letters that differs little from the pair of their classes takes that value."""
    [lookup] = font["GPOS"].table.LookupList.Lookup
    pairs, classes = (getattr(table, "ExtSubTable", table) for table in lookup.SubTable)

    def usual(first: str, second: str) -> int:
        if first not in classes.Coverage.glyphs:
            return 0
        row = classes.Class1Record[classes.ClassDef1.classDefs.get(first, 0)]
        return int(row.Class2Record[classes.ClassDef2.classDefs.get(second, 0)].Value1.XAdvance)

    for first, exceptions in zip(pairs.Coverage.glyphs, pairs.PairSet, strict=True):
        exceptions.PairValueRecord = [
            pair
            for pair in exceptions.PairValueRecord
            if abs(pair.Value1.XAdvance - usual(first, pair.SecondGlyph))
            >= SMALLEST_KERNING_EXCEPTION
        ]


def cut_japanese(source: str) -> None:
    """Keeps what Windows' Shift-JIS holds, which has the kanji of most names, and all alphabets."""
    font = TTFont(source, recalcTimestamp=False)
    options = Options(layout_features=[], name_IDs=[0, 1, 2, 4, 6, 13, 14], hinting=False)
    options.drop_tables += ["vhea", "vmtx", "meta"]
    subsetter = Subsetter(options)
    codes = font.getBestCmap()
    kept = [code for code in codes if code < 0x2100 or chr(code).encode("cp932", "ignore")]
    subsetter.populate(unicodes=kept)
    subsetter.subset(font)
    scale_upem(font, 2 * UNITS_PER_EM)
    font.save(JAPANESE)


def cut_basic() -> None:
    for weight in ("regular", "bold"):
        font = TTFont(FONTS / f"literata-{weight}.woff2", recalcTimestamp=False)
        # The names are the copyright, the family, the style and the licence.
        subsetter = Subsetter(Options(layout_features=["kern", "tnum"], name_IDs=[0, 1, 2, 14]))
        subsetter.populate(text=CHARACTERS)
        subsetter.subset(font)
        drop_small_kerning_exceptions(font)
        scale_upem(font, UNITS_PER_EM)
        font.save(FONTS / f"literata-{weight}-basic.woff2")


if __name__ == "__main__":
    if sys.argv[1:]:
        cut_japanese(sys.argv[1])
    else:
        cut_basic()
