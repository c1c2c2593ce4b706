"""What rooms and sets share: a short code, names that exist only in the group, and a time limit."""

import re
import secrets
import unicodedata
from collections.abc import Container
from math import ceil
from urllib.parse import unquote

from yakazu_web.engine.board import Size
from yakazu_web.engine.errors import quoted
from yakazu_web.engine.messages import Message
from yakazu_web.records.errors import ConflictError
from yakazu_web.records.names import Name, read_name

CODE_LENGTH = 6
SET_CODE_LENGTH = 7
"""A set outlives a room, so its code is harder to guess. The length also tells the two apart."""
ALPHABET = "CDFHJKMNPQRTVWXY23456789"
"""No two look alike, and with no vowels a code spells no word."""
SET_ID = "[0-9a-f]{16}"

_LONGEST_TYPED = 2000
_IN_LINK = re.compile(
    r"^(?:[^?#]*/)?(?:r|sets)/([^/?#]*)|[?&](?:code|set)=([^&#]*)", flags=re.IGNORECASE
)
_LETTERS_AND_DIGITS = ("Lu", "Ll", "Lt", "Lo", "Nd")
"""Not Lm, which holds some apostrophes and the dash of a Japanese keyboard."""
_BLANK_LETTERS = "\u115f\u1160"


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def read_code(typed: str, length: int = CODE_LENGTH) -> str:
    """The code as stored, however it was typed, or from its link. Empty if it is none."""
    code = _letters_of(typed)
    return code if len(code) == length and set(code) <= set(ALPHABET) else ""


def read_set(typed: str) -> str:
    """A set's short code or its id, as stored. Empty if it is neither."""
    set_id = _letters_of(typed).lower()
    return set_id if re.fullmatch(SET_ID, set_id) else read_code(typed, SET_CODE_LENGTH)


def misspelling_in(typed: str) -> Message | None:
    """If it is as long as a code, and has a character that no code has."""
    code = _letters_of(typed)
    strays = [each for each in code if each not in ALPHABET]
    if strays and len(code) in (CODE_LENGTH, SET_CODE_LENGTH):
        return Message("code-never-has", character=strays[0])
    return None


def _letters_of(typed: str) -> str:
    """The letters and digits of a code, or of the code in a link, as plain capitals."""
    text = unicodedata.normalize("NFKC", typed[:_LONGEST_TYPED])
    if link := _IN_LINK.search(text):
        text = unicodedata.normalize("NFKC", unquote(link[1] or link[2] or ""))
    return "".join(
        each
        for each in text.upper()
        if unicodedata.category(each) in _LETTERS_AND_DIGITS and each not in _BLANK_LETTERS
    )


def topic_of_set(set_id: str) -> str:
    return f"set:{set_id}"


def usual_limit_ms(size: Size) -> int:
    """A minute for every three cells, from five minutes to an hour."""
    return 60_000 * min(max(ceil(size.area / 3), 5), 60)


def free_name(typed: str, taken: Container[str | None]) -> Name:
    """`taken` holds the keys of the other names in the group."""
    name = read_name(typed)
    if name.key in taken:
        raise ConflictError("name_taken", Message("group-name-taken", name=quoted(name.shown)))
    return name
