"""What may be a name, and when two names are the same one.

A name is shown as it was typed, bar spare spaces. It is compared by its key, which forgets case,
width, ligatures and whatever is invisible: `Straße`, `STRASSE` and `strasse` share a key.
"""

import re
import unicodedata
from typing import NamedTuple

from yakazu_web.records.errors import RecordError

MAX_NAME = 24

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


class Name(NamedTuple):
    shown: str
    key: str


def read_name(text: str, noun: str = "name", longest: int = MAX_NAME) -> Name:
    """Raises RecordError with the reason if this cannot be a name, or a title of the same kind."""

    def refusal(message: str) -> RecordError:
        return RecordError(f"bad_{noun}", message)

    if _BIDI_CONTROLS.search(text):
        raise refusal(f"A {noun} cannot hold characters that change the direction of text.")
    if any(unicodedata.category(c) in _CONTROL_CATEGORIES for c in text):
        raise refusal(f"A {noun} cannot hold control characters or line breaks.")
    shown = " ".join(unicodedata.normalize("NFC", text).split())
    if len(shown) > longest:
        raise refusal(f"A {noun} holds up to {longest} characters; this has {len(shown)}.")
    key = _key(shown)
    if not any(map(_stands_alone, key)):
        raise refusal(f"That {noun} looks blank. Put a letter, digit or symbol in it.")
    return Name(shown, key)


def _key(name: str) -> str:
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name))
    folded = unicodedata.normalize("NFKC", plain.casefold())
    return " ".join(_GAPS.sub(" ", folded).split())


def _stands_alone(character: str) -> bool:
    # Unassigned characters pass, as the player's Unicode may be newer than ours.
    category = unicodedata.category(character)
    return category[0] in "LNPS" or category == "Cn"
