"""Undoes what editors, keyboards and chat apps do to text, before anything tries to read it."""

import codecs
import re

from yakazu_web.engine.errors import PuzzleError

MAX_BYTES = 1024 * 1024

# UTF-32 comes first, as its little-endian mark begins with UTF-16's.
_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"<svg"): "a picture. Type its grid instead",
    (b"%PDF",): "a PDF. Type its grid instead",
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a spreadsheet or document. Paste its cells, or save CSV",
}
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]")
_COLOUR = re.compile("\x1b\\[[0-9;]*m")
_LINE_END = re.compile("\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | {
    ord(space): ord(" ") for space in "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
}


def check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise PuzzleError("too_large", "This is larger than 1 MB, which no puzzle is.")


def decode(data: bytes) -> str:
    check_length(len(data))
    for signatures, what in _NOT_TEXT.items():
        if data.startswith(signatures):
            raise PuzzleError("not_text", f"This file is {what}.")
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            raise PuzzleError(
                "not_text", f"This file is not {encoding.upper()} text at byte {error.start + 1}."
            ) from None
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise PuzzleError("not_text", "This file is not text.")
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKED:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows itself by a zero beside every ASCII character.
    if b"\0" not in data or (data.isascii() and 4 * data.count(0) < len(data)):
        return "utf-8"
    return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"


def tidy_lines(text: str) -> str:
    """One kind of line end, nothing invisible, and no `>` before the lines of a quoted reply."""
    text = _LINE_END.sub("\n", _INVISIBLE.sub("", _COLOUR.sub("", text)))
    return re.sub(r"^(?:> ?)+", "", text, flags=re.MULTILINE)


def narrow(text: str) -> str:
    """Full-width characters and unusual spaces as ASCII, one for one."""
    return text.translate(_NARROW)


def tidy_name(name: str) -> str:
    """A chart's number, an ID or a deal, as references spell it. A seed is left as it is."""
    kind, hash_sign, seed = name.partition("#")
    if ":" in kind:
        kind, hash_sign, seed = re.split("[?&#]", kind)[0], "", ""
    return narrow(kind).lower().replace("×", "x") + hash_sign + seed
