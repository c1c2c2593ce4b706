"""Reads one word that names a puzzle: a URL, a reference, or a bare ID or seed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import parse_qsl, unquote

from yakazu_web.atlas.references import read_reference
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.game import Game
from yakazu_web.engine.messages import Message
from yakazu_web.formats.choosing import read_as_each
from yakazu_web.formats.dialects import DIALECTS
from yakazu_web.formats.marks import MarkedPuzzle, Readings, read_marks
from yakazu_web.formats.tidying import tidy_name

SIZE_AND_LEVEL = r"[0-9]{1,6}(?:[x×][0-9]{1,6})?(?:-[a-z]{1,12})?"
DAY_OR_SIGNED = r"(?i:[0-9]{4}-[0-9]{2}-[0-9]{2}(?:-small)?|[0-9]+[x×][0-9]+-by-\w+)"

_BARE = re.compile(rf"(?:[a-z]*[:=#-])?({SIZE_AND_LEVEL}[:#].*)", re.IGNORECASE)
_TIME_OR_SCORE = re.compile("[0-9]{1,2}(?::[0-9]{1,2})+")
# `12` is one cell in some games and two in others, so an ID that has lost a cell can fit the wrong
# game. A `_` or a leading zero shows which kind it is.
_COUNTS_TWO_WAYS = re.compile("[^:#]*:(?!.*(?:_|(?<![0-9])0[0-9])).*[0-9]{2}")
_TRACKING = re.compile(r"(?i)[?&](?:utm_\w+|[a-z]{1,4}clid|igsh|igshid|mc_[ce]id)=[^&#?]*")
_REDIRECT = re.compile(r"[?&]\w+=(https?(?::|%3a)[^&]+)", re.IGNORECASE)
_GAMES = {name: dialect.game for dialect in DIALECTS.values() for name in dialect.names}


def read_link(word: str, games: Sequence[Game]) -> Readings:
    """Tries each kind of link on the word, and then on what it encodes or redirects to."""
    word = _without_tracking(word.replace("\\_", "_").replace("&amp;", "&"))
    redirect = _REDIRECT.search(word)
    inner = _without_tracking(unquote(redirect[1] if redirect else word))
    for link in dict.fromkeys([word, inner]):
        if readings := _read_bare(link.rstrip("."), games):
            return readings
        for read in _LINK_READERS:
            if found := read(link):
                beat = re.search("[?&]beat=([0-9]{1,18})", link)
                return [replace(found, challenge=beat[1]) if beat else found]
    if re.search(r"(?i)/penpa[\w-]*/|[?#]m=(?:solve|edit)&p=", inner):
        raise PuzzleError("other_genre", Message("format-penpa"))
    return []


def _without_tracking(link: str) -> str:
    stripped = _TRACKING.sub("", link)
    # If the first parameter went, the next one takes over its question mark.
    lost_mark = "?" in link.partition("#")[0] and "?" not in stripped
    return stripped.replace("&", "?", 1) if lost_mark else stripped


def _read_bare(word: str, games: Sequence[Game]) -> Readings:
    """An ID or a seed, without its game."""
    bare = _BARE.fullmatch(word)
    if not bare or _TIME_OR_SCORE.fullmatch(bare[1]):
        return []
    head, hash_sign, rest = bare[1].partition("#")
    name = unquote(head) + hash_sign + rest
    doubtful = bool(_COUNTS_TWO_WAYS.match(tidy_name(name)))
    return read_as_each(games, lambda game: _read_name(game, name), name, by_chance=doubtful)


def _read_own_link(word: str) -> MarkedPuzzle | None:
    """A reference, or a link to its page on any host and under any path."""
    page, hash_sign, fragment = word.rstrip(".").partition("#")
    path, _, query = page.partition("?")
    *prefix, folder, last = ["", *path.rstrip("/").split("/")]
    game, name = _GAMES.get(folder.lower().rpartition(":")[2]), unquote(last)
    if not game or not name[:1].isdigit() or name.endswith((".htm", ".html")):
        return None
    is_url = len(prefix) > 1
    fragment = unquote(fragment) if is_url else fragment
    seeds = {value for key, value in parse_qsl(query, True) if key.lower() == "seed"}
    if len(seeds) > 1:
        raise PuzzleError("bad_seed", Message("format-several-seeds"))
    if re.search(f"[:#]|^{DAY_OR_SIGNED}$", name):
        return _read_name(game, name, fragment)
    if seeds:
        return _read_name(game, f"{name}#{seeds.pop()}", fragment)
    # In `yakazu/7#abc` the 7 is a size. In a URL, or before marks, it is a chart.
    if name.isdigit() and (is_url or fragment.lower().startswith("at=")):
        return _read_name(game, name, fragment)
    return _read_name(game, name + hash_sign + fragment)


def _read_name(game: Game, name: str, fragment: str = "") -> MarkedPuzzle:
    board_id, hash_sign, after = name.partition("#")
    if hash_sign and ":" in board_id:
        fragment = after
    named = read_reference(f"{game.name}/{tidy_name(name)}")
    marks = re.match(r"at=([^?&]*)", fragment.lower())
    return read_marks(named, marks[1]) if marks else MarkedPuzzle(named)


_LINK_READERS = (_read_own_link, *(read for each in DIALECTS.values() for read in each.links))
