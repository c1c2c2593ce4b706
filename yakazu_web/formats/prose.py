"""Finds links among other words, in brackets or quotes, or wrapped over lines.

    Try this (https://puzz.link/p?kurodoko/3/3/g3g2
    g3g2g), it took me ages.

Each word is read alone, and then with the words after it joined on.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from yakazu_web.atlas.charts import Chart
from yakazu_web.atlas.references import SIGNED_CODE_LENGTH, Daily, Deal, Signed
from yakazu_web.engine.budget import Budget, TooHardError
from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.game import Game
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.formats.blocks import Block
from yakazu_web.formats.links import DAY_OR_SIGNED, SIZE_AND_LEVEL, read_link
from yakazu_web.formats.marks import Readings
from yakazu_web.formats.tidying import narrow

_EMOJI = "\u2600-\u27bf\U0001f000-\U0001faff"
# A seed of digits ends with them. Any other may hold spaces and brackets, if its end is marked.
_DEAL = (
    rf"(?:[a-z]{{1,20}}/)?{SIZE_AND_LEVEL}#(?![0-9]+[.,;:!?)]*(?:[\s{_EMOJI}]|$)|[0-9]+[,;]\D|\s)"
)
_GAP = rf"\s<>\"“”„«»‘’`()\[\]{{}}|「」。、…—{_EMOJI}"
# A comma or a semicolon ends a word, as in a table, except within a query or a seed.
_WORD = re.compile(
    rf"(?i)^{_DEAL}.+|(?<=[\"“`<]){_DEAL}[^\"”`>]+"
    rf"|(?=[^{_GAP},;])[^{_GAP},;#=]*+(?:#[0-9]+(?=[,;]\D)|[#=][^{_GAP}]*)?"
)
_LINK_START = re.compile(
    rf"(?i)https?:|[a-z]+/(?:{DAY_OR_SIGNED}|[0-9]+$|[0-9]+x[0-9]+[-:#?])"
    r"|[0-9]+x[0-9]+(?:-[a-z]+)?[:#](?!at=)"
)
_MOST_WORDS, _MOST_JOINED = 20_000, 400
_WORK = 1_500_000


class _Word(NamedTuple):
    text: str
    span: tuple[int, int]
    alone: bool
    """Whether it is all there is on its line."""
    wrapped: bool
    """Whether it begins the line just below the word before it."""


def read_prose(text: str, games: Sequence[Game]) -> list[Block]:
    """A word such as 3:1a may only look like a link, so its error counts only if nothing reads."""
    if len(text.split(maxsplit=_MOST_WORDS)) > _MOST_WORDS:
        raise PuzzleError("unreadable", Message("format-too-much-text"))
    words, budget = _words(text), Budget(_WORK + 2 * len(text))
    blocks: list[Block] = []
    doubt: list[Block] = []
    at = 0
    while at < len(words):
        block, used = Block(*words[at].span, words[at].text), 1
        try:
            block.readings, used = _read_joined(words[at : at + _MOST_JOINED], games, budget)
            block.text = _unpunctuated("".join(word.text for word in words[at : at + used]))
        except TooHardError:
            raise PuzzleError("unreadable", Message("format-too-much-text")) from None
        except PuzzleError as error:
            block.error, block.kind = error, "broken" if words[at].alone else "words"
        block.end, at = words[at + used - 1].span[1], at + used
        if block.readings or (block.error and _LINK_START.match(block.text)):
            blocks.append(block)
        elif block.error and len(block.text) > len(doubt[0].text if doubt else ""):
            doubt = [block]
    return blocks or doubt


def _words(text: str) -> list[_Word]:
    words: list[_Word] = []
    for line in re.finditer(".+", text):
        spans, at = [word.span() for word in _WORD.finditer(narrow(line[0]))], line.start()
        for start, end in spans:
            # A seed keeps its full-width characters, unless the whole link was typed in them.
            head, hash_sign, seed = line[0][start:end].partition("#")
            wrapped = bool(words) and text.count("\n", words[-1].span[1], at + start) == 1
            span = (at + start, at + end)
            words.append(_Word(narrow(head) + hash_sign + seed, span, len(spans) == 1, wrapped))
    return words


def _read_joined(words: list[_Word], games: Sequence[Game], budget: Budget) -> tuple[Readings, int]:
    """The longest join of the first words that reads, and how many words it took."""
    best: Readings = []
    used, joined, refusal = 1, "", None
    for count, word in enumerate(words, 1):
        if count > 1 and not _continues(word, joined, best):
            break
        joined += word.text
        budget.spend(len(joined) + 50)
        try:
            if readings := read_link(_unpunctuated(joined), games):
                best, used = readings, count
        except PuzzleError as error:
            if count == 1 or (word.wrapped and word.alone and re.search("[0-9]", word.text)):
                refusal = error
    if refusal and not best:
        raise refusal
    return best, used


def _continues(word: _Word, start: str, best: Readings) -> bool:
    """Whether the word may be the rest of a link that begins `start` and so far reads as `best`."""
    text = word.text.rstrip(".,;:!?")
    own_line, has_digit = word.wrapped and word.alone, bool(re.search("[0-9]", text))
    if _LINK_START.match(text):
        cut_short = not re.search("[0-9][:#]|[?]", start) or start.endswith(("#", "="))
        return word.wrapped and not best and cut_short
    if not best:
        in_cells = bool(re.search("[0-9]:[0-9]*[a-z_]|x[0-9]+:$|/[0-9]+/", start))
        return own_line or (has_digit and (word.wrapped or in_cells))
    if own_line and re.search("[=%]", start[-3:] + text):
        return True
    named = best[0].named
    if isinstance(named, Puzzle) or best[0].marked:
        return (own_line and not text.istitle()) or (has_digit and not text.isdigit())
    if isinstance(named, Deal) and not named.seed.isdigit():
        return own_line and has_digit
    if isinstance(named, Signed):
        return word.wrapped and len(named.code + text) <= SIGNED_CODE_LENGTH
    if isinstance(named, Daily):
        return own_line and text.lower() == "-small"
    # What read as a chart's number may be the start of a size or of a year.
    rest = re.match("[0-9]?x[0-9]+[-:#?]|[0-9]{1,3}-[0-9]{2}-[0-9]{2}", text)
    return (own_line and text.isdigit()) or bool(isinstance(named, Chart) and word.wrapped and rest)


def _unpunctuated(word: str) -> str:
    """Dots at the very end stay, since in some links they mean something."""
    word = word.strip()
    emphasis = word[: len(word) - len(word.lstrip("'*_~"))]
    word = word.removeprefix(emphasis)
    if not re.search("[#=]", word):
        # Japanese and Chinese put no space after a link.
        word = re.sub("(?<=[0-9a-z])[\u3040-\u9fff].*", "", word)
    if " " in word and word.endswith((".", "!", "?")):
        raise PuzzleError("bad_seed", Message("format-seed-end-unclear", text=quoted(word)))
    bare = word.rstrip(f".,;:!?'*{emphasis}")
    tail = word[len(bare) :]
    if tail.startswith(":") and re.fullmatch(r"(?:[a-z]+/)?[0-9]+[x×][0-9]+", bare):
        return f"{bare}:"
    return bare + "." * (len(tail) - len(tail.lstrip(".")))
