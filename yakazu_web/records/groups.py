"""What rooms, sets and clubs share: a short code, and a time limit."""

import re
import secrets
import unicodedata
from math import ceil
from urllib.parse import unquote

from yakazu_web.engine.board import Size
from yakazu_web.engine.messages import Message

CODE_LENGTH = 6
SET_CODE_LENGTH = 7
"""A set outlives a room, so its code is harder to guess. The length also tells them apart."""
KEY_LENGTH = 8
"""Of what a pupil types to take their seat in a club."""
CLUB_CODE_LENGTH = 9
ALPHABET = "CDFHJKMNPQRTVWXY23456789"
"""No two look alike, and with no vowels a code spells no word."""
SET_ID = "[0-9a-f]{16}"

_LONGEST_TYPED = 2000
_IN_LINK = re.compile(
    r"^(?:[^?#]*/)?(?:r|sets|c)/([^/?#]*)|[?&](?:code|set)=([^&#]*)", flags=re.IGNORECASE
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
    if strays and CODE_LENGTH <= len(code) <= CLUB_CODE_LENGTH:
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


def topic_of_group(group: str) -> str:
    """For a set's id or a club's code."""
    return f"group:{group}"


def usual_limit_ms(size: Size) -> int:
    """A minute for every three cells, from five minutes to an hour."""
    return 60_000 * min(max(ceil(size.area / 3), 5), 60)
