"""One string names a puzzle everywhere, and its page is `/` and that string.

    yakazu/17                 Chart    a chart of the atlas
    kurodoko/3x3:a3a2a3a2a    Puzzle   a board by its ID: the canonical form
    kurodoko/9x6#12345        Deal     the usual deal for a seed; in a URL, ?seed=12345
    yakazu/7x7-hard#abc       Deal     a deal at a level
    kurodoko/9x9-crux#abc     Deal     a deal in a style, which has a level of its own
    yakazu/2026-12-25         Daily    the puzzle of a UTC day
    yakazu/2026-12-25-small   Daily    that day's small, easy one
    yakazu/6x6-by-k7m2qxcd    Signed   a board with a title and its setter's name

Reading a reference is quick. Finding its board may not be: a seed must be dealt, and a day's
board or a signed one is known only to its server.
"""

import datetime
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from urllib.parse import quote

from yakazu_web.atlas.charts import Chart, chart_numbered
from yakazu_web.engine.board import Size, read_size
from yakazu_web.engine.budget import Budget
from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.game import Game, Style
from yakazu_web.engine.games import game_named
from yakazu_web.engine.messages import Message
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Level

MAX_SEED = 200
SIGNED_CODE_LENGTH = 8
_TINY_AREA = 9
_FRESH_TRIES = 200
"""Of the sizes that ever need a move, the worst needs one in about a fifth of its deals."""
FIRST_DAY = datetime.date(2024, 1, 1)
_SMALL_DAILY = (Size(5, 5), Level.EASY)
"""Past days are labelled from it, so it must not change."""


@dataclass(frozen=True, slots=True)
class Deal:
    game: Game
    size: Size
    level: Level | None
    seed: str
    style: Style | None = None

    def __post_init__(self) -> None:
        _check_seed(self.seed)
        if self.style:
            self.style.check(self.size)
        self.game.check_deal(self.size, self.level)

    @property
    def reference(self) -> str:
        way = self.style.name if self.style else self.level
        return f"{self.game.name}/{self.size}{f'-{way}' if way else ''}#{self.seed}"

    def puzzle(self, budget: Budget | None = None) -> Puzzle:
        if self.style:
            return Puzzle(self.game, self.style.deal(self.size, self.seed, budget))
        return Puzzle(self.game, self.game.deal(self.size, self.level, self.seed, budget))

    def in_newest_style(self) -> "Deal":
        """For a fresh seed only, since the board is another."""
        for style in self.game.styles:
            if style.level is self.level:
                with suppress(PuzzleError):
                    return replace(self, style=style)
        return self

    @property
    def may_need_no_move(self) -> bool:
        return min(self.size) == 1 or self.size.area <= _TINY_AREA


@dataclass(frozen=True, slots=True)
class Daily:
    """Its size and level follow from the weekday, unless it is the day's small one."""

    game: Game
    date: datetime.date
    small: bool = False

    @property
    def _kind(self) -> tuple[Size, Level]:
        return _SMALL_DAILY if self.small else self.game.week[self.date.weekday()]

    @property
    def size(self) -> Size:
        return self._kind[0]

    @property
    def level(self) -> Level:
        return self._kind[1]

    @property
    def reference(self) -> str:
        return f"{self.game.name}/{self.date}{'-small' if self.small else ''}"

    def check_due(self, today: datetime.date) -> None:
        if self.date > today:
            raise PuzzleError("no_such_day", Message("day-not-out", day=self.date))


@dataclass(frozen=True, slots=True)
class Signed:
    """Its title and its setter's name are empty until its server has looked them up."""

    game: Game
    size: Size
    code: str
    title: str = field(default="", compare=False)
    setter: str = field(default="", compare=False)

    @property
    def reference(self) -> str:
        return f"{self.game.name}/{self.size}-by-{self.code}"


Reference = Chart | Puzzle | Deal | Daily | Signed
"""Each has a `game`, a `size`, and a `reference` that reads back as itself."""


def read_reference(text: str) -> Reference:
    game, rest = _read_game(text)
    kind, hash_sign, seed = rest.partition("#")
    if hash_sign and ":" not in kind:
        return read_deal(game, kind, seed)
    if ":" in rest:
        return Puzzle(game, game.read_board(rest))
    if re.fullmatch(r"[0-9]{1,9}", rest):
        return chart_numbered(game, int(rest))
    if day := re.fullmatch(r"([0-9]{4}-[0-9]{2}-[0-9]{2})(-small)?", rest):
        return Daily(game, read_day(day[1]), small=bool(day[2]))
    if signed := re.fullmatch(r"([0-9]{1,2}x[0-9]{1,2})-by-([0-9A-Za-z]{1,20})", rest):
        return Signed(game, read_size(signed[1]), signed[2].lower())
    raise PuzzleError("bad_reference", Message("reference-unknown-kind", text=quoted(rest)))


def read_signed(text: str) -> Signed:
    if not isinstance(named := read_reference(text), Signed):
        raise PuzzleError("bad_reference", Message("signed-refused-kind", text=quoted(text)))
    return named


def read_fresh_deal(text: str) -> Deal:
    """`kurodoko/9x6` or `yakazu/7x7-hard`, with a fresh seed. Pass it through `chosen`."""
    game, kind = _read_game(text)
    return replace(read_deal(game, kind, fresh_seed()), style=None)


def read_deal(game: Game, kind: str, seed: str) -> Deal:
    """The kind is like `9x6`, `9x6-hard` or `9x6-crux`."""
    size, _, way = kind.partition("-")
    for style in game.styles:
        if style.name == way:
            return Deal(game, read_size(size), style.level, seed, style)
    return Deal(game, *read_size_and_level(kind), seed)


def playable(deal: Deal) -> Deal:
    """For a fresh deal: in the newest style, and with another seed if its board needs no move."""
    deal = deal.in_newest_style()
    for _ in range(_FRESH_TRIES):
        if not deal.may_need_no_move or deal.puzzle().needs_move:
            return deal
        deal = replace(deal, seed=fresh_seed())
    raise PuzzleError("bad_size", Message("deal-needs-no-move", size=deal.size.label))


def read_size_and_level(text: str) -> tuple[Size, Level | None]:
    """`9x6` or `9x6-hard`."""
    size, dash, level = text.partition("-")
    if dash and level not in list(Level):
        raise PuzzleError("bad_level", Message("level-unknown", text=quoted(level)))
    return read_size(size), Level(level) if dash else None


def read_day(text: str) -> datetime.date:
    try:
        day = datetime.date.fromisoformat(text)
    except ValueError:
        raise PuzzleError("bad_date", Message("day-malformed", text=quoted(text))) from None
    if day < FIRST_DAY:
        raise PuzzleError("no_such_day", Message("day-too-early", day=FIRST_DAY))
    return day


def puzzle_of(reference: Reference) -> Puzzle:
    """The board, as far as it can be found without a database. Dealing can take seconds."""
    match reference:
        case Chart():
            return reference.puzzle
        case Deal():
            return reference.puzzle()
        case Daily():
            raise PuzzleError("bad_reference", Message("day-needs-server"))
        case Signed():
            raise PuzzleError("bad_reference", Message("signed-needs-server"))
    return reference


def path_of(reference: str) -> str:
    """The page's path. It ends in a letter or digit, as chat apps drop trailing punctuation."""
    kind, hash_sign, seed = reference.partition("#")
    if not hash_sign:
        return f"/{reference}"
    escaped = quote(seed, safe="")
    if not escaped[-1].isalnum():
        escaped = f"{escaped[:-1]}%{ord(escaped[-1]):02X}"
    return f"/{kind}?seed={escaped}"


def fresh_seed(below: Callable[[int], int] = secrets.randbelow) -> str:
    return str(10**11 + below(9 * 10**11))


def _read_game(text: str) -> tuple[Game, str]:
    name, slash, rest = text.partition("/")
    if not slash:
        raise PuzzleError("bad_reference", Message("reference-malformed", text=quoted(text)))
    return game_named(name), rest


def _check_seed(seed: str) -> None:
    if not seed:
        raise PuzzleError("bad_seed", Message("seed-empty"))
    if len(seed) > MAX_SEED:
        raise PuzzleError("bad_seed", Message("seed-too-long", most=MAX_SEED, length=len(seed)))
    if odd := re.search("[\x00-\x1f\x7f\ud800-\udfff]", seed):
        raise PuzzleError("bad_seed", Message("seed-bad-character", character=quoted(odd[0])))
