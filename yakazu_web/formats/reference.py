"""One string names a puzzle everywhere, and its page is `/` and that string.

    yakazu/17                 a chart of the atlas
    kurodoko/3x3:a3a2a3a2a    a board by its ID: the canonical form
    kurodoko/9x6#12345        the usual deal for a seed; in a URL, ?seed=12345
    yakazu/7x7-hard#abc       a deal at a level

Reading a reference is quick. Only `Deal.puzzle` does real work.
"""

import re
import secrets
from dataclasses import dataclass
from urllib.parse import quote

from yakazu_web.atlas.shelves import Chart, chart_numbered
from yakazu_web.engine.board import Size, read_size
from yakazu_web.engine.errors import PuzzleError, quoted
from yakazu_web.engine.game import Game
from yakazu_web.engine.games import game_named
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.steps import Level

MAX_SEED = 200


@dataclass(frozen=True, slots=True)
class Deal:
    game: Game
    size: Size
    level: Level | None
    seed: str

    def __post_init__(self) -> None:
        _check_seed(self.seed)
        self.game.check_deal(self.size, self.level)

    @property
    def reference(self) -> str:
        return f"{self.game.name}/{self.size}{f'-{self.level}' if self.level else ''}#{self.seed}"

    def puzzle(self) -> Puzzle:
        return Puzzle(self.game, self.game.deal(self.size, self.level, self.seed))


Named = Chart | Puzzle | Deal
"""Whatever a reference can name. Each has a `reference` that reads back as itself."""


def read_reference(text: str) -> Named:
    name, slash, rest = text.partition("/")
    if not slash:
        raise PuzzleError(
            "bad_reference",
            f"{quoted(text)} is not a reference. Write one like yakazu/17 or kurodoko/9x6#12345.",
        )
    game = game_named(name)
    kind, hash_sign, seed = rest.partition("#")
    if hash_sign and ":" not in kind:
        return Deal(game, *read_size_and_level(kind), seed)
    if ":" in rest:
        return Puzzle(game, game.read_board(rest))
    if re.fullmatch(r"[0-9]{1,9}", rest):
        return chart_numbered(game, int(rest))
    raise PuzzleError(
        "bad_reference",
        f"{quoted(rest)} is not a chart's number, a board's ID, or a size with # and a seed.",
    )


def read_size_and_level(text: str) -> tuple[Size, Level | None]:
    """`9x6` or `9x6-hard`."""
    size, dash, level = text.partition("-")
    if dash and level not in list(Level):
        raise PuzzleError("bad_level", f"{quoted(level)} is not a level. Try {', '.join(Level)}.")
    return read_size(size), Level(level) if dash else None


def puzzle_of(named: Named) -> Puzzle:
    """Deals if it must, which can take seconds."""
    if isinstance(named, Deal):
        return named.puzzle()
    return named.puzzle if isinstance(named, Chart) else named


def path_of(reference: str) -> str:
    """The page's path. It ends in a letter or digit, as chat apps drop trailing punctuation."""
    kind, hash_sign, seed = reference.partition("#")
    if not hash_sign:
        return f"/{reference}"
    escaped = quote(seed, safe="")
    if not escaped[-1].isalnum():
        escaped = f"{escaped[:-1]}%{ord(escaped[-1]):02X}"
    return f"/{kind}?seed={escaped}"


def fresh_seed() -> str:
    return str(10**11 + secrets.randbelow(9 * 10**11))


def _check_seed(seed: str) -> None:
    if not seed:
        raise PuzzleError("bad_seed", "The seed is empty. Put something after the #.")
    if len(seed) > MAX_SEED:
        raise PuzzleError(
            "bad_seed", f"A seed holds up to {MAX_SEED} characters; this has {len(seed)}."
        )
    if odd := re.search("[\x00-\x1f\x7f\ud800-\udfff]", seed):
        raise PuzzleError("bad_seed", f"A seed cannot hold {quoted(odd[0])}.")
