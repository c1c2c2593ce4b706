"""What may be a name, and when two names are the same one.

A name is shown as it was typed, without extra spaces. It is compared by its key, which ignores
case, width, ligatures and whatever is invisible: `Straße`, `STRASSE` and `strasse` share a key.
"""

import re
import unicodedata
from typing import Literal, NamedTuple

from yakazu_web.engine.messages import Message
from yakazu_web.records.errors import RecordError

MAX_NAME = 24
MAX_TITLE = 60

_BIDI_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_CONTROL_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}

# Unicode's default-ignorable code points. They are allowed, since Persian, Indic scripts and emoji
# need joiners and selectors, but they cannot tell one name from another.
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200d\u2060-\u206f\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc\U0001bca0-\U0001bca3\U0001d173-\U0001d17a"
    "\U000e0000-\U000e0fff]"
)
# Symbols that are drawn as a gap: the empty Braille cell and the null notehead.
_GAPS = re.compile("[\u2800\U0001d159]")
# The Cyrillic and Greek letters that are drawn as Latin ones are.
_LOOK_ALIKES = str.maketrans(
    "\u0410\u0412\u0415\u041a\u041c\u041d\u041e\u0420\u0421\u0422\u0423\u0425\u0405\u0406\u0408"
    "\u0430\u0435\u043e\u0440\u0441\u0443\u0445\u0455\u0456\u0458\u04bb\u0501"
    "\u0391\u0392\u0395\u0396\u0397\u0399\u039a\u039c\u039d\u039f\u03a1\u03a4\u03a5\u03a7\u03bf",
    "ABEKMHOPCTYXSIJaeopcyxsijhdABEZHIKMNOPTYXo",
)


class Name(NamedTuple):
    shown: str
    key: str


def read_name(text: str, kind: Literal["name", "title"] = "name", longest: int = MAX_NAME) -> Name:
    """Raises RecordError with the reason if this cannot be a player's name, or a set's title."""
    code = f"bad_{kind}"
    if _BIDI_CONTROLS.search(text):
        raise RecordError(code, Message("refused-name-direction", kind=kind))
    if any(unicodedata.category(c) in _CONTROL_CATEGORIES for c in text):
        raise RecordError(code, Message("refused-name-controls", kind=kind))
    shown = " ".join(unicodedata.normalize("NFC", text).split())
    if len(shown) > longest:
        too_long = Message("refused-name-too-long", kind=kind, most=longest, length=len(shown))
        raise RecordError(code, too_long)
    key = _key(shown)
    if not any(map(_is_visible, key)):
        raise RecordError(code, Message("refused-name-blank", kind=kind))
    return Name(shown, key)


def key_in_latin(name: Name) -> str:
    """The key of the Latin name that this one could pass for."""
    return _key(name.shown.translate(_LOOK_ALIKES))


def _key(name: str) -> str:
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name))
    folded = unicodedata.normalize("NFKC", plain.casefold())
    return " ".join(_GAPS.sub(" ", folded).split())


def _is_visible(character: str) -> bool:
    # Unassigned characters pass, as the player's Unicode may be newer than ours.
    category = unicodedata.category(character)
    return category[0] in "LNPS" or category == "Cn"
