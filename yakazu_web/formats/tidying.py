"""Undoes what editors, keyboards and chat apps do to text, before any reader sees it."""

import re

from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.messages import Message

MAX_BYTES = 1024 * 1024

_NOT_TEXT = {
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF|<svg": Message("format-file-picture"),
    rb"%PDF": Message("format-file-pdf"),
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": Message("format-file-document"),
}
_INVISIBLE = re.compile("[\0\x1a\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_COLOUR = re.compile("\x1b\\[[0-9;]*m")
_LINE_END = re.compile("\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")
_SPACED_SIZE = re.compile(r"(?<![\w#])([0-9]{1,2}) ([x×]) ([0-9]{1,2}[:#])", re.IGNORECASE)
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
_NARROW |= str.maketrans("│┃║\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", "|||       ")


def decoded(source: str | bytes) -> tuple[str, bool]:
    """The text, and whether it came as Unicode."""
    if len(source) > MAX_BYTES:
        raise PuzzleError("too_large", Message("format-too-large"))
    if isinstance(source, str):
        return source, True
    for signature, sentence in _NOT_TEXT.items():
        if re.match(signature, source):
            raise PuzzleError("not_text", sentence)
    from bs4 import UnicodeDammit  # Slow to load, and only files need it.

    # Latin-1 takes any bytes, so the result never depends on which detector is installed. The
    # padding, dropped as invisible, stops the library from logging a warning for an empty file.
    file = UnicodeDammit(source + bytes(4), user_encodings=["utf-8", "windows-1252", "latin-1"])
    if b"\0" in source and re.search("[\x01-\x08]|\0{8}", file.unicode_markup or ""):
        raise PuzzleError("not_text", Message("format-file-binary"))
    return file.unicode_markup or "", "utf" in str(file.original_encoding)


def tidy_text(text: str) -> str:
    """One kind of line end, nothing invisible, and no `>` before the lines of a quoted reply."""
    text = _LINE_END.sub("\n", _COLOUR.sub("", _INVISIBLE.sub("", text)))
    return re.sub(r"^(?:> ?)+", "", _SPACED_SIZE.sub(r"\1\2\3", text), flags=re.MULTILINE)


def narrow(text: str) -> str:
    """Full-width characters, drawn bars and unusual spaces as ASCII, one for one."""
    return text.translate(_NARROW)


def tidy_name(name: str) -> str:
    """What follows the game in a reference, as references spell it. A seed is left as it is."""
    kind, hash_sign, seed = name.partition("#")
    if ":" in kind:
        kind, hash_sign, seed = re.split("[?&#]", kind)[0], "", ""
    return narrow(kind).lower().replace("×", "x") + hash_sign + seed
